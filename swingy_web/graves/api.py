"""The API lists graves, and sets the epitaph of one's own."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.graves import service as graves
from swingy_web.schemas.graves import Grave, Graveyard
from swingy_web.server.operations import Body, Id, operation


class Mourner(Body):
    """The graves to avenge are near this hero's level. The default is whoever set out last."""

    hero: Id = 0


class Epitaph(Body):
    """It is the id of one of the `epitaphs` that come with the list of graves."""

    epitaph: str


@operation("GET", "/graves")
def list_graves(player: Player, query: Mourner) -> Graveyard:
    """List the player's own graves, and those that may turn up in their next mission."""
    return graves.show(player, query.hero)


@operation("PUT", "/graves/<mission:id>/epitaph")
def set_epitaph(player: Player, id: str, body: Epitaph) -> Grave:
    """Choose the words on one of the player's own graves."""
    return graves.inscribe(player, id, body.epitaph)
