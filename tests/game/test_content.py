"""What a new villain, item or class must come with."""

import pytest

from swingy_web.game.arena.bands import BANDS
from swingy_web.game.battle.specials import SPECIALS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.foes.hunter import HUNTER
from swingy_web.game.content.guardians import KEEPERS
from swingy_web.game.content.items import ITEMS, best_up_to
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.party.state import Party
from swingy_web.game.kinds import parse
from swingy_web.game.quest.bands import guard
from swingy_web.game.quest.regions import REGIONS
from swingy_web.game.siege.content import ARMS, FIRST_WAVES
from tests.rigs.tables import bestiary, heroes, ledger


@pytest.mark.parametrize("villain", VILLAINS.values(), ids=VILLAINS)
def test_a_villain_has_a_letter_of_its_own_and_somewhere_to_appear(villain):
    haunts = [
        *(band.kinds for band in BANDS.values()),
        *(each.villains for each in REGIONS.values()),
    ]
    assert [each.icon for each in VILLAINS.values()].count(villain.icon) == 1
    assert [each.letter for each in VILLAINS.values()].count(villain.letter) == 1
    assert any(
        villain.id in kinds for kinds in [*haunts, *KEEPERS.values(), FIRST_WAVES, [HUNTER.id]]
    )


@pytest.mark.parametrize("hero_class", CLASSES.values(), ids=CLASSES)
def test_a_class_has_a_special_and_arms_for_the_siege(hero_class):
    assert hero_class.special.id in SPECIALS
    assert hero_class.id in ARMS


@pytest.mark.parametrize("kind", sorted({item.kind for item in ITEMS.values()} - {"relic"}))
def test_items_of_a_kind_get_better_and_dearer_with_their_level(kind):
    items = best_up_to(50, kind, count=99)
    for figures in zip(*((item.level, item.amount, item.price) for item in items), strict=True):
        assert list(figures) == sorted(set(figures))
    assert all(bool(item.verb) == (kind == "weapon") for item in items)


@pytest.mark.parametrize("hero_class", CLASSES)
def test_a_quests_guardians_are_measured_against_a_class(hero_class):
    hero = Member.typical(hero_class, 5)
    (dragon,) = guard("dragon", Party((hero,)), keys_held=3)
    assert hero.stats.defense < dragon.stats.attack < hero.stats.hit_points


def test_every_item_can_be_named_in_a_command():
    assert [parse(f"drop {item}").item for item in ITEMS] == list(ITEMS)


@pytest.mark.parametrize(
    ("ids", "column"),
    [(VILLAINS, bestiary.c.kind), (CLASSES, heroes.c.hero_class), (ITEMS, ledger.c.what)],
)
def test_ids_fit_the_column_that_stores_them(ids, column):
    """SQLite would take any length, and only MySQL refuse it."""
    assert [each for each in ids if len(each) > column.type.length] == []
