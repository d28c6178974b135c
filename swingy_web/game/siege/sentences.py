"""Each event of a Siege has its sentence."""

from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.words import counted
from swingy_web.game.siege import events
from swingy_web.game.siege.content import PRIZES, STONES
from swingy_web.game.siege.narration import title
from swingy_web.game.siege.ways import habit


@sentence.register
def _stormed(event: events.Stormed, cast: Cast) -> str:
    return f"Wave {event.wave}: {counted(event.villains, 'villain')} march from the north."


@sentence.register
def _repelled(event: events.Repelled, cast: Cast) -> str:
    pay = f"{event.experience:,} experience and {event.gold:,} gold"
    wall = f" with {counted(event.stones, 'stone')} standing" * (event.stones < STONES)
    return f"Wave {event.wave} is cleared{wall}, for {pay}."


@sentence.register
def _arrived(event: events.Arrived, cast: Cast) -> str:
    return f"Here comes {title(event.kind, event.marks, event.name)}."


@sentence.register
def _slipped(event: events.Slipped, cast: Cast) -> str:
    end = "leaves the field, and comes back stronger" if event.returns else f"slips past {cast.you}"
    cost = f" The wall loses {counted(event.stones, 'stone')}." * bool(event.stones)
    return f"The {VILLAINS[event.kind].name} {end}.{cost}"


@sentence.register
def _warned(event: events.Warned, cast: Cast) -> str:
    return f"A horn sounds. {habit(event.kind)}"


@sentence.register
def _toppled(event: events.Toppled, cast: Cast) -> str:
    return "A cheer goes up from the wall."


@sentence.register
def _impatient(event: events.Impatient, cast: Cast) -> str:
    return "The villains lose patience, and close in. They will only get worse."


@sentence.register
def _picked_up(event: events.PickedUp, cast: Cast) -> str:
    return f"{PRIZES[event.look].name}: it {PRIZES[event.look].text}."


@sentence.register
def _converted(event: events.Converted, cast: Cast) -> str:
    return f"{event.name or 'The ' + VILLAINS[event.kind].name} joins {cast.your} army!"


@sentence.register
def _unleashed(event: events.Unleashed, cast: Cast) -> str:
    return f"{event.secondary}!"


@sentence.register
def _charged(event: events.Charged, cast: Cast) -> str:
    return f"{event.secondary} is ready."


@sentence.register
def _wounded(event: events.Wounded, cast: Cast) -> str:
    have = cast.do("have", "has")
    return f"{cast.you_do('are', 'is')} hit for {event.damage:,}, and {have} {event.left:,} left."


@sentence.register
def _downed(event: events.Downed, cast: Cast) -> str:
    if event.kind:
        return f"{'Your' if cast.for_player else cast.your} {VILLAINS[event.kind].name} falls."
    return f"{cast.names[0]} falls{', and an ally takes the lead' if event.survivors else ''}."


@sentence.register
def _overrun(event: events.Overrun, cast: Cast) -> str:
    return f"The Siege ends in wave {event.wave}, with {counted(event.beaten, 'villain')} beaten."
