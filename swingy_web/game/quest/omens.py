"""An omen is a status that a tale lays on the party, or on the villains, for the next battle."""

from msgspec.structs import replace

from swingy_web.game.battle.melee import Melee
from swingy_web.game.battle.turns import Progress
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.core.mission import Outcome
from swingy_web.game.quest.events import Foretold
from swingy_web.game.quest.state import Quest
from swingy_web.game.quest.tales.shapes import Fate
from swingy_web.game.quest.view_types import Omen


def foretell(quest: Quest, fate: Fate) -> Outcome[Quest]:
    omen = Omen(fate.what, fate.amount, on_villains=fate.kind == "hex")
    return Outcome(replace(quest, omens=(*quest.omens, omen)), [Foretold(omen)])


def fulfil(begun: Progress, omens: tuple[Omen, ...]) -> Progress:
    """A status is as strong as if the first of the other side had given it."""
    if not omens or begun.battle.result:
        return begun
    melee = Melee(begun.battle)
    for omen in omens:
        giver = melee.standing(omen.on_villains)[0]
        for target in melee.standing(not omen.on_villains):
            melee.inflict(giver, target, STATUSES[omen.status], omen.turns)
    return Progress(begun.party, melee.battle(), [*begun.events, *melee.events])
