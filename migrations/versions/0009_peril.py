"""A hero opens Perils and is introduced to new things, and a party and a mission have a Peril.

A mission that was begun before this has none, which marks its score as one that grew with level.
It is safe to run again after an interruption.
"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table, column in (
        ("swingy_heroes", sa.Column("perils", sa.String(400), nullable=False, server_default="")),
        ("swingy_heroes", sa.Column("told", sa.String(2000), nullable=False, server_default="")),
        ("swingy_parties", sa.Column("peril", sa.Integer, nullable=False, server_default="0")),
        ("swingy_missions", sa.Column("peril", sa.Integer)),
    ):
        present = {each["name"] for each in sa.inspect(op.get_bind()).get_columns(table)}
        if column.name not in present:
            op.add_column(table, column)
