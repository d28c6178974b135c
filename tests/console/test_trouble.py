import httpx
import pytest

from swingy_web.errors import SetupError
from tests.clients import PASSWORD
from tests.rows import every_row

SET_OUT = "create", "wizard", "Merlin", "escape"
RETRY = "try again"

pytestmark = pytest.mark.usefixtures("quick_hashes")


def untouched(request, serve):
    return serve(request)


def once(ending, meddle):
    """Meddles with the first POST whose path has this ending."""
    pending = [meddle]

    def on_wire(request, serve):
        hit = pending and request.method == "POST" and request.url.path.endswith(ending)
        return (pending.pop() if hit else untouched)(request, serve)

    return on_wire


def lose_request(request, serve):
    raise httpx.ConnectError("refused")


def lose_reply(request, serve):
    serve(request)
    raise httpx.ReadTimeout("timed out")


def bad_gateway(request, serve):
    serve(request)
    return httpx.Response(502, text="<h1>Bad gateway</h1>")


def commands(app):
    return [turn["command"] for turn in every_row(app)["turns"]][1:]


@pytest.mark.parametrize("mishap", [lose_request, lose_reply, bad_gateway])
def test_a_retry_plays_the_turn_once(app, through, mishap):
    printed = through(once("/turns", mishap), *SET_OUT, "west", RETRY)
    assert "is away" in printed
    assert printed.count("Turn 1.") == 1 and "moved on" not in printed
    assert commands(app) == ["west"]


def test_a_retry_makes_one_hero(app, through):
    printed = through(once("/heroes", lose_reply), *SET_OUT[:3], RETRY, "escape")
    assert "turn 0" in printed
    assert len(every_row(app)["heroes"]) == 1


def test_a_retry_starts_one_mission(app, through):
    through(once("/missions", lose_reply), *SET_OUT, RETRY, "west")
    assert len(every_row(app)["missions"]) == 1
    assert commands(app) == ["west"]


def test_a_sign_up_whose_reply_was_lost_keeps_the_hero_and_shows_a_code(through):
    sign_up = "sign up", "Ada", PASSWORD, PASSWORD
    printed = through(once("/players", lose_reply), *SET_OUT, "back", *sign_up, RETRY, "select")
    assert all(each in printed for each in ["Your recovery code", "Signed in as Ada", "1. Merlin"])


def test_giving_up_on_a_server_is_a_failure(through):
    with pytest.raises(SetupError, match="is away"):
        through(once("/turns", lose_request), *SET_OUT, "west", "exit")


def test_a_turn_played_elsewhere_meanwhile_is_shown_and_the_command_dropped(app, through, guest):
    mission = guest.sign_up().start()
    resume = "sign in", "Ada", PASSWORD, "select", "1", "continue"
    printed = through(untouched, *resume, lambda: guest.play(mission, "west"), "north", "east")
    assert "It is now at turn 1." in printed
    assert commands(app) == ["west", "east"]


@pytest.mark.parametrize(
    ("wait", "slept", "played"),
    [("1", [1], ["west"]), ("10", [10], ["west"]), ("11", [], []), ("soon", [], [])],
)
def test_a_command_that_came_too_fast_is_sent_again_after_a_short_wait(
    app, through, monkeypatch, wait, slept, played
):
    monkeypatch.setattr("time.sleep", (sleeps := []).append)
    too_fast = httpx.Response(429, headers={"Retry-After": wait}, json={"detail": "Slow down."})
    printed = through(once("/turns", lambda *_: too_fast), *SET_OUT, "west")
    assert (sleeps, commands(app), "Slow down." in printed) == (slept, played, not played)


def test_a_newer_servers_events_and_errors_print_as_text(through):
    def newer(request, serve):
        events = [{"type": "sang", "fighters": 3, "text": "[b]La\x1b]0;la\x07"}]
        return httpx.Response(
            200, json=serve(request).json() | {"events": events, "unheard_of": {}}
        )

    assert "[b]La\\x1b]0;la\\x07" in through(once("/turns", newer), *SET_OUT, "west")
    refusal = httpx.Response(422, json={"detail": "No\x1b[2J"})
    resume = "select", "1", "continue", "east"
    assert "No\\x1b[2J" in through(once("/turns", lambda *_: refusal), *resume)


def test_ctrl_c_leaves_with_the_turn_kept(app, through):
    def interrupt():
        raise KeyboardInterrupt

    through(untouched, *SET_OUT, "west", interrupt, "east")
    assert commands(app) == ["west"]
