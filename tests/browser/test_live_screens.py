"""A screen hears of changes by its stream, and polls only when it has none."""

import pytest
from playwright.sync_api import expect

from tests.browser import together
from tests.browser.together import signed_in
from tests.together import gather, set_out, share

enter = together.enter

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def pair(enter):
    return enter("Ada"), enter("Bob")


def is_stream(request):
    return "/live?" in request.url


def listening(browser, path):
    """Opens the page, and gives the requests for news that follow the one at the stream's start."""
    with browser.page.expect_response(is_stream):
        browser.go(path)
    browser.page.wait_for_timeout(1000)
    asked = []
    browser.page.on("request", lambda each: "/news" in each.url and asked.append(each.url))
    return asked


def test_a_party_asks_only_when_something_has_happened(visit, pair):
    ada, bob = pair
    party = gather(ada, bob)
    browser = signed_in(visit(), bob).go(party)
    quest = ada.do("POST", f"{party}/mission")
    browser.page.wait_for_url("**/missions/*")
    asked = listening(browser, f"/missions/{quest['id']}")
    ada.play(quest, "rumour")
    browser.sees_turn(1)
    ada.do("POST", f"/missions/{quest['id']}/signals", {"phrase": "wait"})
    expect(browser.page.locator("#signals")).to_contain_text("Wait a moment.")
    browser.page.wait_for_timeout(2000)
    assert len(asked) in (2, 3)  # On a busy machine, the one at the stream's start comes late.
    bob.do("DELETE", f"/tokens/{bob.get('/tokens')['tokens'][0]['id']}")
    expect(browser.page.locator("#notice")).to_contain_text("Your sign-in has ended")


@pytest.mark.parametrize("proxy", ["refuses", "buffers"])
def test_a_screen_with_no_stream_polls(visit, pair, proxy):
    quest, watcher = set_out(*pair), visit()
    watcher.page.route("**/live?*", lambda route: proxy == "refuses" and route.fulfill(status=429))
    watcher.go(share(pair[0], quest))
    for turn, command in enumerate(["rumour", "buy smoke"], 1):
        quest = pair[0].play(quest, command)
        watcher.sees_turn(turn)


def test_a_hidden_tab_lets_its_stream_go_and_catches_up_when_it_is_shown(visit, pair):
    quest, watcher = set_out(*pair), visit()
    asked = listening(watcher, share(pair[0], quest))
    with watcher.page.expect_event("requestfailed", is_stream):
        watcher.page.evaluate(HIDE, True)
    asked.clear()
    pair[0].play(pair[0].play(quest, "rumour"), "buy smoke")
    watcher.page.wait_for_timeout(1000)
    assert asked == []
    watcher.page.evaluate(HIDE, False)
    watcher.sees_turn(2)


def test_an_element_is_refreshed_by_its_markup_alone_and_keeps_what_it_has_in_trouble(visit, pair):
    party = gather(pair[0])
    page, replies = visit().go(party).page, [(200, "<b>First</b>"), (503, "Away"), (200, "Third")]

    def answer(route):
        status, body = replies.pop(0) if len(replies) > 1 else replies[0]
        shown.append(page.locator("#part").inner_text())
        route.fulfill(status=status, body=body, content_type="text/html")

    shown = []
    page.route("**/fragment", answer)
    page.evaluate(
        """(more) => document.querySelector("main").insertAdjacentHTML("beforeend",
            `<div id="part" data-hears="${more} ${notice.dataset.hears}" data-on="party"
                data-refresh="/fragment" data-poll="0.5"></div>`)""",
        gather(pair[1]).replace("/parties/", "party:"),
    )
    expect(page.locator("#part")).not_to_be_empty()
    pair[0].do("PATCH", party, {"open": True})
    expect(page.locator("#part")).to_have_text("Third")
    assert shown[:3] == ["", "First", "First"]
