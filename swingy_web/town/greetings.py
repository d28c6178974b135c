"""The Town introduces itself one thing at a time, with one line on each of the first visits."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.town.service import Home

_TOWN = "Welcome to the Town, where heroes rest between missions. The Gate leads out again."
_BOUNTIES = "Three bounties are posted each day. What you do counts when the mission pays off."
_WARLORD = "Each week brings a Warlord. Every victory wounds him until he falls, for spoils."
_DAILY = "The daily lends everyone the same hero and twist. Your first try is ranked."


def due(player: Player, home: Home, told: int) -> str | None:
    """`told` counts the lines that they have had. A line waits until its thing is there."""
    lines = (_TOWN, True), (_BOUNTIES, home.bounties), (_WARLORD, True), (_DAILY, player.name)
    return next((line for line, is_there in lines[told : told + 1] if is_there), None)
