"""The pages of playing together: with data in them, at both sizes, and without JavaScript."""

import pytest
from playwright.sync_api import expect

from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.fame import achievements, news, periods, scores
from tests.browser import together
from tests.browser.together import signed_in
from tests.browser.visitor import DESKTOP, PHONE
from tests.quests import seeded
from tests.rows import sql
from tests.together import gather, into_battle, set_out, share, stand, try_challenge

enter = together.enter
NOTE_GLIDES = """() => document.addEventListener("swingy:turn", () => {
    const { effect } = document.querySelector("#field .leader").getAnimations()[0];
    window.glide = [effect.getTiming().duration, parseFloat(effect.getKeyframes()[0].translate)];
}, { once: true })"""


@transaction
def honour(player_id, hero_id):
    result = scores.Result(player_id, hero_id, "wizard", 5, 12_345, 67)
    scores.record("escape", ["all"], result, listed=True)
    today = periods.keys(clock.now())["day"]
    scores.record("daily", [today], result._replace(hero_id=None), listed=True)
    news.announce(player_id, hero_id, "rescue")
    achievements.award(player_id, {"glutton": clock.now()})


def test_the_pages_have_no_barriers_and_never_scroll_sideways(visit, enter):
    ada, bob, cy = enter("Ada"), enter("Bob"), enter("Cy")
    for api in ada, bob, cy:
        stand(api)
        with api.app.app_context():
            owner = "SELECT player_id FROM swingy_heroes WHERE id = :id"
            honour(sql(api.app, owner, id=api.hero["id"])[0][0], api.hero["id"])
    bob.play(try_challenge(bob, ada.name).json, "auto")
    for _ in range(2):
        sql(ada.app, "UPDATE swingy_dailies SET day = day - 1")
        ada.play(ada.do("POST", "/daily"), "abandon")
    quest = into_battle(ada, set_out(ada, bob))
    while quest["waiting_for"] is None:
        quest = ada.play(quest, "defend")
    bob.do("POST", f"/missions/{quest['id']}/signals", {"phrase": "wait"})
    ada.hero = ada.create("Morgan")
    party, invitation = gather(ada, enter("Di")), gather(cy)
    cy.do("PATCH", invitation, {"open": True})
    pages = {
        "party": party,
        "invitation": invitation,
        **{name: f"/{name}" for name in ("daily", "challenges", "hall-of-fame", "tavern")},
        "co-op": f"/missions/{quest['id']}",
        "replay": f"/missions/{quest['id']}/replay?turn=1",
        "watch": share(bob, quest),
        "challenge": f"/missions/{try_challenge(ada, cy.name, ada.create('Tam')).json['id']}",
    }
    share(ada, quest)
    browser, found = signed_in(visit(reduced_motion="reduce"), ada), []
    expect(browser.go("/tavern").page.locator("main")).to_contain_text("the strongest of level 5")
    for name, address in pages.items():
        browser.go(address)
        for size in DESKTOP, PHONE:
            browser.page.set_viewport_size(size)
            found += browser.barriers()
            if browser.page.evaluate("document.documentElement.scrollWidth") > size["width"]:
                found.append((name, size))
    assert found == []


@pytest.mark.parametrize(("kind", "command"), [("siege", "east shoot"), ("quest", "rumour")])
def test_a_mission_is_watched_live_then_replayed_until_its_link_is_withdrawn(
    visit, enter, kind, command
):
    ada = enter("Ada")
    with seeded("1"):
        mission = ada.start(ada.hero, kind)
    watcher = visit().go(share(ada, mission))
    for _ in range(20 if kind == "siege" else 3):
        mission = ada.play(mission, command)
    watcher.sees_turn(mission["turn"])
    expect(watcher.page.locator("#reel")).to_contain_text(f"of {mission['turn']}")
    assert watcher.page.locator("button[name=command]:enabled:visible").count() == 0
    watcher.page.get_by_role("slider", name="Turn").fill("0")
    watcher.sees_turn(0)
    watcher.button("Play").click()
    watcher.sees_turn(mission["turn"])

    watcher.page.get_by_role("link", name="Latest").click()
    expect(watcher.page.locator("#reel-mode")).to_have_text("Live")
    ada.do("DELETE", f"/missions/{mission['id']}/share")
    expect(watcher.page.locator("#notice")).to_contain_text("withdrawn")


def test_a_sieges_replay_goes_by_keys_and_glides_from_one_second_to_the_next(visit, enter):
    ada = enter("Ada")
    with seeded("1"):
        mission = ada.start(ada.hero, "siege")
    for _ in range(16):
        mission = ada.play(mission, "east shoot")
    watcher = visit().go(share(ada, mission) + "?turn=0")
    page = watcher.page
    expect(page.locator("#stick")).to_be_hidden()
    page.evaluate(NOTE_GLIDES)
    page.keyboard.press("ArrowRight")
    watcher.sees_turn(8)
    duration, way = page.wait_for_function("() => window.glide").json_value()
    assert duration == 1000 and way < -300  # From eight steps to the west.
    page.keyboard.press("ArrowLeft")
    watcher.sees_turn(0)
    page.keyboard.press("p")
    watcher.sees_turn(16)
    expect(page.locator("#field > g")).to_have_count(3)  # What had gone has faded, too.
    expect(page.locator("#wave")).to_contain_text("Wave 1 · ")


def test_a_challenge_ends_without_figures_that_it_cannot_earn(visit, enter):
    ada, bob = enter("Ada"), enter("Bob")
    stand(bob)
    mission = ada.play(try_challenge(ada, bob.name).json, "auto")
    ending = signed_in(visit(), ada).go(f"/missions/{mission['id']}").page.locator("#ending")
    expect(ending).to_contain_text("Your rating")
    expect(ending).not_to_contain_text("experience")


def test_joining_signalling_nudging_and_replaying_need_no_javascript(visit, enter):
    ada = enter("Ada")
    party = gather(ada)
    friend = visit(java_script_enabled=False, reduced_motion="reduce").go(party)
    friend.page.get_by_label("Name").fill("Brienne")
    friend.button("Create and join").click()
    expect(friend.page.locator("#members")).to_contain_text("Brienne")
    with seeded("1"):
        quest = into_battle(ada, ada.do("POST", f"{party}/mission"))
    friend.page.get_by_role("link", name="Look again").click()
    friend.page.get_by_role("link", name="To the Quest").click()
    if quest["waiting_for"] is not None:
        friend.type("defend")
    expect(friend.button("Nudge")).to_be_visible()
    friend.page.get_by_text("Signal", exact=True).click()
    friend.button("Let's fight.").click()
    expect(friend.page.locator("#heard")).to_contain_text("Brienne: Let's fight.")
    sql(ada.app, "UPDATE swingy_missions SET played_at = 0 WHERE id = :id", id=quest["id"])
    friend.button("Nudge").click()
    expect(friend.page.locator("#chronicle")).to_contain_text("acts alone")

    friend.page.get_by_role("link", name="Share or replay").click()
    friend.button("Step").click()
    friend.sees_turn(1)
    friend.page.get_by_role("slider", name="Turn").fill("2")
    friend.button("Go").click()
    friend.sees_turn(2)
