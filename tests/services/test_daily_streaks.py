"""The daily has a twist and a streak, and a try on an earlier release's map stays fair."""

import pytest

from swingy_web.config import Config
from swingy_web.database import clock
from swingy_web.database.migrate import prepare
from tests.rows import sql
from tests.together import player, sqlite_only

pytestmark = pytest.mark.usefixtures("quick_hashes", "let_pass")


@sqlite_only
def test_the_twist_is_in_everyones_mission_and_changes_with_the_day(app, let_pass):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    twist = ada.get("/daily")["twist"]
    assert ada.do("POST", "/daily")["hazards"] == bob.do("POST", "/daily")["hazards"] == [twist]
    assert ada.get("/daily")["tried"] == 2
    let_pass(clock.DAY)
    assert ada.get("/daily")["twist"] != twist and ada.get("/daily")["tried"] == 0


@sqlite_only
def test_a_streak_counts_days_in_a_row_and_lasts_until_a_whole_day_is_missed(app, let_pass):
    ada, streaks = player(app, "Ada"), []
    for tries in 1, 2, 0, 0, 1:
        for _ in range(tries):
            ada.play(ada.do("POST", "/daily"), "abandon")
        streaks.append(ada.get("/daily")["streak"])
        let_pass(clock.DAY)
    assert streaks == [1, 2, 2, 0, 1]


def test_an_upgrade_gives_back_a_try_that_is_still_on_the_shared_map(app, database_url):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    old = ada.do("POST", "/daily")
    bob.play(bob.do("POST", "/daily"), "abandon")
    sql(app, "UPDATE swingy_missions SET peril = NULL")
    sql(app, "UPDATE swingy_alembic_version SET version_num = '0013'")
    prepare(Config(database_url))
    assert not ada.show(old)["tally"]["ranked"]
    assert ada.do("POST", "/daily")["tally"]["ranked"]
    assert not bob.do("POST", "/daily")["tally"]["ranked"]
