"""This table holds what each player has yet to clear from their inbox."""

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, Code, part_of, pointing_at
from swingy_web.extensions import db


class NoticeRow(db.Model):
    """The other player's name is looked up when the notice is shown, so it goes when they do."""

    __tablename__ = "swingy_notices"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(part_of("players"), index=True)
    topic: Mapped[Code]
    other_id: Mapped[int | None] = mapped_column(pointing_at("players"), index=True)
    about: Mapped[Code] = mapped_column(index=True)  # This is the id of a party, a mission or so.
    amount: Mapped[BigInt]
    detail: Mapped[str] = mapped_column(String(200))
    created_at: Mapped[BigInt]
