"""Each achievement invites another way to play. Most belong to one kind of mission."""

from operator import attrgetter

from swingy_web.game.content.items import ITEMS, SLOTS
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.achievement import Achievement, Moment
from swingy_web.game.core.events.battle import Bribed, Engaged, Resumed, Struck
from swingy_web.game.core.events.effects import Triggered
from swingy_web.game.core.events.party import Levelled, Revived
from swingy_web.game.kinds import STORED


def _silver_tongue(moment: Moment) -> bool:
    deeds = [each for each in moment.events if isinstance(each, Struck | Bribed)]
    return bool(moment.beaten and deeds) and isinstance(deeds[-1], Bribed) and deeds[-1].accepted


def _last_one_standing(moment: Moment) -> bool:
    risen = {event.seat for event in moment.events if isinstance(event, Revived)}
    others = set(range(len(moment.view.party))) - {moment.seat}
    return bool(moment.beaten) and len(others) >= 2 and risen == others


def _chain_reaction(moment: Moment) -> bool:
    own = (it for it in moment.events if isinstance(it, Triggered) and it.fighter == moment.seat)
    return bool(moment.beaten) and len({each.entry for each in own if each.entry in TALENTS}) >= 3


def _not_a_scratch(moment: Moment) -> bool:
    """A new level heals, so it would hide the scratches."""
    fighters = (it.fighters for it in moment.events if isinstance(it, Engaged | Resumed))
    bosses = [each for each in next(fighters, ()) if each.is_boss]
    if not (
        moment.beaten and (bosses or any(VILLAINS[it.villain.kind].boss for it in moment.beaten))
    ):
        return False
    healed = any(isinstance(each, Levelled) for each in moment.events)
    return not healed and all(
        4 * it.hit_points >= 3 * it.max_hit_points for it in moment.view.party
    )


def _well_tempered(moment: Moment) -> bool:
    tempered = [each for each in moment.view.party[moment.seat].worn if ITEMS[each].tempered >= 3]
    return moment.won and len(tempered) == len(SLOTS)


def _braved(peril: int, name: str) -> Achievement:
    def is_earned(moment: Moment) -> bool:
        view = moment.view
        is_over = view.peril >= peril and view.status != "playing"
        return is_over and STORED[moment.kind].opens_peril(view)

    task = f"Master Peril {peril} or above, in any kind of mission."
    return Achievement(f"peril-{peril}", name, task, "skull", is_earned, place=200 + peril)


# fmt: off
_IN_ANY_KIND = (
    Achievement("magpie", "Magpie", "Bank ten finds from one mission.",
        "chest", lambda m: m.won and len(m.view.tally.finds) >= 10, place=5),
    Achievement("silver-tongue", "Silver tongue", "End a battle with a bribe.",
        "king", _silver_tongue, place=7),
    Achievement("last-standing", "Last one standing", "Win a battle with your hero after all their "
        "companions, two or more, have fallen.", "defense", _last_one_standing,
        place=8),
    Achievement("chain-reaction", "Chain reaction", "Set off three of your talents in the turn "
        "that wins a battle.", "mana", _chain_reaction, place=110),
    Achievement("curator", "Curator", "Win a mission while wearing two relics.", "shrine",
        lambda m: m.won and len(m.view.party[m.seat].build.relics) == 2, place=111),
    Achievement("much-obliged", "Much obliged", "Hold five boons in one mission.", "upgrade",
        lambda m: len(m.view.boons) >= 5, place=112),
    Achievement("not-a-scratch", "Hardly a scratch", "Beat a boss, and leave all your party with "
        "three quarters of their health.", "heart", _not_a_scratch, place=113),
    Achievement("well-tempered", "Well tempered", "Win a mission with your weapon, armor and helm "
        "each tempered three times.", "anvil", _well_tempered, place=114),
    _braved(3, "Asking for it"),
    _braved(6, "Against advice"),
    _braved(10, "Nothing left to fear"),
)
# fmt: on
_IN_ONE_KIND = tuple(each for kind in STORED.values() for each in kind.achievements)
_BY_PLACE = attrgetter("place")

ACHIEVEMENTS = {each.id: each for each in sorted(_IN_ANY_KIND + _IN_ONE_KIND, key=_BY_PLACE)}
TRIUMPHS = {kind.triumph.id: kind.triumph for kind in STORED.values() if kind.triumph}


def earned(moment: Moment) -> list[str]:
    open_to_it = sorted([*_IN_ANY_KIND, *STORED[moment.kind].achievements], key=_BY_PLACE)
    return [each.id for each in open_to_it if each.is_earned(moment)]
