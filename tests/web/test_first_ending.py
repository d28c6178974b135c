"""A newcomer's first victory brings one new thing, and the next brings the others."""

from tests.returning import easy_wins as easy_wins
from tests.returning import win
from tests.rows import endow
from tests.together import player


def test_peril_and_the_warlord_wait_for_the_victory_after_the_first(
    app, visitor, quick_hashes, easy_wins
):
    ada = player(app, "Ada")
    visitor.sign_in()
    first = visitor.read(f"/missions/{win(ada)['id']}")
    assert "Next Escape" in first and "Peril" not in first and "Warlord" not in first
    assert ada.sheet(ada.hero)["peril"]["escape"] == 1 and ada.get("/town")["warlord"]["blows"]
    endow(app, ada.hero, 2)
    second = visitor.read(f"/missions/{win(ada)['id']}")
    assert "Peril 1 is open" in second and "Try it" in second and "Warlord" in second
