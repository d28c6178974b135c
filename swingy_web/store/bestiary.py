"""The villains that each player has met."""

from typing import NamedTuple

from sqlalchemy import bindparam, case, insert, select, update

from swingy_web.store.database import execute
from swingy_web.store.prepared import Prepared
from swingy_web.store.tables import bestiary


class Entry(NamedTuple):
    kind: str
    top_rank: int
    beaten: int


_OWN = bestiary.c.player_id == bindparam("player")
_ADD = Prepared(insert(bestiary))
_ADD_TO = Prepared(
    update(bestiary)
    .where(_OWN, bestiary.c.kind == bindparam("villain"))
    .values(
        top_rank=case(
            (bestiary.c.top_rank < bindparam("rank"), bindparam("rank")), else_=bestiary.c.top_rank
        ),
        beaten=bestiary.c.beaten + bindparam("more"),
    )
)


def of_player(player_id: int) -> list[Entry]:
    statement = select(*bestiary.c[Entry._fields]).where(_OWN)
    return [Entry(*row) for row in execute(statement, {"player": player_id})]


def note(player_id: int, entry: Entry) -> None:
    """The player's row must be locked."""
    added = _ADD_TO(player=player_id, villain=entry.kind, rank=entry.top_rank, more=entry.beaten)
    if not added.changed:
        _ADD(player_id=player_id, **entry._asdict())
