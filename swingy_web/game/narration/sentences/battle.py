"""Each event of a battle has its sentence in the play-by-play."""

from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.events import battle as events
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.words import counted

_STYLES = {"heavy": "Heavy blow! ", "counter": "Riposte! "}
_INVOCATIONS = {
    "lightning": "calls down chain lightning",
    "rage": "flies into a rage",
    "share": "shares out the party's life",
    "wall": "steps in front of the party",
    "backstab": "slips round behind",
    "volley": "looses a volley",
    "bribe": "holds up a heavy purse",
}


@sentence.register
def _engaged(event: events.Engaged, cast: Cast) -> str:
    if len(event.fighters) == 2:
        return f"{cast.opening(0)} faces {cast.called(1)}."
    villains = sum(not each.is_ally for each in event.fighters)
    return f"Battle is joined, against {counted(villains, 'villain')}."


@sentence.register
def _resumed(event: events.Resumed, cast: Cast) -> str:
    return f"Round {event.round}."


@sentence.register
def _struck(event: events.Struck, cast: Cast) -> str:
    striker, who = cast.fighters[event.striker], cast.opening(event.striker)
    if striker.rank:
        deed = f"{who} {VILLAINS[striker.kind].verb}"
    elif striker.weapon and event.style != "special":
        deed = f"{who}'s {ITEMS[striker.weapon].name} {ITEMS[striker.weapon].verb}"
    else:
        deed = f"{who} {CLASSES[striker.kind].verb}"
    ending = ", a critical blow!" if event.critical else "."
    style = _STYLES.get(event.style, "")
    return f"{style}{deed} {cast.called(event.target)} for {event.damage}{ending}"


@sentence.register
def _missed(event: events.Missed, cast: Cast) -> str:
    return f"{cast.opening(event.striker)} swings at {cast.called(event.target)}, and misses."


@sentence.register
def _braced(event: events.Braced, cast: Cast) -> str:
    deed = "raises a shield wall" if event.stance == "wall" else "stands on guard"
    return f"{cast.opening(event.fighter)} {deed}."


@sentence.register
def _annoyed(event: events.Annoyed, cast: Cast) -> str:
    return (
        f"{cast.opening(event.fighter)} says something unforgivable to {cast.called(event.target)}."
    )


@sentence.register
def _invoked(event: events.Invoked, cast: Cast) -> str:
    special = CLASSES[cast.fighters[event.fighter].kind].special
    return f"{cast.opening(event.fighter)} {_INVOCATIONS[special.id]}!"


@sentence.register
def _healed(event: events.Healed, cast: Cast) -> str:
    who, amount = cast.opening(event.target), counted(abs(event.amount), "hit point")
    if event.cause == "spell" and event.fighter != event.target:
        return f"{cast.opening(event.fighter)} heals {cast.called(event.target)} by {amount}."
    verb = {"drain": "drinks back", "rise": "rises again with"}.get(event.cause, "regains")
    return f"{who} {'gives up' if event.amount < 0 else verb} {amount}."


@sentence.register
def _bribed(event: events.Bribed, cast: Cast) -> str:
    answer = "takes the gold, and changes sides!" if event.accepted else "spits at the offer."
    return f"{cast.opening(event.target)} {answer}"


@sentence.register
def _fell(event: events.Fell, cast: Cast) -> str:
    return f"{cast.opening(event.target)} goes down."


@sentence.register
def _bolted(event: events.Bolted, cast: Cast) -> str:
    return f"{cast.opening(event.fighter)} remembers an appointment, and runs."


@sentence.register
def _enraged(event: events.Enraged, cast: Cast) -> str:
    return "The villains have had enough. From now on their blows grow with every round."


@sentence.register
def _retreated(event: events.Retreated, cast: Cast) -> str:
    if event.got_away:
        return f"{cast.you_do('get')} away."
    return f"{cast.you_do('turn')} to flee, and {cast.do('find')} no way out."
