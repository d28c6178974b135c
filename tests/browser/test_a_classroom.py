"""A standing notice cuts nothing off, and a pupil who strays is called to the contest."""

from playwright.sync_api import expect

from swingy_web.host import herald
from tests.browser.together import enter, signed_in  # noqa: F401
from tests.browser.visitor import PHONE
from tests.contesting import call
from tests.rows import sql
from tests.together import found_guild


def test_the_town_and_the_scoreboard_make_way_for_a_notice(visit, enter):  # noqa: F811
    teacher = enter("Teacher")
    contest = call(teacher.app, found_guild(teacher, name=teacher.name))
    viewer = signed_in(visit(), teacher)
    with viewer.backstage():
        herald.set_notice("Five minutes are left. " * 8)
    try:
        for path, whole in ("/town", ".quarters"), (contest.board, "#board"):
            expect(viewer.go(path).page.locator("#herald div")).to_be_visible()
            assert viewer.fits(whole)
    finally:
        with viewer.backstage():
            herald.set_notice("")


def test_a_pupil_on_another_mission_is_called_when_the_contest_starts(visit, enter):  # noqa: F811
    teacher, ada = enter("Teacher"), enter("Ada")
    contest = call(teacher.app, found_guild(teacher, ada, name=teacher.name), start=False)
    pupil = signed_in(visit(PHONE), ada).go(f"/missions/{ada.start(ada.hero)['id']}")
    way = pupil.page.get_by_role("link", name="To the contest")
    expect(way).to_have_count(0)
    contest.do("start")
    expect(way).to_be_visible()
    assert pupil.fits("#summons a") and not pupil.barriers()
    pupil.press(way).press("Play the contest").sees_turn(0)
    expect(pupil.page.locator("#time-left")).to_be_visible()


def test_the_way_to_a_contest_goes_when_its_time_is_up(visit, enter):  # noqa: F811
    ada, pupil = enter("Ada"), visit()
    page = signed_in(pupil, ada).page
    page.clock.install()
    contest = call(ada.app, found_guild(ada, name=ada.name), minutes=1)
    pupil.go(f"/missions/{ada.start(ada.hero)['id']}")
    way = page.get_by_role("link", name="To the contest")
    expect(way).to_be_visible()
    # Time that runs out sends no news, and nor does this.
    sql(ada.app, "UPDATE swingy_contests SET ends_at = 1 WHERE id = :id", id=contest.id)
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 60)
    expect(way).to_have_count(0)


def test_a_notice_folds_away_from_the_clock_and_the_heros_health(visit, enter):  # noqa: F811
    ada, pupil = enter("Ada"), visit(PHONE)
    contest = call(ada.app, found_guild(ada, name=ada.name))
    page = signed_in(pupil, ada).page
    page.clock.install()
    pupil.go(f"/missions/{contest.begin(ada)['id']}")
    notice = page.locator("#herald div")
    with pupil.backstage():
        herald.set_notice("Five minutes are left. " * 8)
    try:
        expect(notice).to_be_visible()
        whole = notice.bounding_box()
        page.clock.fast_forward(10_000)
        folded, clock = notice.bounding_box(), page.locator("#time-left").bounding_box()
        assert folded["x"] >= clock["x"] + clock["width"]
        assert folded["y"] + folded["height"] <= page.locator("#game").bounding_box()["y"]
        notice.get_by_text("Five minutes").click(position={"x": 5, "y": 5})
        assert notice.bounding_box() == whole
    finally:
        with pupil.backstage():
            herald.set_notice("")
