"""A page that names a status says what it does."""

import pytest

from swingy_web.game.content.statuses import BURN, CHILLED, EXPOSED, POISON
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.narration.glossary import statuses_in
from tests.rows import endowed_sheet


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def test_the_statuses_of_some_rules_are_found_once_each():
    rules = [TALENTS[each].rule for each in ("kindling", "cold-snap", "wildfire")]
    assert statuses_in(rules) == [BURN, CHILLED]


def test_a_build_explains_its_statuses_and_no_others(app, visitor):
    page = visitor.read(endowed_sheet(app, visitor, worn=["black-cat"]))
    assert "What “exposed” means" in page and EXPOSED.rule in page and BURN.rule not in page


def test_a_first_pick_explains_its_statuses_and_where_battles_are(app, visitor, monkeypatch):
    monkeypatch.setattr("swingy_web.game.core.training.offer", lambda *_: ("kindling",))
    page = visitor.read(endowed_sheet(app, visitor, level=2))
    assert "Battles are fought in the Quest and the Arena" in page
    assert BURN.rule in page and POISON.rule not in page


def test_a_price_is_written_like_the_purse(app, visitor):
    assert "Buy for 1,000" in visitor.read(f"{endowed_sheet(app, visitor, level=20)}/shop")
