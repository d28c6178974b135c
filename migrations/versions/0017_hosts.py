"""This adds hosts, and the log of what they do.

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
INDEXES = [("logbook", "host_id"), ("logbook", "player_id")]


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
    for table, column in INDEXES:
        name, table = f"swingy_{table}_by_{column}", f"swingy_{table}"
        if name not in {each["name"] for each in sa.inspect(op.get_bind()).get_indexes(table)}:
            op.create_index(name, table, [column])
