"""The villains that a player has met, with any of his heroes."""

from swingy_web.game.content.villains import VILLAINS
from swingy_web.services.sign_ins import Player
from swingy_web.store import bestiary
from swingy_web.store.bestiary import Entry as Entry


def entries(player: Player) -> dict[str, Entry]:
    met = {entry.kind: entry for entry in bestiary.of_player(player.id)}
    return {kind: met[kind] for kind in VILLAINS if kind in met}
