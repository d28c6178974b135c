"""The workers of all servers tell each other what has happened through these tables."""

from sqlalchemy import BigInteger, Integer, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.clock import DatabaseNow
from swingy_web.database.columns import BigInt, Code, Save
from swingy_web.extensions import db


class BulletinRow(db.Model):
    """This is one piece of news. With no `event`, it has the workers check who may hear it."""

    __tablename__ = "swingy_bulletins"

    id: Mapped[int] = mapped_column(
        BigInteger().with_variant(Integer(), "sqlite"), primary_key=True
    )
    channel: Mapped[str] = mapped_column(String(64))
    event: Mapped[str] = mapped_column(String(32))
    data: Mapped[str | None] = mapped_column(Text)
    unheard_by: Mapped[str | None] = mapped_column(Text)  # These are players' ids, with spaces.
    # A foreign key would make the news wait for that player's lock.
    author_id: Mapped[int | None]
    created_at: Mapped[BigInt] = mapped_column(default=DatabaseNow())


class AttendanceRow(db.Model):
    """One worker lists whom it is serving. The row lapses unless the worker renews it."""

    __tablename__ = "swingy_attendance"

    worker: Mapped[Code] = mapped_column(primary_key=True)
    version: Mapped[BigInt]
    report: Mapped[Save]
    expires_at: Mapped[BigInt]
