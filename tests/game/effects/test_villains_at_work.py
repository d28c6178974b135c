import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.bots.battle import best_move
from swingy_web.game.content.villains import VILLAINS, Foe
from swingy_web.game.narration.battle import intent_text
from swingy_web.game.narration.patterns import lore
from tests.game.fought import NAMES, Staged, hero
from tests.game.scenes import (
    SURE,
    dealt,
    fought,
    harmed,
    next_move,
    option,
    played,
    statuses,
    villains,
)


def moves_of(battle, villain, turns):
    for _ in range(turns):
        yield next_move(battle, villain)
        battle = played(battle, "defend")


def test_a_villain_goes_round_its_pattern_and_shows_each_move():
    battle = fought("wizard level 9", against="goblin-queen")
    assert list(moves_of(battle, 1, 4)) == ["strike", "heavy", "whistle", "strike"]


def test_the_queen_summons_every_third_round_unless_she_is_stunned():
    battle = fought("wizard with frost", against="goblin-queen", round=3)
    assert villains(played(battle, "light")) == ["goblin-queen", "goblin"]
    assert villains(played(battle, "frost")) == ["goblin-queen"]


def test_summons_stop_at_six_a_side_and_take_the_places_of_fallen_summons():
    battle = fought("wizard level 50", against="goblin-queen" + ", demon" * 4, round=7)
    assert len(battle.battle.fighters) == 1 + 6
    battle = played(battle, "light 6", "defend", "defend")
    assert (len(battle.battle.fighters), villains(battle)[-1]) == (1 + 6, "goblin")
    assert Foe("goblin") not in battle.battle.foes


def test_below_half_health_the_queen_changes_her_pattern_after_the_move_that_she_showed():
    battle = played(fought("wizard", against="goblin-queen at 51%, demon"), "light 1")
    assert "The Goblin Queen is not amused." in battle.told
    assert (len(dealt(battle, by=1)), next_move(battle, 1)) == (1, "tantrum")
    assert "The Demon is hasted for 2 turns." in battle.told


@pytest.fixture
def tantrum():
    return played(fought("alchemist with frost at 70%", against="goblin-queen at 51%"), "light")


def test_a_wound_up_move_shows_when_it_lands_and_what_breaks_it(tantrum):
    shown = intent_text(tantrum.view.fighters[1], tantrum.view, NAMES)
    assert shown == "Royal tantrum 27–42 at Ann, in 2 turns (29 damage breaks it)"
    assert dealt(played(tantrum, "defend"), by=1) == []


def test_a_tantrum_is_answered_by_a_guard_by_damage_or_by_a_stun(tantrum):
    answers = [("defend", "heal"), ("heal", "defend"), ("light", "light"), ("heal", "frost")]
    assert [dealt(played(tantrum, *each), by=1) for each in answers] == [[35], [16], [], []]


def test_a_boss_takes_no_bribe_and_is_not_annoyed_out_of_its_move(tantrum):
    assert not option(tantrum, "annoy").ready
    with pytest.raises(BadInput, match="can be bribed"):
        played(fought("king", against="goblin-queen"), "special", dice=SURE)


def test_a_guardian_is_a_boss_whatever_its_kind():
    assert not option(fought("king", against="demon").set(1, guardian="cave"), "special").ready


def test_the_count_turns_to_mist_at_half_health():
    assert "mist" in statuses(played(fought("wizard", against="count at 51%"), "light"), 1)


def test_a_shield_wall_takes_a_bosss_move_too():
    battle = fought("wizard level 5, knight level 5", against="count", round=4)
    battle = played(battle.set(2, step=0), "defend")
    kiss = replace(battle.battle.fighters[2].intent, move="special", technique="kiss", target=0)
    assert played(battle.set(2, intent=kiss), "special").blows[0][:2] == (2, 1)


def test_a_witch_heals_the_worst_hurt_unless_she_is_annoyed():
    battle = fought("assassin", against="hedge-witch, demon at 20%", round=2)
    assert played(battle, "defend").health[2] == 10 + 24
    assert played(battle, "annoy 1").health[2] == 10


def test_a_puffball_bursts_when_it_falls():
    battle = played(fought("wizard, king", against="puffball at 1%, dragon"), "light 1")
    assert harmed(battle)[:2] == [(0, 11), (1, 11)]
    assert "poison" in statuses(battle, 1)


def test_the_last_villain_cannot_take_the_party_with_it():
    battle = played(fought("wizard at 5%", against="puffball at 1%"), "light")
    assert (battle.battle.result, battle.health[0]) == ("won", 1)


def test_a_cutpurse_runs_with_a_share_of_the_found_gold_unless_it_is_felled():
    battle = fought("wizard", against="cutpurse", gold=500, found_gold=100)
    robbed = played(battle, "defend", "defend", "defend")
    assert (robbed.battle.result, robbed.party.members[0].kit.gold) == ("won", 475)
    assert robbed.told[-1] == "The thief is gone, and so is 25 of your gold."
    assert played(battle.set(1, hit_points=1), "light").party.members[0].kit.gold == 500


def test_a_villain_that_runs_gives_half_its_experience():
    """A commanded bout pays 170%."""
    arena = Staged([hero("wizard")], "cutpurse").play("fight", *["defend"] * 3)
    assert [each.experience for each in arena.of_type("Gained")] == [420 // 2 * 170 // 100]
    assert not arena.of_type("Beaten")


def test_the_bestiary_can_tell_a_pattern():
    assert lore(VILLAINS["goblin-queen"])[:3] == [
        "It goes round these moves: Blow, Heavy blow, Whistle.",
        "Below 50% health it uses “Affront” at once.",
        "From then on it goes round these moves: Royal tantrum, Whistle.",
    ]


def test_the_careful_bot_stuns_a_wound_up_move_and_saves_the_order_otherwise():
    assert best_move(fought("wizard with frost", against="count", round=3).view) == "frost 1"
    assert best_move(fought("wizard with frost", against="demon will guard").view) != "frost 1"


def test_the_careful_bot_guards_against_a_bosss_move_only_as_it_lands():
    winding = played(fought("king level 2 mana 0", against="count"), "light")
    winding.set(0, hit_points=60, mana=0)
    landing = played(winding, "light").set(0, hit_points=60, mana=0)
    assert [each.view.fighters[1].intent.wait for each in (winding, landing)] == [1, 0]
    assert [best_move(each.view) for each in (winding, landing)] == ["heavy 1", "defend"]


def test_the_careful_bot_reads_what_its_talents_add_to_a_special():
    band = "superbat at 90% will heavy"
    assert best_move(fought("wizard", against=band).view) != "special"
    assert best_move(fought("wizard with short-circuit", against=band).view) == "special"
