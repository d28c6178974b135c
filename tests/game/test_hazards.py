"""A mission's hazards reach every fight, and Peril and level change the spoils and the score."""

import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game import effects as fx
from swingy_web.game.battle import strength, turns
from swingy_web.game.battle.duel import duel
from swingy_web.game.battle.roster import Roster
from swingy_web.game.battle.state import Enemy, line_up
from swingy_web.game.battle.threats import size_up
from swingy_web.game.content.hazards import Hazard, register
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Hireling, Member
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import spoils
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.party.view import party_view
from swingy_web.game.core.stats import Stats
from swingy_web.game.kinds import KINDS

FIERCE, FEEBLE, PROUD, DRY = PERILS = register(
    Hazard("test-fierce", "Fierce", "Villains hit harder.", villains=fx.Deals(+60)),
    Hazard("test-feeble", "Feeble", "You hit less hard.", heroes=fx.Deals(-30)),
    Hazard("test-proud", "Proud", "Bosses bypass defense.", bosses=fx.Pierces()),
    Hazard("test-dry", "Dry", "There are no shrines."),
)
HERO, GHOST = Member.typical("warrior", 2), Foe("ghost")


def party(peril=0, heroes=(HERO,), **options):
    return Party.formed(heroes, Options(peril=peril, **options), PERILS)


def test_a_peril_is_its_first_rules_and_then_the_twists():
    twisted = party(1, twists=(DRY.id,))
    view = party_view(twisted, 0, "playing", ())
    assert (view.peril, view.hazards) == (1, (FIERCE.id, DRY.id))
    assert [twisted.under(each) for each in PERILS] == [True, False, False, True]


def test_each_side_of_a_battle_bears_its_own_part():
    band = [Enemy(GHOST), Enemy(Foe("demon"), guardian="forest")]
    battle = turns.begin(party(4, [Member.typical("warrior", 30)]), band, Dice("1")).battle
    hero, ghost, guardian = (each.loadout.plain for each in battle.fighters)
    assert (hero.deals, ghost.deals, guardian.deals) == (-30, 60, 60)
    assert (hero.pierces, ghost.pierces, guardian.pierces) == (0, 0, 1)


def test_one_who_is_summoned_is_a_villain_but_no_boss():
    roster = Roster(line_up([HERO], [Enemy(Foe("dragon"))], hazards=party(4).hazards))
    roster.summon(1, "demon", 50, 50)
    assert (roster.loadouts[2].plain.deals, roster.loadouts[2].plain.pierces) == (60, 0)


def test_the_forecast_the_duel_and_the_rating_count_hazards():
    hazards = party(1).hazards
    safe, shown = (size_up(GHOST, HERO.stats, 2, hazards=each).win_chance for each in ((), hazards))
    fights = (duel(HERO, GHOST, Dice(str(n)), hazards=hazards)[0] for n in range(600))
    assert sum(each.hit_points > 0 for each in fights) / 600 == pytest.approx(shown, abs=0.05)
    assert shown < safe - 0.2
    tolls = [
        strength.toll(line_up([HERO], [Enemy(GHOST)], (), it).fighters) for it in ((), hazards)
    ]
    assert tolls[1] > tolls[0] * 1.5


def test_two_hazards_cannot_share_an_id():
    with pytest.raises(ValueError, match="test-dry"):
        register(Hazard("test-dry", "Drier", "There is no water."))


@pytest.mark.parametrize("peril", [-1, 11])
def test_there_is_no_peril_beyond_a_kinds_own(peril):
    with pytest.raises(BadInput, match="Choose a Peril"):
        KINDS["arena"].chosen(Options(peril=peril))


def test_peril_pays_more_gold_and_finds_but_no_more_experience():
    def haul(peril):
        after = [spoils.reward(party(peril), [GHOST], Dice(str(n))).state for n in range(200)]
        gold = sum(each.members[0].kit.found_gold for each in after)
        return gold, sum(each.drops for each in after), after[0].members[0].earned

    (gold, drops, experience), (more_gold, more_drops, same) = haul(0), haul(4)
    assert more_gold == pytest.approx(gold * 1.6, rel=0.04)
    assert more_drops > drops * 1.3 and same == experience == 501


def test_experience_is_divided_among_heroes_and_hirelings():
    hireling = replace(HERO, hireling=Hireling("Bob", Stats(100, 100, 100), 0))
    after = spoils.learn_from(party(heroes=[HERO, HERO, hireling]), [GHOST]).state
    assert [each.earned for each in after.members] == [501 // 3, 501 // 3, 0]


def test_a_kind_may_pay_a_part_of_the_experience():
    assert spoils.reward(party(), [GHOST], Dice("1"), xp_percent=50).state.members[0].earned == 250


def test_a_villain_of_the_heros_own_strength_scores_alike_at_any_level():
    def score(level, rank):
        fresh = party(heroes=[Member.typical("warrior", level)])
        return replace(fresh, glory=Foe("ghost", rank).stats.hit_points).score

    assert [score(1, 1), score(8, 4), score(49, 8)] == [100, 102, 100]


def test_a_party_that_was_saved_with_no_par_keeps_its_score():
    assert Party((Member.typical("warrior", 30),), glory=5000).score == 5000
