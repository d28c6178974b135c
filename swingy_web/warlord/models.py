"""These tables hold each week's Warlord, and what each player has done to him."""

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, Code, pointing_at
from swingy_web.extensions import db


class WarlordRow(db.Model):
    """It is written once, after the week's first strike, and never changed."""

    __tablename__ = "swingy_warlords"

    week: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    warlord: Mapped[Code]
    health: Mapped[BigInt]


class StrikeRow(db.Model):
    """This adds up a player's strikes of one week. It outlives them, so that no wound heals.

    A player who has taken in a guest may have two, and each pays its own spoils.
    """

    __tablename__ = "swingy_strikes"
    __table_args__ = (
        Index("swingy_strikes_by_week", "week", "total"),
        Index("swingy_strikes_by_player_id", "player_id", "week"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    week: Mapped[int]
    player_id: Mapped[int | None] = mapped_column(pointing_at("players"))
    blows: Mapped[BigInt]
    earned: Mapped[BigInt]  # This goes on counting after his fall.
    # These are everybody's blows, as they were after this player's last. It is null until counted.
    total: Mapped[BigInt | None]
    # This mission dealt the last blow, of this size.
    mission_id: Mapped[Code | None]
    blow: Mapped[BigInt]
    spoils: Mapped[BigInt | None]  # It is null until he has fallen or his week is over.
    paid: Mapped[int]
