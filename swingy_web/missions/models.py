"""These tables hold the missions, who is on them, and their logs."""

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.accounts.models import KeptByWorkers
from swingy_web.database.columns import BigInt, Code, Save, part_of, pointing_at
from swingy_web.extensions import db

FORGOTTEN = b""
"""This is the state of a mission whose replay is no longer kept."""


class MissionRow(db.Model):
    """Every turn writes this row again. The last `state` is compressed when the log is packed."""

    __tablename__ = "swingy_missions"

    id: Mapped[Code] = mapped_column(primary_key=True)
    kind: Mapped[Code]
    mode: Mapped[Code] = mapped_column(server_default="")
    signals: Mapped[str] = mapped_column(String(100), server_default="")
    feats: Mapped[str] = mapped_column(String(1000), server_default="")  # `feats.py` reads it.
    status: Mapped[Code]
    turn: Mapped[int]
    score: Mapped[BigInt]
    ranked: Mapped[int] = mapped_column(server_default="1")  # It is 0 on a player's own map.
    peril: Mapped[int | None]  # It is null if the mission was begun when scores grew with level.
    seed: Mapped[str] = mapped_column(String(64))
    state: Mapped[Save]
    started_at: Mapped[BigInt]
    played_at: Mapped[BigInt]


class BoardRow(db.Model):
    """A board never changes. The options are those that were chosen for the mission, if any."""

    __tablename__ = "swingy_boards"

    mission_id: Mapped[Code] = mapped_column(part_of("missions"), primary_key=True)
    board: Mapped[Save]
    options: Mapped[Save | None]


class SeatRow(KeptByWorkers, db.Model):
    """`left_at_turn` is set when the party has gone on without the hero."""

    __tablename__ = "swingy_seats"

    mission_id: Mapped[Code] = mapped_column(part_of("missions"), primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int | None] = mapped_column(
        pointing_at("players"), index=True, active_history=True
    )
    hero_id: Mapped[int | None] = mapped_column(pointing_at("heroes"), index=True)
    left_at_turn: Mapped[int | None]
    watched: Mapped[int] = mapped_column(server_default="0")  # A shared link shows this seat.


class TurnRow(db.Model):
    """A turn has this row until it is packed into a chapter."""

    __tablename__ = "swingy_turns"

    mission_id: Mapped[Code] = mapped_column(part_of("missions"), primary_key=True)
    turn: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int]
    command: Mapped[str] = mapped_column(String(200))
    record: Mapped[Save]


class ChapterRow(db.Model):
    """`chapters.py` reads and writes it. `played_at` is the mission's, as it was packed."""

    __tablename__ = "swingy_chapters"

    mission_id: Mapped[Code] = mapped_column(part_of("missions"), primary_key=True)
    first_turn: Mapped[int] = mapped_column(primary_key=True)
    commands: Mapped[bytes]
    entries: Mapped[Save]
    played_at: Mapped[BigInt] = mapped_column(index=True)


class ErasureRow(db.Model):
    """This mission has been deleted, and its log is still being erased a part at a time."""

    __tablename__ = "swingy_erasures"

    mission_id: Mapped[Code] = mapped_column(part_of("missions"), primary_key=True)


class TaleRow(db.Model):
    """A player has met this tale, on any ranked mission."""

    __tablename__ = "swingy_tales"

    player_id: Mapped[int] = mapped_column(part_of("players"), primary_key=True)
    tale: Mapped[Code] = mapped_column(primary_key=True)
