"""This puts a battle into words: its fighters, their next moves and the hero's options."""

from collections.abc import Iterable, Sequence
from typing import TypeGuard

from swingy_web.game.content.catalog import ENTRIES, TECHNIQUES
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.guardians import GUARDIANS
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.content.talents import ORDERS
from swingy_web.game.content.traits import Trait
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.content.wardens import WARDENS
from swingy_web.game.core.events.battle import Fighter
from swingy_web.game.core.views.battle import BattleView, FighterView, IntentView, Option
from swingy_web.game.effects import Forbids, Inflict
from swingy_web.game.effects.actions import Action
from swingy_web.game.effects.scene import several
from swingy_web.game.effects.words import spoken
from swingy_web.game.narration.words import counted

MOVES = {"strike": "Blow", "heavy": "Heavy blow", "sweep": "Sweep", "guard": "Guard"}
STANCES = {"defend": "On guard", "wall": "Shield wall"}
_PROMISES = {
    "light": "{span} damage",
    "heavy": "{span}, {percent}% to hit",
    "defend": "Halve blows",
    "heal": "+{span} HP",
    "annoy": "Draw it, {percent}% miss",
    "lightning": "{span} to all",
    "rage": "{span} damage",
    "share": "Even out, +{span} HP",
    "wall": "Take and return blows",
    "backstab": "{span} damage",
    "volley": "3 × {span}",
    "bribe": "{percent}% it joins you",
}
# Why a tactic has no target at all, and why it cannot be aimed at the chosen one.
_HOPELESS = {
    "heal": ("Nobody is hurt", "This ally is not hurt"),
    "share": ("Nobody is hurt", ""),
    "annoy": ("Nobody would care", "This one would not care"),
    "bribe": ("Nobody takes bribes", "This one takes no bribe"),
}
_NO_USE = "No use now", "Not on this target"


def fighter_name(fighter: Fighter, fighters: Sequence[Fighter], names: Sequence[str]) -> str:
    """In a band with namesakes, every villain but a guardian goes by its target number."""
    if fighter.seat is not None:
        return names[fighter.seat]
    if fighter.guardian in WARDENS:
        return WARDENS[fighter.guardian].title.removeprefix("The ")
    if fighter.guardian:
        return GUARDIANS[fighter.kind].title.removeprefix("The ")
    name = VILLAINS[fighter.kind].name if fighter.rank else f"rival {CLASSES[fighter.kind].name}"
    if fighter.turned:
        return f"summoned {name}" if fighter.summoned else f"bribed {name}"
    kinds = [each.kind for each in fighters if each.seat is None and not each.guardian]
    # With a number it takes no article, so it may open a sentence.
    return f"{name.title()} {fighter.number}" if len(set(kinds)) < len(kinds) else name


def traits_text(traits: Iterable[Trait]) -> str:
    return " · ".join(trait.power.name for trait in traits)


def status_text(fighter: FighterView) -> str:
    """Its rank, stance, statuses and traits."""
    parts = [f"Rank {fighter.rank}"] if fighter.rank and fighter.rank > 1 else []
    parts += [STANCES[fighter.stance]] if fighter.stance else []
    parts += [f"{STATUSES[it.id].adjective.capitalize()} {it.turns}" for it in fighter.statuses]
    parts += [f"{ENTRIES[entry].name} {stored}" for entry, stored in fighter.counters.items()]
    if fighter.rank:
        parts += [power.name for power in VILLAINS[fighter.kind].powers_in(fighter.phase)]
    return " · ".join(filter(None, [*parts, traits_text(fighter.traits)]))


def intent_text(fighter: FighterView, battle: BattleView, names: Sequence[str]) -> str:
    intent = fighter.intent
    if intent is None:
        return ""
    move = f"{move_name(intent)} {blow_text(intent, battle, names)}".rstrip()
    wait = f", in {counted(intent.wait + 1, 'turn')}" if intent.wait else ""
    breaks = f" ({intent.breaks_in} damage breaks it)" if intent.breaks_in else ""
    return f"{move}{wait}{breaks}"


def move_name(intent: IntentView) -> str:
    if intent.move == "guard":
        return "Will guard"
    if intent.move == "idle":
        return "Will lose its turn"
    if intent.technique:
        return TECHNIQUES[intent.technique].name
    return "Wild swing" if intent.spoiled else MOVES[intent.move]


def blow_text(intent: IntentView, battle: BattleView, names: Sequence[str]) -> str:
    """It tells the damage and who will take it, and is empty for a move that deals none."""
    if not intent.high:
        return ""
    fighters, at = battle.fighters, intent.target
    target = "all" if at is None else fighter_name(fighters[at], fighters, names)
    return f"{_span(intent.low, intent.high)} at {target}"


def option_label(option: Option, battle: BattleView) -> str:
    if option.tactic in ORDERS:
        return ORDERS[option.tactic].name
    special = CLASSES[battle.actor.kind].special
    return special.name if option.tactic == "special" else option.tactic.capitalize()


def option_text(option: Option, battle: BattleView) -> str:
    """It tells what the option will do and what it costs, or else why it cannot be done."""
    return ", ".join(filter(None, [promise_text(option, battle), cost_text(option)]))


def promise_text(option: Option, battle: BattleView) -> str:
    kind = _kind(option, battle)
    if not option.ready:
        return _refusal(option, battle)
    template = _order_template(option) if option.tactic in ORDERS else _PROMISES[kind]
    if option.high and option.percent < 100 and "{percent}" not in template:
        template += ", {percent}% to hit"
    promise = template.format(span=_span(option.low, option.high), percent=option.percent)
    return f"{promise}, +{option.low} mana" if kind == "defend" and option.low else promise


def cost_text(option: Option) -> str:
    if not option.ready:
        return ""
    order = ORDERS[option.tactic].order if option.tactic in ORDERS else None
    costs = [f"{option.mana} mana"] if option.mana else []
    return ", ".join([*costs, f"wait {order.cooldown}"] if order and order.cooldown else costs)


def aimless_text(option: Option, battle: BattleView) -> str:
    """It tells why the option's tactic cannot be used on a target that it has no option for."""
    if not option.ready:
        return _refusal(option, battle)
    return _HOPELESS.get(_kind(option, battle), _NO_USE)[1]


def _kind(option: Option, battle: BattleView) -> str:
    return CLASSES[battle.actor.kind].special.id if option.tactic == "special" else option.tactic


def _refusal(option: Option, battle: BattleView) -> str:
    actor, by = battle.actor, "order" if option.tactic in ORDERS else option.tactic
    for entry in (ENTRIES[each] for each in (*actor.perks, *(it.id for it in actor.statuses))):
        if any(isinstance(each, Forbids) and each.by == by for each in entry.effects):
            return f"{entry.name} forbids it"
    if option.wait:
        return f"Ready in {counted(option.wait, 'round')}"
    if option.mana > actor.mana:
        return f"Needs {option.mana} mana"
    return _HOPELESS.get(_kind(option, battle), _NO_USE)[0] if option.hopeless else _NO_USE[0]


def _order_template(option: Option) -> str:
    """It has the first action's figures and the statuses given, or else that action in words."""
    order = ORDERS[option.tactic].order
    assert order
    given = [each.status.name.lower() for each in several(order.then) if _is_sure_status(each)]
    if option.high:
        damage = "{span}" if given else "{span} damage"
        return ", ".join([damage if order.first.is_hostile() else "+{span} HP", *given])
    if isinstance(order.first, Inflict) and given:
        return ", ".join(given).capitalize()
    return spoken(f"{{you}} {order.first.words}", of_hero=True).removesuffix(".")


def _is_sure_status(action: Action) -> TypeGuard[Inflict]:
    return isinstance(action, Inflict) and not action.proviso


def look(battle: BattleView, names: Sequence[str]) -> list[str]:
    turn = f"Round {battle.round}, {fighter_name(battle.actor, (), names)} to act."
    return [
        turn,
        *(
            describe(each, names, intent_text(each, battle, names))
            for each in battle.fighters
            if each.hit_points
        ),
    ]


def briefing(battle: BattleView, names: Sequence[str]) -> list[str]:
    """It is short enough to hear on every turn: whose turn it is, and what the villains mean to do.

    The play-by-play has told of each wound and status, and `look` tells of them all again.
    """
    moves = (
        f"{fighter_name(each, battle.fighters, names)}: {intent_text(each, battle, names)}."
        for each in battle.fighters
        if each.intent and not each.is_ally
    )
    actor = battle.actor
    state = f"{actor.hit_points} of {actor.max_hit_points} hit points and {actor.mana} mana"
    return [f"Round {battle.round}, {fighter_name(actor, (), names)} to act, with {state}.", *moves]


def describe(fighter: FighterView, names: Sequence[str], intent: str = "") -> str:
    side = "Ally" if fighter.is_ally else "Villain"
    health = f"{fighter.hit_points} of {fighter.max_hit_points} hit points"
    facts = filter(None, [fighter_name(fighter, (), names), health, status_text(fighter), intent])
    return f"{side} {fighter.number}: {', '.join(facts)}."


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
