"""Invitations and blocks have limits."""

import pytest

from tests.rows import sql
from tests.together import gather, player, sqlite_only

pytestmark = [pytest.mark.usefixtures("quick_hashes"), sqlite_only]


def test_a_player_sends_forty_invitations_in_ten_seconds(make_app, let_pass):
    app = make_app(turns_per_second=40)
    ada, _ = player(app, "Ada"), player(app, "Bob")
    invitation = "POST", f"{gather(ada)}/invitations", {"player": 2}
    assert [ada.status(*invitation) for _ in range(41)] == [204] * 40 + [429]
    let_pass(10)
    assert ada.status(*invitation) == 204


def test_a_player_blocks_five_hundred(app):
    ada = player(app, "Ada")
    numbers = "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 502)"
    sql(app, f"INSERT INTO swingy_players (id, pace, created_at) {numbers} SELECT i, 0, 0 FROM n")
    sql(
        app, "INSERT INTO swingy_blocks SELECT 1, id FROM swingy_players WHERE id BETWEEN 2 AND 500"
    )
    assert [ada.status("PUT", f"/players/{n}/block") for n in (501, 502, 501)] == [204, 422, 204]
    ada.do("DELETE", "/players/2/block")
    assert ada.status("PUT", "/players/502/block") == 204
