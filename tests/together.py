"""Several players on one server, for the tests."""

import pytest

from tests.clients import Api
from tests.quests import seeded
from tests.rows import endow, sql

NAMES = {"Ada": "Merlin", "Bob": "Brienne", "Cy": "Tamsin", "Di": "Gawain", "Ed": "Ysolde"}
sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def player(app, name, level=1, *, guest=False, **things):
    """With one hero, as `hero`."""
    api = Api.guest(app) if guest else Api(app).sign_up(name)
    api.hero = api.create(NAMES.get(name, f"Hero of {name}"))
    if level > 1 or things:
        endow(app, api.hero, level, **things)
    return api


def gather(leader, *friends):
    """Gives the party's address."""
    party = "/parties/" + leader.do("POST", f"/heroes/{leader.hero['id']}/parties")["id"]
    for friend in friends:
        friend.do("POST", f"{party}/members", {"hero": friend.hero["id"]})
    return party


def set_out(leader, *friends, seed="1"):
    party = gather(leader, *friends)
    with seeded(seed):
        return leader.do("POST", f"{party}/mission")


def found_guild(founder, *members, name="Owls"):
    guild = founder.do("POST", "/guilds", {"name": name})
    for member in members:
        member.do("PUT", "/me/guild", {"code": guild["code"]})
    return guild


def stand(api):
    api.do("PUT", "/challenges/party", {"hero": api.hero["id"]})


def try_challenge(api, name, hero=None):
    (opponent,) = [each for each in api.get("/challenges")["opponents"] if each["player"] == name]
    return api.send(
        "POST", "/challenges", {"hero": (hero or api.hero)["id"], "opponent": opponent["id"]}
    )


def share(api, mission):
    """Gives the address to watch at."""
    return "/watch/" + api.do("PUT", f"/missions/{mission['id']}/share")["link"]


def into_battle(leader, mission):
    """Out of the Village, and then hunting as it goes."""
    for step in range(200):
        if mission["battle"]:
            return mission
        ways = [each for each in mission["commands"] if each in ("north", "east", "south", "west")]
        wanted = [
            each for each in ("no", "answer 3", "fight", "hunt") if each in mission["commands"]
        ]
        mission = leader.play(mission, wanted[0] if wanted else ways[step // 3 % len(ways)])
    raise AssertionError("No battle was found")


def escape(api, mission=None):
    last = api.rush(mission or api.start(api.hero))[-1]
    assert last["status"] == "won"
    return last


def rating(api):
    return api.get("/challenges")["rating"]


def veteran(app, name, level=5, **things):
    """One who has won enough missions to give rating away."""
    api = player(app, name, level, **things)
    sql(app, "UPDATE swingy_players SET wins = 5 WHERE name = :name", name=name)
    return api
