"""These tables hold the players, and their ways into the game."""

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from swingy_web.database.columns import BigInt, Digest, part_of, pointing_at
from swingy_web.extensions import db


class KeptByWorkers:
    """A worker that keeps a mission between turns goes by rows of this kind: see `revisions`.

    Their `player_id` needs `active_history`, so that a row that is handed over names both owners.
    """


class PlayerRow(KeptByWorkers, db.Model):
    """A guest has no name, password or recovery code."""

    __tablename__ = "swingy_players"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str | None] = mapped_column(String(60))
    name_key: Mapped[Digest | None] = mapped_column(unique=True)
    # These two are not unique, since names that look alike were once allowed.
    name_look: Mapped[Digest | None] = mapped_column(index=True)
    name_caseless_look: Mapped[Digest | None] = mapped_column(index=True)
    password_hash: Mapped[str | None] = mapped_column(String(255))
    recovery_hash: Mapped[Digest | None]
    pace: Mapped[BigInt]
    banned: Mapped[int] = mapped_column(server_default="0")
    # A guest has no other way back in, so their token waits here while they are banned.
    banned_token_hash: Mapped[Digest | None]
    unseen: Mapped[int] = mapped_column(server_default="0", index=True)  # In the Town, that is.
    muted: Mapped[int] = mapped_column(server_default="0")
    host: Mapped[int] = mapped_column(server_default="0")
    unlocked_until: Mapped[BigInt] = mapped_column(server_default="0")
    wins: Mapped[int] = mapped_column(server_default="0")  # This count outlives the heroes.
    revision: Mapped[BigInt] = mapped_column(server_default="0")
    created_at: Mapped[BigInt]


class SignInRow(KeptByWorkers, db.Model):
    """A sign-in is a row, so it outlasts a restart and can be revoked."""

    __tablename__ = "swingy_sign_ins"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(part_of("players"), index=True, active_history=True)
    token_hash: Mapped[Digest] = mapped_column(unique=True)
    device: Mapped[str] = mapped_column(String(60))
    created_at: Mapped[BigInt]
    used_at: Mapped[BigInt] = mapped_column(index=True)


class DeviceRow(db.Model):
    """A browser or console has signed in to an account. The row outlives its sign-ins."""

    __tablename__ = "swingy_devices"

    player_id: Mapped[int] = mapped_column(part_of("players"), primary_key=True)
    key_hash: Mapped[Digest] = mapped_column(primary_key=True)
    used_at: Mapped[BigInt]


class BlockRow(db.Model):
    """The player has blocked the other."""

    __tablename__ = "swingy_blocks"

    player_id: Mapped[int] = mapped_column(part_of("players"), primary_key=True)
    other_id: Mapped[int] = mapped_column(part_of("players"), primary_key=True, index=True)


class BarRow(db.Model):
    """The browser that holds this token or device's key was a banned player's."""

    __tablename__ = "swingy_bars"

    player_id: Mapped[int] = mapped_column(part_of("players"), primary_key=True)
    key_hash: Mapped[Digest] = mapped_column(primary_key=True, index=True)
    until: Mapped[BigInt]


class KeptNameRow(db.Model):
    """The host has renamed a player or their hero. The old name has a row for each of its keys."""

    __tablename__ = "swingy_kept_names"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(part_of("players"), index=True)
    of_hero: Mapped[int]
    hero_id: Mapped[int | None] = mapped_column(pointing_at("heroes"), index=True)
    old_key: Mapped[Digest] = mapped_column(index=True)


class VisitRow(db.Model):
    """It has no foreign key, so a day's figures outlive its players and its missions."""

    __tablename__ = "swingy_visits"

    day: Mapped[BigInt] = mapped_column(primary_key=True, autoincrement=False)
    player_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, index=True)
    missions: Mapped[int]


class ThrottleRow(db.Model):
    """Attempts are counted in the database, so that every worker sees the same."""

    __tablename__ = "swingy_throttles"

    id: Mapped[Digest] = mapped_column(primary_key=True)
    attempts: Mapped[int]
    expires_at: Mapped[BigInt] = mapped_column(index=True)
