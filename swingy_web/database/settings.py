"""All servers of a game must agree on these settings."""

import secrets

from sqlalchemy import Executable, delete, insert, select

from swingy_web.database.models import SettingRow
from swingy_web.database.transactions import locked
from swingy_web.extensions import db

SECRET_KEY = "secret_key"


def read(name: str) -> str:
    return db.session.scalar(select(SettingRow.value).where(SettingRow.name == name)) or ""


def read_all(*names: str) -> list[str]:
    wanted = select(SettingRow.name, SettingRow.value).where(SettingRow.name.in_(names))
    found = dict(db.session.execute(wanted).all())
    return [found.get(name, "") for name in names]


def write(name: str, value: str) -> None:
    db.session.merge(SettingRow(name=name, value=value))


def lock() -> None:
    """This is the game's one lock for work that must be done by one transaction at a time."""
    locked(select(SettingRow.name).where(SettingRow.name == SECRET_KEY))


def trial_writes() -> list[Executable]:
    """These statements change nothing in the end, and fail wherever a turn could not be saved."""
    name = f"trial {secrets.token_hex(8)}"
    return [
        insert(SettingRow).values(name=name, value=""),
        delete(SettingRow).where(SettingRow.name == name),
    ]
