import pytest

from swingy_web.game.content.talents import TALENTS
from tests.clients import PASSWORD
from tests.console.test_trouble import untouched
from tests.rows import endow

MERLIN = "sign in", "Ada", PASSWORD, "select", "Merlin"


@pytest.fixture
def hero(app, guest, quick_hashes):
    hero = guest.sign_up().create()
    endow(app, hero, level=5, gold=500, worn=["boar-spear", "hedgehog"], pack=["black-cat"])
    return guest.sheet(hero)


def test_a_talent_is_picked_shown_and_forgotten_for_the_price_shown(through, guest, hero):
    talent = TALENTS[hero["talent_offer"][2]]
    printed = through(untouched, *MERLIN, "talents", f"learn {talent.name}", "build")
    assert "2 picks waiting" in printed and f"Learnt: {talent.name}." in printed
    assert all(f"{name}: " in printed for name in ("Hedgehog", "Reach"))
    assert guest.sheet(hero)["talents"] == [talent.id]
    printed = through(untouched, "select", "1", "talents", "retrain", "no", "retrain", "yes")
    assert "Yes, retrain for 200 gold" in printed
    assert (guest.sheet(hero)["talents"], guest.sheet(hero)["gold"]) == ([], 300)


def test_the_ending_offers_the_pick(through, guest, hero):
    talent = TALENTS[hero["talent_offer"][0]]
    through(untouched, *MERLIN, "escape", "abandon", "talents", f"learn {talent.name}")
    assert guest.sheet(hero)["talents"] == [talent.id]


def test_the_smith_names_each_price_before_it_is_paid(through, guest, hero):
    printed = through(untouched, *MERLIN, "shop", "smith", "temper boar", "reforge boar")
    assert "110 gold. +10 attack becomes +11" in printed
    assert "88 gold. Another property" in printed
    assert guest.sheet(hero)["gold"] == 500 - 110 - 44


def test_a_relic_is_worn_in_the_shop_and_taken_off_on_a_mission(through, guest, hero):
    lines = "shop", "wear black cat", "back", "escape", "pack", "hedgehog", "remove"
    through(untouched, *MERLIN, *lines)
    after = guest.sheet(hero)
    assert (after["worn"], after["pack"]) == (["black-cat", "boar-spear"], ["hedgehog"])


def test_the_smith_names_the_level_that_a_tempering_waits_for(through, app, hero):
    endow(app, hero, level=5, worn=["boar-spear+2"])
    assert "(Level 7)" in through(untouched, *MERLIN, "shop", "smith")
