"""This module plays a commanded battle, from one hero's turn to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game import effects as fx
from swingy_web.game.battle import instinct, intents, moves
from swingy_web.game.battle.melee import RAGE_ROUND, Melee
from swingy_web.game.battle.state import Battle, Combatant, Enemy, line_up
from swingy_web.game.content.items import ITEMS
from swingy_web.game.core.commands import Action, Command, Handle, Handling, Invoke, Move
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.battle import Engaged, Enraged, Healed, Resumed, Retreated
from swingy_web.game.core.events.effects import Robbed
from swingy_web.game.core.events.party import Revived, Used
from swingy_web.game.core.party import things
from swingy_web.game.core.party.state import Party

FLEE_PERCENT = 50
# Mana returns only as a battle's first rounds begin, so that stalling gains nothing.
MANA_A_ROUND, ROUNDS_OF_MANA = 2, 5


class Progress(NamedTuple):
    """Once `battle.result` is set, what follows from it is the mission's own rule."""

    party: Party
    battle: Battle
    events: list[Event]


def begin(party: Party, enemies: Sequence[Enemy], dice: Dice) -> Progress:
    battle = line_up(party.members, enemies, party.boons, party.hazards)
    return open_battle(party, battle, dice)


def open_battle(party: Party, battle: Battle, dice: Dice) -> Progress:
    """Villains that are quicker than every hero act at once, but not with a heavy blow."""
    melee = Melee(battle, dice)
    melee.events.append(Engaged(tuple(each.as_fighter() for each in melee.fighters)))
    intents.plan_all(melee)
    for fighter in melee.by_speed():
        melee.fire(fx.BattleBegins, fighter)
    _until_a_hero_acts(melee, unseen=set(melee.standing(False)))
    return _progress(party, melee)


def play(party: Party, battle: Battle, command: Command, dice: Dice) -> Progress:
    melee = Melee(battle, dice)
    melee.events.append(Resumed(tuple(each.as_fighter() for each in melee.fighters), melee.round))
    if command is Action.AUTO:
        while not melee.result:
            moves.make(melee, instinct.by_instinct(melee))
            _pass_on(melee)
        return _progress(party, melee)
    if isinstance(command, Move | Invoke):
        moves.make(melee, command)
    elif command in (Action.FLEE, Action.RUN):
        _retreat(melee, melee.dice.chance(FLEE_PERCENT))
    elif isinstance(command, Handle) and command.how is Handling.USE and command.item:
        party = _use(party, melee, command.item, command.member)
    else:
        raise BadInput(
            "In battle: light, heavy, defend, heal, special, annoy, use ITEM, flee or auto."
        )
    _pass_on(melee)
    return _progress(party, melee)


def _retreat(melee: Melee, got_away: bool) -> None:
    melee.fled = got_away
    melee.events.append(Retreated(got_away))


def _use(party: Party, melee: Melee, item_id: str, number: int | None) -> Party:
    item = ITEMS[item_id]
    smokes = item.kind == "smoke"
    outcome = things.spend(party, item) if smokes else things.drink(party, item, number)
    melee.events += outcome.events
    if smokes:
        _retreat(melee, got_away=True)
    for seat, member in enumerate(outcome.state.members):
        if healed := member.hit_points - melee.fighters[seat].hit_points:
            melee.events.append(Healed(melee.waiting[0], seat, healed, member.hit_points, "flask"))
        melee.change(seat, hit_points=member.hit_points, mana=member.mana)
    for event in outcome.events:
        if isinstance(event, Used) and not smokes:
            melee.fire(fx.Drinks, event.seat, amount=event.amount)
    return outcome.state


def _pass_on(melee: Melee) -> None:
    _end_turn(melee)
    _until_a_hero_acts(melee, unseen=set())


def _until_a_hero_acts(melee: Melee, unseen: set[int]) -> None:
    """No hero has had a turn in which to see the next move of those who are `unseen`."""
    while not melee.result:
        intents.plan_all(melee)
        if not melee.waiting:
            _begin_round(melee)
        actor = melee.waiting[0]
        is_hero = melee.fighters[actor].seat is not None
        if is_hero:
            unseen.clear()
        elif actor in unseen and _must_be_seen(melee.fighters[actor]):
            melee.waiting.pop(0)
            continue
        if _begin_turn(melee, actor):
            if is_hero:
                return
            intents.act(melee, actor)
            unseen.add(actor)
        _end_turn(melee)
    if melee.result == "won":
        melee.fire_all(fx.BattleWon, melee.standing(True))


def _must_be_seen(fighter: Combatant) -> bool:
    """A villain holds a blow that it has wound up until the party has had a turn to answer it."""
    lands_now = fighter.intent is not None and not fighter.intent.wait
    return bool(fighter.rank) and not fighter.is_ally and fighter.is_winding_up and lands_now


def _begin_round(melee: Melee) -> None:
    melee.round += 1
    melee.waiting = melee.by_speed()
    if melee.round <= ROUNDS_OF_MANA:
        for fighter in melee.waiting:
            melee.give_mana(fighter, MANA_A_ROUND)
    elif melee.round == RAGE_ROUND:
        melee.events.append(Enraged())


def _begin_turn(melee: Melee, actor: int) -> bool:
    """It returns whether the fighter gets to act."""
    if melee.fighters[actor].stance:
        melee.change(actor, stance=None)
    if melee.loadouts[actor].triggers:
        melee.fire(fx.TurnStarts, actor)
        intents.plan_all(melee)
    melee.fresh.clear()
    if not melee.fighters[actor].hit_points or melee.result:
        return False
    if melee.loses_turn(actor):
        melee.change(actor, intent=None)
        melee.note(actor, "idle")
        return False
    return True


def _end_turn(melee: Melee) -> None:
    actor = melee.waiting[0]
    if melee.loadouts[actor].entries and not melee.result:
        melee.fire(fx.TurnEnds, actor)
        melee.age_statuses(actor)
    melee.announced.clear()
    melee.waiting.pop(0)


def _progress(party: Party, melee: Melee) -> Progress:
    """Unless the battle is lost, the fallen rise from it with 1 hit point."""
    for seat, member in enumerate(party.members):
        fighter = melee.fighters[seat]
        rises = not fighter.hit_points and melee.result in ("won", "fled")
        mana_spent = member.mana_spent + member.mana - fighter.mana
        member = replace(member, wounds=fighter.wounds - rises, mana_spent=mana_spent)
        party = party.with_member(seat, member)
        if rises:
            melee.events.append(Revived(seat))
    if melee.result in ("won", "fled"):
        party = _robbed(party, melee)
    return Progress(party, melee.battle(), melee.events)


def thefts(party: Party, fighters: Sequence[Combatant]) -> dict[int, int]:
    """A thief who was not felled keeps its share of the gold found on this mission, by seat."""
    at_large = (each for each in fighters if each.hit_points or each.bolted)
    percent = min(100, sum(each.stolen for each in at_large))
    return {seat: hero.kit.found_gold * percent // 100 for seat, hero in party.heroes.items()}


def _robbed(party: Party, melee: Melee) -> Party:
    losses = thefts(party, melee.fighters)
    if any(losses.values()):
        for seat, hero in party.heroes.items():
            party = party.with_member(seat, replace(hero, kit=hero.kit.spend(losses[seat])))
        melee.events.append(Robbed(sum(losses.values())))
    return party
