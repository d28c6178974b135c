"""A command that was carried out is stale when it comes again, even if it now reads otherwise."""

from tests.rigs import tables


def test_a_trade_that_has_made_its_words_unclear_is_stale(app, guest):
    hero = guest.create()
    with app.app_context():
        tables.change_hero(hero["id"], gold=5000, pack="duelling-foil duelling-foil+2")
    trade = {"revision": guest.sheet(hero)["revision"], "command": "temper duelling-foil"}
    path = f"/heroes/{hero['id']}/trades"
    assert [guest.status("POST", path, trade) for _ in range(2)] == [200, 409]
    assert "Which one" in guest.try_trade(guest.sheet(hero), "temper duelling-foil").text


def test_a_turn_that_has_made_its_words_unclear_is_stale(app, guest):
    hero = guest.create()
    with app.app_context():
        tables.change_hero(hero["id"], pack="duelling-foil duelling-foil+1 duelling-foil+2")
    mission = guest.start(hero)
    after = guest.play(mission, "drop duelling-foil")
    assert guest.try_play(mission, "drop duelling-foil").status_code == 409
    assert "Which one" in guest.try_play(after, "drop duelling-foil").text
