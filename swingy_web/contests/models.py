"""These tables hold the contests, and each player's one try."""

from sqlalchemy import String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database import clock
from swingy_web.database.columns import BigInt, Code, part_of, pointing_at
from swingy_web.extensions import db
from swingy_web.schemas.contests import State


class ContestRow(db.Model):
    """It is locked after players and missions. Nothing is written when its time runs out."""

    __tablename__ = "swingy_contests"

    id: Mapped[Code] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(60))
    kind: Mapped[Code]
    hero_class: Mapped[Code]
    level: Mapped[int]
    minutes: Mapped[int]
    for_everyone: Mapped[int]  # A contest whose guild has ended is for nobody.
    guild_id: Mapped[int | None] = mapped_column(pointing_at("guilds"), index=True)
    seed: Mapped[str] = mapped_column(String(64))
    board_key: Mapped[Code] = mapped_column(unique=True)  # It opens the scoreboard.
    created_at: Mapped[BigInt]
    started_at: Mapped[BigInt | None]
    ends_at: Mapped[BigInt | None]

    @property
    def seconds_left(self) -> int:
        if self.ends_at is None:
            return self.minutes * clock.MINUTE
        return max(0, self.ends_at - clock.now())

    @property
    def state(self) -> State:
        return "waiting" if self.ends_at is None else "running" if self.seconds_left else "over"


class TryRow(db.Model):
    """Its player's lock guards it. It outlives them, so that final places never move.

    `reach` is the furthest that it has come. `seconds` is how long the contest had run when that
    or the score last changed. A try that is not `listed` is out of the contest.
    """

    __tablename__ = "swingy_contest_tries"
    __table_args__ = (UniqueConstraint("contest_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    contest_id: Mapped[Code] = mapped_column(part_of("contests"))
    player_id: Mapped[int | None] = mapped_column(pointing_at("players"), index=True)
    mission_id: Mapped[Code | None] = mapped_column(pointing_at("missions"), unique=True)
    listed: Mapped[int]
    status: Mapped[Code]
    reach: Mapped[int]
    score: Mapped[BigInt]
    seconds: Mapped[int]
