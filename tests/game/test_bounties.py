"""Bounties are dealt within reach, and each is advanced by its own deed."""

from types import SimpleNamespace as Seen

import pytest
from msgspec.structs import replace

from scripts.build_icons import SHEET
from swingy_web.game import bounties
from swingy_web.game.arena.events import Cashed, Cheered, Refreshed, Tended
from swingy_web.game.bounties import BOUNTIES, KIND_OF
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.content.villains import VILLAINS, Foe
from swingy_web.game.content.warlords import WARLORDS
from swingy_web.game.core.bounty import Candidate
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.battle import (
    Bribed,
    Engaged,
    Fell,
    Fighter,
    Healed,
    Invoked,
    Struck,
)
from swingy_web.game.core.events.effects import Harmed, Performed, Reinforced, StatusBegan
from swingy_web.game.core.events.land import Opened
from swingy_web.game.core.events.party import Beaten, BoonTaken
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.options import Options
from swingy_web.game.escape.events import Dared, Escaped, Sacrificed, Unsealed, Wielded
from swingy_web.game.kinds import KINDS, parse
from swingy_web.game.quest.events import Befell, Claimed, Rescued, Rumoured, Sighted, Visited
from swingy_web.game.siege.content import STONES
from swingy_web.game.siege.events import Converted, PickedUp, Repelled, Toppled
from swingy_web.missions.models import MissionRow

HERO, DEMON, DRAGON = range(3)
FIGHTERS = (
    Fighter("wizard", 9, 9, seat=0),
    *(Fighter(it, 9, 9, rank=1) for it in ("demon", "dragon")),
)
HALE, HURT = Seen(hit_points=5, max_hit_points=10), Seen(hit_points=4, max_hit_points=10)
VIEW = {
    "peril": 2,
    "boons": (),
    "party": [HALE] * 3,
    "tally": Seen(beaten=2),
    "map": Seen(width=29),
}
BLOW, FOE = Struck(HERO, DEMON, 9, True, 0, "heavy"), Foe("demon")

# Each has an event that counts, and then another event or a change to the view that does not.
# fmt: off
DEEDS = {
    "criticals": (BLOW, replace(BLOW, striker=DEMON, target=HERO)),
    "heavy": (BLOW, replace(BLOW, hit_points_left=1)),
    "specials": (Invoked(HERO), Invoked(DEMON)),
    "bribes": (Bribed(DEMON, True), Bribed(DEMON, False)),
    "bosses": (Fell(DRAGON), Fell(DEMON)),
    "boons": (BoonTaken("knack"), None),
    "orders": (Performed(HERO, "frost"), Performed(DEMON, "stomp")),
    "ills": (StatusBegan(DEMON, "burn", 2), StatusBegan(HERO, "burn", 2)),
    "wasting": (Harmed(DEMON, 3, 0, "poison"), Harmed(DEMON, 3, 0, "hedgehog")),
    "stuns": (StatusBegan(DEMON, "stun", 1), StatusBegan(DEMON, "burn", 1)),
    "boosts": (StatusBegan(HERO, "hasted", 1), StatusBegan(DEMON, "hasted", 1)),
    "chests": (Opened(), None),
    "big-bag": (Beaten(FOE), None),
    "tiptoe": (Escaped(1), {"tally": Seen(beaten=3)}),
    "vaults": (Unsealed("vault"), Unsealed("grave")),
    "altars": (Sacrificed("gold", 1), None),
    "daring": (Dared(0.8), None),
    "powers": (Wielded("wizard", 5, 0), None),
    "wolves": (Beaten(Foe("wolf")), Beaten(FOE)),
    "hunter": (Beaten(Foe("hunter")), Beaten(FOE)),
    "escape-peril": (Escaped(1), {"peril": 1}),
    "landmarks": (Visited("forge"), None),
    "rumours": (Rumoured("key", 0, (0, 0), (1, 1)), None),
    "hunting": (Sighted(FOE, "hunted", "."), Sighted(FOE, "ambush", ".")),
    "tales": (Befell("owl"), Befell("owl", "lucky")),
    "mercy": (Claimed("key", 1, spared=True), Claimed("key", 1)),
    "company": (Rescued(1), {"party": [HALE] * 2}),
    "quest-peril": (Rescued(1), {"peril": 0}),
    "bouts": (Cheered(1, 1), None),
    "tended": (Tended("tonic"), None),
    "hale": (Cashed(3, 1), {"party": [HALE, HURT]}),
    "unblessed": (Cheered(3, 1), {"boons": ("knack",)}),
    "champion": (Refreshed(), None),
    "arena-peril": (Cheered(1, 1), {"peril": 0}),
    "converts": (Converted("demon", None), None),
    "rampart": (Beaten(FOE), None),
    "gleaner": (PickedUp("heart"), None),
    "armoury": (BoonTaken("knack"), None),
    "whole-wall": (Repelled(4, 1, 1), Repelled(4, 1, 1, STONES - 1)),
    "topple": (Toppled("dragon"), None),
    "siege-peril": (Repelled(1, 1, 1), {"peril": 0}),
}
# fmt: on


def advanced(kind, *events, **view):
    found = bounties.advanced_by(kind, [Engaged(FIGHTERS), *events], Seen(**VIEW | view))
    return [each.id for each in found]


def test_the_table_is_large_enough_and_fits_its_columns():
    assert BOUNTIES.keys() == DEEDS.keys()  # These ids are stored.
    assert len({each.text for each in BOUNTIES.values()}) == len(BOUNTIES) >= 30
    assert sum(map(len, bounties.BY_KIND.values())) == len(BOUNTIES)
    assert max(map(len, [*BOUNTIES, *WARLORDS])) <= 16
    assert (
        sum(len(f"{it.id}:{it.need} ") for it in BOUNTIES.values()) <= MissionRow.feats.type.length
    )
    assert {each.icon for each in BOUNTIES.values()} <= {*SHEET, *VILLAINS}


@pytest.mark.parametrize("id", DEEDS)
def test_each_is_advanced_by_its_deed_and_not_by_a_near_miss(id):
    kind, (deed, miss) = KIND_OF[id] or "arena", DEEDS[id]
    assert advanced(kind, deed).count(id) == 1
    if isinstance(miss, dict):
        assert id not in advanced(kind, deed, **miss)
    elif miss:
        assert id not in advanced(kind, miss)


def test_a_summoned_fighter_is_known_by_their_number():
    summons = Reinforced(DRAGON, 3, FIGHTERS[DEMON])
    assert "stuns" in advanced("quest", summons, StatusBegan(3, "stun", 1))


@pytest.mark.parametrize("id", ["bosses", "heavy", "wasting"])
def test_a_villain_who_rises_is_felled_once(id):
    fall, rise = replace(DEEDS[id][0], target=DRAGON), Healed(DRAGON, DRAGON, 5, 5, "rise")
    assert id not in advanced("quest", fall, rise)
    assert advanced("quest", fall, rise, fall).count(id) == 1
    for successor in Reinforced(DEMON, DRAGON, FIGHTERS[DEMON]), Engaged(FIGHTERS):
        assert advanced("quest", fall, successor, rise).count(id) == 1


def test_what_a_fresh_start_makes_easy_must_be_done_in_one_mission():
    assert advanced("siege", BoonTaken("knack")) == ["armoury"]
    assert all(each.at_once for kind in ("siege", "arena") for each in KINDS[kind].bounties)
    assert bounties.banked(BOUNTIES["bouts"], 2, {"bouts": 1}) == 2
    assert bounties.banked(BOUNTIES["powers"], 1, {"powers": 1}) == 2


def dealt_to(*heroes):
    deals = [bounties.deal(lambda _: heroes, Dice(str(day))) for day in range(300)]
    assert {len({KIND_OF[each.id] for each in deal}) for deal in deals} == {3}
    return {each.id for deal in deals for each in deal}


def test_a_deal_has_three_kinds_and_nothing_that_the_heroes_cannot_do():
    novice = dealt_to(Candidate("wizard", 1))
    assert len(novice) >= 12
    assert novice.isdisjoint({"vaults", "powers", "hunter", "stuns", "bribes", "escape-peril"})
    assert dealt_to(Candidate("king", 1), Candidate("wizard", 9, (*TALENTS,), 2)) == {*BOUNTIES}


@pytest.mark.parametrize("warlord", WARLORDS.values(), ids=WARLORDS)
def test_a_warlords_rule_is_one_that_every_sort_of_fight_counts(warlord):
    for power in warlord.rule.powers.values():
        assert power.works_in("duel") and power.works_in("siege")


def test_a_warlords_rule_reaches_the_villains_of_a_siege():
    def wounds(*twists):
        kind, dice = KINDS["siege"], Dice("1")
        board, outcome = kind.start([Member.typical("knight", 20)], dice, Options(twists=twists))
        while not outcome.state.party.members[0].wounds:
            outcome = kind.play(board, outcome.state, 0, parse("wait"), dice)
        return outcome.state.party.members[0].wounds

    assert wounds(WARLORDS["ulf"].rule.id) > wounds()


def test_the_stored_ids_of_warlords_and_twists_stay():
    assert {*WARLORDS} >= {"grue", "rivet", "snake-eyes", "mort", "ulf", "glut", "vesper"}
    assert all(each.rule.id == f"warlord-{each.id}" for each in WARLORDS.values())
    twists = "glass", "pillows", "luck", "ambush", "encore", "laundry", "day-off"
    assert {each.id for each in KINDS["escape"].twists} >= {f"twist-{each}" for each in twists}
