"""Between the Arena's bouts: boons, two bands, their awards, and Peril."""

import pytest
from msgspec import json
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.arena import perils, rules
from swingy_web.game.arena.bands import CHAMPIONS
from swingy_web.game.arena.bouts import draw, draw_two
from swingy_web.game.arena.kind import ARENA
from swingy_web.game.arena.state import Arena, Sand
from swingy_web.game.battle.state import line_up
from swingy_web.game.battle.strength import toll
from swingy_web.game.bots.plain import plain_move
from swingy_web.game.content.items import ITEMS
from swingy_web.game.coop import together
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import parse
from swingy_web.missions import saves
from tests.game.fought import Even, Fought, Staged, hero

TRIO = [hero("alchemist", 12), hero("ranger", 12), hero("assassin", 12)]


def staged(*hazards, heroes=TRIO, villains="demon", bout=1, award=None):
    arena = Staged(heroes, villains, bout)
    party = replace(arena.state.party, hazards=tuple(each.id for each in hazards))
    arena.state = replace(arena.state, party=party, bout=replace(arena.state.bout, award=award))
    return arena


def won(*hazards, **more):
    return staged(*hazards, **more).play("auto", dice=None)


def test_a_boon_and_two_bands_come_only_after_a_won_bout():
    begun, view = Staged("king").view, won().view
    assert (begun.offer, begun.arena.bands) == (None, ())
    assert view.commands[:6] == ("take 1", "take 2", "take 3", "band 1", "band 2", "fight")
    assert view.arena.bands[0].prize < view.arena.bands[1].prize


def test_neither_a_reload_nor_another_command_rolls_the_offer_again():
    arena = won(heroes=[hero("king", 12, pack=("felt-hood",))])
    before = arena.view
    arena.state = saves.load(saves.dump(arena.state), Arena)
    after = arena.play("drop felt hood").view
    assert (after.offer, after.arena.bands) == (before.offer, before.arena.bands)


def test_a_boon_that_is_taken_goes_into_battle_with_every_member():
    arena = won()
    boon = arena.view.offer[2].id
    battle = arena.play("take 3", "fight").view.battle
    assert [boon in each.perks for each in battle.fighters[:4]] == [True, True, True, False]


@pytest.mark.parametrize(("commands", "band"), [(["fight"], 0), (["band 2", "fight"], 1)])
def test_going_on_declines_the_boons_and_takes_the_first_band_unless_told(commands, band):
    arena = won()
    billed = arena.view.arena.bands[band]
    view = arena.play(*commands).view
    assert (view.boons, view.offer, view.arena.bands) == ((), None, ())
    assert (view.arena.story, view.arena.prize) == (billed.story, billed.prize)


@pytest.mark.parametrize("commands", [["band 3"], ["band 0"], ["band"], ["band 2", "band 1"]])
def test_a_band_is_picked_once_and_by_its_number(commands):
    with pytest.raises(BadInput, match="band"):
        won().play(*commands)


def test_the_second_band_is_another_and_the_harder():
    party = Staged(TRIO).state.party
    for seed in range(12):
        first, second = draw_two(party, 2 + seed % 4, Dice(str(seed)))
        assert first.band != second.band
        assert (first.band in CHAMPIONS) == (second.band in CHAMPIONS) == (first.number == 5)
    tolls = [
        sum(toll(line_up(party.members, it.enemies, (), party.hazards).fighters) for it in side)
        for side in zip(*(draw_two(party, 3, Dice(str(seed))) for seed in range(12)), strict=True)
    ]
    assert tolls[0] * 1.25 < tolls[1]


def test_the_prize_that_is_shown_is_paid():
    arena = won().play("band 2")
    arena.state = replace(
        arena.state, bout=replace(arena.state.bout, enemies=staged().state.bout.enemies)
    )
    shown = arena.view.arena.prize
    assert [each.prize for each in arena.play("auto").of_type("Cheered")] == [shown]


def test_a_surgeon_heals_and_a_tonic_restores_mana():
    worn_out = [hero("assassin", 12, wounds=200, mana_spent=30)]
    bare, healed, restored = (
        won(heroes=worn_out, award=award).view.party[0] for award in (None, "surgeon", "tonic")
    )
    assert healed.hit_points - bare.hit_points == bare.max_hit_points * 50 // 100
    assert bare.mana < restored.mana == restored.max_mana


def test_gear_and_a_relic_are_found():
    gear, relic = (won(award=award).of_type("Found")[-1].item for award in ("gear", "relic"))
    assert (ITEMS[gear].is_gear, ITEMS[relic].kind) == (True, "relic")


def test_a_second_boon_follows_the_first_and_is_declined_with_it():
    view = won(award="boon").play("take 1", "take 1").view
    assert (len(set(view.boons)), view.offer) == (2, None)
    assert won(award="boon").play("band 1").view.offer is None


def test_fleeing_brings_no_boon_no_choice_and_no_award():
    view = staged(bout=3, award="relic").play("fight", "flee", dice=Even()).view
    assert (view.offer, view.arena.bands, view.arena.award_text) == (None, (), "")


def test_any_player_of_a_shared_party_may_take_the_boon():
    kind = together(ARENA)
    state = won(heroes=[replace(each, player=seat) for seat, each in enumerate(TRIO)]).state
    assert all("take 1" in kind.view(Sand(), state, seat).commands for seat in range(3))
    state = kind.play(Sand(), state, 2, parse("take 1"), Dice("")).state
    view = kind.view(Sand(), state, 0)
    assert (len(view.boons), view.offer, "band 2" in view.commands) == (1, None, True)


def test_an_arena_saved_before_boons_plays_on():
    arena = staged(bout=2)
    saved = json.decode(json.encode(arena.state))
    released = {name: saved[name] for name in ("party", "bout", "battle", "status", "clashes")}
    arena.state = json.decode(json.encode(released), type=Arena)
    assert arena.view.arena.prize == 50 * 2 // 20
    assert len(arena.play("auto", "take 1").view.boons) == 1


@pytest.mark.parametrize(
    ("level", "rule"),
    [(9, perils.SHOWMANSHIP), (10, perils.GRANDSTANDING), (25, perils.TOP_BILLING)],
)
def test_each_peril_adds_a_rule_to_the_house_rule(level, rule):
    for peril in 0, 4, 10:
        party = rules.start([hero("king", level)], Dice(""), Options(peril=peril))[1].state.party
        assert party.hazards == (*(each.id for each in perils.PERILS[:peril]), rule.id)
    assert len({each.text for each in perils.PERILS}) == 10


def test_the_house_rule_moves_force_into_heavy_blows_but_not_a_champions():
    def blows(kind, *hazards):
        arena = staged(*hazards, heroes=[hero("assassin")], villains=kind).play("fight")
        battle = Fought("assassin", kind)
        battle.party, battle.battle = arena.state.party, arena.state.battle
        return [battle.intend(1, it).view.fighters[1].intent.high for it in ("strike", "heavy")]

    assert (blows("demon"), blows("demon", perils.GRANDSTANDING)) == ([15, 33], [5, 105])
    assert blows("ringmaster") == blows("ringmaster", perils.GRANDSTANDING)


def test_the_next_peril_opens_with_a_champion_however_the_arena_ends():
    opens = [ARENA.opens_peril(won(bout=number).play("abandon").view) for number in (4, 5)]
    assert opens == [False, True]


def test_the_small_print_forbids_cashing_out_before_three_bouts():
    early = won(perils.SMALL_PRINT, bout=2)
    assert "cash out" not in early.view.commands
    with pytest.raises(BadInput, match="Win a bout first"):
        early.play("cash out")
    assert won(perils.SMALL_PRINT, bout=3).play("cash out").view.status == "won"


def test_thin_favour_offers_a_boon_after_every_second_bout():
    offered = [bool(won(perils.THIN_FAVOUR, bout=number).view.offer) for number in (1, 2, 3, 4)]
    assert offered == [False, True, False, True]


def test_headliners_have_a_trait_from_the_first_bout():
    plain, gifted = (draw(staged(*it).state.party, 1, Dice("")) for it in ([], [perils.HEADLINERS]))
    assert [len(each.enemies[0].traits) for each in (plain, gifted)] == [0, 1]


def test_the_plain_bot_answers_a_wind_up_heals_when_low_and_otherwise_strikes():
    battle = Fought("wizard", "demon")
    assert plain_move(battle.view) == "light 1"
    assert plain_move(battle.set(0, hit_points=20).view) == "heal 1"
    assert plain_move(battle.set(0, hit_points=80).intend(1, "heavy").view) == "heavy 1"


def test_the_house_rule_adds_force_to_a_heros_light_attack():
    def light(*hazards):
        arena = staged(*hazards, heroes=[hero("alchemist")], villains="demon").play("fight")
        return next(it.high for it in arena.view.battle.options if it.tactic == "light")

    assert [light(), light(perils.SHOWMANSHIP), light(perils.GRANDSTANDING)] == [27, 27, 35]
