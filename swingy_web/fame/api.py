"""The API shows the hall of fame, achievements and the tavern."""

from msgspec import field

from swingy_web.accounts.sign_ins import Player
from swingy_web.coop import service as coop
from swingy_web.fame import news
from swingy_web.fame import service as fame
from swingy_web.fame.narration import sentence
from swingy_web.schemas.coop import News, Tavern
from swingy_web.schemas.fame import Achievements, Hall
from swingy_web.server.operations import Body, operation


class Wing(Body):
    """`kind` is a kind of mission, daily or challenge. `period` is all, month, week or day.

    `old` asks for the scores from when they grew with level. The daily's list is yesterday's,
    unless `today` is asked for.
    """

    kind: str = "escape"
    hero_class: str = field(name="class", default="")
    period: str = "all"
    page: int = 1
    old: bool = False
    today: bool = False


@operation("GET", "/hall-of-fame")
def show_hall(query: Wing) -> Hall:
    """Show a page of the hall of fame."""
    return fame.hall(
        query.kind, query.hero_class, query.period, query.page, old=query.old, today=query.today
    )


@operation("GET", "/achievements")
def list_achievements(current: Player | None) -> Achievements:
    """List the achievements, and when the player earned each."""
    return Achievements(fame.achievements(current))


@operation("GET", "/tavern")
def show_tavern(current: Player | None) -> Tavern:
    """Show the latest great deeds, and the co-op parties that take anyone."""
    told = [News(sentence(each), each.created_at) for each in news.latest()]
    return Tavern(told, coop.taking_anyone(current))
