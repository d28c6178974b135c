"""This notes the tales that each player has met. It is safe to run again after an interruption."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "swingy_tales",
        sa.Column("player_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("tale", sa.String(16), primary_key=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["swingy_players.id"], "swingy_tales_to_player_id", ondelete="CASCADE"
        ),
        if_not_exists=True,
        mysql_engine="InnoDB",
        mysql_charset="utf8mb4",
        mysql_collate="utf8mb4_bin",
    )
