"""A player may take only so many turns a second, whichever workers serve them.

`PlayerRow.pace` holds a second and the turns taken in it as one number, so that one statement
can check it and count it up.
"""

from sqlalchemy import bindparam, case, update

from swingy_web.accounts import players
from swingy_web.accounts.models import PlayerRow
from swingy_web.database import clock
from swingy_web.database.fast_path import Compiled, Statement
from swingy_web.errors import TooFast

_A_SECOND = 1_000_000
_THIS_SECOND = PlayerRow.pace.between(bindparam("second"), bindparam("full"))
_COUNT = Compiled(
    update(PlayerRow)
    .where(PlayerRow.id == bindparam("player"), PlayerRow.revision == bindparam("known"))
    .where(~PlayerRow.pace.between(bindparam("crowded"), bindparam("full")))
    .values(
        pace=case((_THIS_SECOND, PlayerRow.pace + bindparam("turns")), else_=bindparam("first"))
    )
)


def count_turns(player_id: int, revision: int | None, turns: int, most: int) -> Statement:
    """This locks the player. It fails if they are out of turns, past `revision` or gone."""
    second = clock.now() * _A_SECOND
    too_fast = TooFast(f"That is more than {most} turns a second. Slow down.", 1)
    full = second + most
    marks = {"second": second, "first": second + turns, "crowded": full - turns + 1, "full": full}
    return _COUNT(too_fast, player=player_id, known=revision, turns=turns, **marks)


def count_signal(player_id: int, most: int) -> None:
    """A signal counts as a turn does, and also locks the player."""
    player, second = players.lock(player_id), clock.now() * _A_SECOND
    if player.pace == second + most:
        raise TooFast("Give the others a moment to read.", 1)
    player.pace = player.pace + 1 if second <= player.pace < second + most else second + 1


def last_turn_at(player: PlayerRow) -> int:
    """This is 0 if they have never taken one."""
    return player.pace // _A_SECOND
