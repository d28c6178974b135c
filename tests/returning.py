"""Missions that are one step from victory, and a look at what the Town has paid."""

from dataclasses import replace
from functools import partial, reduce
from unittest.mock import patch

import pytest

from swingy_web.database import clock
from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from tests.clients import at_once
from tests.rows import sql

WEEK = 7 * clock.DAY
A_MONDAY = clock.start_of_week(3000)


@pytest.fixture
def easy_wins(easy_escapes):
    """The hero sets out just as they are, so that their ledger goes on adding up."""
    easy = KINDS["escape"]

    def start(heroes, *rest):
        board, outcome = easy.start(heroes, *rest)
        return board, Outcome(outcome.state.with_hero(heroes[0]), [])

    with patch.dict(KINDS, escape=replace(easy, start=start)):
        yield


def nearly_won(api, hero=None):
    """With `easy_wins`, one more step east wins it."""
    return reduce(api.play, ["east", "fight"], api.start(hero or api.hero))


def win(api, hero=None):
    won = api.play(nearly_won(api, hero), "east")
    assert won["status"] == "won"
    return won


def win_at_once(app, other, *tries):
    """Each player's last step is sent twice, through two workers."""
    calls = [partial(api.on(on).try_play, it, "east") for api, it in tries for on in (app, other)]
    assert sorted(each.status_code for each in at_once(calls)) == sorted([200, 409] * len(tries))


def paid(app, reason):
    query = "SELECT hero_id, amount FROM swingy_ledger WHERE reason = :reason ORDER BY id"
    return [tuple(row) for row in sql(app, query, reason=reason)]
