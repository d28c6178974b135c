"""This adds graves, and the gold that avenging them has yet to pay.

It is safe to run again after an interruption.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

TABLE: dict[str, Any] = {
    "if_not_exists": True,
    "mysql_engine": "InnoDB",
    "mysql_charset": "utf8mb4",
    "mysql_collate": "utf8mb4_bin",
}
INDEXES = [
    ("graves", "owner", ["player_id", "closed_at"]),
    ("graves", "level", ["closed_at", "level", "created_at"]),
    ("graves", "hero_id", ["hero_id"]),
    ("graves", "mission_id", ["mission_id"]),
    ("grave_dues", "player_id", ["player_id"]),
]


def key(table: str, column: str, target: str, ondelete: str) -> sa.ForeignKeyConstraint:
    name = f"swingy_{table}_to_{column}"
    return sa.ForeignKeyConstraint([column], [f"swingy_{target}.id"], name, ondelete=ondelete)


def upgrade() -> None:
    op.create_table(
        "swingy_graves",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("player_id", sa.Integer),
        sa.Column("hero_id", sa.Integer),
        sa.Column("mission_id", sa.String(16), nullable=False),
        sa.Column("hero_class", sa.String(16), nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("killer", sa.String(16), nullable=False),
        sa.Column("epitaph", sa.String(16), nullable=False),
        sa.Column("share", sa.BigInteger, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("closed_at", sa.BigInteger, nullable=False),
        sa.Column("avenged_in", sa.String(16)),
        key("graves", "player_id", "players", "SET NULL"),
        key("graves", "hero_id", "heroes", "SET NULL"),
        **TABLE,
    )
    op.create_table(
        "swingy_grave_dues",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("gold", sa.BigInteger, nullable=False),
        key("grave_dues", "player_id", "players", "CASCADE"),
        **TABLE,
    )
    for table, by, columns in INDEXES:
        name, table = f"swingy_{table}_by_{by}", f"swingy_{table}"
        if name not in {each["name"] for each in sa.inspect(op.get_bind()).get_indexes(table)}:
            op.create_index(name, table, columns)
