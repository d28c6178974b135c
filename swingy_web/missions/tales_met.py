"""Each player's tales are noted as they are met, so that later missions tell the others first."""

from collections.abc import Collection

from msgspec.structs import replace
from sqlalchemy import select

from swingy_web.accounts import hooks as account_hooks
from swingy_web.extensions import db
from swingy_web.game.core.options import Options
from swingy_web.missions import hooks
from swingy_web.missions.models import TaleRow


def added_to(options: Options, player_ids: Collection[int]) -> Options:
    """In co-op a tale is familiar if any of the players has met it."""
    return replace(options, familiar=tuple(sorted(_met_by(player_ids))))


@hooks.played.subscribe(order=15)
def _note_tales(played: hooks.Played) -> None:
    if tales := {tale for event in played.record.events if (tale := event.tale_met())}:
        for player_id in played.mission.player_ids():
            _note(player_id, tales)


@account_hooks.merging.subscribe(order=35)
def _hand_over(merger: account_hooks.Merger) -> None:
    _note(merger.heir_id, _met_by([merger.guest_id]))


def _met_by(player_ids: Collection[int]) -> set[str]:
    return set(db.session.scalars(select(TaleRow.tale).where(TaleRow.player_id.in_(player_ids))))


def _note(player_id: int, tales: set[str]) -> None:
    """The player must be locked."""
    new = tales - _met_by([player_id])
    db.session.add_all(TaleRow(player_id=player_id, tale=tale) for tale in sorted(new))
    db.session.flush()
