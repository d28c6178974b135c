"""Each event of the Arena has its sentence."""

from swingy_web.game.arena import events
from swingy_web.game.arena.bands import BANDS
from swingy_web.game.arena.bouts import is_for_a_champion
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.words import counted


@sentence.register
def _announced(event: events.Announced, cast: Cast) -> str:
    return f"Bout {event.bout}. {BANDS[event.band].story}"


@sentence.register
def _billed(event: events.Billed, cast: Cast) -> str:
    who = "champions" if is_for_a_champion(event.bout) else "bands"
    return f"Two {who} are on the card for bout {event.bout}."


@sentence.register
def _tended(event: events.Tended, cast: Cast) -> str:
    if event.award == "tonic":
        return "A tonic goes round. It tastes of pennies, and everyone's mana is back."
    return "The Arena's surgeon puts down a sandwich, and patches everyone up."


@sentence.register
def _cheered(event: events.Cheered, cast: Cast) -> str:
    whose = "yours" if cast.for_player else "won"
    return f"Bout {event.bout} is {whose}! The crowd throws {event.prize:,} gold."


@sentence.register
def _refreshed(event: events.Refreshed, cast: Cast) -> str:
    return "Beating a champion is thirsty work. Everyone has room for healing flasks again."


@sentence.register
def _jeered(event: events.Jeered, cast: Cast) -> str:
    if not event.gold:
        return "The crowd jeers."
    return f"The crowd jeers, and the gatekeeper takes {event.gold:,} gold of {cast.your} winnings."


@sentence.register
def _cashed(event: events.Cashed, cast: Cast) -> str:
    who = "You cash" if cast.for_player else f"{cast.names[0]} cashes"
    return f"{who} out after {counted(event.bouts, 'bout')}, with a score of {event.score:,}."


@sentence.register
def _challenged(event: events.Challenged, cast: Cast) -> str:
    who = "You throw" if cast.for_player else f"{cast.names[0]} throws"
    return f"{who} down the gauntlet. Only rating is at stake."


@sentence.register
def _prevailed(event: events.Prevailed, cast: Cast) -> str:
    if not cast.for_player:
        return f"{cast.names[0]} takes the sand, and wins the challenge."
    return "The sand is yours, and the challenge is won."
