"""What every entry must be. These tests read the tables, so they also cover a new entry."""

import re
from collections import defaultdict

import pytest

from swingy_web.errors import BadInput
from swingy_web.game import effects as fx
from swingy_web.game.content.catalog import ENTRIES, TECHNIQUES, by_id
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.talents import ORDERS, TALENTS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.commands import Invoke
from swingy_web.game.core.parsing import parse
from swingy_web.game.effects.scene import several
from swingy_web.game.narration.patterns import lore


def actions_of(entry):
    deeds = [entry.deed] if isinstance(entry, fx.Technique) else entry.effects
    return [action for each in deeds for action in several(getattr(each, "then", ()))]


@pytest.mark.parametrize("entry", ENTRIES.values(), ids=ENTRIES)
def test_an_entry_is_well_formed_and_explains_itself(entry):
    assert re.fullmatch(r"[a-z][a-z-]{1,39}", entry.id)
    assert re.fullmatch(r"[A-Z][^{}<>]+\.", entry.text)
    assert entry.effects or actions_of(entry) or getattr(entry, "parts", ()) or entry.does
    assert all(each.kind in VILLAINS for each in actions_of(entry) if isinstance(each, fx.Summon))
    for effect in entry.effects:
        if isinstance(effect, fx.Forbids | fx.Costs | fx.NeverFails):
            assert effect.by, "It must say which order it is about."
        if isinstance(effect, fx.Forbids | fx.Costs):
            assert effect.by != "light"
        if isinstance(effect, fx.Order):
            assert (entry.id in ORDERS, effect) == (True, entry.order), "A talent has one order."


@pytest.mark.parametrize("talent", ORDERS.values(), ids=ORDERS)
def test_an_order_has_a_price_and_a_line_and_is_typed_by_its_name(talent):
    assert talent.order.mana or talent.order.cooldown
    assert talent.order.mana <= min(
        each.mana for each in CLASSES.values() if talent.hero_class in (each.id, None)
    )
    assert talent.order.line.startswith("{who}")
    assert [parse(talent.name), parse(f"{talent.id} 2")] == [
        Invoke(talent.id),
        Invoke(talent.id, 2),
    ]


def test_no_order_takes_the_word_of_another_command(monkeypatch):
    orders = list(ORDERS)
    monkeypatch.setattr("swingy_web.game.core.parsing.ORDERS", {})
    for order in orders:
        with pytest.raises(BadInput, match="Unknown command"):
            parse(order.replace("-", " "))


def test_talents_name_a_class_and_techniques_open_with_their_villain():
    assert {each.hero_class for each in TALENTS.values()} == {*CLASSES, None}
    for each in TECHNIQUES.values():
        assert each.line.startswith("{who}") and each.warning.startswith("{who}")
        assert each.windup or not each.breaks_at


def test_no_two_things_that_a_hero_can_have_are_the_same_but_for_a_number():
    alike = defaultdict(list)
    for entry in ENTRIES.values():
        if entry.of_hero:
            alike[re.sub(r"\d+ (turn|round)s?|\d+", "", entry.rule)].append(entry.id)
    assert [ids for ids in alike.values() if len(ids) > 1] == []


@pytest.mark.parametrize("villain", VILLAINS.values(), ids=VILLAINS)
def test_a_villains_phases_come_in_order_and_its_lore_can_be_told(villain):
    marks = [phase.below for phase in villain.phases]
    assert marks == sorted(set(marks), reverse=True)
    assert all(line.endswith(".") for line in lore(villain))


def test_two_entries_cannot_share_an_id():
    with pytest.raises(ValueError, match="twin"):
        by_id([fx.Relic("twin", "One"), fx.Relic("twin", "Other")])


def test_a_text_says_where_it_works_and_a_gift_never_works_without_its_price():
    gift, price = fx.Deals(+20), fx.Forbids(by="heal")
    assert fx.Relic("a", "A", effect=gift).text == (
        "You put 20% more force into any blow. Works in battles, an Escape's fights and the Siege."
    )
    assert fx.Relic("b", "B", effect=(gift, price)).text.endswith("Works in battles only.")
