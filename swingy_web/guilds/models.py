"""These tables hold the guilds and their members."""

from sqlalchemy import Index, String
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, Code, Digest, part_of
from swingy_web.extensions import db


class GuildRow(db.Model):
    """It is locked after players, missions and heroes. `wins` counts those of the `week`."""

    __tablename__ = "swingy_guilds"
    __table_args__ = (Index("swingy_guilds_by_wins", "week", "wins"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(60))
    name_key: Mapped[Digest] = mapped_column(unique=True)
    name_look: Mapped[Digest] = mapped_column(unique=True)
    name_caseless_look: Mapped[Digest] = mapped_column(unique=True)
    picture: Mapped[Code]
    colour: Mapped[Code]
    code: Mapped[Code] = mapped_column(unique=True)
    week: Mapped[Code]
    wins: Mapped[int]
    created_at: Mapped[BigInt]


class GuildMemberRow(db.Model):
    """A player is in one guild at most. A guild has one founder, and its row guards these."""

    __tablename__ = "swingy_guild_members"

    id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(part_of("guilds"), index=True)
    player_id: Mapped[int] = mapped_column(part_of("players"), unique=True)
    founder: Mapped[int]
