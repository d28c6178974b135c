"""This adds hosts, their logbook, the names that they keep, barred browsers and daily visits.

It is safe to run again after an interruption.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

TABLE: dict[str, Any] = {
    "if_not_exists": True,
    "mysql_engine": "InnoDB",
    "mysql_charset": "utf8mb4",
    "mysql_collate": "utf8mb4_bin",
}
INDEXES = [
    ("logbook", "host_id"),
    ("logbook", "player_id"),
    ("kept_names", "player_id"),
    ("kept_names", "hero_id"),
    ("kept_names", "old_key"),
    ("bars", "key_hash"),
    ("visits", "player_id"),
]
# For the days before the upgrade, a player came if they set out.
EARLIER_VISITS = """
    INSERT INTO swingy_visits (day, player_id, missions)
    SELECT day, player_id, SUM(leads) FROM (
        SELECT started_at - started_at % 86400 AS day, player_id, seat = 0 AS leads
        FROM swingy_seats JOIN swingy_missions ON swingy_missions.id = mission_id
        WHERE player_id IS NOT NULL
    ) AS seated GROUP BY day, player_id
"""


def key(table: str, column: str, target: str, ondelete: str) -> sa.ForeignKeyConstraint:
    name = f"swingy_{table}_to_{column}"
    return sa.ForeignKeyConstraint([column], [f"swingy_{target}.id"], name, ondelete=ondelete)


def upgrade() -> None:
    if "host" not in {it["name"] for it in sa.inspect(op.get_bind()).get_columns("swingy_players")}:
        host = sa.Column("host", sa.Integer, nullable=False, server_default="0")
        op.add_column("swingy_players", host)
    op.create_table(
        "swingy_logbook",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("by_command", sa.Integer, nullable=False),
        sa.Column("host_id", sa.Integer),
        sa.Column("words", sa.String(200), nullable=False),
        sa.Column("player_id", sa.Integer),
        sa.Column("detail", sa.String(300), nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        key("logbook", "host_id", "players", "SET NULL"),
        key("logbook", "player_id", "players", "SET NULL"),
        **TABLE,
    )
    op.create_table(
        "swingy_kept_names",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("of_hero", sa.Integer, nullable=False),
        sa.Column("hero_id", sa.Integer),
        sa.Column("old_key", sa.String(64), nullable=False),
        key("kept_names", "player_id", "players", "CASCADE"),
        key("kept_names", "hero_id", "heroes", "SET NULL"),
        **TABLE,
    )
    op.create_table(
        "swingy_bars",
        sa.Column("player_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("key_hash", sa.String(64), primary_key=True),
        sa.Column("until", sa.BigInteger, nullable=False),
        key("bars", "player_id", "players", "CASCADE"),
        **TABLE,
    )
    op.create_table(
        "swingy_visits",
        sa.Column("day", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("player_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("missions", sa.Integer, nullable=False),
        **TABLE,
    )
    if not op.get_bind().execute(sa.text("SELECT 1 FROM swingy_visits LIMIT 1")).first():
        op.execute(EARLIER_VISITS)
    for table, column in INDEXES:
        name, table = f"swingy_{table}_by_{column}", f"swingy_{table}"
        if name not in {each["name"] for each in sa.inspect(op.get_bind()).get_indexes(table)}:
            op.create_index(name, table, [column])
