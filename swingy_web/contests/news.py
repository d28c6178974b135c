"""Players hear when a contest changes its state, and a scoreboard hears of every change."""

from sqlalchemy import select

from swingy_web.contests.models import ContestRow
from swingy_web.extensions import db
from swingy_web.news import channels
from swingy_web.news import service as news

CHANNEL = "contests"


def announce(contest: ContestRow) -> None:
    """The event names no contest, since every player hears it."""
    news.publish(CHANNEL, "contest")
    tell_board(contest)


def tell_board(contest: ContestRow) -> None:
    news.publish(f"scoreboard:{contest.board_key}", "standings")


def _onlookers(key: str) -> channels.Audience:
    is_there = db.session.scalar(select(ContestRow.id).filter_by(board_key=key))
    return channels.ANYONE if is_there else ()


channels.register(channels.Family(CHANNEL, lambda _: channels.PLAYERS, paced=True))
channels.register(channels.Family("scoreboard", _onlookers, channels.CODE, paced=True))
