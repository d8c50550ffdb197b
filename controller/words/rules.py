"""Rules in plain words."""

from ratscrew.engine.rules.cards import ACE, JACK, KING, QUEEN
from ratscrew.engine.rules.rules import Cost, FlipBy, Rules, SlapIn, Win
from ratscrew.engine.units import plural

RANK_NAMES = ("joker", "Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
TRYING = "Trying these rules out…"


def listed(words: list[str], last: str = "or") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def no_pattern(rules: Rules) -> str:
    names = [pattern.name for pattern in rules.in_force]
    return "no " + " or ".join(names) if 0 < len(names) <= 2 else "no pattern"


def penalty_cost(rules: Rules) -> str:
    """Completes "A false slapper must ..."."""
    face = "up" if rules.burn_face_up else "down"
    burn = f"put {plural(rules.burn_cards, 'card')} face {face} under the pile"
    return {
        Cost.BURN: burn if rules.burn_cards else "wait for the next card",
        Cost.GIVE: "give a card to whoever flipped last",
        Cost.SIT_OUT: "sit out the next slappable pile",
        Cost.PAY_ALL: "give a card to each other player",
        Cost.LOCK_OUT: f"keep off the pile for {plural(rules.lock_out_flips, 'flip')}",
        Cost.SKIP_TURN: "miss a turn",
    }[rules.penalty]


def challengers(rules: Rules) -> list[int]:
    """The ranks that set a challenge, in the order in which people list them."""
    ranks = (0, ACE, KING, QUEEN, JACK, *range(10, 1, -1))
    return [rank for rank in ranks if rules.demands[rank]]


def a_challenger(rules: Rules) -> str:
    names = listed([RANK_NAMES[rank] for rank in challengers(rules)])
    return f"{'an' if names[:1] in 'A8' else 'a'} {names}"


def summary(rules: Rules) -> str:
    count = len(rules.in_force)
    names = " and ".join(p.name for p in rules.in_force) if count <= 2 else f"{count} patterns"
    parts = {
        names or "no slapping": True,
        plural(rules.minutes, "minute") if rules.minutes else "no clock": True,
        "no challenges": not rules.challenges,
        plural(rules.strikes, "strike"): rules.strikes,
        "no way back in": rules.slap_in == SlapIn.NEVER and count,
        "last holder wins": rules.win == Win.LAST_HOLDER,
        "two decks": rules.decks == 2,
        plural(rules.jokers, "joker"): rules.jokers,
        "head starts": rules.balance,
        "flip by hand": rules.flip == FlipBy.HAND,
    }
    return ", ".join(words for words, true in parts.items() if true)


def cards_used(rules: Rules) -> str:
    extra = f" and {plural(rules.jokers, 'joker')}" if rules.jokers else ""
    return f"Play with {plural(rules.decks, 'deck')}{extra}."


def _challenges(rules: Rules) -> str:
    if not rules.challenges or not challengers(rules):
        return "There are no challenges: Aces and court cards are like any other."
    flips = listed([str(rules.demands[rank]) for rank in challengers(rules)])
    off = "" if rules.cancels is None else f" Any {RANK_NAMES[rules.cancels]} calls it off."
    return (
        f"{capital(a_challenger(rules))} gives the next player {flips} flips to find another. "
        f"If none comes, whoever played it takes the pile.{off}"
    )


def besides_patterns(rules: Rules) -> list[str]:
    comeback = {
        SlapIn.ALWAYS: "you can still slap back in",
        SlapIn.LIMITED: f"you have {plural(rules.slap_in_piles, 'more pile')} in which to slap "
        "back in",
        SlapIn.NEVER: "you are out",
        SlapIn.ANY_CARD: "you win the pile by slapping any card that someone else flips",
    }
    lines = {
        f"After a false slap you must {penalty_cost(rules)}.": rules.in_force,
        f"You are out after {plural(rules.strikes, 'false slap')}.": rules.strikes,
        _challenges(rules): True,
        f"With no cards left, {comeback[rules.slap_in]}.": True,
        "Win by holding every card, or by being the only one not out.": rules.win == Win.ALL_CARDS,
        "Win by being the last one with cards.": rules.win == Win.LAST_HOLDER,
        f"After {plural(rules.minutes, 'minute')}, the biggest stack wins.": rules.minutes,
    }
    return [line for line, true in lines.items() if true]


def explain(rules: Rules) -> list[str]:
    beat = plural(rules.beat_ms / 1000, "second")
    pace = f"You turn your own card, after {beat}." if rules.flip == FlipBy.HAND else ""
    lines = [f"{cards_used(rules)} {pace or f'A card comes every {beat}.'}"]
    if rules.in_force:
        width = max(len(p.name) for p in rules.in_force)
        lines.append("The first to slap one of these takes the pile:")
        lines += [f"  {p.name:{width}}  {p.description}: {p.example}" for p in rules.in_force]
        lines.append(f"A slap is free for {rules.late_ms} ms after a pattern is covered.")
    else:
        lines.append("There are no patterns to slap.")
    helped = ["Slower hands get a head start, so that everyone has a chance."]
    return lines + besides_patterns(rules) + (helped if rules.balance else [])


def feel(seconds_per_slap: float | None, minutes: float | None, players: int) -> str:
    slaps = f"A slap every {seconds_per_slap:.0f} s" if seconds_per_slap else "No slaps"
    length = "hours" if minutes is None else f"about {plural(max(1, round(minutes)), 'minute')}"
    return f"{slaps}, and {length} for {players} players"
