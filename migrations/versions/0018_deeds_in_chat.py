"""A message may tell of a great deed. It is safe to run again after an interruption."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    present = {each["name"] for each in sa.inspect(op.get_bind()).get_columns("swingy_messages")}
    if "deed" not in present:
        deed = sa.Column("deed", sa.Integer, nullable=False, server_default="0")
        op.add_column("swingy_messages", deed)
