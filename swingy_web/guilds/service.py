"""A player founds, joins, leads and leaves a guild."""

from msgspec.structs import replace
from sqlalchemy import select

from swingy_web.accounts import names, players
from swingy_web.accounts.sign_ins import Player
from swingy_web.accounts.throttle import Caller
from swingy_web.database import clock, settings
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, Conflict, NotFound
from swingy_web.extensions import db
from swingy_web.fame import scores
from swingy_web.game.kinds import KINDS
from swingy_web.guilds import banners, codes, members, standing
from swingy_web.guilds.models import GuildMemberRow, GuildRow
from swingy_web.inbox import service as inbox
from swingy_web.inbox import topics
from swingy_web.inbox.topics import Topic
from swingy_web.schemas import extended
from swingy_web.schemas.guilds import Guild, GuildHall, Guilds

MISSING = "There is no such guild."
MOST_IN_THE_HALL = 10
REMOVED = topics.register(Topic("guild-removed", "flag", "You have been removed from your guild."))

_HAS_ONE = "You are in a guild already. Leave it first."


def overview(player: Player | None) -> Guilds:
    own = standing.banner_of(player.id) if player else None
    return Guilds(own, standing.best(), [*banners.PICTURES], [*banners.COLOURS])


def show(player: Player | None, guild_id: int) -> Guild:
    guild, everyone = get(guild_id), members.listed(guild_id)
    everyone = [replace(it, yours=bool(player and it.id == player.id)) for it in everyone]
    own = [each for each in everyone if each.yours]
    return extended(
        Guild,
        standing.banner(guild),
        size=len(everyone),
        joined=bool(own),
        members=everyone if own else [],
        code=guild.code if own and own[0].founder else None,
    )


def hall(player: Player, guild_id: int, kind: str) -> GuildHall:
    """Only their guildmates see what guests have done. The first kind is the default."""
    if (kind := kind or next(iter(KINDS))) not in KINDS:
        raise BadInput(f"Choose a kind: {', '.join(KINDS)}.")
    everyone = members.listed(get(guild_id).id)
    joined = any(each.id == player.id for each in everyone)
    best = scores.among([it.id for it in everyone if it.name or joined], kind, MOST_IN_THE_HALL)
    return GuildHall(kind, [replace(each, player=each.player or "A guest") for each in best])


def get(guild_id: int) -> GuildRow:
    if (guild := db.session.get(GuildRow, guild_id)) is None:
        raise NotFound(MISSING)
    return guild


@transaction
def found(player: Player, name: str, picture: str, colour: str) -> int:
    """The result is the guild's id, also for a request that is sent again."""
    name, founder = names.checked(name), players.lock(player.id)
    banners.check(picture, colour)
    if founder.name is None:
        raise BadInput("Sign up to found a guild. A guest can join one.")
    if founder.muted:
        raise BadInput("The host has muted you, so you cannot name a guild.")
    if own := members.row_of(player.id):
        if own.founder and get(own.guild_id).name == name:
            return own.guild_id
        raise Conflict(_HAS_ONE)
    guild = GuildRow(picture=picture, colour=colour, code=codes.new(), week="", wins=0)
    guild.created_at = clock.now()
    _give_name(guild, name)
    db.session.add(guild)
    db.session.flush()
    members.add(guild.id, player.id, founder=True)
    return guild.id


def invited_to(caller: Caller, player: Player | None, code: str) -> Guild:
    """This shows the guild that a code opens."""
    return show(player, codes.guild_with(caller, player, code))


def check_room(size: int) -> None:
    if size >= members.MOST_MEMBERS:
        raise Conflict(f"The guild is full: it takes {members.MOST_MEMBERS}.")


def join(caller: Caller, player: Player, code: str) -> int:
    return _join(player, codes.guild_with(caller, player, code), codes.cleaned(code))


@transaction
def _join(player: Player, guild_id: int, code: str) -> int:
    if players.lock(player.id).banned:
        raise NotFound(MISSING)
    guild = members.lock(guild_id)
    if guild is None or guild.code != code:
        raise BadInput(codes.WRONG)
    if (own := members.guild_of(player.id)) is None:
        check_room(len(members.player_ids(guild_id)))
        members.add(guild_id, player.id)
        inbox.withdraw(REMOVED, player_id=player.id)
    elif own != guild_id:
        raise Conflict(_HAS_ONE)
    return guild_id


@transaction
def remove(player: Player, guild_id: int, other_id: int) -> None:
    """A member may leave, and the founder may remove anyone."""
    players.lock_all({player.id, other_id})
    if other_id != player.id:
        _lock_own(player, guild_id)
    _member(guild_id, other_id)
    members.leave(other_id)
    if other_id != player.id:
        inbox.post(other_id, REMOVED)


@transaction
def renew_code(player: Player, guild_id: int) -> None:
    _lock_own(player, guild_id).code = codes.new()


@transaction
def set_banner(player: Player, guild_id: int, picture: str, colour: str) -> None:
    guild = _lock_own(player, guild_id)
    banners.check(picture, colour)
    guild.picture, guild.colour = picture, colour


@transaction
def hand_on(player: Player, guild_id: int, other_id: int) -> None:
    players.lock_all({player.id, other_id})
    _lock_own(player, guild_id)
    if other_id != player.id:
        _member(guild_id, player.id).founder = 0
        members.promote(_member(guild_id, other_id))


def rename(guild_id: int, name: str) -> None:
    """Only the host does this."""
    name = names.checked(name)
    if (guild := members.lock(guild_id)) is None:
        raise NotFound(MISSING)
    _give_name(guild, name)


def _give_name(guild: GuildRow, name: str) -> None:
    keys = names.keys(name)
    settings.lock()  # Names are given one at a time, so that the second gets a clear refusal.
    alike = select(GuildRow.id).where(
        (GuildRow.name_key == keys.name_key)
        | (GuildRow.name_look == keys.name_look)
        | (GuildRow.name_caseless_look == keys.name_caseless_look)
    )
    if db.session.scalar(alike.where(GuildRow.id != guild.id)):
        raise BadInput("A guild has that name, or one that looks too like it. Choose another.")
    guild.name = name
    guild.name_key, guild.name_look, guild.name_caseless_look = keys


def _lock_own(player: Player, guild_id: int) -> GuildRow:
    guild, own = members.lock(guild_id), members.row_of(player.id)
    if not (guild and own and own.guild_id == guild_id and own.founder):
        raise NotFound("You lead no such guild.")
    return guild


def _member(guild_id: int, player_id: int) -> GuildMemberRow:
    row = members.row_of(player_id)
    if row is None or row.guild_id != guild_id:
        raise NotFound("The guild has no such member.")
    return row
