"""Each event on a map has its sentence."""

from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.events import land
from swingy_web.game.core.grid import Direction
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.words import bearing, counted, villain_title


@sentence.register
def _walked(event: land.Walked, cast: Cast) -> str:
    if len(event.path) == 2:
        return f"{cast.you_do('walk')} {Direction.between(*event.path)}."
    if event.path[0] == event.path[-1]:
        return f"{cast.you_do('set')} out, and {cast.do('turn')} back."
    return f"{cast.you_do('travel')} {bearing(event.path[0], event.path[-1])}."


@sentence.register
def _halted(event: land.Halted, cast: Cast) -> str:
    return "No safe way leads further."


@sentence.register
def _met(event: land.Met, cast: Cast) -> str:
    title = villain_title(event.villain.kind, event.villain.rank)
    return f"A {title} {'looms out of the mist!' if event.in_mist else 'bars the way.'}"


@sentence.register
def _fled(event: land.Fled, cast: Cast) -> str:
    return f"{cast.you_do('give')} the {VILLAINS[event.villain.kind].name} the slip."


@sentence.register
def _caught(event: land.Caught, cast: Cast) -> str:
    name = VILLAINS[event.villain.kind].name
    return f"The {name} cuts {cast.you} off. {cast.you_do('must', 'must')} fight!"


@sentence.register
def _prayed(event: land.Prayed, cast: Cast) -> str:
    if not event.healed:
        return f"A shrine glows here. It will keep until {cast.you} {cast.do('are', 'is')} wounded."
    return f"The shrine heals {counted(event.healed, 'hit point')}, and goes dark."


@sentence.register
def _opened(event: land.Opened, cast: Cast) -> str:
    return "The lid of the chest creaks open."


@sentence.register
def _mourned(event: land.Mourned, cast: Cast) -> str:
    return "A hero lies buried here."


@sentence.register
def _avenged(event: land.Avenged, cast: Cast) -> str:
    return "The grave is avenged, and somebody stops turning in it."
