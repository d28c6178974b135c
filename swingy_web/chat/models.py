"""This table holds what has been said in every room."""

from sqlalchemy import Index, String
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, Digest, part_of, pointing_at
from swingy_web.extensions import db


class MessageRow(db.Model):
    """A message outlives its guild or party, so that breaking up hides nothing from a report.

    Names are looked up when it is shown. Only a guest's has a `hero_id`, to know them by.
    The text of a `deed` is the game's own, and tells what its author has done.
    """

    __tablename__ = "swingy_messages"
    __table_args__ = (
        Index("swingy_messages_by_room", "room", "id"),
        Index("swingy_messages_by_author_id", "author_id", "created_at"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    room: Mapped[str] = mapped_column(String(24))
    author_id: Mapped[int] = mapped_column(part_of("players"))
    hero_id: Mapped[int | None] = mapped_column(pointing_at("heroes"), index=True)
    text: Mapped[str] = mapped_column(String(300))
    deed: Mapped[int] = mapped_column(server_default="0")
    request_hash: Mapped[Digest] = mapped_column(index=True)
    created_at: Mapped[BigInt] = mapped_column(index=True)
