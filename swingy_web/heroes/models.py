"""These tables hold the heroes, and every change to what they own."""

from sqlalchemy import BigInteger, Integer, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web import seeds
from swingy_web.accounts.models import KeptByWorkers
from swingy_web.database.columns import BigInt, Code, Digest, part_of, pointing_at
from swingy_web.extensions import db
from swingy_web.game.core.heroes import level_of
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.lessons import Pupil
from swingy_web.game.core.training import Training


class HeroRow(KeptByWorkers, db.Model):
    """One column names the hero's mission, so a hero cannot be on two."""

    __tablename__ = "swingy_heroes"
    __table_args__ = (UniqueConstraint("player_id", "name_key"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(part_of("players"), active_history=True)
    name: Mapped[str] = mapped_column(String(60))
    name_key: Mapped[Digest]
    hero_class: Mapped[Code]
    experience: Mapped[BigInt]
    gold: Mapped[BigInt]
    # These two hold item ids, with spaces between.
    worn: Mapped[str] = mapped_column(String(200), server_default="")
    pack: Mapped[str] = mapped_column(String(1000), server_default="")
    # It counts the changes to whatever a trade depends on: the kit, the level and the talents.
    revision: Mapped[int] = mapped_column(server_default="0")
    sold: Mapped[str] = mapped_column(String(40), server_default="")  # This sale can be undone.
    muster: Mapped[bytes | None]  # These hirelings wait for the hero.
    mission_id: Mapped[Code | None] = mapped_column(pointing_at("missions"), index=True)
    created_at: Mapped[BigInt]
    set_out_at: Mapped[BigInt] = mapped_column(server_default="0")
    # These two hold talents' ids, with spaces between.
    talents: Mapped[str] = mapped_column(String(600), server_default="")
    offered: Mapped[str] = mapped_column(String(1600), server_default="")
    picks: Mapped[int] = mapped_column(server_default="0")
    perils: Mapped[str] = mapped_column(String(400), server_default="")  # `perils.py` reads it.
    # This holds the ids of the introductions that the hero has had, with spaces between.
    told: Mapped[str] = mapped_column(String(2000), server_default="")
    # This secret fixes the talents that the hero is offered, and the smith's rolls.
    seed: Mapped[str] = mapped_column(String(40), server_default="", default=lambda: seeds.fresh())

    @property
    def kit(self) -> Kit:
        return Kit(self.gold, tuple(self.worn.split()), tuple(self.pack.split()))

    @property
    def training(self) -> Training:
        return Training(tuple(self.talents.split()), tuple(self.offered.split()), self.picks)

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.hero_class, level_of(self.experience), self.seed, self.training)


class LedgerRow(db.Model):
    """`what` is experience, gold or an item's id. The row outlives the mission that it names."""

    __tablename__ = "swingy_ledger"

    id: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    hero_id: Mapped[int] = mapped_column(part_of("heroes"), index=True)
    what: Mapped[str] = mapped_column(String(40))
    amount: Mapped[BigInt]
    reason: Mapped[Code]
    mission_id: Mapped[Code | None] = mapped_column(index=True)
    turn: Mapped[int | None]
    created_at: Mapped[BigInt]
