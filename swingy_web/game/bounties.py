"""Bounties are counted from a turn's events, and dealt three at a time.

Those in this module are done in any kind of mission that can be won. Their ids are stored.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from swingy_web.game.content.statuses import BLEED, BURN, ILLS, POISON, STATUSES, STUN
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.core.bounty import Bounty, Candidate, Deed, from_level
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.battle import (
    Bribed,
    Engaged,
    Fell,
    Fighter,
    Healed,
    Invoked,
    Resumed,
    Struck,
)
from swingy_web.game.core.events.effects import Harmed, Performed, Reinforced, StatusBegan
from swingy_web.game.core.events.party import BoonTaken
from swingy_web.game.core.views import View
from swingy_web.game.effects import Status
from swingy_web.game.kind import AnyKind
from swingy_web.game.kinds import KINDS

A_DAY = 3
ANY_KIND = ""
_GOLD_A_LEVEL = 15
_WASTING = POISON, BURN, BLEED
_BOOSTS = [each for each in STATUSES.values() if not each.harmful]

Feats = Mapping[str, int]
"""By each bounty's id, this is how far a mission has come with it."""


def _can_give(*statuses: Status) -> Callable[[Candidate], bool]:
    return lambda hero: any(TALENTS[each].gives.intersection(statuses) for each in hero.talents)


def _on_a_villain(deed: Deed) -> bool:
    return not deed.is_ally(deed.event.target)


def _stays_down(deed: Deed) -> bool:
    """A villain who rises is felled only by their second fall."""
    for event in deed.later:
        if isinstance(event, Engaged):
            break
        if isinstance(event, Healed | Reinforced) and event.target == deed.event.target:
            return isinstance(event, Reinforced)  # A newcomer has taken the place.
    return True


def _is_lethal(deed: Deed) -> bool:
    return _on_a_villain(deed) and not deed.event.hit_points_left and _stays_down(deed)


def _fells_a_boss(deed: Deed) -> bool:
    return _on_a_villain(deed) and deed.fighters[deed.event.target].is_boss and _stays_down(deed)


def _by_an_ally(deed: Deed) -> bool:
    return deed.is_ally(deed.event.fighter)


# fmt: off
_IN_ANY_KIND = (
    Bounty("criticals", "Land {n} critical blows", "attack", 8, Struck,
        lambda deed: deed.event.critical and _on_a_villain(deed)),
    Bounty("heavy", "Fell {n} with a heavy attack", "warrior", 3, Struck,
        lambda deed: deed.event.style == "heavy" and _is_lethal(deed), from_level(2)),
    Bounty("specials", "Use {n} specials in battle", "wizard", 5, Invoked, _by_an_ally,
        lambda hero: hero.level >= 2 and hero.hero_class != "king"),
    Bounty("bribes", "Bribe {n} villains", "gold", 2, Bribed,
        lambda deed: deed.event.accepted, lambda hero: hero.hero_class == "king"),
    Bounty("bosses", "Fell {n} bosses or wardens", "dragon", 2, Fell, _fells_a_boss, from_level(2)),
    Bounty("boons", "Bring {n} boons to a victory", "shrine", 3, BoonTaken, suits=from_level(2),
        at_once=True),
    Bounty("orders", "Give {n} talents' orders", "flag", 4, Performed,
        lambda deed: _by_an_ally(deed) and deed.event.entry in TALENTS,
        lambda hero: any(TALENTS[each].order for each in hero.talents)),
    Bounty("ills", "Give villains {n} harmful statuses", "alchemist", 6, StatusBegan,
        lambda deed: _on_a_villain(deed) and STATUSES[deed.event.status].harmful, _can_give(*ILLS)),
    Bounty("wasting", "Fell {n} by poison, fire or bleeding", "smoke", 2, Harmed,
        lambda deed: _is_lethal(deed) and STATUSES.get(deed.event.entry) in _WASTING,
        _can_give(*_WASTING)),
    Bounty("stuns", "Stun {n} villains", "helm", 3, StatusBegan,
        lambda deed: _on_a_villain(deed) and deed.event.status == STUN.id, _can_give(STUN)),
    Bounty("boosts", "Give your side {n} helpful statuses", "armor", 4, StatusBegan,
        lambda deed: not (_on_a_villain(deed) or STATUSES[deed.event.status].harmful),
        _can_give(*_BOOSTS)),
)
# fmt: on

BY_KIND = {kind.id: kind.bounties for kind in KINDS.values()} | {ANY_KIND: _IN_ANY_KIND}
BOUNTIES = {each.id: each for table in BY_KIND.values() for each in table}
KIND_OF = {each.id: kind for kind, table in BY_KIND.items() for each in table}


def _by_event(kind: AnyKind) -> dict[type[Event], list[Bounty]]:
    """A kind that pays however it ends risks nothing, so only its own bounties count in it."""
    found: dict[type[Event], list[Bounty]] = {}
    for each in (*kind.bounties, *(() if kind.endless else _IN_ANY_KIND)):
        found.setdefault(each.on, []).append(each)
    return found


_WATCHED = {kind.id: _by_event(kind) for kind in KINDS.values()}


def advanced_by(kind: str, events: Sequence[Event], view: View) -> Iterator[Bounty]:
    """This gives a bounty once for each of a turn's events that advances it."""
    watched = _WATCHED.get(kind, {})
    fighters: Sequence[Fighter] = ()
    for count, event in enumerate(events, 1):
        if isinstance(event, Engaged | Resumed):
            fighters = event.fighters
        elif isinstance(event, Reinforced):
            fighters = (*fighters[: event.target], event.newcomer, *fighters[event.target + 1 :])
        for bounty in watched.get(type(event), ()):
            if bounty.counts(Deed(event, view, fighters, events[count:])):
                yield bounty


def banked(bounty: Bounty, progress: int, feats: Feats) -> int:
    """This gives the progress once a mission with those feats has paid off."""
    done = feats.get(bounty.id, 0)
    return min(bounty.need, max(progress, done) if bounty.at_once else progress + done)


def deal(heroes: Callable[[str], Collection[Candidate]], dice: Dice) -> list[Bounty]:
    """Each is for another kind of mission. `heroes` gives the player's, as they stand in a kind."""
    dealt = []
    for kind in dice.shuffled(BY_KIND):
        if within_reach := [each for each in BY_KIND[kind] if any(map(each.suits, heroes(kind)))]:
            dealt.append(dice.pick(within_reach))
    return dealt[:A_DAY]


def pay(level: int) -> int:
    """The gold follows the level of the hero who did it, so a weak hero earns no easy fortune."""
    return _GOLD_A_LEVEL * (level + 2)
