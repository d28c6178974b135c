import pytest

from tests.clients import turn_shown, words
from tests.rows import every_row

either_way = pytest.mark.parametrize("htmx", [False, True], ids=["form", "htmx"])


@pytest.fixture
def mission(visitor):
    return visitor.start()


def test_a_plain_turn_redirects_so_that_a_reload_sends_nothing(visitor, mission):
    reply = visitor.play(mission, 0, "east")
    assert (reply.status_code, reply.location) == (303, mission)
    assert turn_shown(visitor.get(mission)) == 1


def test_an_htmx_turn_is_answered_with_fragments(visitor, mission):
    reply = visitor.play(mission, 0, "east", htmx=True)
    assert (reply.status_code, turn_shown(reply)) == (200, 1)
    assert "<html" not in reply.text
    assert "HX-Request" in reply.vary


@either_way
def test_a_stale_turn_changes_nothing_and_gets_the_current_screen(app, visitor, mission, htmx):
    visitor.play(mission, 0, "east")
    before = every_row(app)
    reply = visitor.play(mission, 0, "abandon", htmx)
    assert (reply.status_code, turn_shown(reply)) == (409, 1)
    assert ("<html" in reply.text) != htmx
    assert every_row(app) == before


@either_way
def test_a_refused_turn_says_why_on_the_game_screen(visitor, mission, htmx):
    for turn, command, reason in [
        (0, "nroth", "Did you mean “north”?"),
        (0, "fight", "no villain here"),
        (0, "x" * 201, "at most 200"),
        ("", "east", "without its turn number"),
        ("9" * 5000, "east", "without its turn number"),
    ]:
        reply = visitor.play(mission, turn, command, htmx)
        assert (reply.status_code, turn_shown(reply)) == (422, 0)
        assert reason in words(reply)


@either_way
def test_free_commands_cost_no_turn(app, visitor, mission, htmx):
    before = every_row(app)
    for command in ["look", "inventory", "help"]:
        reply = visitor.play(mission, 0, command, htmx)
        assert (reply.status_code, turn_shown(reply)) == (200, 0)
    for command, address in [("map", f"{mission}/map"), ("exit", "/heroes")]:
        reply = visitor.play(mission, 0, command, htmx)
        assert reply.headers["HX-Redirect" if htmx else "Location"] == address
    assert every_row(app) == before


def test_a_turn_after_signing_out_in_another_tab_says_so(visitor, mission):
    visitor.submit("/logout", {"lose_heroes": "yes"})
    reply = visitor.play(mission, 0, "east", htmx=True)
    assert reply.status_code == 401
    assert "Your sign-in has ended" in words(reply)
