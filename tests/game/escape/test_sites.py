"""Wardens, vaults, altars, roads, and the pay for daring."""

from collections import Counter
from statistics import fmean

import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.catalog import BOONS
from swingy_web.game.content.items import ITEMS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.graves import Grave
from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.options import Options
from swingy_web.game.escape import rules
from swingy_web.game.escape.blessings import MAP_BOONS
from swingy_web.game.escape.layout import Guarded
from swingy_web.game.escape.perils import LOW_WATER
from swingy_web.game.narration.sentences import tell
from tests.game.drawn import Drawn, lucky
from tests.game.escape.lands import WARDEN, Land

VAULT = ". . .\nH W &"


def test_a_warden_is_fought_by_orders_under_its_title():
    game = Land(VAULT).play("east")
    assert game.view.commands == ("fight", "auto", "run", "abandon")
    assert (game.view.guard.title, game.view.encounter) == ("The Late Treasurer", None)
    assert {"light", "special", "auto"} <= set(game.play("fight").view.commands)
    told = tell(game.play("light").events, ["Merlin"], game.view.party)
    assert any("the Late Treasurer" in line.text for line in told)


def test_a_vault_opens_once_and_only_when_its_warden_is_beaten():
    game = Land(VAULT).play("north", "east", "east", "south")
    assert (game.happened[-1], game.view.tally.gold) == ("Rattled", 0)
    assert "while its guard stands" in tell(game.events, ["Merlin"], game.view.party)[-1].text
    before = game.play("west", "auto").view.tally.gold
    assert {"Unsealed", "Found"} <= set(game.play("east").happened)
    assert game.view.tally.gold - before >= 108 and game.view.outlook.vaults == 1
    assert game.play("west", "east").happened == ["Walked"]


def test_a_warden_that_is_fled_from_is_whole_again_and_travel_goes_round_it():
    game = Land(VAULT).play("east", "fight", "light").play("flee", dice=lucky())
    assert (game.moved, game.view.battle) == ((0, 0), None)
    assert game.play("east", "fight").view.battle.fighters[1].hit_points == 120
    assert Land(VAULT).play("travel 9 9").happened == ["Walked"]


def test_any_guarded_site_can_be_asked_for_but_the_classic_map_takes_none():
    def placed(level):
        asked = [Guarded("grave", replace(WARDEN, guardian=None), "17")]
        board, _ = rules.start([Member.typical("king", level)], Dice("a"), Options(), asked)
        return [site.ref for site in board.sites if site.kind == "grave"]

    assert [placed(level) for level in (1, 2, 3, 20)] == [[], ["17"], ["17"], ["17"]]


def test_an_altar_is_cold_until_a_fight_is_won_and_then_always_offers_the_same():
    game = Land("_ H V").play("west")
    assert (game.view.offer, game.events[-1].refusal) == (None, "unproven")
    first = game.play("east", "east", "fight", "west", "west").view.offer
    assert game.play("east").view.offer is None
    assert game.play("west").view.offer == first and len(first) == 3


@pytest.mark.parametrize(
    ("price", "figure", "amount"), [("blood", "hit_points", 26), ("mana", "mana", 20)]
)
def test_a_boon_costs_the_price_that_was_shown_and_spends_the_altar(price, figure, amount):
    game = Land("H V _", price=price).play("east", "fight", "east")
    before, shown = game.hero, game.view
    game.play("take 2")
    assert getattr(before, figure) - getattr(game.hero, figure) == shown.altar.amount == amount
    assert (game.view.boons, game.letters) == ((shown.offer[1].id,), "")


def test_an_altar_takes_only_found_gold_and_never_the_last_hit_point():
    game = Land("H V _", price="gold").changed(kit=Kit(gold=500)).play("east", "fight", "east")
    found = game.view.tally.gold
    assert game.play("take 1").view.tally.gold < found and game.play("abandon").hero.gold == 500
    game = Land("H V _").play("east", "fight").changed(wounds=133 - 26).play("east")
    assert (game.view.offer, game.events[-1].refusal) == (None, "poor")
    with pytest.raises(BadInput, match="No boon"):
        game.play("take 1")


def test_every_boon_on_offer_is_of_use_in_an_escape():
    offered = set()
    for seed in range(60):
        game = Land("H V _", hunter=None, belts=0).play(
            "east", "fight", "east", dice=Dice(str(seed))
        )
        offered.update(BOONS[each.id] for each in game.view.offer)
    assert all(each.works_in("duel") and each.effects for each in offered - set(MAP_BOONS))
    assert {it.id for it in set(MAP_BOONS) - offered} == {"knack", "red-herring"}


def test_the_boons_of_the_map_do_what_they_say():
    plain, fed = (Land("H G").blessed(*it).play("east", "fight") for it in [(), ["packed-lunch"]])
    assert fed.hero.hit_points - plain.hero.hit_points == 133 * 8 // 100
    assert Land("H . . . S~").blessed("fog-lamp").play("east").letters == "S"
    plain, rich = (Land("H $ V").blessed(*it).play("east") for it in [(), ["false-bottom"]])
    assert rich.view.tally.gold == 2 * plain.view.tally.gold


def test_at_low_water_a_shrine_heals_half():
    assert Land("H +", hazards=[LOW_WATER]).changed(wounds=50).play("east").state.hero.wounds == 25


def test_a_road_is_followed_to_its_end_in_one_command_and_only_one_way():
    game = Land("H > > > v . . . .\n. . . . > > > > =")
    assert "road" in game.view.commands and set("".join(game.view.map.rows)) == set("?.R")
    assert (game.play("road").moved, game.happened) == ((8, 1), ["Walked", "Journeyed"])
    assert "road" not in game.view.commands
    with pytest.raises(BadInput, match="No road"):
        game.play("road")


def gambles(wounds, make=lambda: Land("H G")):
    """The odds of a fight at such wounds, and the games in which it was won."""
    games = [make().play("east") for _ in range(30)]
    for game in games:
        game.state = game.state.with_hero(replace(game.state.hero, wounds=wounds))
    shown = games[0].view
    fought = [game.play("fight", dice=Dice(str(n))) for n, game in enumerate(games)]
    return shown, [game for game in fought if game.view.status == "playing"]


def test_a_fight_under_90_percent_always_drops_something_and_longer_odds_pay_better():
    by_prize = {}
    for wounds in range(40, 110, 2):
        prize = Land("H G").changed(wounds=wounds).play("east").view.outlook.prize
        by_prize.setdefault(prize, wounds)
    assert list(by_prize) == ["", "gear", "fine gear", "a relic"]
    gold, last = [], {}
    for prize, wounds in by_prize.items():
        shown, won = gambles(wounds)
        assert (shown.encounter.win_chance < 0.9) == bool(prize)
        assert all("Found" in game.happened for game in won) == bool(prize)
        gold.append(fmean(game.view.tally.gold for game in won))
        finds = ([it.item for it in game.events if hasattr(it, "item")] for game in won)
        last[prize] = [ITEMS[each[-1]] for each in finds if each]
    assert gold == sorted(set(gold))
    assert fmean(it.level for it in last["gear"]) < fmean(it.level for it in last["fine gear"])
    assert {it.kind for it in last["a relic"]} == {"relic"}


def test_the_classic_game_pays_nothing_for_daring():
    shown, won = gambles(0, lambda: Drawn(". . . .\n. H G .", "alchemist"))
    assert shown.encounter.win_chance < 0.9 and won
    assert not any("Dared" in game.happened for game in won)


def test_a_map_that_leaves_no_room_for_its_altar_is_laid_out_again():
    """One map in tens of thousands has every cell by its main gate taken, as this one does."""
    hero, options = Member("ranger", experience_to_reach(3)), Options(grave=Grave("g", "goose"))
    board, _ = rules.start([hero], Dice("650d1c806e608a25e2f0523cfb390f69"), options)
    assert Counter(site.kind for site in board.sites) == {"altar": 2, "vault": 2, "grave": 1}
