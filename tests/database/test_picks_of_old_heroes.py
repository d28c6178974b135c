"""The heroes of a release keep everything, and find the picks that they had not made waiting."""

from swingy_web.game.core.training import picks_by
from tests.clients import Api
from tests.database.test_releases import game, pytestmark  # noqa: F401
from tests.rows import sql


def test_heroes_find_their_picks_waiting(game, app):  # noqa: F811
    ada = Api(app, game["players"]["Ada"]["token"])
    heroes = ada.get("/heroes")["heroes"]
    stored = game["players"]["Ada"]["shown"]["/heroes"]["heroes"]
    unmade = [picks_by(each["level"]) - len(each.get("talents", ())) for each in stored]
    assert [each["picks_waiting"] for each in heroes] == unmade
    seeds = [row.seed for row in sql(app, "SELECT seed FROM swingy_heroes")]
    assert len(set(seeds)) == len(seeds) and min(map(len, seeds)) > 24
    hero = max(heroes, key=lambda each: each["picks_waiting"])
    if hero["mission"]:
        ada.play(ada.show({"id": hero["mission"]}), "abandon")
    hero = before = ada.sheet(hero)
    while hero["talent_offer"]:
        hero = ada.try_trade(hero, f"learn {hero['talent_offer'][0]}").json["hero"]
    assert len(hero["talents"]) == picks_by(hero["level"]) > 1
    assert all(hero[each] == before[each] for each in ("experience", "gold", "worn", "pack"))
