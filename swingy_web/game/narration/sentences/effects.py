"""The play-by-play of effects. A new entry brings its own name or line, and needs nothing here."""

from swingy_web.game.content.catalog import ENTRIES, TECHNIQUES
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.events import effects as events
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.words import counted

_NOTES = {
    "mana": "{who} regains {amount} mana.",
    "mana lost": "{who} loses {amount} mana.",
    "stores": "{who} stores up {amount} for later.",
    "charges": "{who} gains a charge, and holds {amount}.",
    "steals": "{who} gets a hand on {amount}% of the gold that {you} {have} found!",
    "again": "{who} will act again!",
    "ready": "{who} has an order ready again.",
    "interrupted": "{who} is thrown off, and the wind-up is broken!",
    "idle": "{who} reels, and loses the turn.",
    "resists": "{who} shrugs it off.",
}


@sentence.register
def _triggered(event: events.Triggered, cast: Cast) -> str:
    return f"{cast.opening(event.fighter)} sets off “{ENTRIES[event.entry].name}”."


@sentence.register
def _performed(event: events.Performed, cast: Cast) -> str:
    line = (ENTRIES[event.entry].order or TECHNIQUES[event.entry]).line
    return line.format(who=cast.opening(event.fighter))


@sentence.register
def _wound_up(event: events.WoundUp, cast: Cast) -> str:
    return TECHNIQUES[event.entry].warning.format(who=cast.opening(event.fighter))


@sentence.register
def _harmed(event: events.Harmed, cast: Cast) -> str:
    who, lost = cast.opening(event.target), counted(event.damage, "hit point")
    if event.entry in STATUSES:
        return f"{who} is {STATUSES[event.entry].adjective}, and loses {lost}."
    return f"{who} loses {lost}."


@sentence.register
def _status_began(event: events.StatusBegan, cast: Cast) -> str:
    adjective = STATUSES[event.status].adjective
    return f"{cast.opening(event.target)} is {adjective} for {counted(event.turns, 'turn')}."


@sentence.register
def _status_ended(event: events.StatusEnded, cast: Cast) -> str:
    return f"{cast.opening(event.target)} is no longer {STATUSES[event.status].adjective}."


@sentence.register
def _reinforced(event: events.Reinforced, cast: Cast) -> str:
    return f"Another fighter answers the call: one {VILLAINS[event.newcomer.kind].name}."


@sentence.register
def _noted(event: events.Noted, cast: Cast) -> str:
    template = _NOTES["mana lost" if event.amount < 0 else event.note]
    who, have = cast.opening(event.fighter), cast.do("have", "has")
    return template.format(who=who, amount=abs(event.amount), you=cast.you, have=have)


@sentence.register
def _robbed(event: events.Robbed, cast: Cast) -> str:
    return f"The thief is gone, and so is {event.gold:,} of {cast.your} gold."
