"""These bounties are done in an Escape. Their ids are stored."""

from swingy_web.game.content.foes.hunter import HUNTER
from swingy_web.game.core.bounty import Bounty, Deed, from_level, from_peril
from swingy_web.game.core.events.land import Opened
from swingy_web.game.core.events.party import Beaten
from swingy_web.game.escape import board, roamers
from swingy_web.game.escape.belts import belt_count
from swingy_web.game.escape.events import Dared, Escaped, Sacrificed, Unsealed, Wielded


def _trod_lightly(deed: Deed) -> bool:
    return bool(deed.view.tally.beaten <= belt_count(deed.view.map.width))


# fmt: off
BOUNTIES = (
    Bounty("chests", "Escape with {n} chests emptied", "chest", 2, Opened),
    Bounty("big-bag", "Beat {n} in one Escape", "fight", 6, Beaten, at_once=True),
    Bounty("tiptoe", "Escape with one fight a belt", "run", 1, Escaped, _trod_lightly),
    Bounty("vaults", "Open {n} wardens' vaults", "vault", 2, Unsealed,
        lambda deed: deed.event.site == board.VAULT, from_level(board.WARDENS_FROM)),
    Bounty("altars", "Pay at {n} altars in Escapes", "altar", 2, Sacrificed,
        suits=from_level(board.WARDENS_FROM)),
    Bounty("daring", "Win an Escape's fight at under 90%", "warning", 1, Dared,
        suits=from_level(board.WARDENS_FROM)),
    Bounty("powers", "Use your Escape power {n} times", "mana", 3, Wielded,
        suits=from_level(board.POWERS_FROM)),
    Bounty("wolves", "Beat {n} Wolves in Escapes", roamers.CHASER, 2, Beaten,
        lambda deed: deed.event.villain.kind == roamers.CHASER, from_level(board.ROAMERS_FROM)),
    Bounty("hunter", "Beat the Hunter, and escape", HUNTER.id, 1, Beaten,
        lambda deed: deed.event.villain.kind == HUNTER.id, from_level(board.ROADS_FROM)),
    Bounty("escape-peril", "Escape at Peril 2 or above", "escape", 1, Escaped,
        lambda deed: deed.view.peril >= 2, from_peril(2)),
)
# fmt: on
