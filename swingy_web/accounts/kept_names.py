"""A name that the host has changed stays changed, until the host frees the player's names."""

from sqlalchemy import delete, select, update

from swingy_web.accounts import hooks, names
from swingy_web.accounts.models import KeptNameRow
from swingy_web.errors import BadInput
from swingy_web.extensions import db


def keep(player_id: int, old_name: str, hero_id: int | None = None) -> None:
    """The player must be locked. With no `hero_id`, the old name was the account's."""
    whose = {"player_id": player_id, "hero_id": hero_id, "of_hero": hero_id is not None}
    db.session.add_all(KeptNameRow(old_key=key, **whose) for key in {*names.keys(old_name)})


def free(player_id: int) -> None:
    db.session.execute(delete(KeptNameRow).filter_by(player_id=player_id))


def of_player(player_id: int) -> set[int | None]:
    """These heroes' names are kept. None stands for the account, or for a hero who is gone."""
    return set(db.session.scalars(select(KeptNameRow.hero_id).filter_by(player_id=player_id)))


def old_keys(player_id: int) -> set[str]:
    """These are the keys of the names that the host has taken from a player."""
    return set(db.session.scalars(select(KeptNameRow.old_key).filter_by(player_id=player_id)))


def was_anothers(player_id: int, name: str) -> bool:
    """The host has taken this name from some other account."""
    found = select(KeptNameRow.id).filter_by(of_hero=0).where(KeptNameRow.player_id != player_id)
    return bool(db.session.scalar(found.where(KeptNameRow.old_key.in_(names.keys(name))).limit(1)))


def check(player_id: int, name: str, hero_id: int | None = None) -> None:
    """This refuses a name that a player may not give to that hero, a new one or their account."""
    if hero_id and hero_id in of_player(player_id):
        raise BadInput("The host chose this hero's name, and only the host can change it.")
    if (withdrawn := old_keys(player_id)) and names.is_taken(name, withdrawn):
        raise BadInput("The host has taken that name from you. Choose another.")


@hooks.merging.subscribe(order=8)
def _hand_over(merger: hooks.Merger) -> None:
    own = update(KeptNameRow).filter_by(player_id=merger.guest_id)
    db.session.execute(own.values(player_id=merger.heir_id))
