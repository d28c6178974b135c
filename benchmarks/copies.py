"""This fills a MariaDB with copies of a village, each under ids and names of its own."""

from typing import Any

from sqlalchemy import URL, Column, Integer, MetaData, Table, insert, text

from benchmarks.village import Probe, Village
from swingy_web.chat.models import MessageRow
from swingy_web.contests.models import ContestRow
from swingy_web.database.migrate import patient_engine
from tests.rigs import tables

MOST_COPIES = 9999
_STRIDE = 10_000  # It is above every id in a village.
_A_COMMIT = 50

_OWN = {
    tables.players.c.name: "CONCAT(name, ' of ', seq)",
    tables.players.c.name_key: "SHA2(CONCAT(name_key, seq), 256)",
    tables.sign_ins.c.token_hash: f"SHA2(CONCAT('token ', player_id + seq * {_STRIDE}), 256)",
    MessageRow.__table__.c.room: (
        f"IF(room = 'town', room, CONCAT('guild-', SUBSTRING(room, 7) + seq * {_STRIDE}))"
    ),
    tables.guilds.c.code: "CONCAT('code', seq)",
    ContestRow.__table__.c.board_key: "CONCAT('key', seq)",
    tables.guilds.c.wins: "wins + seq MOD 50",
    **{
        tables.guilds.c[name]: f"SHA2(CONCAT({name}, seq), 256)"
        for name in ("name_key", "name_look", "name_caseless_look")
    },
    tables.ratings.c.rating: "rating + seq MOD 100 - 50",
}


def token_of(probe: Probe) -> str:
    return f"token {probe.player_id}"


def probe_of(village: Village, copy: int) -> Probe:
    probe = village.probe

    def renamed(own: str) -> str:
        return f"{copy:04}{own[4:]}"

    return Probe(
        probe.player_id + copy * _STRIDE,
        probe.veteran_id + copy * _STRIDE,
        probe.idler_id + copy * _STRIDE,
        renamed(probe.mission_id),
        probe.command,
        renamed(probe.link),
        renamed(probe.party_id),
        probe.guild_id + copy * _STRIDE,
        renamed(probe.contest_id),
    )


def fill(url: URL, village: Village, copies: int) -> None:
    """They are numbered from 1. The database copies them itself, from its table of numbers."""
    engine = patient_engine(url)
    with engine.connect() as link:
        link.execute(
            text("SET foreign_key_checks = 0")
        )  # They hold in each copy as in the village.
        for table, rows in village.rows.items():
            if not rows:
                continue
            link.execute(text(f"CREATE OR REPLACE TEMPORARY TABLE village LIKE {table.name}"))
            link.execute(insert(table.to_metadata(MetaData(), name="village")), rows)
            for first in range(1, copies + 1, _A_COMMIT):
                link.execute(text(_copying(table, first, min(copies, first + _A_COMMIT - 1))))
                link.commit()
            link.execute(text(f"ANALYZE TABLE {table.name}"))
    engine.dispose()


def _copying(table: Table, first: int, last: int) -> str:
    names = ", ".join(f"`{column.name}`" for column in table.c)
    values = ", ".join(map(_copied, table.c))
    source = f"seq_{first}_to_{last} STRAIGHT_JOIN village"
    return f"INSERT INTO {table.name} ({names}) SELECT {values} FROM {source}"


def _copied(column: Column[Any]) -> str:
    name = f"`{column.name}`"
    if column.name != "id" and not column.name.endswith("_id"):
        return _OWN.get(column, name)
    if isinstance(column.type, Integer):
        return f"{name} + seq * {_STRIDE}"
    return f"CONCAT(LPAD(seq, 4, '0'), SUBSTRING({name}, 5))"
