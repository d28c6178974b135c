"""Swingy says no with these errors. Each message is written for the person who will read it."""

NOTHING_HERE = "There is nothing at this address."


class SetupError(Exception):
    """The game cannot start. The message names the cause and the remedy."""


class Refusal(Exception):
    """The request changed nothing."""

    status = 422


class BadInput(Refusal):
    """A name, password or command cannot be accepted."""


class NotSignedIn(Refusal):
    status = 401


class Banned(NotSignedIn):
    """A ban ended this sign-in."""


class Forbidden(Refusal):
    """The player is banned, is not admitted as a new one, or may not say that in chat."""

    status = 403


class NotFound(Refusal):
    """It is missing or someone else's. The two look alike, so that ids give nothing away."""

    status = 404


class Conflict(Refusal):
    status = 409


class StaleTurn(Conflict):
    """The mission is not at the turn that the command was meant for."""


class AlreadyOnMission(Conflict):
    def __init__(self, mission_id: str, why: str = "") -> None:
        super().__init__(why or "This hero is already on a mission. Finish or abandon it first.")
        self.mission_id = mission_id


class JustBegun(AlreadyOnMission):
    """The same start came twice, so the hero's mission is the one that was wanted."""


class TooFast(Refusal):
    status = 429

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(Refusal):
    """The database is away, or holds something that this version cannot read."""

    status = 503
