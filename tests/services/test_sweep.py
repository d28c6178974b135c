import pytest

from swingy_web.accounts import cleanup
from swingy_web.database.clock import DAY
from tests.clients import Api
from tests.rows import endow, every_row, sql
from tests.together import gather, player, set_out

pytestmark = pytest.mark.usefixtures("quick_hashes")


def newcomers(app, count):
    for _ in range(count):
        Api.guest(app)


def test_a_guest_who_never_played_has_their_year_and_is_then_cleared_away(app, let_pass):
    idle, back = player(app, "Ada", guest=True), player(app, "Bob", guest=True)
    idle.start(idle.create("Tam"), "quest")
    gather(idle)
    let_pass(366 * DAY)
    newcomers(app, 1)
    assert len(every_row(app)["heroes"]) == 3
    back.get("/me")
    let_pass(2 * DAY)
    newcomers(app, 1)
    rows = every_row(app)
    assert [len(rows[name]) for name in ("players", "sign_ins", "heroes")] == [3, 3, 1]
    assert rows["missions"] == rows["turns"] == rows["party_members"] == []
    assert back.names() == ["Brienne"]


def test_nothing_that_was_earned_or_shared_is_cleared_away(app, let_pass):
    played, rich, imported, seated, host, bereft = (player(app, n, guest=True) for n in "ABCDEF")
    player(app, "Ada")
    played.play(played.start(played.hero), "east")
    endow(app, rich.hero, gold=5)
    sql(
        app,
        "INSERT INTO swingy_java_heroes SELECT player_id, 'key', id FROM swingy_heroes "
        "WHERE id = :id",
        id=imported.hero["id"],
    )
    set_out(host, seated)
    bereft.play(bereft.start(bereft.hero), "east")
    bereft.do("DELETE", f"/heroes/{bereft.hero['id']}")
    before = every_row(app)
    let_pass(368 * DAY)
    with app.app_context():
        for _ in before["sign_ins"]:
            cleanup.clear_a_few()
    revised = [row | {"revision": row["revision"] + 1} for row in before["players"]]
    after = every_row(app)
    ended = {each["channel"] for each in after["bulletins"][len(before["bulletins"]) :]}
    assert ended - {"presence"} == {f"player:{each['player_id']}" for each in before["sign_ins"]}
    assert after == before | {"sign_ins": [], "players": revised, "bulletins": after["bulletins"]}


def test_a_request_clears_a_few_and_no_more(app, let_pass):
    newcomers(app, 2 * cleanup.BATCH + 1)
    let_pass(368 * DAY)
    Api(app).sign_up()
    assert len(every_row(app)["players"]) == cleanup.BATCH + 2
    Api(app).sign_in()
    assert len(every_row(app)["players"]) == 2


def test_a_lobby_is_cleared_after_30_days_and_its_heroes_are_not(app, let_pass):
    ada, bob = player(app, "Ada"), player(app, "Bob", guest=True)
    party = gather(ada, bob)
    let_pass(30 * DAY)
    newcomers(app, 1)
    assert ada.status("GET", party) == 200
    let_pass(1)
    newcomers(app, 1)
    assert ada.status("GET", party) == 404
    assert ada.names() + bob.names() == ["Merlin", "Brienne"]


def test_a_lobby_goes_on_without_a_leader_who_is_cleared_away(app, let_pass):
    idle = player(app, "Ada", guest=True)
    party = gather(idle)
    let_pass(368 * DAY)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cleanup, "BATCH", 0)
        bob = player(app, "Bob")
    bob.do("POST", f"{party}/members", {"hero": bob.hero["id"]})
    sql(app, "UPDATE swingy_parties SET created_at = created_at + :days", days=368 * DAY)
    newcomers(app, 1)
    assert [each["name"] for each in bob.get(party)["members"]] == ["Brienne"]
