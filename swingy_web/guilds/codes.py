"""A player joins a guild by its code, which can be read aloud or copied from a board."""

import re
import secrets

from sqlalchemy import select

from swingy_web.accounts import throttle
from swingy_web.accounts.sign_ins import Player
from swingy_web.accounts.throttle import Caller
from swingy_web.errors import BadInput
from swingy_web.extensions import db
from swingy_web.guilds.models import GuildRow

WRONG = "No guild has that code. Check each letter, or ask its founder whether it has changed."

_LETTERS, _LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10  # No two of them look alike.


def new() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def cleaned(typed: str) -> str:
    """Case, spaces and dashes make no difference, and the whole link will do."""
    return re.sub("[^a-z0-9]", "", typed.strip(" /").rpartition("/")[2].lower())


def guild_with(caller: Caller, player: Player | None, typed: str) -> int:
    """Only wrong codes count, and a player has too few tries to use up those of their class."""
    wanted = select(GuildRow.id).filter_by(code=cleaned(typed))

    def is_right() -> bool:
        return db.session.scalar(wanted) is not None

    guessed = throttle.guess_long_code(caller, player.id if player else None, is_right)
    if not (guessed and (guild_id := db.session.scalar(wanted))):
        raise BadInput(WRONG)
    return guild_id
