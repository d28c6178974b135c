"""Missions and their turns."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from swingy_web.api.routing import Body, operation
from swingy_web.game.heroes import experience_to_reach
from swingy_web.game.views import MemberView, View
from swingy_web.http.requests import limits
from swingy_web.services import missions
from swingy_web.services.missions import Screen
from swingy_web.services.sign_ins import Player
from swingy_web.telling.asides import answer
from swingy_web.telling.events import tell


class NewMission(Body):
    kind: str


class Turn(Body):
    """`turn` is the one that was last shown."""

    turn: int
    command: str


class Member(MemberView, frozen=True):
    id: int | None
    name: str
    level_began_at: int


class Mission(View, frozen=True):
    """`commands` are those that take a turn now, without the ones that need coordinates."""

    party: tuple[Member, ...]
    id: str
    kind: str
    turn: int
    events: list[dict[str, Any]]


@operation("POST", "/heroes/<number:id>/missions", 201, conflicts=True)
def start_mission(player: Player, id: int, body: NewMission) -> Mission:
    """Send a hero on a mission."""
    return _mission(missions.show(player, missions.start(player, id, body.kind)))


@operation("GET", "/missions/<mission:id>")
def show_mission(player: Player, id: str) -> Mission:
    """Show where a mission stands, with the events of its last turn."""
    return _mission(missions.show(player, id))


@operation("GET", "/missions/<mission:id>/map")
def show_map(player: Player, id: str) -> Mission:
    """Show a mission with its window widened to the whole map."""
    return _mission(missions.chart(player, id))


@operation("POST", "/missions/<mission:id>/turns", conflicts=True)
def play_turn(player: Player, id: str, body: Turn) -> Mission:
    """Play a command. Sending it again is safe: a turn counts once."""
    return _mission(missions.play(player, id, body.turn, body.command, limits()))


@operation("GET", "/missions/<mission:id>/turns/<number:turn>")
def show_turn(player: Player, id: str, turn: int) -> Mission:
    """Show a mission as it stood at a turn."""
    return _mission(missions.recall(player, id, turn))


def _mission(screen: Screen) -> Mission:
    events = [
        to_builtins(event) | {"text": text} for event, text in tell(screen.events, screen.names)
    ]
    if screen.aside:
        events.append({"type": screen.aside.value, "text": answer(screen.aside, screen.view)})
    party = tuple(
        Member(
            **asdict(member),
            id=seat.hero_id,
            name=name,
            level_began_at=experience_to_reach(member.level),
        )
        for member, seat, name in zip(screen.view.party, screen.seats, screen.names, strict=True)
    )
    view: dict[str, Any] = asdict(screen.view) | {"party": party}
    return Mission(**view, id=screen.id, kind=screen.kind, turn=screen.turn, events=events)
