"""The API gathers co-op parties, passes on signals, and tells what the others have done."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.coop import service as coop
from swingy_web.missions import service as missions
from swingy_web.missions import signals, turns
from swingy_web.missions.replies import mission
from swingy_web.schemas.coop import Gathering, Phrases
from swingy_web.schemas.missions import Mission
from swingy_web.server.operations import Body, Id, operation
from swingy_web.server.requests import limits


class NewParty(Body):
    """`map` is the id of a map that ships with the game, or empty for a new land."""

    map: str = ""
    peril: int = 0


class Opening(Body):
    """An open party is listed in the tavern."""

    open: bool


class Daring(Body):
    """The `peril` is one that the party's leader has opened."""

    peril: int


class Joining(Body):
    hero: Id


class Phrase(Body):
    phrase: str


class Since(Body):
    """These are the turn, and the number of the last signal, that the caller has seen."""

    turn: int = -1
    heard: int = 0


@operation("POST", "/heroes/<number:id>/parties", 201, conflicts=True)
def gather_party(player: Player, id: int, body: NewParty) -> Gathering:
    """Gather a co-op party. Its id is the invitation, and /parties/ID its page."""
    return coop.show(player, coop.gather(player, id, body.map, body.peril))


@operation("GET", "/parties/<mission:id>")
def show_party(current: Player | None, id: str) -> Gathering:
    """Show a party to whoever has its invitation."""
    return coop.show(current, id)


@operation("PATCH", "/parties/<mission:id>", conflicts=True)
def open_party(player: Player, id: str, body: Opening) -> Gathering:
    """As its leader, choose whether the party takes anyone."""
    coop.set_open(player, id, body.open)
    return coop.show(player, id)


@operation("PUT", "/parties/<mission:id>/peril", conflicts=True)
def choose_peril(player: Player, id: str, body: Daring) -> Gathering:
    """As its leader, choose the party's Peril."""
    coop.set_peril(player, id, body.peril)
    return coop.show(player, id)


@operation("POST", "/parties/<mission:id>/members", conflicts=True)
def join_party(player: Player, id: str, body: Joining) -> Gathering:
    """Join a party with a hero."""
    coop.join(player, id, body.hero)
    return coop.show(player, id)


@operation("DELETE", "/parties/<mission:id>/members/<number:hero>", 204, conflicts=True)
def leave_party(player: Player, id: str, hero: int) -> None:
    """Take a hero out of a party: one's own or, as its leader, anyone's."""
    coop.dismiss(player, id, hero)


@operation("POST", "/parties/<mission:id>/mission", 201, conflicts=True)
def set_out_together(player: Player, id: str) -> Mission:
    """As its leader, begin the party's mission."""
    return mission(missions.show(player, coop.set_out(player, id)))


@operation("GET", "/signals")
def list_signals() -> Phrases:
    """List the phrases that a party can signal, by id."""
    return Phrases(signals.PHRASES)


@operation("POST", "/missions/<mission:id>/signals", 204)
def send_signal(player: Player, id: str, body: Phrase) -> None:
    """Signal to the party. It takes no turn."""
    signals.send(player, id, body.phrase, limits().turns_per_second)


@operation("GET", "/missions/<mission:id>/news")
def poll_mission(player: Player, id: str, query: Since) -> Mission | None:
    """Show a mission if it has a newer turn or signal, and else answer 204."""
    if turns.poll(player, id) == (query.turn, query.heard):
        return None
    return mission(missions.show(player, id))
