"""In co-op a lower hero fights as an equal, and is rewarded as what they are."""

from collections import Counter
from functools import cache
from statistics import mean
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from swingy_web.game import coop
from swingy_web.game.bots.simulation import typical_talents
from swingy_web.game.content.items import ITEMS
from swingy_web.game.core.commands import Action
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.battle import Struck
from swingy_web.game.core.events.party import Found, Looted
from swingy_web.game.core.heroes import Member, experience_to_leave, experience_to_reach
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import hirelings, spoils, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.kinds import KINDS, parse
from swingy_web.game.quest.events import Traded
from swingy_web.missions import saves

QUEST, SEEDS = KINDS["quest"], "1234"


class Played(NamedTuple):
    party: Party
    won: bool
    events: list


def hero(level, hero_class="warrior"):
    talents = typical_talents(hero_class, level, "a")
    return replace(Member.typical(hero_class, level), talents=talents)


@cache
def played(*levels, seeds=SEEDS):
    """The careful bot commands the whole party, on a few Quests."""
    runs = []
    for dice in map(Dice, seeds):
        realm, outcome = QUEST.start(coop.evened([*map(hero, levels)]), dice, Options())
        bot, turns, events = QUEST.bots["careful"](dice), 0, []
        while (view := QUEST.view(realm, outcome.state, 0)).status == "playing":
            outcome = QUEST.play(realm, outcome.state, 0, parse(bot.choose(view)), dice)
            turns, events = turns + 1, events + outcome.events
            assert turns < 1000, "The bot is going round in circles"
        runs.append(Played(outcome.state.party, view.status == "won", events))
    return runs


def test_a_level_1_friends_blows_are_comparable_to_a_level_25_leaders():
    damage, blows = Counter(), Counter()
    for event in (event for run in played(25, 1, seeds="12345678") for event in run.events):
        if isinstance(event, Struck) and event.striker < 2 and event.style == "plain":
            damage[event.striker] += event.damage
            blows[event.striker] += 1
    leader, friend = (damage[seat] / blows[seat] for seat in (0, 1))
    # The rest of the gap is the leader's talents, which are not lent.
    assert min(blows.values()) >= 20 and 0.6 * leader < friend < 1.1 * leader


def friends_loot(run):
    """What their sales brought is left out, as it is for a hero alone."""
    trades = (it for it in run.events if isinstance(it, Traded) and it.seat == 1)
    sales = sum(it.gold for it in trades if it.how == "sell")
    return run.party.members[1].kit.found_gold - sales


@pytest.mark.parametrize("level", [1, 10])
def test_being_carried_is_no_shortcut(level):
    """A win brings about the experience of one alone, and no more gold."""
    carried = [run.party.members[1] for run in played(50, level) if run.won]
    alone = [run for run in played(level) if run.won]
    start = experience_to_reach(level)
    own = mean(run.party.members[0].experience - start for run in alone)
    assert 0.5 * own < mean(each.experience - start for each in carried) <= 1.1 * own
    # The bot spends only the first hero's gold, so that hero's is counted as it was found.
    looted = mean(sum(it.gold for it in run.events if isinstance(it, Looted)) for run in alone)
    assert 0 < mean(friends_loot(run) for run in played(50, level) if run.won) <= looted


def test_drops_follow_each_heros_own_level():
    found = [event for run in played(50, 1) for event in run.events if isinstance(event, Found)]
    leaders, friends = ([ITEMS[it.item].level for it in found if it.seat == n] for n in (0, 1))
    reached = max(run.party.members[1].level for run in played(50, 1))
    assert max(leaders) > 25 and max(friends) <= reached + 1


def test_a_borrower_keeps_their_talents_relics_and_better_gear():
    relic = next(each.id for each in ITEMS.values() if each.kind == "relic")
    own = replace(hero(5), kit=Kit(worn=(relic,)))
    leader, friend = coop.evened([hero(25), own])
    assert (leader, friend.build, friend.level) == (hero(25), own.build, 5)
    assert friend.stats == leader.stats
    finest = Member.typical("warrior", 50).kit
    assert coop.evened([hero(25), replace(own, kit=finest)])[1].stats > leader.stats


def test_the_borrowed_level_rises_with_its_lender_and_outlasts_them():
    leader, friend = coop.evened([hero(25), replace(hero(1), player=1)])
    risen = replace(leader, experience=experience_to_leave(25))
    assert hirelings.keep_up(Party((risen, friend))).members[1].borrowed == 26
    realm, begun = QUEST.start([leader, friend], Dice("1"), Options())
    left = coop.together(QUEST).play(realm, begun.state, 0, Action.ABANDON, Dice("1")).state
    assert (list(left.party.heroes), left.party.level) == ([1], 25)


def test_a_borrowers_flask_heals_as_one_of_the_borrowed_level():
    flask, pack = ITEMS["healing-flask"], Kit(pack=("healing-flask",))
    hurt = [replace(each, wounds=600, kit=pack) for each in coop.evened([hero(25), hero(1)])]
    healed = [things.drink(Party(tuple(hurt)), flask, number).events[0].amount for number in (1, 2)]
    assert healed == [flask.amount, ITEMS["healing-elixir"].amount]


def test_the_gold_that_is_told_is_the_gold_that_is_paid():
    shared = spoils.share_gold(Party(tuple(coop.evened([hero(25), hero(1)]))), 540)
    assert [each.kit.gold for each in shared.state.members] == [270, 30]
    assert shared.events[0].gold == 300


def test_a_party_that_was_saved_without_a_loan_plays_on_without_one():
    saved = saves.dump(Party((hero(25), hero(1))))
    assert b"borrowed" not in saved
    party = hirelings.keep_up(saves.load(saved, Party))
    assert party.members[1].stats == hero(1).stats
