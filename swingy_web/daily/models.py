"""This table holds each player's tries at the daily."""

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import Code, part_of
from swingy_web.extensions import db


class DailyRow(db.Model):
    """An `attempt` of 0 is practice that takes no place among the day's tries."""

    __tablename__ = "swingy_dailies"
    __table_args__ = (
        Index("swingy_dailies_by_player_id", "player_id", "day"),
        Index("swingy_dailies_by_day", "day", "attempt"),
    )

    mission_id: Mapped[Code] = mapped_column(part_of("missions"), primary_key=True)
    player_id: Mapped[int] = mapped_column(part_of("players"))
    day: Mapped[int]
    attempt: Mapped[int]
