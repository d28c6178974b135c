"""This gathers what the Town shows to one player."""

from typing import NamedTuple

from swingy_web.accounts.sign_ins import Player
from swingy_web.bounties import service as bounties
from swingy_web.contests import service as contests
from swingy_web.graves import vengeance
from swingy_web.heroes import service as heroes
from swingy_web.inbox import service as inbox
from swingy_web.schemas.bounties import Bounty
from swingy_web.schemas.contests import Contest
from swingy_web.schemas.heroes import Hero
from swingy_web.schemas.town import Notice, Town
from swingy_web.town import next_step, square
from swingy_web.warlord import service as warlord


class Home(NamedTuple):
    """This is the player's own part of the Town. The `hero` is None until they have one."""

    roster: list[Hero]
    hero: Hero | None
    inbox: list[Notice]
    bounties: list[Bounty]
    contests: list[Contest]
    step: next_step.Step


NOBODY = Home([], None, [], [], [], next_step.FIRST)


def home(player: Player, hero_id: int = 0) -> Home:
    """Unless another is named, the hero is the one who set out last. What graves owe is paid."""
    vengeance.collect(player.id)
    roster, hero = heroes.roster_and_hero(player, hero_id)
    notices = inbox.of_player(player.id)
    posted, called = bounties.today(player.id), contests.current(player)
    step = next_step.choose(player, hero, notices, posted, called)
    return Home(roster, hero, notices, posted, called, step)


def show(player: Player) -> Town:
    foe = warlord.show(player.id)  # This may pay spoils, which the inbox then tells of.
    own, (online, here) = home(player), square.people(player)
    return Town(online, here, own.inbox, f"{own.step.label}. {own.step.why}", own.bounties, foe)
