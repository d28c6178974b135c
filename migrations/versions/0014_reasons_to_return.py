"""This adds bounties and the Warlord, and retires the daily's shared map.

It is safe to run again after an interruption.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

from swingy_web.database import clock

revision = "0014"
down_revision = "0013"

TABLE: dict[str, Any] = {
    "if_not_exists": True,
    "mysql_engine": "InnoDB",
    "mysql_charset": "utf8mb4",
    "mysql_collate": "utf8mb4_bin",
}
# Replays of the shared map are no longer hidden. So a try that is still on it today stops being the
# ranked one, and its player gets that try again on a map of their own.
SET_ASIDE = sa.text(
    "UPDATE swingy_dailies SET attempt = 0 WHERE attempt = 1 AND day >= :today AND mission_id IN "
    "(SELECT id FROM swingy_missions WHERE status = 'playing' AND peril IS NULL)"
)


def to_players(table: str, ondelete: str) -> sa.ForeignKeyConstraint:
    name = f"swingy_{table}_to_player_id"
    return sa.ForeignKeyConstraint(["player_id"], ["swingy_players.id"], name, ondelete=ondelete)


def upgrade() -> None:
    columns = sa.inspect(op.get_bind()).get_columns("swingy_missions")
    if "feats" not in {each["name"] for each in columns}:
        feats = sa.Column("feats", sa.String(1000), nullable=False, server_default="")
        op.add_column("swingy_missions", feats)
    op.create_table(
        "swingy_bounties",
        sa.Column("player_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("bounty", sa.String(16), nullable=False),
        sa.Column("progress", sa.Integer, nullable=False),
        sa.Column("paid", sa.Integer),
        sa.Column("mission_id", sa.String(16)),
        to_players("bounties", "CASCADE"),
        **TABLE,
    )
    op.create_table(
        "swingy_warlords",
        sa.Column("week", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("warlord", sa.String(16), nullable=False),
        sa.Column("health", sa.BigInteger, nullable=False),
        **TABLE,
    )
    op.create_table(
        "swingy_strikes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("week", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer),
        sa.Column("blows", sa.BigInteger, nullable=False),
        sa.Column("earned", sa.BigInteger, nullable=False),
        sa.Column("total", sa.BigInteger),
        sa.Column("mission_id", sa.String(16)),
        sa.Column("blow", sa.BigInteger, nullable=False),
        sa.Column("spoils", sa.BigInteger),
        sa.Column("paid", sa.Integer, nullable=False),
        to_players("strikes", "SET NULL"),
        **TABLE,
    )
    for table, names in (
        ("swingy_bounties", ["mission_id"]),
        ("swingy_strikes", ["week", "total"]),
        ("swingy_strikes", ["player_id", "week"]),
        ("swingy_dailies", ["day", "attempt"]),
    ):
        title = f"{table}_by_{names[0]}"
        if title not in {each["name"] for each in sa.inspect(op.get_bind()).get_indexes(table)}:
            op.create_index(title, table, names)
    op.execute(SET_ASIDE.bindparams(today=clock.now() // clock.DAY))
