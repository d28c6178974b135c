"""A co-op party gathers here. Its id is the invitation: whoever has it may look and join."""

from msgspec.structs import replace
from sqlalchemy import func, select, update

from swingy_web.accounts import blocks, players
from swingy_web.accounts.sign_ins import Player
from swingy_web.coop import members
from swingy_web.coop.members import Joined
from swingy_web.coop.mode import CoopMode
from swingy_web.coop.models import PartyMemberRow, PartyRow
from swingy_web.coop.news import announce
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, Conflict, NotFound
from swingy_web.extensions import db
from swingy_web.game import coop
from swingy_web.game.core.heroes import level_of
from swingy_web.game.core.options import Options
from swingy_web.game.core.party.state import MOST_MEMBERS
from swingy_web.game.kinds import KINDS
from swingy_web.heroes import perils
from swingy_web.heroes import service as heroes
from swingy_web.inbox import service as inbox
from swingy_web.missions import launch, peril_replies, tales_met, web_sides
from swingy_web.news import service as news
from swingy_web.schemas.coop import Companion, Gathering

KIND = "quest"
_OPEN_FOR = 2 * clock.HOUR
_MOST_OPEN = 12


def show(player: Player | None, party_id: str) -> Gathering:
    return _shown(player, *members.load(party_id))


def _shown(player: Player | None, party: PartyRow, joined: list[Joined]) -> Gathering:
    companions = [_companion(each, party, player) for each in joined]
    started = bool(party.mission_id)
    has_room = not started and len(joined) < MOST_MEMBERS
    lapsed = bool(party.is_open) and party.created_at < clock.now() - _OPEN_FOR
    is_open = bool(party.is_open) and not lapsed
    peril = _peril(party, joined)
    gathering = Gathering(
        party.id, is_open, started, None, companions, has_room, lapsed, KIND, peril,
        _top_peril(joined), tuple(peril_replies.ladder(KIND)[:peril]),
    )  # fmt: skip
    if gathering.joined:
        return replace(gathering, mission=party.mission_id)
    if started:
        return replace(gathering, members=[])
    return replace(gathering, members=[*map(_to_a_stranger, companions)]) if is_open else gathering


def taking_anyone(player: Player | None) -> list[Gathering]:
    """These open parties have room, and no leader whom the player has blocked."""
    size = select(func.count()).where(PartyMemberRow.party_id == PartyRow.id).scalar_subquery()
    listed = (
        select(PartyRow)
        .where(PartyRow.is_open == 1, PartyRow.created_at >= clock.now() - _OPEN_FOR)
        .where(size.between(1, MOST_MEMBERS - 1))
        .order_by(PartyRow.created_at.desc())
        .limit(_MOST_OPEN)
    )
    if not (parties := db.session.scalars(listed).all()):
        return []
    blocked = blocks.blocked_by(player.id) if player else set()
    members_of = members.of_parties([party.id for party in parties])
    found = [
        _shown(player, party, joined)
        for party in parties
        if (joined := members_of.get(party.id)) and joined[0].player_id not in blocked
    ]
    return [each for each in found if each.has_room and each.members[0].player]


@transaction
def gather(player: Player, hero_id: int, map_id: str = "", peril: int = 0) -> str:
    """A hero who is already gathering a party keeps that one."""
    players.lock(player.id)
    leader = heroes.owned(player.id, hero_id)
    launch.check_free([leader])
    if waiting := members.waiting_in(hero_id):
        return waiting
    web_sides.of(KIND).looked_up(Options(map=map_id))
    perils.check(leader.perils, KINDS[KIND], peril)
    party_id = launch.new_id()
    db.session.add(
        PartyRow(id=party_id, is_open=0, map=map_id, peril=peril, created_at=clock.now())
    )
    db.session.flush()
    db.session.add(PartyMemberRow(party_id=party_id, hero_id=hero_id))
    news.joined(player.id)
    return party_id


@transaction
def join(player: Player, party_id: str, hero_id: int) -> None:
    """A member who joins again changes their hero, and keeps their place."""
    players.lock(player.id)
    party, joined = _lock_gathering(party_id)
    launch.check_free([heroes.owned(player.id, hero_id)])
    own = [each.hero_id for each in joined if each.player_id == player.id]
    if hero_id in own:
        return
    if not own and len(joined) >= MOST_MEMBERS:
        raise Conflict(f"The party is full: it takes {MOST_MEMBERS}.")
    members.leave(hero_id)
    inbox.withdraw(members.INVITED, about=party_id, player_id=player.id)
    news.joined(player.id)
    announce(party)
    if own:
        place = update(PartyMemberRow).filter_by(party_id=party_id, hero_id=own[0])
        db.session.execute(place.values(hero_id=hero_id))
    else:
        db.session.add(PartyMemberRow(party_id=party_id, hero_id=hero_id))


@transaction
def dismiss(player: Player, party_id: str, hero_id: int) -> None:
    """A member may leave, and the leader may send anyone away."""
    _, joined = _lock_gathering(party_id)
    leaving = [each for each in joined if each.hero_id == hero_id]
    if not leaving or player.id not in (leaving[0].player_id, joined[0].player_id):
        raise NotFound("You have no such hero in this party.")
    members.leave(hero_id)


@transaction
def set_open(player: Player, party_id: str, is_open: bool) -> None:
    party, joined = _lock_gathering(party_id)
    _check_leads(player, joined)
    if is_open and player.name is None:
        raise BadInput("Sign up to list a party in the tavern.")
    party.is_open, party.created_at = int(is_open), clock.now()
    announce(party)
    if not is_open:
        news.square_changed()


@transaction
def set_peril(player: Player, party_id: str, peril: int) -> None:
    party, joined = _lock_gathering(party_id)
    _check_leads(player, joined)
    perils.check(joined[0].perils, KINDS[KIND], peril)
    party.peril = peril
    announce(party)


@transaction
def set_out(player: Player, party_id: str) -> str:
    """The result is the mission's id, also if it has already begun."""
    _, seen = members.load(party_id)
    _check_leads(player, seen)
    players.lock_all({each.player_id for each in seen})
    party, joined = members.load(party_id, lock=True)
    if party.mission_id:
        return party.mission_id
    if joined != seen:
        raise Conflict("The party has just changed. Look again before you set out.")
    if len({each.player_id for each in joined}) < max(2, len(joined)):
        raise BadInput("A co-op Quest takes two to four players, each with one hero.")
    if any(each.mission_id for each in joined):
        raise Conflict("One of the heroes is on another mission. Wait, or send that hero away.")
    sent = [
        replace(launch.member(heroes.owned(each.player_id, each.hero_id)), player=seat)
        for seat, each in enumerate(joined)
    ]
    sent = coop.evened(sent)
    options = web_sides.of(KIND).looked_up(Options(map=party.map, peril=_peril(party, joined)))
    player_ids = [each.player_id for each in joined]
    options = tales_met.added_to(options, player_ids)
    options = launch.furnished(options, KINDS[KIND], sent, player_ids)
    places = [launch.Place(each.player_id, each.hero_id) for each in joined]
    mission_id = launch.launch(
        KIND, places, lambda dice: KINDS[KIND].start(sent, dice, options), CoopMode.id
    )
    announce(party)
    party.mission_id, party.is_open = mission_id, 0
    inbox.withdraw(members.INVITED, about=party_id)
    for each in joined:
        news.joined(each.player_id)
    return mission_id


def _lock_gathering(party_id: str) -> tuple[PartyRow, list[Joined]]:
    party, joined = members.load(party_id, lock=True)
    if party.mission_id:
        raise Conflict("This party has already set out.")
    return party, joined


def _check_leads(player: Player, joined: list[Joined]) -> None:
    if joined[0].player_id != player.id:
        raise NotFound("You lead no such party.")


def _top_peril(joined: list[Joined]) -> int:
    return perils.opened(joined[0].perils)[KIND]


def _peril(party: PartyRow, joined: list[Joined]) -> int:
    """A hero who has taken over the lead may not have opened the Peril that was chosen."""
    return min(party.peril, _top_peril(joined))


def _to_a_stranger(each: Companion) -> Companion:
    return each if each.player else replace(each, name=heroes.a_guests(each.hero_class))


def _companion(each: Joined, party: PartyRow, player: Player | None) -> Companion:
    busy = each.mission_id not in (None, party.mission_id)
    yours = player is not None and each.player_id == player.id
    level = level_of(each.experience)
    return Companion(each.player, each.hero_id, each.name, each.hero_class, level, busy, yours)
