"""Records a game as this release stores it: `python -m tests.database.record_release`.

Run it once, on the release's own commit. After that, its sample must stay as it is.
"""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from swingy_web import __version__
from swingy_web.app import create_app
from swingy_web.config import Config, Limits
from swingy_web.database import clock
from swingy_web.database.migrate import prepare
from swingy_web.missions import packing
from tests.clients import PASSWORD, Api, Visitor
from tests.contesting import call, onwards
from tests.database.make_sample import SAMPLES, turns_of_a_bot
from tests.quests import VALLEY
from tests.rows import endow, sql
from tests.together import (
    found_guild,
    gather,
    into_battle,
    player,
    set_out,
    share,
    stand,
    try_challenge,
)

ODD_NAMES = "Alice", "\N{CYRILLIC CAPITAL LETTER ZHE}анна", "İpek"
THINGS = {"gold": 400, "worn": ["ash-staff"], "pack": ["healing-flask", "rusty-dagger"]}


def _hero(api, name, hero_class, level):
    hero = api.create(name, hero_class)
    endow(api.app, hero, level, **THINGS)
    api.try_trade(api.sheet(hero), "temper ash-staff")
    for _ in range(level // 3):  # Some picks are left waiting.
        if offer := (sheet := api.sheet(hero))["talent_offer"]:
            api.try_trade(sheet, f"learn {offer[0]}")
    return hero


def _by_bot(api, mission, most=None, until=lambda _: False):
    for shown in islice(turns_of_a_bot(api, mission, "careful"), most):
        if until(shown):
            break


def _alone(ada):
    """One mission of each kind has ended, and one is under way."""
    for kind, hero_class, level in [
        ("escape", "ranger", 3),
        ("quest", "warrior", 2),
        ("arena", "king", 12),
        ("siege", "knight", 30),
    ]:
        hero = _hero(ada, f"Sir {kind}", hero_class, level)
        mission = ada.start(hero, kind)
        _by_bot(ada, mission, 150)
        if (mission := ada.show(mission))["status"] == "playing":
            ada.play(mission, "abandon")
        _by_bot(ada, ada.start(hero, kind), 20, lambda shown: shown["battle"] or shown["encounter"])
    own = {"kind": "quest", "map_text": VALLEY}
    mapper = _hero(ada, "Kay", "assassin", 50)
    _by_bot(ada, ada.do("POST", f"/heroes/{mapper['id']}/missions", own), 2)


def _together(ada, bob):
    together = into_battle(ada, set_out(ada, bob))
    ada.do("POST", f"/missions/{together['id']}/signals", {"phrase": "help"})
    stand(bob)
    challenger = _hero(ada, "Rival", "alchemist", 4)
    ada.play(try_challenge(ada, "Bob", challenger).json, "auto")
    try_challenge(ada, "Bob", challenger)
    _by_bot(bob, bob.do("POST", "/daily"))
    return share(bob, together)


def _in_town(ada, bob):
    """A guild has talked, and held a contest."""
    guild = found_guild(ada, bob)
    for room in "town", f"guild-{guild['id']}":
        bob.do("POST", f"/chat/{room}", {"text": "Is <b>anyone</b> up for a Quest?"})
    contest = call(ada.app, guild, kind="arena")
    for api in ada, bob:
        onwards(api, contest.begin(api))
    contest.do("end")


def _pack(app):
    """The sample holds both forms of a log, since what is played after this stays loose."""
    sql(app, "UPDATE swingy_missions SET played_at = played_at - 60")
    with app.app_context():
        assert sum(packing.steps())


def _shown(api):
    heroes = api.get("/heroes")["heroes"]
    paths = ["/me", "/heroes", "/bestiary", "/achievements", "/challenges"]
    paths += ["/chat/town", "/contests", "/graves", "/guilds"]
    for hero in heroes:
        paths.append(f"/heroes/{hero['id']}/missions")
        for past in api.get(paths[-1])["missions"]:
            paths.append(f"/missions/{past['id']}")
            paths += [f"/missions/{past['id']}/turns/{turn}" for turn in range(past["turn"] + 1)]
    return {path: api.get(path) for path in paths}


def _play(app, swingy):
    ada, bob, cy = (player(app, name, 3, **THINGS) for name in ("Ada", "Bob", "Cy"))
    _alone(ada)
    _pack(app)
    _in_town(ada, bob)
    watch, lobby = _together(ada, bob), gather(cy)
    others = {name: player(app, name) for name in ODD_NAMES}
    player(app, "Mordred")
    swingy("players", "ban", "Mordred")
    guest = Visitor(app)
    screen = guest.start()
    guest.play(screen, 0, "north")
    everyone = {"Ada": ada, "Bob": bob, "Cy": cy} | others
    public = [watch, lobby, "/hall-of-fame?kind=challenge", "/hall-of-fame?kind=siege"]
    return {
        "saved_at": clock.now(),
        "password": PASSWORD,
        "banned": "Mordred",
        "guest": {"cookie": [guest.cookie.key, guest.cookie.value], "screen": screen},
        "public": {path: Api(app).get(path) for path in public},
        "players": {
            name: {"token": api.token, "recovery_code": api.recovery_code, "shown": _shown(api)}
            for name, api in everyone.items()
        },
    }


def main():
    sample = SAMPLES / f"release-{__version__}"
    sample.mkdir()
    with TemporaryDirectory() as folder:
        file, copy = Path(folder, "swingy.sqlite3"), Path(folder, "copy")

        def swingy(*words):
            settings = os.environ | {"SWINGY_DATABASE_URL": f"sqlite:///{file}"}
            subprocess.run([sys.executable, "-m", "swingy_web", *words], env=settings, check=True)

        config = Config(URL.create("sqlite", database=str(file)), Limits(turns_per_second=100_000))
        game = _play(create_app(config, prepare(config)), swingy)
        swingy("backup", str(sample / "game.backup"))
        with closing(sqlite3.connect(file)) as stored, closing(sqlite3.connect(copy)) as whole:
            stored.backup(whole)
        (sample / "database.gz").write_bytes(gzip.compress(copy.read_bytes()))
    (sample / "shown.json.gz").write_bytes(gzip.compress(json.dumps(game).encode()))


if __name__ == "__main__":
    main()
