"""This keeps track of who is in which guild, as players come and go."""

from sqlalchemy import select

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts.models import PlayerRow
from swingy_web.database.transactions import locked
from swingy_web.extensions import db
from swingy_web.game.core.heroes import level_of
from swingy_web.guilds.models import GuildMemberRow, GuildRow
from swingy_web.heroes import service as heroes
from swingy_web.hooks import Hook
from swingy_web.inbox import service as inbox
from swingy_web.inbox import topics
from swingy_web.inbox.topics import Topic
from swingy_web.news import service as news
from swingy_web.schemas.guilds import Guildmate

MOST_MEMBERS = 60
LEADS = topics.register(
    Topic("guild-founder", "flag", "Your guild is now yours to lead.", "See it", "guilds.home")
)

left = Hook[[int]]()
"""It is given the id of a guild that has lost a member."""
moved = Hook[[int, int]]()
"""It is given the id of a guild, and of a player who has joined or left it."""


def guild_of(player_id: int) -> int | None:
    return db.session.scalar(select(GuildMemberRow.guild_id).filter_by(player_id=player_id))


def player_ids(guild_id: int) -> list[int]:
    """Whoever joined first comes first."""
    own = select(GuildMemberRow.player_id).filter_by(guild_id=guild_id)
    return list(db.session.scalars(own.order_by(GuildMemberRow.id)))


def listed(guild_id: int) -> list[Guildmate]:
    """The founder comes first, and then the others as they joined."""
    rows = db.session.execute(
        select(PlayerRow.id, PlayerRow.name, GuildMemberRow.founder)
        .join_from(GuildMemberRow, PlayerRow)
        .where(GuildMemberRow.guild_id == guild_id)
        .order_by(GuildMemberRow.founder.desc(), GuildMemberRow.id)
    ).all()
    leading, found = heroes.leading([row.id for row in rows]), []
    for player_id, name, founder in rows:
        hero = leading.get(player_id)
        about = (hero.name, hero.hero_class, level_of(hero.experience)) if hero else (None,) * 3
        found.append(Guildmate(player_id, name, bool(founder), *about))
    return found


def row_of(player_id: int) -> GuildMemberRow | None:
    return db.session.scalar(select(GuildMemberRow).filter_by(player_id=player_id))


def lock(guild_id: int | None) -> GuildRow | None:
    return next(iter(locked(select(GuildRow).filter_by(id=guild_id))), None)


def add(guild_id: int, player_id: int, *, founder: bool = False) -> None:
    """The player and the guild must be locked."""
    db.session.add(GuildMemberRow(guild_id=guild_id, player_id=player_id, founder=int(founder)))
    news.joined(player_id)
    moved.run(guild_id, player_id)


def promote(member: GuildMemberRow) -> None:
    member.founder = 1
    inbox.withdraw(LEADS, about=str(member.guild_id))
    inbox.post(member.player_id, LEADS, about=str(member.guild_id))


@account_hooks.banned.subscribe(order=60)
@account_hooks.deleting.subscribe(order=60)
def leave(player_id: int) -> None:
    """The player must be locked. A guild goes with its last member.

    A founder's heir is the member of longest standing, and a guest only if all are guests.
    """
    guild_id = guild_of(player_id)
    if not (guild_id and (guild := lock(guild_id)) and (own := row_of(player_id))):
        return
    was_founder = own.founder
    db.session.delete(own)
    inbox.withdraw(LEADS, player_id=player_id)
    others = select(GuildMemberRow).filter_by(guild_id=guild_id).join(PlayerRow)
    heir = db.session.scalar(others.order_by(PlayerRow.name.is_(None), GuildMemberRow.id).limit(1))
    if heir is None:
        db.session.delete(guild)
    elif was_founder:
        promote(heir)
    left.run(guild_id)
    moved.run(guild_id, player_id)


@account_hooks.merging.subscribe(order=55)
def _hand_over(merger: account_hooks.Merger) -> None:
    """An account that has a guild already keeps that one."""
    if guild_of(merger.heir_id):
        leave(merger.guest_id)
    elif lock(guild_of(merger.guest_id)) and (own := row_of(merger.guest_id)):
        own.player_id = merger.heir_id
        news.joined(merger.heir_id)
        moved.run(own.guild_id, merger.heir_id)
