"""The run lays graves for the bots to race for, and audits what they paid."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import select

from benchmarks.faults.stories import Story
from benchmarks.faults.town import Due
from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.core.events.land import Avenged
from swingy_web.game.core.graves import EPITAPHS
from swingy_web.graves import vengeance
from swingy_web.graves.models import OPEN
from tests.rigs import tables

_SHARE, _GRAVES = 101, 3  # They are few, so that several parties make for the same one.
_ERRAND_TURNS = 40


def prepare(level: int) -> None:
    for hero in db.session.execute(select(tables.heroes).limit(_GRAVES)).all():
        facts = {"player_id": hero.player_id, "hero_id": hero.id, "hero_class": hero.hero_class}
        stone = {"level": level, "killer": "demon", "epitaph": next(iter(EPITAPHS))}
        state = {"share": _SHARE, "created_at": clock.now(), "closed_at": OPEN, "mission_id": ""}
        tables.write(tables.graves.insert().values(id=f"laid{hero.id}", **facts, **stone, **state))


def errand(view: Any, turn: int) -> str | None:
    """Early in a Quest, this command takes the party to its grave and fights the guard."""
    places = view.quest.places if hasattr(view, "quest") and turn < _ERRAND_TURNS else ()
    for x, y in (place.cell for place in places if place.id == GRAVE.id):
        if "auto" in view.commands:
            return "auto"
        if {"north", "south"} & set(view.commands):
            return f"travel {x} {y}"
    return None


def check(stories: Mapping[str, Story], due: Due) -> Iterator[str]:
    """Each grave whose guard fell is paid for once. This adds that gold to `due`."""
    graves = db.session.execute(select(tables.graves)).all()
    beaten: dict[tuple[str, str], int] = {}
    for mission_id, story in stories.items():
        beaten |= {(event.grave, mission_id): turn for turn, event in story.events(Avenged)}
    earned: Counter[int] = Counter()
    for grave in graves:
        rivals = [mission_id for grave_id, mission_id in beaten if grave_id == grave.id]
        if grave.avenged_in not in rivals if rivals else grave.avenged_in:
            yield f"The grave {grave.id} is avenged in {grave.avenged_in}, and fell in {rivals}"
        elif rivals:
            turn = beaten[grave.id, grave.avenged_in]
            seats = stories[grave.avenged_in].mission.seats
            party = [it.player_id or 0 for it in seats if (it.left_at_turn or turn + 1) > turn]
            earned[grave.player_id] += grave.share
            for coin in range(grave.share):
                earned[party[coin % len(party)]] += 1
    for row in db.session.execute(select(tables.grave_dues)):
        earned[row.player_id] -= row.gold
    for hero in db.session.execute(select(tables.heroes)):
        due[hero.id, vengeance.REASON]["gold"] += earned[hero.player_id]
    yield from _check_burials(graves)


def _check_burials(graves: Any) -> Iterator[str]:
    """The bots are past level 1, so each who fell where there are graves has exactly one."""
    fallen = select(*tables.seats.c["mission_id", "player_id"]).join(tables.missions)
    fallen = fallen.where(
        tables.missions.c.status == "lost",
        tables.missions.c.kind.in_(("escape", "quest")),
        tables.seats.c.hero_id.is_not(None),
        tables.seats.c.left_at_turn.is_(None),
    )
    deaths = Counter(map(tuple, db.session.execute(fallen)))
    if deaths != Counter((it.mission_id, it.player_id) for it in graves if it.mission_id):
        yield "The graves are not one for each death"
