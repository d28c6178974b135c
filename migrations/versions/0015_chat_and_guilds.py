"""This adds chat, guilds, reports, muted players and banned guests.

It is safe to run again after an interruption.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

TABLE: dict[str, Any] = {
    "if_not_exists": True,
    "mysql_engine": "InnoDB",
    "mysql_charset": "utf8mb4",
    "mysql_collate": "utf8mb4_bin",
    "sqlite_autoincrement": True,  # A new guild with an old one's id would get its room.
}
NAME_KEYS = "name_key", "name_look", "name_caseless_look"


def link(table: str, column: str, to: str, ondelete: str = "CASCADE") -> sa.ForeignKeyConstraint:
    name = f"swingy_{table}_to_{column}"
    return sa.ForeignKeyConstraint([column], [f"swingy_{to}.id"], name, ondelete=ondelete)


def one(table: str, column: str) -> sa.UniqueConstraint:
    return sa.UniqueConstraint(column, name=f"swingy_{table}_one_{column}")


def upgrade() -> None:
    columns = sa.inspect(op.get_bind()).get_columns("swingy_players")
    for column in (
        sa.Column("muted", sa.Integer, nullable=False, server_default="0"),
        sa.Column("banned_token_hash", sa.String(64)),
    ):
        if column.name not in {each["name"] for each in columns}:
            op.add_column("swingy_players", column)
    op.create_table(
        "swingy_guilds",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String(60), nullable=False),
        *(sa.Column(name, sa.String(64), nullable=False) for name in NAME_KEYS),
        sa.Column("picture", sa.String(16), nullable=False),
        sa.Column("colour", sa.String(16), nullable=False),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("week", sa.String(16), nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        *(one("guilds", name) for name in (*NAME_KEYS, "code")),
        **TABLE,
    )
    op.create_table(
        "swingy_guild_members",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("founder", sa.Integer, nullable=False),
        one("guild_members", "player_id"),
        link("guild_members", "guild_id", "guilds"),
        link("guild_members", "player_id", "players"),
        **TABLE,
    )
    op.create_table(
        "swingy_messages",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("room", sa.String(24), nullable=False),
        sa.Column("author_id", sa.Integer, nullable=False),
        sa.Column("hero_id", sa.Integer),
        sa.Column("text", sa.String(300), nullable=False),
        sa.Column("request_hash", sa.String(64), nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        link("messages", "author_id", "players"),
        link("messages", "hero_id", "heroes", "SET NULL"),
        **TABLE,
    )
    op.create_table(
        "swingy_reports",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("reporter_id", sa.Integer),
        sa.Column("message_id", sa.Integer),
        sa.Column("player_id", sa.Integer),
        sa.Column("guild_id", sa.Integer),
        sa.Column("names", sa.Text),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        link("reports", "reporter_id", "players", "SET NULL"),
        link("reports", "message_id", "messages"),
        link("reports", "player_id", "players"),
        link("reports", "guild_id", "guilds"),
        **TABLE,
    )
    for table, name, indexed in (
        ("swingy_guilds", "wins", ["week", "wins"]),
        ("swingy_guild_members", "guild_id", ["guild_id"]),
        ("swingy_messages", "room", ["room", "id"]),
        ("swingy_messages", "author_id", ["author_id", "created_at"]),
        *(("swingy_messages", it, [it]) for it in ("hero_id", "request_hash", "created_at")),
        *(("swingy_reports", it, [it]) for it in ("reporter_id", "message_id")),
        *(("swingy_reports", it, [it]) for it in ("player_id", "guild_id")),
    ):
        title = f"{table}_by_{name}"
        if title not in {each["name"] for each in sa.inspect(op.get_bind()).get_indexes(table)}:
            op.create_index(title, table, indexed)
