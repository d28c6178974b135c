"""Beside its gold, each of two bands has an award. The harder band has the greater one."""

from msgspec.structs import replace

from swingy_web.game.arena.bouts import is_for_a_champion
from swingy_web.game.arena.events import Tended
from swingy_web.game.arena.state import Bout
from swingy_web.game.content.items import SLOTS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import spoils
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views.battle import Award

_SURGEON_PERCENT = 50
_PURSES, _PERCENT_FOR_THE_HARDER = 3, 125
_RELICS_FROM_BOUT = 4

TEXTS: dict[Award, str] = {
    "surgeon": f"A surgeon heals everyone by {_SURGEON_PERCENT}%",
    "tonic": "Everyone's mana is restored",
    "gear": "A piece of gear",
    "purse": "A triple purse",
    "boon": "A second boon",
    "relic": "A relic",
}


def billed(easier: Bout, harder: Bout, dice: Dice) -> tuple[Bout, Bout]:
    lesser: dict[Award, int] = {"surgeon": 4, "tonic": 1, "gear": 2}
    greater: dict[Award, int] = {"purse": 3, "boon": 5, "relic": harder.number >= _RELICS_FROM_BOUT}
    gold = _gold(easier) * (_PURSES if is_for_a_champion(easier.number) else 1)
    easier = replace(easier, award=dice.weighted(lesser), gold=gold)
    award = dice.weighted(greater)
    more = gold * _PURSES if award == "purse" else gold * _PERCENT_FOR_THE_HARDER // 100
    return easier, replace(harder, award=award, gold=more)


def purse(party: Party, bout: Bout) -> int:
    """The crowd throws this gold, on top of what the villains carry."""
    return party.enriched(_gold(bout) if bout.gold is None else bout.gold)


def prize(party: Party, bout: Bout) -> int:
    """So much of the purse reaches the heroes, since a borrowed level adds nothing to a share."""
    return spoils.worth_to(party, purse(party, bout))


def _gold(bout: Bout) -> int:
    return sum(enemy.foe.stats.hit_points for enemy in bout.enemies) * bout.number // 20


def give(party: Party, award: Award | None, dice: Dice) -> Outcome[Party]:
    """A purse comes with the bout's gold, and a second boon after the first."""
    match award:
        case "surgeon":
            members = (
                each.restored(hit_points=each.stats.hit_points * _SURGEON_PERCENT // 100)
                for each in party.members
            )
            return Outcome(replace(party, members=tuple(members)), [Tended(award)])
        case "tonic":
            members = (each.restored(mana=each.mana_spent) for each in party.members)
            return Outcome(replace(party, members=tuple(members)), [Tended(award)])
        case "gear":
            return spoils.drop(party, party.level, dice, dict.fromkeys(SLOTS, 1))
        case "relic":
            return spoils.drop_relic(party, dice, promised=True)
    return Outcome(party, [])
