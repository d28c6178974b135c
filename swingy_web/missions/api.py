"""The API starts missions, shows them and plays their turns."""

from msgspec import UNSET, UnsetType, field

from swingy_web.accounts.sign_ins import Player
from swingy_web.errors import BadInput
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import KINDS
from swingy_web.heroes import service as heroes
from swingy_web.missions import peril_replies, seats, turns
from swingy_web.missions import service as missions
from swingy_web.missions.batches import Batch, Steps
from swingy_web.missions.replies import mission
from swingy_web.schemas.heroes import History
from swingy_web.schemas.missions import Mission, MissionKind, MissionKinds
from swingy_web.server.operations import Body, Id, operation
from swingy_web.server.requests import limits
from swingy_web.watching import service as watching


class NewMission(Body):
    """`companions` are the ids of other heroes of the player.

    A kind that takes a map is played on a new land, on the shipped `map` of that id, or on the
    player's own `map_text`. `frenzy` gives some villains in a wave absurd stats. `options` holds
    any other choices that the kind offers. `peril` is one that the hero has opened for the kind.
    """

    kind: str
    companions: tuple[Id, ...] = ()
    map: str = ""
    map_text: str = ""
    frenzy: bool = False
    options: dict[str, str] = field(default_factory=dict)
    peril: int = 0


class Again(Body):
    """Without a `peril`, the new mission has the old one's."""

    peril: int | None = None


class Turn(Body):
    """`turn` is the one that was last shown.

    A kind that is played live takes `commands` in place of `command`: up to 8 steps, each a turn.
    They stop at a refusal, an offer or the end, and what was played stays.
    """

    turn: int
    command: str | UnsetType = UNSET
    commands: list[str] | UnsetType = UNSET

    def batch(self) -> Batch:
        if self.commands is UNSET and self.command is not UNSET:
            return Batch(self.command)
        if self.command is UNSET and self.commands is not UNSET:
            return Steps(*self.commands)
        raise BadInput("Send either “command” or “commands”.")


@operation("GET", "/kinds")
def list_kinds() -> MissionKinds:
    """List the kinds of mission."""
    return MissionKinds(
        [
            MissionKind(
                kind.id,
                kind.billing.blurb,
                kind.billing.begin,
                kind.billing.victory,
                kind.most_heroes,
                peril_replies.ladder(kind.id),
                kind.opened_by,
            )
            for kind in KINDS.values()
        ]
    )


@operation("GET", "/heroes/<number:id>/missions")
def list_missions(player: Player, id: int) -> History:
    """List a hero's latest missions, the newest first."""
    return History(seats.history(heroes.sheet(player, id).id))


@operation("POST", "/heroes/<number:id>/missions", 201, conflicts=True)
def start_mission(player: Player, id: int, body: NewMission) -> Mission:
    """Send a hero on a mission."""
    options = Options(
        map=body.map, map_text=body.map_text, frenzy=body.frenzy, own=body.options, peril=body.peril
    )
    started = missions.start(player, id, body.kind, body.companions, options)
    return mission(missions.show(player, started))


@operation("POST", "/missions/<mission:id>/again", 201, conflicts=True)
def start_mission_again(player: Player, id: str, body: Again) -> Mission:
    """Start a new mission like this one: with the same heroes, and on the same map if chosen."""
    return mission(missions.show(player, missions.start_again(player, id, body.peril)))


@operation("GET", "/missions/<mission:id>")
def show_mission(player: Player, id: str) -> Mission:
    """Show where a mission stands, with the events of its last turn."""
    return mission(missions.show(player, id))


@operation("GET", "/missions/<mission:id>/map")
def show_map(player: Player, id: str) -> Mission:
    """Show a mission with its window widened to the whole map."""
    return mission(missions.chart(player, id))


@operation("POST", "/missions/<mission:id>/turns", conflicts=True)
def play_turn(player: Player, id: str, body: Turn) -> Mission:
    """Play a command, or several steps. Sending it again is safe: a turn counts once."""
    return mission(turns.play(player, id, body.turn, body.batch(), limits()))


@operation("GET", "/missions/<mission:id>/turns/<number:turn>")
def show_turn(player: Player, id: str, turn: int) -> Mission:
    """Show a mission as it stood at a turn."""
    return mission(watching.as_player(player, id).at(turn))
