"""Records the sample of the current save format: `python -m tests.database.make_sample`.

Run it only while that format is unreleased. After that, its sample must stay as it is.
"""

import json
from base64 import b64encode
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from sqlalchemy import URL

from swingy_web.app import create_app
from swingy_web.config import Config, Limits
from swingy_web.database import clock
from swingy_web.database.migrate import prepare
from swingy_web.game.bots.simulation import BOTS
from swingy_web.game.core.dice import Dice
from swingy_web.game.kinds import STORED
from swingy_web.missions.saves import FORMAT
from tests.clients import PASSWORD, Api
from tests.rigs.tables import PREFIX
from tests.rows import endow, every_row, sql

SAMPLES = Path(__file__).parent / "samples"
TURNS_OF_EACH_KIND = 8
HERO_FIELDS = "id", "name", "class", "level", "experience", "gold", "worn", "pack", "mission"


def noticed(mission):
    """What a player would miss. A later release may add to it, and word it anew."""
    hero, tally = mission["party"][0], mission["tally"]
    villains = mission["encounter"]["villains"] if mission["encounter"] else []
    seen = {
        "status": mission["status"],
        "hero": [hero[key] for key in ("name", "level", "experience", "hit_points")],
        "facing": [f"{villain['kind']} {villain['rank']}" for villain in villains],
        "events": " ".join(event["type"] for event in mission["events"]),
        "party": [
            " ".join(
                [str(each[key]) for key in ("name", "class", "hit_points", "mana", "gold")]
                + each["worn"]
                + each["pack"]
            )
            for each in mission["party"]
        ],
        "finds": [tally["gold"], *tally["finds"]],
        "loot": mission["loot"] and mission["loot"]["item"],
    }
    if land := mission["map"]:
        things = sorted(f"{it['kind']} {it['x']} {it['y']}" for it in land["things"])
        seen |= {"at": land["hero"], "rows": "/".join(land["rows"]), "things": things}
    if battle := mission["battle"]:
        seen["fighters"] = [f"{it['kind']} {it['hit_points']}" for it in battle["fighters"]]
        seen["order"] = battle["order"]
    if arena := mission["arena"]:
        seen["bout"] = [arena["bout"], *(villain["kind"] for villain in arena["villains"])]
    return seen


def view_of(mission):
    """This gives the view that a reply of the API was made from."""
    kind, encounter = STORED[mission["kind"]], mission["encounter"]
    shown = mission | {"hazards": [each["id"] for each in mission["hazards"]]}
    if encounter and encounter["win_chance"] is None:  # Only the API tells it a second time.
        shown["encounter"] = None
    if mission["part"]:
        shown[kind.part] = mission["part"]
    return msgspec.convert(shown, kind.view_type)


def turns_of_a_bot(player, mission, name):
    bot = BOTS[mission["kind"]][name](Dice("sample"))
    while mission["status"] == "playing":
        mission = player.play(mission, bot.choose(view_of(mission)))
        yield mission


def _play_until(player, kind, names, wanted, most_turns=20):
    """Missions are random, so a party that does not get there soon is replaced."""
    for _ in range(500):
        party = [player.create(*each) for each in names.items()]
        for hero in party:
            pack = ["healing-flask", "rusty-dagger", "smoke-bomb"]
            endow(player.app, hero, 2, gold=75, worn=["ash-staff", "felt-hood"], pack=pack)
        mission = player.start(party[0], kind, party[1:])
        bot = "greedy" if "greedy" in BOTS[kind] else "careful"
        if any(map(wanted, islice(turns_of_a_bot(player, mission, bot), most_turns))):
            return
        for hero in party:
            player.do("DELETE", f"/heroes/{hero['id']}")
    raise AssertionError(f"No {kind} got that far")


def _play(app):
    ada, guest = Api(app).sign_up(), Api.guest(app)
    _play_until(
        ada, "escape", {"Мерлин 🧙": "alchemist"}, lambda m: m["tally"]["finds"] and m["loot"]
    )
    _play_until(ada, "arena", {"Brienne": "knight"}, lambda m: m["battle"] and m["turn"] > 4)
    pair = {"Robin": "ranger", "Lear": "king"}
    _play_until(ada, "arena", pair, lambda m: m["loot"], most_turns=12)
    _play_until(guest, "escape", {"Tam": "assassin"}, lambda m: m["status"] == "won")
    for kind in BOTS:
        _play_until(guest, kind, {kind: "wizard"}, lambda m: m["turn"] == TURNS_OF_EACH_KIND)
    account = {"name": "Ada", "password": PASSWORD, "recovery_code": ada.recovery_code}
    return [{"account": account} | _shown(ada), _shown(guest)]


def _shown(player):
    heroes, missions = player.get("/heroes")["heroes"], {}
    for hero in heroes:
        past = player.get(f"/heroes/{hero['id']}/missions")["missions"]
        for mission_id in filter(None, [hero["mission"], *(each["id"] for each in past)]):
            mission = player.show({"id": mission_id})
            turns = range(mission["turn"] + 1)
            missions[mission_id] = [noticed(player.show(mission, turn)) for turn in turns]
    sheets = [{key: hero[key] for key in HERO_FIELDS} for hero in heroes]
    return {"token": player.token, "heroes": sheets, "missions": missions}


def _written(value, indent=""):
    """A row or a turn to a line."""
    inner = indent + " "
    if isinstance(value, list) and value and isinstance(value[0], dict):
        write = _written if "token" in value[0] else lambda each, _: _line(each)
        lines, ends = [inner + write(each, inner) for each in value], "[]"
    elif isinstance(value, dict):
        lines, ends = [f'{inner}"{k}": {_written(v, inner)}' for k, v in value.items()], "{}"
    else:
        return _line(value)
    return ends[0] + "\n" + ",\n".join(lines) + "\n" + indent + ends[1]


def _line(value):
    return json.dumps(value, ensure_ascii=False, default=lambda save: b64encode(save).decode())


def main():
    with TemporaryDirectory() as folder:
        url = URL.create("sqlite", database=f"{folder}/swingy.sqlite3")
        config = Config(url, Limits(turns_per_second=100_000), 0)
        app = create_app(config, prepare(config))
        players = _play(app)
        ((revision,),) = sql(app, f"SELECT version_num FROM {PREFIX}alembic_version")
        rows = {PREFIX + name: rows for name, rows in every_row(app).items() if name != "settings"}
    sample = {"revision": revision, "saved_at": clock.now(), "players": players, "rows": rows}
    (SAMPLES / f"format-{FORMAT}.json").write_text(_written(sample) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
