"""A lesson: the host starts a contest, two pupils play, and the projector follows."""

from playwright.sync_api import expect

from tests.browser.together import enter, signed_in  # noqa: F401
from tests.browser.visitor import PHONE
from tests.contesting import call
from tests.hosts import make_host
from tests.rows import sql
from tests.together import found_guild


def join(pupil, code, name):
    page = pupil.go("/guilds").page
    page.get_by_label("The guild's code").fill(code)
    pupil.press("Join")
    page.get_by_label("Name").fill(name)
    pupil.press("Create and join")
    expect(page.locator(".contest")).to_contain_text("Not started")
    return pupil


def test_a_lesson(visit, enter):  # noqa: F811
    teacher = enter("Teacher")
    guild = found_guild(teacher, name=teacher.name)
    make_host(teacher.app, teacher.name)
    host = signed_in(visit(), teacher).go("/host/contests")
    host.page.get_by_label("Name").fill("Friday")
    host.page.get_by_label("Who plays").select_option(str(guild["id"]))
    host.press("Prepare it")
    board = visit().page
    board.goto(host.page.get_by_label("The scoreboard's address").input_value())
    code, names = board.locator("#code").inner_text(), board.locator(".names li")
    zoe = join(visit(), code, "Zoë")
    bond = join(visit(PHONE, reduced_motion="reduce"), code, "007").go("/town")
    expect(names).to_contain_text(["Zoë", "007"])

    with host.page.expect_navigation():
        host.press("Start")
    zoe.press("Play the contest").sees_turn(0)
    bond.press(bond.page.get_by_role("link", name="To the contest")).press("Play the contest")
    bond.sees_turn(0)
    bond.play("east")
    expect(names.first).to_contain_text("007")
    expect(names.first).not_to_contain_text(" 0%")
    assert bond.fits("#time-left") and not bond.barriers() and not host.barriers()

    with host.page.expect_navigation():  # Push may show the end before the new page comes.
        host.press("End it early").press("End it now")
    expect(bond.page.locator("#ending")).to_contain_text("You take place 1 of 2.")
    expect(zoe.page.locator("#ending")).to_contain_text("Time is up")
    expect(board.locator("header")).to_contain_text("Final")
    with host.page.expect_download() as download:
        host.press(host.page.get_by_role("link", name="Download the results"))
    assert download.value.suggested_filename == "results-Friday.csv"
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    assert [line.partition(",")[0] for line in lines] == ['"Name"', '"\'007"', '"Zoë"']


def test_sixty_names_fit_a_projector_and_its_clock_ends_by_itself(visit, enter):  # noqa: F811
    teacher = enter("Teacher")
    app, guild = teacher.app, found_guild(teacher, name=teacher.name)
    contest, projector = call(app, guild, kind="siege"), visit()
    page, names = projector.page, projector.page.locator(".names li")
    add = (
        "INSERT INTO swingy_contest_tries (contest_id, listed, status, reach, score, seconds) "
        "VALUES (:id, 1, 'lost', 11, 12185, 0)"
    )
    for least_pixels in 26, 20:
        for _ in range(30):
            sql(app, add, id=contest.id)
        projector.go(contest.board)
        for width, height in (1920, 1080), (1280, 720):
            page.set_viewport_size({"width": width, "height": height})
            assert projector.fits(".names") and projector.fits(".names li:last-child")
            size = names.first.evaluate("(each) => parseFloat(getComputedStyle(each).fontSize)")
            assert least_pixels * height / 720 <= size <= names.first.bounding_box()["height"]
    assert names.count() == 60 and not projector.barriers()

    # No news tells of this end, as none does when time runs out.
    sql(app, "UPDATE swingy_contests SET ends_at = started_at WHERE id = :id", id=contest.id)
    page.evaluate("document.querySelector('[data-left]')?.setAttribute('data-left', 0)")
    expect(page.locator("header")).to_contain_text("Final")
