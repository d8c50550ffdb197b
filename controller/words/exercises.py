"""What is said in the lesson, the drill and the setting-up exercises. It is meant for a child."""

from ratscrew.controller.words.rules import RANK_NAMES, capital, challengers, listed, penalty_cost
from ratscrew.engine.rules.patterns import Pattern
from ratscrew.engine.rules.rules import Rules
from ratscrew.engine.units import plural

LESSON, DRILL = "Learn to play: nothing to lose", "One-minute drill"
LEAVE_HINT = "Hold 5 s, then tap: stop"
STOP = "stop"
GOT_IT, TOO_SOON, WAITED = "got it!", "not that one", "well waited!"
HANDS_OFF = "Now, hands off!", "These cards make no pattern, so do not slap"
TEST = "Last test: no help!", "Slap only when you see a pattern"
DRILL_READY = "Get ready!", "Slap every pattern, as fast as you can"
TAP_ALONG = "Tap as the ball lands", "Watch only the screen, for ten seconds"
TOO_FEW_TAPS = "Too few steady taps", "Nothing was changed. Try again from the menu"
KEYS_HINT = "Wait, or press Esc, when everyone has one"


def _simply(pattern: Pattern) -> str:
    words = pattern.description.replace("of a rank", "cards that match")
    return capital(words.replace("of a suit", "cards of one suit").replace("rank", "number"))


def goal(rules: Rules) -> tuple[str, str]:
    aim = "Have the most cards when time is up" if rules.minutes else "Get all the cards to win"
    return "Win the cards!", f"You take turns to put a card on the pile. {aim}"


def meet(pattern: Pattern) -> tuple[str, str]:
    return (
        f"This is a {pattern.name}",
        f"{_simply(pattern)}. Slap first, and the pile is yours",
    )


def watch_for(pattern: Pattern, again: bool) -> tuple[str, str]:
    lead = "Once more: slap the" if again else "Slap the"
    return f"{lead} {pattern.name}", _simply(pattern)


def there(pattern: Pattern) -> str:
    return f"There: a {pattern.name}!"


def penalty(rules: Rules) -> tuple[str, str]:
    return "A wrong slap costs you", f"You must {penalty_cost(rules)}"


def challenge(rules: Rules) -> tuple[str, str]:
    chances = listed([f"{RANK_NAMES[r]} {rules.demands[r]}" for r in challengers(rules)], "and")
    return (
        "Some cards are a challenge",
        f"The next player has a few tries to find one too: {chances}",
    )


def challenge_lost() -> tuple[str, str]:
    return "No luck!", "So the challenger takes the whole pile"


def passed(count: int, of: int) -> str:
    return "all right!" if count == of else f"{count} of {of} right"


def ready(everyone: bool) -> tuple[str, str]:
    return (
        "You are ready to play!",
        "Everyone got them all" if everyone else "You will get quicker as you play",
    )


def spotted(count: int) -> str:
    return f"{count} spotted"


def drill_result(
    name: str, hits: int, of: int, wrong: int, best: int, is_best: bool
) -> tuple[str, str]:
    record = "A new best score!" if is_best else f"Best score: {best}"
    return f"{name} spotted {hits} of {of}", f"{plural(wrong, 'false slap')}. {record}"


def lag(ms: int) -> tuple[str, str]:
    return f"This screen is about {ms} ms late", "Reactions now allow for it"


def press_key(name: str, flips: bool) -> str:
    return f"{name}, press your {'flip ' if flips else ''}button"
