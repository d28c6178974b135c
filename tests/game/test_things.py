"""Gear, the pack, finds, the shop, and things in an Escape."""

import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS, SLOTS
from swingy_web.game.core import shop
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import neighbours
from swingy_web.game.core.heroes import Member, stats_of
from swingy_web.game.core.kit import PACK_SIZE, Kit
from swingy_web.game.core.party.state import Offer, Party
from swingy_web.game.escape.board import CHEST
from swingy_web.game.escape.generate import generate
from swingy_web.game.kinds import parse
from tests.game.drawn import Drawn, lucky, unlucky
from tests.game.fought import hero

FULL = ("mana-flask",) * PACK_SIZE
LAND = """
    . . . . . . .
    . . . . . . .
    . . . . V . .
    . . . H V $ .
    . . . . . . .
    . . . G~ . . .
"""


def escape(member=None, *found):
    game = Drawn(LAND)
    offers = tuple(Offer(0, item) for item in found)
    party = replace(game.state.party, members=(member or hero("wizard"),), offers=offers)
    game.state = replace(game.state, party=party)
    return game


def traded(kit, *commands, level=1):
    for command in commands:
        kit = shop.trade(kit, level, parse(command))
    return kit


def test_there_are_thirty_things_and_each_answers_to_its_name_and_its_id():
    assert len(ITEMS) >= 30
    for item in ITEMS.values():
        assert parse(f"buy {item.name}").item == parse(f"buy {item.id}").item == item.id


def test_weapons_add_attack_armor_defense_and_helms_hit_points():
    assert hero("wizard", worn=("felt-hood", "quilted-coat", "rusty-dagger")).stats == (15, 8, 90)


def test_gear_adds_at_most_about_a_third_to_a_stat():
    for name in CLASSES:
        for item in (item for item in ITEMS.values() if item.is_gear):
            slot = SLOTS.index(item.kind)
            bare = stats_of(name, item.level)[slot]
            assert 0 < hero(name, item.level, worn=(item.id,)).stats[slot] - bare < bare / 3 + 1


def test_the_forecast_counts_gear():
    bare = escape().play("south", "south").view.encounter
    geared = escape(hero("wizard", worn=("ash-staff", "leather-cap"))).play("south", "south")
    assert geared.view.encounter.win_chance > bare.win_chance + 0.3


def test_buying_wearing_taking_off_and_selling():
    kit = traded(Kit(gold=100), "buy dagger", "wear dagger", "buy staff", "wear staff", level=2)
    assert kit == Kit(0, ("ash-staff",), ("rusty-dagger",))
    assert traded(kit, "remove staff", "sell staff", "drop dagger") == Kit(gold=23)


@pytest.mark.parametrize(
    ("kit", "command", "why"),
    [
        (Kit(gold=29), "buy dagger", "costs 30 gold"),
        (Kit(gold=9999), "buy dawnbringer", "does not offer"),
        (Kit(gold=30, pack=FULL), "buy dagger", "pack is full"),
        (Kit(worn=("rusty-dagger",), pack=FULL), "remove dagger", "pack is full"),
        (Kit(worn=("rusty-dagger",)), "sell dagger", "no Rusty dagger in the pack"),
        (Kit(), "remove dagger", "not being worn"),
        (Kit(pack=("ash-staff",)), "wear staff", "needs level 2"),
        (Kit(pack=FULL), "wear mana flask", "cannot be worn"),
        (Kit(pack=FULL), "use mana flask", "Between missions"),
        (Kit(), "fight", "Between missions"),
    ],
)
def test_the_shop_refuses_with_the_reason(kit, command, why):
    with pytest.raises(BadInput, match=why):
        traded(kit, command)


def test_all_but_relics_is_for_sale_at_some_level_and_never_at_a_profit():
    for_sale = {item for level in range(1, 51) for item in shop.wares(level)}
    assert for_sale == {item for item in ITEMS.values() if item.kind != "relic"}
    assert all(0 < item.resale < item.price for item in ITEMS.values())


def test_a_drop_is_shown_beside_what_is_worn():
    loot = escape(hero("wizard", 2, worn=("rusty-dagger",)), "ash-staff").view.loot
    assert (loot.item, loot.bonus, loot.worn, loot.worn_bonus) == (
        "ash-staff",
        4,
        "rusty-dagger",
        2,
    )


@pytest.mark.parametrize(
    ("command", "worn", "pack"),
    [
        ("wear", "ash-staff", ("rusty-dagger",)),
        ("keep", "rusty-dagger", ("ash-staff",)),
        ("leave", "rusty-dagger", ()),
        ("west", "rusty-dagger", ("ash-staff",)),
    ],
)
def test_a_drop_is_worn_kept_or_left_and_moving_on_keeps_it(command, worn, pack):
    game = escape(hero("wizard", 2, worn=("rusty-dagger",)), "ash-staff").play(command)
    assert (game.hero.worn, game.hero.pack, game.view.loot) == ((worn,), pack, None)


def test_a_full_pack_takes_a_find_only_into_an_empty_slot_or_once_room_is_made():
    game = escape(hero("wizard", pack=FULL), "felt-hood", "felt-hood", "smoke-bomb").play("wear")
    assert {"wear", "keep", "leave"} & set(game.view.commands) == {"leave"}
    game.play("drop mana flask", "west")
    assert game.hero.pack == ("felt-hood", *FULL[1:])


@pytest.mark.parametrize("ending", [["abandon"], ["south", "south", "fight"]])
def test_after_a_loss_the_finds_are_gone_and_the_heros_own_gear_is_back_on(ending):
    own = hero("wizard", 2, wounds=90, gold=7, worn=("rusty-dagger",), pack=("smoke-bomb",))
    game = escape(own, "ash-staff", "smoke-bomb").play("wear", "keep", *ending)
    assert game.view.status != "playing"
    assert (game.hero.gold, game.hero.worn, game.hero.pack) == (7, own.kit.worn, own.kit.pack)
    assert game.hero.attack == own.stats.attack


def test_what_was_used_stays_used_and_a_find_is_used_first():
    own = hero("wizard", wounds=70, pack=("healing-flask",))
    assert escape(own).play("use healing flask", "abandon").hero.pack == ()
    game = escape(own, "healing-flask").play("keep", "use healing flask")
    assert game.hero.hit_points == 60
    assert game.play("abandon").hero.pack == ("healing-flask",)


def test_a_win_banks_the_finds_and_scores_them():
    game = escape(None, "rusty-dagger").play("west", "west", "west")
    assert (game.view.status, game.hero.pack, game.view.tally.score) == (
        "won",
        ("rusty-dagger",),
        10,
    )
    assert game.state.hero.kit.banked().without_finds(1).pack == ("rusty-dagger",)


def test_changing_helms_cannot_kill():
    game = escape(hero("wizard", 2, wounds=120, worn=("leather-cap",), pack=("felt-hood",)))
    with pytest.raises(BadInput, match="too badly hurt"):
        game.play("wear felt hood")


@pytest.mark.parametrize("command", ["buy dagger", "sell dagger", "remove dagger"])
def test_the_shop_is_shut_during_a_mission(command):
    with pytest.raises(BadInput, match="village shop"):
        escape(hero("wizard", gold=99, worn=("rusty-dagger",))).play(command)


def test_smoke_is_a_sure_run_and_is_not_spent_in_the_open():
    game = escape(hero("wizard", pack=("smoke-bomb",)))
    with pytest.raises(BadInput, match="no use here"):
        game.play("use smoke")
    game.play("east", "use smoke", dice=unlucky())
    assert (game.view.map.hero, game.view.encounter, game.hero.pack) == ((3, 3), None, ())


def test_a_scroll_shows_what_the_mist_hides():
    game = escape(hero("wizard", pack=("scroll-of-sight",)))
    assert (3, 5) not in game.things
    assert game.play("use scroll").things[3, 5] == "G"
    assert game.hero.pack == ()


def test_a_chest_gives_gold_and_a_thing_once():
    game = escape().play("east", "fight", "leave", dice=lucky())
    gold = game.hero.gold
    game.play("east")
    assert game.hero.gold > gold and game.view.loot and (5, 3) not in game.things
    assert game.play("leave", "west", "east").happened == ["Walked"]


@pytest.mark.parametrize("level", [1, 2, 5, 12])
def test_chests_lie_behind_guards(level):
    chests = 0
    for seed in range(25):
        board = generate(Party((Member.typical("king", level),)), Dice(f"chests {seed}"))
        cells = [(x, y) for x in range(board.side) for y in range(board.side)]
        for chest in (cell for cell in cells if board.things[board.index(cell)] == CHEST):
            chests += 1
            assert all(board.foe_at(c) or not board.area.margin(c) for c in neighbours(chest))
    assert chests >= 20
