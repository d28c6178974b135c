"""This adds contests, and the players' tries at them.

It is safe to run again after an interruption.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

TABLE: dict[str, Any] = {
    "if_not_exists": True,
    "mysql_engine": "InnoDB",
    "mysql_charset": "utf8mb4",
    "mysql_collate": "utf8mb4_bin",
}
INDEXES = [("contests", "guild_id"), ("contest_tries", "player_id")]


def key(table: str, column: str, target: str, ondelete: str) -> sa.ForeignKeyConstraint:
    name = f"swingy_{table}_to_{column}"
    return sa.ForeignKeyConstraint([column], [f"swingy_{target}.id"], name, ondelete=ondelete)


def upgrade() -> None:
    op.create_table(
        "swingy_contests",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("name", sa.String(60), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("hero_class", sa.String(16), nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("minutes", sa.Integer, nullable=False),
        sa.Column("for_everyone", sa.Integer, nullable=False),
        sa.Column("guild_id", sa.Integer),
        sa.Column("seed", sa.String(64), nullable=False),
        sa.Column("board_key", sa.String(16), nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("started_at", sa.BigInteger),
        sa.Column("ends_at", sa.BigInteger),
        sa.UniqueConstraint("board_key", name="swingy_contests_one_board_key"),
        key("contests", "guild_id", "guilds", "SET NULL"),
        **TABLE,
    )
    op.create_table(
        "swingy_contest_tries",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("contest_id", sa.String(16), nullable=False),
        sa.Column("player_id", sa.Integer),
        sa.Column("mission_id", sa.String(16)),
        sa.Column("listed", sa.Integer, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("reach", sa.Integer, nullable=False),
        sa.Column("score", sa.BigInteger, nullable=False),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.UniqueConstraint(
            "contest_id", "player_id", name="swingy_contest_tries_one_contest_id_player_id"
        ),
        sa.UniqueConstraint("mission_id", name="swingy_contest_tries_one_mission_id"),
        key("contest_tries", "contest_id", "contests", "CASCADE"),
        key("contest_tries", "player_id", "players", "SET NULL"),
        key("contest_tries", "mission_id", "missions", "SET NULL"),
        **TABLE,
    )
    for table, column in INDEXES:
        name, table = f"swingy_{table}_by_{column}", f"swingy_{table}"
        if name not in {each["name"] for each in sa.inspect(op.get_bind()).get_indexes(table)}:
            op.create_index(name, table, [column])
