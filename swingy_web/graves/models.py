"""These tables hold the graves, and the gold that avenging them has yet to pay."""

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, Code, part_of, pointing_at
from swingy_web.extensions import db

OPEN = 0
"""This is the `closed_at` of a grave that still turns up in missions."""


class GraveRow(db.Model):
    """A grave outlives its owner, since a mission that holds it may yet avenge it."""

    __tablename__ = "swingy_graves"
    __table_args__ = (
        Index("swingy_graves_by_owner", "player_id", "closed_at"),
        Index("swingy_graves_by_level", "closed_at", "level", "created_at"),
    )

    id: Mapped[Code] = mapped_column(primary_key=True)
    player_id: Mapped[int | None] = mapped_column(pointing_at("players"))
    hero_id: Mapped[int | None] = mapped_column(pointing_at("heroes"), index=True)
    mission_id: Mapped[Code] = mapped_column(index=True)
    hero_class: Mapped[Code]
    level: Mapped[int]
    killer: Mapped[Code]
    epitaph: Mapped[Code]
    share: Mapped[BigInt]  # The owner gets this much gold, and so does the avenging party.
    created_at: Mapped[BigInt]
    closed_at: Mapped[BigInt]
    avenged_in: Mapped[Code | None]  # This is a mission's id.


class DueRow(db.Model):
    """This gold waits for one of the player's heroes to be at home. Paying it deletes the row."""

    __tablename__ = "swingy_grave_dues"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(part_of("players"), index=True)
    gold: Mapped[BigInt]
