"""These tables hold the ratings, the parties left standing, and the challenges fought."""

from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, Code, part_of, pointing_at
from swingy_web.extensions import db


class RatingRow(db.Model):
    """`party` is the copy that the player has left standing in the Arena."""

    __tablename__ = "swingy_ratings"

    player_id: Mapped[int] = mapped_column(
        part_of("players"), primary_key=True, autoincrement=False
    )
    rating: Mapped[int] = mapped_column(index=True)
    party: Mapped[bytes | None]


class ChallengeRow(db.Model):
    """`won` and `points` are the challenger's, and are None until the fight is over.

    The row outlives its mission, so that deleting a hero does not make an opponent new again.
    `party` is a copy of the challenger's, kept until a beaten defender has had their revenge.
    """

    __tablename__ = "swingy_challenges"

    id: Mapped[int] = mapped_column(primary_key=True)
    mission_id: Mapped[Code | None] = mapped_column(pointing_at("missions"), index=True)
    challenger_id: Mapped[int | None] = mapped_column(pointing_at("players"), index=True)
    defender_id: Mapped[int] = mapped_column(part_of("players"), index=True)
    stake: Mapped[int]
    won: Mapped[int | None]
    points: Mapped[int | None]
    party: Mapped[bytes | None]
    created_at: Mapped[BigInt]
