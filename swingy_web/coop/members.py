"""This keeps track of who is in which party, as heroes and players come and go."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Select, delete, exists, select

from swingy_web.accounts import cleanup
from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts.models import PlayerRow
from swingy_web.coop.models import PartyMemberRow, PartyRow
from swingy_web.coop.news import announce
from swingy_web.database import clock
from swingy_web.database.transactions import locked, transaction
from swingy_web.errors import NotFound
from swingy_web.extensions import db
from swingy_web.heroes import hooks as hero_hooks
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.inbox import service as inbox
from swingy_web.inbox import topics
from swingy_web.inbox.topics import Topic
from swingy_web.missions import hooks as mission_hooks

LOBBY_LIFETIME = 30 * clock.DAY
INVITED = topics.register(
    Topic("invited", "flag", "{who} invites you to a party.", "Look in", "parties.page", "party_id")
)


class Joined(NamedTuple):
    player_id: int
    player: str | None
    hero_id: int
    name: str
    hero_class: str
    experience: int
    mission_id: str | None
    perils: str


def load(party_id: str, *, lock: bool = False) -> tuple[PartyRow, list[Joined]]:
    """The leader is the first of the members."""
    wanted = select(PartyRow).filter_by(id=party_id)
    found = locked(wanted) if lock else db.session.scalars(wanted).all()
    joined = of_parties([party_id]).get(party_id)
    if not (found and joined):
        raise NotFound("There is no such party. It may have broken up.")
    return found[0], joined


def of_parties(party_ids: Collection[str]) -> dict[str, list[Joined]]:
    """Each party's leader comes first. A party that has broken up is left out."""
    rows = db.session.execute(
        select(PartyMemberRow.party_id, PlayerRow.id, PlayerRow.name, HeroRow.id, HeroRow.name)
        .add_columns(HeroRow.hero_class, HeroRow.experience, HeroRow.mission_id, HeroRow.perils)
        .join_from(PartyMemberRow, HeroRow)
        .join(PlayerRow, PlayerRow.id == HeroRow.player_id)
        .where(PartyMemberRow.party_id.in_(party_ids))
        .order_by(PartyMemberRow.id)
    )
    joined: dict[str, list[Joined]] = {}
    for party_id, *member in rows:
        joined.setdefault(party_id, []).append(Joined(*member))
    return joined


def waiting_in(hero_id: int) -> str | None:
    """This gives the id of the party that a hero is waiting in."""
    found = select(PartyRow.id).join(PartyMemberRow).where(PartyMemberRow.hero_id == hero_id)
    return db.session.scalar(found.where(PartyRow.mission_id.is_(None)))


@hero_hooks.deleting.subscribe(order=20)
def leave(hero_id: int) -> None:
    """A party that nobody is left in is gone."""
    if not (party_id := waiting_in(hero_id)):
        return
    party, joined = load(party_id, lock=True)
    announce(party)
    for leaving in (each for each in joined if each.hero_id == hero_id):
        inbox.withdraw(INVITED, about=party_id, other_id=leaving.player_id)
    if joined[0].hero_id == hero_id:
        party.is_open = 0  # The next leader has not chosen to take anyone.
    db.session.execute(delete(PartyMemberRow).filter_by(party_id=party_id, hero_id=hero_id))
    if not db.session.scalar(select(exists().where(PartyMemberRow.party_id == party_id))):
        db.session.delete(party)


@account_hooks.deleting.subscribe(order=20)
def _leave_all(player_id: int) -> None:
    for hero in heroes.of_player(player_id):
        leave(hero.id)


@account_hooks.banned.subscribe(order=20)
def _hide(player_id: int) -> None:
    """A banned player is also struck from the parties that they have set out with."""
    _leave_all(player_id)
    own = [hero.id for hero in heroes.of_player(player_id)]
    db.session.execute(delete(PartyMemberRow).where(PartyMemberRow.hero_id.in_(own)))


@mission_hooks.deleting.subscribe(order=20)
def _remove_parties(mission_ids: list[str]) -> None:
    db.session.execute(delete(PartyRow).where(PartyRow.mission_id.in_(mission_ids)))


@cleanup.due.subscribe(order=20)
def _clear_idle_lobbies() -> None:
    idle = PartyRow.mission_id.is_(None), PartyRow.created_at < clock.now() - LOBBY_LIFETIME
    if found := db.session.scalars(select(PartyRow.id).where(*idle).limit(cleanup.BATCH)).all():
        _clear(select(PartyRow).where(PartyRow.id.in_(found), *idle))


@transaction
def _clear(idle: Select[PartyRow]) -> None:
    """One that has set out or been opened since it was found stays."""
    for party in locked(idle):
        inbox.withdraw(INVITED, about=party.id)
        db.session.delete(party)
