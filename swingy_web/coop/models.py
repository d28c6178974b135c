"""These tables hold co-op parties while they gather."""

from sqlalchemy import Index, String
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, Code, part_of
from swingy_web.extensions import db


class PartyRow(db.Model):
    """`created_at` moves on whenever the party is put on the tavern's list, or taken off it."""

    __tablename__ = "swingy_parties"
    __table_args__ = (
        Index("swingy_parties_by_opening", "is_open", "created_at"),
        Index("swingy_parties_by_age", "mission_id", "created_at"),
    )

    id: Mapped[Code] = mapped_column(primary_key=True)
    is_open: Mapped[int]
    map: Mapped[str] = mapped_column(String(40))
    peril: Mapped[int] = mapped_column(server_default="0")
    mission_id: Mapped[Code | None] = mapped_column(part_of("missions"), index=True)
    created_at: Mapped[BigInt]


class PartyMemberRow(db.Model):
    """The member who joined first leads the party."""

    __tablename__ = "swingy_party_members"

    id: Mapped[int] = mapped_column(primary_key=True)
    party_id: Mapped[Code] = mapped_column(part_of("parties"), index=True)
    hero_id: Mapped[int] = mapped_column(part_of("heroes"), index=True)
