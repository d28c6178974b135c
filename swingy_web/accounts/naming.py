"""This finds a player by name, and gives one a name that imitates nobody's."""

import re

from sqlalchemy import select

from swingy_web.accounts import kept_names, names
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.players import Account
from swingy_web.database import settings
from swingy_web.errors import BadInput
from swingy_web.extensions import db

_OF_A_GUEST = re.compile("guest-([0-9]+)")


def handle(player: PlayerRow) -> str:
    """The host knows a player by this."""
    return player.name or of_guest(player.id)


def of_guest(player_id: int) -> str:
    return f"guest-{player_id}"


def find_guest(name: str) -> Account | None:
    found = _OF_A_GUEST.fullmatch(names.reading(name))
    guest = db.session.get(PlayerRow, int(found[1])) if found and len(found[1]) < 10 else None
    return Account.of(guest) if guest and guest.name is None else None


def find(name: str) -> Account | None:
    """Old names may read alike, so the one that was typed comes before one that only reads so."""
    keys = names.keys(name)
    if exact := db.session.scalar(select(PlayerRow).filter_by(name_key=keys.name_key)):
        return Account.of(exact)
    near = select(PlayerRow).filter_by(name_caseless_look=keys.name_caseless_look)
    reading = names.reading(name)
    same = [each for each in db.session.scalars(near) if names.reading(each.name or "") == reading]
    return Account.of(same[0]) if len(same) == 1 else None


def give(player: PlayerRow, name: str) -> None:
    """The player must be locked."""
    if _OF_A_GUEST.fullmatch(names.reading(name)):
        raise BadInput("Names like that are kept for guests. Choose another.")
    keys = names.keys(name)
    settings.lock()  # No unique index keeps look-alikes apart, so names are given one at a time.
    alike = select(PlayerRow.id).where(
        (PlayerRow.name_key == keys.name_key)
        | (PlayerRow.name_look == keys.name_look)
        | (PlayerRow.name_caseless_look == keys.name_caseless_look)
    )
    is_taken = db.session.scalar(alike.where(PlayerRow.id != player.id))
    if is_taken or kept_names.was_anothers(player.id, name):
        raise BadInput(
            "That name is taken, or looks too like one that is. Choose another, or sign in."
        )
    player.name = name
    player.name_key, player.name_look, player.name_caseless_look = keys
