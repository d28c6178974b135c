"""Tempering and reforging, and the pieces that come of them."""

import pytest

from swingy_web.errors import BadInput
from swingy_web.game.content.items import ITEMS, SLOTS, find
from swingy_web.game.content.properties import PROPERTIES
from swingy_web.game.content.relics import RELICS
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.core import shop, smith
from swingy_web.game.core.commands import Action, Learn, Situation
from swingy_web.game.core.heroes import TOP_LEVEL, Member
from swingy_web.game.core.kit import PACK_SIZE, RELIC_SLOTS, Kit
from swingy_web.game.core.parsing import parse
from tests.game.fought import hero
from tests.game.test_things import FULL, escape
from tests.rigs.tables import heroes, ledger

RICH = 10**9


def dealt(kit, *commands, level=50, seed="seed"):
    deals, sold = [], ""
    for text in commands:
        command = parse(text, lambda kit=kit: Situation(kit.worn + kit.pack))
        deals.append(shop.deal(kit, level, sold, command, seed))
        kit, sold = deals[-1].kit, deals[-1].sold
    return deals


def test_each_tempering_costs_more_and_the_piece_stays_where_it_was():
    kit = Kit(1000, ("boar-spear",), ("felt-hood", *FULL[1:]))
    deals = dealt(kit, "temper boar spear", "temper spear", "temper felt hood")
    assert [each.fee for each in deals] == [110, 330, 12]
    assert deals[-1].kit == Kit(548, ("boar-spear+2",), ("felt-hood+1", *FULL[1:]))


@pytest.mark.parametrize("item", [it for it in ITEMS.values() if it.is_gear], ids=lambda it: it.id)
def test_every_tempering_adds_to_the_stat_even_where_gear_is_at_its_limit(item):
    ids = [item.id, *(f"{item.id}+{times}" for times in range(1, 11))]
    stats = [hero("wizard", item.level, worn=(id,)).stats[SLOTS.index(item.kind)] for id in ids]
    assert stats == sorted(set(stats))


def test_reforging_doubles_in_price_and_goes_through_every_property():
    deals = dealt(Kit(RICH, ("boar-spear+1",)), *["reforge spear"] * len(PROPERTIES))
    assert [each.fee for each in deals] == [44 * 2**n for n in range(len(PROPERTIES))]
    perks = [Member("king", 0, kit=each.kit).build.weapon_property for each in deals]
    assert (set(perks), perks[-1]) == (set(PROPERTIES), "reach")
    assert {each.item.tempered for each in deals} == {1}


def test_a_retry_or_a_new_piece_never_rolls_again_but_another_hero_does():
    def first(seed):
        return dealt(Kit(RICH, ("ash-staff",)), "reforge staff", seed=seed)[0].item

    deals = dealt(Kit(RICH), *["buy ash staff", "reforge staff", "sell staff"] * 2, level=2)
    assert deals[1].item == deals[4].item == first("seed")
    assert len({first(str(seed)) for seed in range(9)}) > 3


@pytest.mark.parametrize(
    ("kit", "command", "why"),
    [
        (Kit(RICH, ("felt-hood+2",)), "temper hood", "can take no more yet"),
        (Kit(RICH, ("felt-hood",)), "reforge hood", "only weapons"),
        (Kit(RICH, ("hedgehog",)), "temper hedgehog", "only weapons, armor and helms"),
        (Kit(RICH), "temper boar spear", "no Boar spear in the pack"),
        (Kit(43, ("boar-spear",)), "reforge spear", "costs 44 gold"),
        (Kit(RICH), "buy boar spear +1", "does not offer"),
        (Kit(RICH, (), ("bog-trident+1", "bog-trident+2")), "sell trident", "Which one"),
        (Kit(RICH), "temper", "as in “temper ash staff”"),
    ],
)
def test_the_smith_refuses_with_the_reason(kit, command, why):
    with pytest.raises(BadInput, match=why):
        dealt(kit, command, level=5)


def test_undo_buys_a_worked_piece_back_whole():
    kit = Kit(0, (), ("boar-spear", "boar-spear+3:keen:2"))
    sale, undone = dealt(kit, "sell boar spear +3", "undo")
    assert (sale.kit.pack, undone.kit) == (("boar-spear",), kit)


def test_after_a_loss_the_tempered_piece_goes_back_on():
    own = hero("wizard", 2, worn=("rusty-dagger+1",), pack=("rusty-dagger",))
    assert escape(own, "ash-staff").play("wear", "abandon").hero.worn == ("rusty-dagger+1",)


@pytest.mark.parametrize(
    "id", ["", "spear+1", "ash-staff+0", "ash-staff:frost:1", "felt-hood:keen:1", "hedgehog+1"]
)
def test_an_id_that_no_smith_could_make_names_nothing(id):
    assert find(id) is None
    with pytest.raises(KeyError):
        ITEMS[id]


def test_the_longest_ids_fit_their_columns():
    weapon = max((it.id for it in ITEMS.values() if it.kind == "weapon"), key=len)
    longest = f"{weapon}+10:{max(PROPERTIES, key=len)}:63"
    assert parse(f"sell {longest}").item == ITEMS[longest].id == longest
    assert len(max(RELICS, key=len)) < len(longest) <= ledger.c.what.type.length
    assert len(longest) <= heroes.c.sold.type.length
    assert (len(longest) + 1) * PACK_SIZE <= heroes.c.pack.type.length
    assert (len(longest) + 1) * (len(SLOTS) + RELIC_SLOTS) <= heroes.c.worn.type.length


def test_tempering_the_best_set_takes_over_twenty_times_its_price():
    best, spent = [ITEMS[id] for id in Member.typical("king", TOP_LEVEL).kit.worn], 0
    for item in best:
        while smith.next_tempering_at(item) <= TOP_LEVEL:
            spent, item = spent + smith.tempering_price(item), smith.temper(item, TOP_LEVEL)
    assert spent > 20 * sum(item.price for item in best)


def test_a_talent_is_learnt_by_its_id_or_its_name():
    for talent in TALENTS.values():
        assert parse(f"learn {talent.id}") == parse(f"learn {talent.name}") == Learn(talent.id)
    assert parse("retrain") is Action.RETRAIN
    with pytest.raises(BadInput, match="Did you mean “Frost”"):
        parse("learn frosty")
