"""This table holds the bounties that each player has been set."""

from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import Code, part_of
from swingy_web.extensions import db


class BountyRow(db.Model):
    """`paid` is the gold that it paid. The row outlives the mission that last advanced it."""

    __tablename__ = "swingy_bounties"

    player_id: Mapped[int] = mapped_column(part_of("players"), primary_key=True)
    day: Mapped[int] = mapped_column(primary_key=True)
    place: Mapped[int] = mapped_column(primary_key=True)
    bounty: Mapped[Code]
    progress: Mapped[int] = mapped_column(default=0)
    paid: Mapped[int | None]
    mission_id: Mapped[Code | None] = mapped_column(index=True)
