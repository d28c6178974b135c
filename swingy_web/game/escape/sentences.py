"""Each event of an Escape has its sentence."""

from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.content.map_powers import MAP_POWERS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.content.wardens import WARDENS
from swingy_web.game.escape import events
from swingy_web.game.escape.themes import THEMES
from swingy_web.game.escape.view_types import Price
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.words import counted, percent

_STIRS = {
    "chases": "A {name} has {your} scent.",
    "patrols": "A {name} is walking its beat.",
    "risen": "Behind {you}, the ground opens, and a {name} climbs out.",
    "hunts": "A horn sounds behind {you}. The {name} is awake.",
}


def price(what: Price, amount: int) -> str:
    return counted(amount, "hit point") if what == "blood" else f"{amount:,} {what}"


@sentence.register
def _began(event: events.Began, cast: Cast) -> str:
    return (
        f"{cast.you_do('wake')} at the heart of a land {event.side} cells wide, inside "
        f"{counted(event.belts, 'belt')} of villains. Reach any border."
    )


@sentence.register
def _surveyed(event: events.Surveyed, cast: Cast) -> str:
    return THEMES[event.theme].opening


@sentence.register
def _journeyed(event: events.Journeyed, cast: Cast) -> str:
    lines = THEMES[event.theme].roads
    if event.number < len(lines):
        return lines[event.number]
    return f"The road goes on, and so {cast.do('do', 'does')} {cast.you}."


@sentence.register
def _stirred(event: events.Stirred, cast: Cast) -> str:
    name = VILLAINS[event.villain.kind].name
    return _STIRS[event.habit].format(name=name, you=cast.you, your=cast.your)


@sentence.register
def _pounced(event: events.Pounced, cast: Cast) -> str:
    return f"The {VILLAINS[event.villain.kind].name} is upon {cast.you}!"


@sentence.register
def _hailed(event: events.Hailed, cast: Cast) -> str:
    if event.warden is None:
        return f"The {VILLAINS[event.villain.kind].name} stands guard here."
    warden = WARDENS[event.warden]
    return f"{warden.title} guards a vault. {warden.greeting}"


@sentence.register
def _rattled(event: events.Rattled, cast: Cast) -> str:
    if event.site == GRAVE.id:
        return "Flowers will not do. This grave wants its guard beaten."
    return f"The {event.site} will not open while its guard stands."


@sentence.register
def _unsealed(event: events.Unsealed, cast: Cast) -> str:
    return f"The {event.site} grinds open."


@sentence.register
def _knelt(event: events.Knelt, cast: Cast) -> str:
    if event.refusal == "unproven":
        return "The altar is cold. It deals only with those who have won a fight."
    if event.refusal:
        return f"The altar asks {price(event.price, event.amount)}, and does not give credit."
    return f"The altar offers a boon for {price(event.price, event.amount)}."


@sentence.register
def _sacrificed(event: events.Sacrificed, cast: Cast) -> str:
    return f"The altar takes {price(event.price, event.amount)}, and goes dark."


@sentence.register
def _dared(event: events.Dared, cast: Cast) -> str:
    chance = percent(event.win_chance)
    return f"{cast.you_do('had', 'had')} a chance of {chance}, and fortune pays its debts."


@sentence.register
def _snacked(event: events.Snacked, cast: Cast) -> str:
    healed = counted(event.healed, "hit point")
    return f"{cast.you_do('have', 'has')} a sandwich, which heals {healed}."


@sentence.register
def _wielded(event: events.Wielded, cast: Cast) -> str:
    line = MAP_POWERS[event.hero_class].line
    return f"{line} {event.villains} villains are gone." if event.villains > 1 else line


@sentence.register
def _escaped(event: events.Escaped, cast: Cast) -> str:
    crosses, are = cast.you_do("cross", "crosses"), cast.do("are", "is")
    free = f"{crosses} the border and {are} free, with a score of {event.score:,}."
    return f"{THEMES[event.theme].ending} {free}" if event.theme else free
