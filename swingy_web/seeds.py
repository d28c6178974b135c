"""All of the game's luck begins here, so that a test can fix it in one place."""

import secrets


def fresh() -> str:
    """The result is a seed for dice that nobody can guess."""
    return secrets.token_hex(16)
