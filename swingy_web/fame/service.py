"""This shows the hall of fame, and a player's achievements."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.challenges import ratings
from swingy_web.challenges.mode import ChallengeMode
from swingy_web.daily.mode import DailyMode
from swingy_web.database import clock
from swingy_web.errors import BadInput
from swingy_web.fame import periods, scores
from swingy_web.fame.achievements import earned
from swingy_web.game.achievements import ACHIEVEMENTS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.kinds import KINDS
from swingy_web.schemas.fame import Achievement, Entry, Hall

HALLS = (*KINDS, DailyMode.id, ChallengeMode.id)
PAGE_SIZE, MOST_PAGES = 20, 50


def hall(
    kind: str = "escape",
    hero_class: str = "",
    period: str = "all",
    page: int = 1,
    *,
    old: bool = False,
    today: bool = False,
) -> Hall:
    for what, value, choices in (
        ("kind", kind, HALLS),
        ("class", hero_class or next(iter(CLASSES)), CLASSES),
        ("period", period, periods.PERIODS),
    ):
        if value not in choices:
            raise BadInput(f"Choose a {what}: {', '.join(choices)}.")
    if not 1 <= page <= MOST_PAGES:
        raise BadInput(f"The hall has pages 1 to {MOST_PAGES}.")
    today = today and kind == DailyMode.id
    found = _entries(
        kind, hero_class, _key(kind, period, today=today), (page - 1) * PAGE_SIZE, old=old
    )
    more = len(found) > PAGE_SIZE and page < MOST_PAGES
    has_old = scores.has_old(kind, _key(kind, "all", today=today))
    return Hall(kind, hero_class, period, page, more, found[:PAGE_SIZE], old, has_old, today)


def achievements(player: Player | None) -> list[Achievement]:
    when = earned(player.id) if player else {}
    return [
        Achievement(key, each.name, each.task, when.get(key)) for key, each in ACHIEVEMENTS.items()
    ]


def _entries(kind: str, hero_class: str, key: str, offset: int, *, old: bool) -> list[Entry]:
    """This gives one more than a page, which tells whether there is another."""
    if kind == ChallengeMode.id:
        rated = enumerate(ratings.best(offset, PAGE_SIZE + 1), offset + 1)
        return [Entry(rank, each.player, each.rating) for rank, each in rated]
    hero_class = "" if kind == DailyMode.id else hero_class
    return scores.page(kind, key, hero_class, offset, PAGE_SIZE + 1, old=old)


def _key(kind: str, period: str, *, today: bool) -> str:
    if kind == DailyMode.id:
        return periods.keys(clock.now() - (0 if today else clock.DAY))["day"]
    return periods.keys(clock.now())[period]
