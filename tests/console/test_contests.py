"""The console plays a contest from the Town, and meets its end."""

from tests.contesting import call, drawn_contests


def test_a_try_shows_its_clock_and_is_stopped_by_it(app, through, let_pass):
    def play(*lines):
        return through(lambda request, serve: serve(request), *lines)

    assert "called no contest" in play("create", "wizard", "Emrys", "back", "town", "contests")
    with drawn_contests():
        call(app, minutes=2)
        late = "east", lambda: let_pass(120), "east"
        told = play("town", "contests", "play", *late, "back", "standings")
    assert "2:00 left. At stake" in told
    assert "that turn was not played" in told and "A contest: Time is up" in told
    assert "You take place 1 of 1. Result: 33%." in told
    assert "#1 Emrys" in told and "Out of time" in told
