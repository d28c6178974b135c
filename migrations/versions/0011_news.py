"""Workers pass news on and say who is online. A seat knows whether a link shows it.

It is safe to run again after an interruption.
"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.mysql import MEDIUMBLOB

revision = "0011"
down_revision = "0010"


def table(name: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        *columns,
        if_not_exists=True,
        mysql_engine="InnoDB",
        mysql_charset="utf8mb4",
        mysql_collate="utf8mb4_bin",
    )


def upgrade() -> None:
    table(
        "swingy_bulletins",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("channel", sa.String(64), nullable=False),
        sa.Column("event", sa.String(32), nullable=False),
        sa.Column("data", sa.Text),
        sa.Column("unheard_by", sa.Text),
        sa.Column("author_id", sa.Integer),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    table(
        "swingy_attendance",
        sa.Column("worker", sa.String(16), primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("report", sa.LargeBinary().with_variant(MEDIUMBLOB(), "mysql"), nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )

    present = {each["name"] for each in sa.inspect(op.get_bind()).get_columns("swingy_seats")}
    if "watched" not in present:
        watched = sa.Column("watched", sa.Integer, nullable=False, server_default="0")
        op.add_column("swingy_seats", watched)
    seats = sa.table("swingy_seats", *map(sa.column, ("mission_id", "seat", "watched")))
    shares = sa.table("swingy_shares", *map(sa.column, ("mission_id", "seat")))
    shared = sa.exists().where(
        shares.c.mission_id == seats.c.mission_id, shares.c.seat == seats.c.seat
    )
    op.execute(seats.update().where(shared).values(watched=1))
