"""The Town shows bounties, the daily and a Warlord whose health moves as others strike."""

from playwright.sync_api import expect

from swingy_web.database.transactions import transaction
from swingy_web.inbox import service as inbox
from swingy_web.inbox.topics import TOPICS
from tests.browser.together import enter as enter
from tests.browser.together import signed_in
from tests.browser.visitor import PHONE
from tests.returning import easy_wins as easy_wins
from tests.returning import win
from tests.rows import sql


def test_the_town_fits_and_shows_a_blow_as_it_lands(visit, enter, easy_wins):
    ada, bob = enter("Ada"), enter("Bob")
    ada.create("Morgan")
    with ada.app.app_context():
        own = ada.get("/town")["online"][0]["id"]
        for _ in range(5):
            transaction(inbox.post)(own, TOPICS["warlord-fell"], amount=1200, detail="Duke Rivet")
    win(bob)
    sql(ada.app, "UPDATE swingy_warlords SET health = 1000000")  # Other tests have struck him.
    browser = signed_in(visit(reduced_motion="reduce"), ada)
    page, lines = browser.page, set()
    for _ in range(4):
        lines |= {*browser.go("/town").page.locator(".greeting").all_inner_texts()}
    assert len(lines) >= 3
    expect(browser.go("/town").page.locator(".greeting")).to_have_count(0)

    expect(page.locator(".bounties li")).to_have_count(3)
    assert all(map(browser.fits, [".own", ".bounties", ".inbox", ".daily", ".warlord", ".looming"]))
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    win(bob)
    health = bob.get("/town")["warlord"]["health"]
    expect(page.locator(".warlord progress")).to_have_attribute("value", str(health))
    assert browser.barriers() == []
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
