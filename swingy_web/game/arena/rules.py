"""These rules play the turns of the Arena."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.arena import awards
from swingy_web.game.arena.bands import CHAMPIONS
from swingy_web.game.arena.bouts import draw, draw_two
from swingy_web.game.arena.commands import Pick
from swingy_web.game.arena.events import Announced, Billed, Cashed, Cheered, Jeered, Refreshed
from swingy_web.game.arena.perils import PERILS, SMALL_PRINT, THIN_FAVOUR, house_rule
from swingy_web.game.arena.state import Arena, Bout, Sand
from swingy_web.game.battle import turns
from swingy_web.game.battle.state import Battle
from swingy_web.game.battle.turns import Progress
from swingy_web.game.content.boons import BATTLE_BOONS
from swingy_web.game.content.items import best_up_to
from swingy_web.game.core.commands import Action, Command, Reroll, Take
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Abandoned, Died
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import boons, hirelings, spoils, things
from swingy_web.game.core.party.state import MOST_MEMBERS, Party

FEWEST_MEMBERS = 3
_BOUTS_IN_THE_SMALL_PRINT = 3
# A party divides its experience and gives three orders a round, so the Arena adds to it.
_XP_PERCENT, _XP_PERCENT_A_ROUND = 170, 50
ROUNDS_OF_LESS_XP = (_XP_PERCENT - 1) // _XP_PERCENT_A_ROUND
"""Up to this round, simulating the rest of a bout costs some of its experience."""
(_CONTRACT,) = best_up_to(1, "hire")


def start(heroes: Sequence[Member], dice: Dice, options: Options) -> tuple[Sand, Outcome[Arena]]:
    level = max(hero.level for hero in heroes)
    house = house_rule(level)
    options = replace(options, twists=(*options.twists, house.id))
    # Bands grow by about half over the first levels, which a score must not.
    length = 1 + min(level - 1, 6) / 11
    party = Party.formed(filled_up(heroes, dice).members, options, PERILS, length)
    bout = _first_bout(party, dice)
    return Sand(), Outcome(Arena(party, bout), [Announced(bout.number, bout.band)])


def filled_up(heroes: Sequence[Member], dice: Dice, size: int = FEWEST_MEMBERS) -> Party:
    """Hirelings fill the party up for nothing, so that a new player can enter."""
    party = Party(tuple(heroes))
    for seat in range(len(heroes), size):
        party = hirelings.roll(party, seat, dice).state
    return party


def between_bouts(arena: Arena) -> list[Command]:
    commands: list[Command] = [*boons.legal(arena.party)]
    commands += [Pick(1), Pick(2)] if arena.other else []
    commands += [Action.FIGHT, Action.AUTO]
    commands += [] if _bouts_owed(arena) else [Action.CASH_OUT]
    commands += map(Reroll, hirelings.rerollable(arena.party))
    commands += [Action.HIRE] if _may_hire(arena) and things.uses(arena.party, "hire") else []
    return [*commands, *things.legal(arena.party)]


def play(sand: Sand, arena: Arena, seat: int, command: Command, dice: Dice) -> Outcome[Arena]:
    if arena.status != "playing":
        raise BadInput("This mission is over.")
    if command is Action.ABANDON:
        return Outcome(replace(arena, status="abandoned", battle=None), [Abandoned()])
    if arena.battle:
        rolls = dice.of("battle", arena.clashes)
        progress = turns.play(arena.party, arena.battle, command, rolls)
        return _after(arena, progress, dice, _percent_learnt(arena.battle, command))
    if command in (Action.FIGHT, Action.AUTO):
        outcome = fight(arena, dice)
        if command is Action.AUTO and outcome.state.battle:
            outcome += play(sand, outcome.state, seat, command, dice)
        return outcome
    if isinstance(command, Take):
        return take(arena, command.number, dice)
    if isinstance(command, Pick):
        return pick(arena, command.number)
    if command is Action.CASH_OUT:
        return cash_out(arena)
    if command is Action.HIRE or things.effect_of(command) == "hire":
        return hire(arena, dice)
    if isinstance(command, Reroll):
        return hirelings.reroll(arena.party, command.member, dice).within(arena)
    if things.concerns(command):
        return things.handle(arena.party, command).within(arena)
    raise BadInput("Between bouts: take N, band N, fight, auto, cash out, or see to your things.")


def hire(arena: Arena, dice: Dice) -> Outcome[Arena]:
    """A contract from the shop brings a fourth, and the other side grows a little too."""
    if not _may_hire(arena):
        raise BadInput(f"A party is at most {MOST_MEMBERS}, and is made up before the first bout.")
    hired = things.spend(arena.party, _CONTRACT)
    hired += hirelings.roll(hired.state, len(arena.party.members), dice)
    bout = _first_bout(hired.state, dice)
    return Outcome(
        replace(arena, party=hired.state, bout=bout), [*hired.events, Announced(1, bout.band)]
    )


def take(arena: Arena, number: int, dice: Dice) -> Outcome[Arena]:
    taken = boons.take(arena.party, number).within(arena)
    return taken + _offer(taken.state, dice)


def pick(arena: Arena, number: int) -> Outcome[Arena]:
    """The pick is final, and declines any boons that still wait."""
    if arena.other is None:
        raise BadInput("There is only one band to fight now.")
    if number not in (1, 2):
        raise BadInput("Pick band 1 or band 2.")
    bout = arena.bout if number == 1 else arena.other
    declined = boons.decline(arena.party).within(
        replace(arena, bout=bout, other=None, boons_owed=0)
    )
    return Outcome(declined.state, [*declined.events, Announced(bout.number, bout.band)])


def fight(arena: Arena, dice: Dice) -> Outcome[Arena]:
    picked = pick(arena, 1) if arena.other else Outcome(arena, [])
    arena = picked.state
    packed = things.move_on(hirelings.sworn_in(arena.party))
    begun = turns.begin(packed.state, arena.bout.enemies, dice.of("battle", arena.clashes))
    return _after(arena, begun, dice).preceded_by(*picked.events, *packed.events)


def cash_out(arena: Arena) -> Outcome[Arena]:
    if owed := _bouts_owed(arena):
        raise BadInput(f"Win {'a bout' if owed == 1 else f'{owed} bouts'} first, or abandon.")
    packed = things.move_on(arena.party)
    packed.events.append(Cashed(arena.bout.number - 1, packed.state.score))
    return (packed + spoils.triumph(packed.state)).within(replace(arena, status="won"))


def _bouts_owed(arena: Arena) -> int:
    """The party must win so many more before it may cash out."""
    least = _BOUTS_IN_THE_SMALL_PRINT if arena.party.under(SMALL_PRINT) else 1
    return max(0, least - (arena.bout.number - 1))


def _offer(arena: Arena, dice: Dice) -> Outcome[Arena]:
    if not arena.boons_owed:
        return Outcome(arena, [])
    rolls = dice.of("boons", arena.clashes).of("owed", arena.boons_owed)
    offered = boons.offer(arena.party, BATTLE_BOONS, rolls)
    return offered.within(replace(arena, boons_owed=arena.boons_owed - 1))


def _first_bout(party: Party, dice: Dice) -> Bout:
    return draw(party, 1, hirelings.lasting_dice(party, dice).of("band"))


def _may_hire(arena: Arena) -> bool:
    return not arena.clashes and len(arena.party.members) < MOST_MEMBERS


def _percent_learnt(battle: Battle, command: Command) -> int:
    """A whole bout in one command would otherwise be the quickest way to level by far."""
    if command is not Action.AUTO:
        return _XP_PERCENT
    return min(_XP_PERCENT, _XP_PERCENT_A_ROUND * max(1, battle.round))


def _after(
    arena: Arena, progress: Progress, dice: Dice, xp_percent: int = _XP_PERCENT
) -> Outcome[Arena]:
    party, battle, events = progress
    arena = replace(arena, party=party, battle=None, clashes=arena.clashes + 1)
    if battle.result is None:
        return Outcome(replace(arena, battle=battle), events)
    if battle.result == "lost":
        return Outcome(replace(arena, status="lost"), [*events, *map(Died, party.heroes)])
    won = battle.result == "won"
    outcome = _won(arena, battle, dice, xp_percent) if won else _fled(arena, dice)
    return outcome.preceded_by(*events)


def _won(arena: Arena, battle: Battle, dice: Dice, xp_percent: int) -> Outcome[Arena]:
    beaten, rolls = arena.bout, dice.of("band", arena.clashes)
    paid = _prizes(arena, battle, dice.of("spoils", arena.clashes), xp_percent)
    bout, other = awards.billed(*draw_two(paid.state, beaten.number + 1, rolls, beaten.band), rolls)
    favoured = not (arena.party.under(THIN_FAVOUR) and beaten.number % 2)
    owed = favoured + (beaten.award == "boon")
    outcome = paid.within(replace(arena, bout=bout, other=other, boons_owed=owed))
    outcome.events.append(Billed(bout.number))
    return outcome + _offer(outcome.state, dice)


def _fled(arena: Arena, dice: Dice) -> Outcome[Arena]:
    """One other band is drawn for the same bout. It has no award, so fleeing fishes for none."""
    fined = _forfeit(arena.party)
    bout = draw(fined.state, arena.bout.number, dice.of("band", arena.clashes), arena.bout.band)
    fined.events.append(Announced(bout.number, bout.band))
    return fined.within(replace(arena, bout=bout))


def _prizes(arena: Arena, battle: Battle, dice: Dice, xp_percent: int) -> Outcome[Party]:
    bout = arena.bout
    paid = spoils.share_gold(arena.party, awards.purse(arena.party, bout)).state
    outcome = spoils.reward(paid, battle.foes, dice, battle.runaways, xp_percent)
    outcome += awards.give(outcome.state, bout.award, dice.of("award"))
    if bout.band in CHAMPIONS:
        members = tuple(each.thirsty_again() for each in outcome.state.members)
        outcome += Outcome(replace(outcome.state, members=members), [Refreshed()])
    return outcome.preceded_by(Cheered(bout.number, awards.prize(arena.party, bout)))


def price_of_fleeing(party: Party, battle: Battle) -> int:
    """A thief keeps what it holds, and the forfeit comes out of the rest."""
    stolen = turns.thefts(party, battle.fighters)
    kits = {seat: hero.kit.spend(stolen[seat]) for seat, hero in party.heroes.items()}
    return sum(stolen.values()) + sum(map(_forfeit_of, kits.values()))


def _forfeit_of(kit: Kit) -> int:
    """Fleeing costs each hero half of the gold won so far."""
    return kit.found_gold // 2


def _forfeit(party: Party) -> Outcome[Party]:
    owed = {seat: _forfeit_of(hero.kit) for seat, hero in party.heroes.items()}
    for seat, hero in party.heroes.items():
        party = party.with_member(seat, replace(hero, kit=hero.kit.spend(owed[seat])))
    return Outcome(party, [Jeered(sum(owed.values()))])
