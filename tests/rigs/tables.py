"""Tests and benchmarks reach the tables by these short names, behind the game's back."""

from typing import Any

from sqlalchemy import Executable

from swingy_web.database.columns import PREFIX as PREFIX
from swingy_web.extensions import db
from swingy_web.host.tables import metadata as metadata

bestiary = metadata.tables["swingy_bestiary"]
bounties = metadata.tables["swingy_bounties"]
fame = metadata.tables["swingy_fame"]
grave_dues = metadata.tables["swingy_grave_dues"]
graves = metadata.tables["swingy_graves"]
guilds = metadata.tables["swingy_guilds"]
heroes = metadata.tables["swingy_heroes"]
ledger = metadata.tables["swingy_ledger"]
missions = metadata.tables["swingy_missions"]
notices = metadata.tables["swingy_notices"]
players = metadata.tables["swingy_players"]
ratings = metadata.tables["swingy_ratings"]
seats = metadata.tables["swingy_seats"]
settings = metadata.tables["swingy_settings"]
sign_ins = metadata.tables["swingy_sign_ins"]
strikes = metadata.tables["swingy_strikes"]
throttles = metadata.tables["swingy_throttles"]
turns = metadata.tables["swingy_turns"]
warlords = metadata.tables["swingy_warlords"]


def write(statement: Executable, values: Any = None) -> None:
    """This needs an application's context, and counts no revision."""
    with db.engine.begin() as connection:
        connection.execute(statement, values)


def change_hero(hero_id: int, **values: Any) -> None:
    write(heroes.update().where(heroes.c.id == hero_id).values(values))
