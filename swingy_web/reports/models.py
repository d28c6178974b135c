"""This table holds the reports that the host has yet to dismiss."""

from sqlalchemy import Text
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, part_of, pointing_at
from swingy_web.extensions import db


class ReportRow(db.Model):
    """A report is of one message, one player's names or one guild's name, and goes with that.

    `names` are as the reporter saw them, since a hero can be renamed.
    """

    __tablename__ = "swingy_reports"

    id: Mapped[int] = mapped_column(primary_key=True)
    reporter_id: Mapped[int | None] = mapped_column(pointing_at("players"), index=True)
    message_id: Mapped[int | None] = mapped_column(part_of("messages"), index=True)
    player_id: Mapped[int | None] = mapped_column(part_of("players"), index=True)
    guild_id: Mapped[int | None] = mapped_column(part_of("guilds"), index=True)
    names: Mapped[str | None] = mapped_column(Text)
    created_at: Mapped[BigInt]
