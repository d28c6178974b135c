"""This adds the table that logs are packed into. A running server fills it, a step at a time.

It is safe to run again after an interruption.
"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.mysql import MEDIUMBLOB

revision = "0013"
down_revision = "0012"

TABLE, INDEX = "swingy_chapters", "swingy_chapters_by_played_at"


def upgrade() -> None:
    op.create_table(
        TABLE,
        sa.Column("mission_id", sa.String(16), primary_key=True),
        sa.Column("first_turn", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("commands", sa.LargeBinary, nullable=False),
        sa.Column("entries", sa.LargeBinary().with_variant(MEDIUMBLOB(), "mysql"), nullable=False),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(
            ["mission_id"], ["swingy_missions.id"], f"{TABLE}_to_mission_id", ondelete="CASCADE"
        ),
        if_not_exists=True,
        mysql_engine="InnoDB",
        mysql_charset="utf8mb4",
        mysql_collate="utf8mb4_bin",
    )
    if INDEX not in {each["name"] for each in sa.inspect(op.get_bind()).get_indexes(TABLE)}:
        op.create_index(INDEX, TABLE, ["played_at"])
