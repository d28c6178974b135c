"""This adds the inbox, blocks, unseen players, revenge, and when each hero last set out.

It is safe to run again after an interruption.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

TABLE: dict[str, Any] = {
    "if_not_exists": True,
    "mysql_engine": "InnoDB",
    "mysql_charset": "utf8mb4",
    "mysql_collate": "utf8mb4_bin",
}


def to_players(table: str, column: str, ondelete: str = "CASCADE") -> sa.ForeignKeyConstraint:
    name = f"swingy_{table}_to_{column}"
    return sa.ForeignKeyConstraint([column], ["swingy_players.id"], name, ondelete=ondelete)


def upgrade() -> None:
    for table, column in (
        ("swingy_players", sa.Column("unseen", sa.Integer, nullable=False, server_default="0")),
        (
            "swingy_heroes",
            sa.Column("set_out_at", sa.BigInteger, nullable=False, server_default="0"),
        ),
        ("swingy_challenges", sa.Column("party", sa.LargeBinary)),
    ):
        if column.name not in {it["name"] for it in sa.inspect(op.get_bind()).get_columns(table)}:
            op.add_column(table, column)
    op.create_table(
        "swingy_blocks",
        sa.Column("player_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("other_id", sa.Integer, primary_key=True, autoincrement=False),
        to_players("blocks", "player_id"),
        to_players("blocks", "other_id"),
        **TABLE,
    )
    op.create_table(
        "swingy_notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("topic", sa.String(16), nullable=False),
        sa.Column("other_id", sa.Integer),
        sa.Column("about", sa.String(16), nullable=False),
        sa.Column("amount", sa.BigInteger, nullable=False),
        sa.Column("detail", sa.String(200), nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        to_players("notices", "player_id"),
        to_players("notices", "other_id", "SET NULL"),
        sqlite_autoincrement=True,  # A player clears up to an id, so none may be used again.
        **TABLE,
    )
    for table, name in (
        ("swingy_players", "unseen"),
        ("swingy_blocks", "other_id"),
        ("swingy_notices", "player_id"),
        ("swingy_notices", "other_id"),
        ("swingy_notices", "about"),
    ):
        title = f"{table}_by_{name}"
        if title not in {each["name"] for each in sa.inspect(op.get_bind()).get_indexes(table)}:
            op.create_index(title, table, [name])
