"""A Peril is opened, tried, explained and chosen in the console."""

from tests.services.test_peril import BORDER, short_escapes  # noqa: F401

WIN = "east", "fight", "east"


def test_a_win_offers_the_next_peril_and_the_heros_menu_then_asks_for_one(piped):
    first = piped("create", "wizard", "Merlin", "escape", *WIN, "peril", "stakes", "abandon")
    before, _, after = first.partition("opens Peril 1, which pays more. Mind step 1.")
    assert "Peril" not in before and "Try Peril 1" in after
    assert "Peril 1. At stake" in after and "Rule 1: Mind step 1." in after
    assert first.count(BORDER.line) == 1
    second = piped("select", "Merlin", "escape", "peril 1", "east")
    assert "Peril 1, +15% treasure" in second and "Peril 2" not in second
    assert "Peril 1. At stake" in second and BORDER.line not in second
