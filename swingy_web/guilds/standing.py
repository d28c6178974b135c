"""Each week the guilds are ranked by the missions that their members have won."""

from collections import Counter

from sqlalchemy import func, select

from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.fame import periods
from swingy_web.game.kinds import STORED
from swingy_web.guilds import members
from swingy_web.guilds.models import GuildMemberRow, GuildRow
from swingy_web.missions import hooks, modes
from swingy_web.schemas.guilds import Banner

MOST_RANKED = 10


def banner(guild: GuildRow) -> Banner:
    """Guilds with as many wins share a rank."""
    if guild.week != _week(clock.now()):
        return _banner(guild, 0, None)
    ahead = select(func.count()).where(GuildRow.week == guild.week, GuildRow.wins > guild.wins)
    return _banner(guild, guild.wins, db.session.scalars(ahead).one() + 1)


def banner_of(player_id: int) -> Banner | None:
    own = select(GuildRow).join(GuildMemberRow).where(GuildMemberRow.player_id == player_id)
    guild = db.session.scalar(own)
    return banner(guild) if guild else None


def best() -> list[Banner]:
    ranked = select(GuildRow).filter_by(week=_week(clock.now())).limit(MOST_RANKED)
    rows = db.session.scalars(ranked.order_by(GuildRow.wins.desc(), GuildRow.id.desc())).all()
    wins = [row.wins for row in rows]
    return [_banner(row, row.wins, wins.index(row.wins) + 1) for row in rows]


def _banner(guild: GuildRow, wins: int, rank: int | None) -> Banner:
    return Banner(guild.id, guild.name, guild.picture, guild.colour, wins, rank)


def _week(moment: int) -> str:
    return periods.keys(moment)["week"]


# It comes last, so that the guild's row is locked as briefly as can be.
@hooks.played.subscribe(order=95)
def _count_wins(played: hooks.Played) -> None:
    """A mission counts when it goes far enough to open a Peril, since some kinds have no end."""
    mission = played.mission
    if not (played.ended and STORED[mission.kind].opens_peril(played.record.view)):
        return
    if not modes.named(mission.mode).counts(mission, played.moment):
        return
    week = _week(played.moment)
    winners = GuildMemberRow.player_id.in_(mission.player_ids())
    wins = Counter(db.session.scalars(select(GuildMemberRow.guild_id).where(winners)))
    for guild_id, count in sorted(wins.items()):
        # A win from just before the week's end may be saved after the new week's first.
        if (guild := members.lock(guild_id)) and guild.week <= week:
            guild.week, guild.wins = week, count + (guild.wins if guild.week == week else 0)
