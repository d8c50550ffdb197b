"""What the table says when something is amiss."""

from ratscrew.engine.timing.buttons import Misbehaviour
from ratscrew.engine.units import plural

SHALLOW_QUEUE = "With lgpio, a busy Pi can lose a press unnoticed. Use a 64-bit system, with gpiod."
COARSE = "Timing is coarse without gpiod or lgpio: close finishes may be called wrongly."
OLD_HUB = "The hub's firmware is old, and slow at a full table. Run: ratscrew hub flash"
HUB_RESET = "The button hub was reset. Play goes on when it is back."
HUB_UNPLUGGED = "The button hub was unplugged. Play goes on when it is back."
HUB_MUTE = "The button hub stopped answering. Play goes on when it is back."
HUB_LINES_LOST = "lines from the hub were lost; check the cable"
BUTTONS_BACK = "The buttons are back."
NO_PADS = "No USB game buttons were found yet. Plug them in."
PADS_UNPLUGGED = "USB buttons were unplugged. Plug them back in."
PAD_DROPPED = "the kernel dropped reports from a USB pad"
NO_SCREEN = "Found no screen, so refereeing on the lamps and this terminal."
NO_SOUND = "No sound device was found. Play goes on in silence."
UNCERTAIN = "Uncertain: a press may have been missed"


def buttons_in_use(description: str, timing: str) -> str:
    return f"Buttons: {description}; {timing}."


def now_using(description: str) -> str:
    return f"Now using the {description}."


def press_yours(name: str) -> str:
    return f"{name}, press your button."


def silent_pico(port: str) -> str:
    return f"The Pico on {port} is silent. If it is the hub, press one of its buttons."


def pico_unused(error: Exception) -> str:
    return f"Not using the Pico. {error}"


def kernel_dropped(count: int) -> str:
    return f"the kernel dropped {plural(count, 'edge')}"


def hub_overflowed(count: int) -> str:
    return f"the hub's buffer overflowed and lost {count} changes"


def lamp_failed(seat: int, error: Exception) -> str:
    return f"Seat {seat}'s lamp failed ({error}). Play goes on without it."


def button(line: int | None, seat: int | None, name: str) -> str:
    if seat:
        return f"Seat {seat} ({name}){'' if seat == line else ', flip button'}"
    return "Buttons" if line is None else "Flip button" if line else "Host button"


def set_aside(buttons: dict[str, Misbehaviour]) -> str:
    return ", ".join(f"{name} is {why}" for name, why in buttons.items()) + ": set aside for now"


def unrecorded(cause: str) -> str:
    return f"Cannot write the record ({cause}). Play goes on unrecorded."


def unsaved(what: str, cause: str) -> str:
    return f"Cannot save the {what} ({cause}). They hold until you quit."


def unread(error: Exception, what: str) -> str:
    return f"{error} Until then, {what} are not remembered."


def rules_gone(name: str, instead: str) -> str:
    return f'The rules "{name}" are gone. Using {instead}.'


def overrun(worker: str) -> str:
    return f"{worker} cannot keep up, and is missing events. Play goes on."


def failed(worker: str, error: BaseException) -> str:
    return f"{worker} failed ({type(error).__name__}: {error}). Play goes on."


def left_undone(worker: str, count: int) -> str:
    return f"{worker} was too slow, and missed the last {plural(count, 'event')}."
