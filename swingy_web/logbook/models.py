"""This table holds what the hosts have done."""

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, pointing_at
from swingy_web.extensions import db


class EntryRow(db.Model):
    """The host's and the player's names are looked up when it is shown, so they go with them."""

    __tablename__ = "swingy_logbook"

    id: Mapped[int] = mapped_column(primary_key=True)
    by_command: Mapped[int]
    host_id: Mapped[int | None] = mapped_column(pointing_at("players"), index=True)
    words: Mapped[str] = mapped_column(String(200))
    player_id: Mapped[int | None] = mapped_column(pointing_at("players"), index=True)
    detail: Mapped[str] = mapped_column(String(300))
    created_at: Mapped[BigInt]
