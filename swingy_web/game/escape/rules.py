"""These rules play the turns of an Escape."""

from collections.abc import Sequence
from math import sqrt

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.commands import Action, Command, Handle, Take, Travel
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.land import Walked
from swingy_web.game.core.events.party import Abandoned
from swingy_web.game.core.grid import Cell, Direction
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import boons, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.escape import fights, places, powers, roads, roamers, spawning, walking
from swingy_web.game.escape.belts import belt_count
from swingy_web.game.escape.board import Board, side_for
from swingy_web.game.escape.commands import Follow, Wield
from swingy_web.game.escape.events import Began, Surveyed
from swingy_web.game.escape.generate import generate
from swingy_web.game.escape.layout import Guarded
from swingy_web.game.escape.perils import PERILS
from swingy_web.game.escape.sight import known, look_around, window
from swingy_web.game.escape.state import Escape


def start(
    heroes: Sequence[Member], dice: Dice, options: Options, guarded: Sequence[Guarded] = ()
) -> tuple[Board, Outcome[Escape]]:
    """The map also gets each of the `guarded` sites, unless it is the classic one."""
    (hero,) = heroes
    belts = belt_count(side_for(hero.level))
    # The belts share one toll, so twice as many hold far less than twice the fighting.
    party = Party.formed(heroes, options, PERILS, length=sqrt(belts))
    if grave := options.grave:
        killer = spawning.killer(grave.killer, hero.hero_class, hero.level)
        guarded = [*guarded, Guarded(GRAVE.id, killer, grave.id)]
    board = replace(generate(party, dice.of("map"), guarded, options.hand), grave=grave)
    escape = arrive(board, party, (board.side // 2, board.side // 2))
    begun = Outcome(escape, [Began(board.side, belts)])
    if board.theme:
        begun.events.append(Surveyed(board.theme))
    return board, begun


def arrive(board: Board, party: Party, cell: Cell) -> Escape:
    return Escape(party, cell, cell, look_around(board, Cells(), cell), Cells().with_cell(cell))


def barring(board: Board, escape: Escape) -> Foe | None:
    """The hero must fight this villain or run from it."""
    site = escape.challenged_at(board)
    return site.guard.foe if site and site.guard else escape.facing(board)


def legal(board: Board, escape: Escape, uses: list[powers.Use]) -> list[Command]:
    """These are the commands outside a battle. Travel is legal wherever a step is."""
    party = escape.party
    commands: list[Command]
    if barring(board, escape):
        auto = [Action.AUTO] if escape.challenged_at(board) else []
        commands = [Action.FIGHT, *auto, Action.RUN, *things.uses(party, "smoke")]
    else:
        commands = [*Direction, *powers.commands(escape, uses)]
        commands += [Follow()] if roads.is_at_hand(board, escape) else []
        site = board.site_at(escape.position)
        if site and site.price and places.can_pay(site.price, escape.hero):
            commands += boons.legal(party)
    return [*commands, *things.uses(party, "reveal"), *things.legal(party), Action.ABANDON]


def play(board: Board, escape: Escape, seat: int, command: Command, dice: Dice) -> Outcome[Escape]:
    if escape.status != "playing":
        raise BadInput("This mission is over.")
    if command is Action.ABANDON:
        return Outcome(replace(escape, status="abandoned", battle=None), [Abandoned()])
    if escape.battle:
        return fights.command_battle(board, escape, command, dice)
    foe = barring(board, escape)
    if isinstance(command, Handle) and command.item:
        item = ITEMS[command.item]
        if things.effect_of(command) == "reveal":
            scried = powers.reveal(board, escape, escape.position, item.amount)
            return things.spend(escape.party, item).within(scried)
        if things.effect_of(command) == "smoke" and foe:
            smoked = things.spend(escape.party, item).within(escape)
            return smoked + fights.get_away(smoked.state, foe)
    if things.concerns(command):
        return things.handle(escape.party, command).within(escape)
    if foe:
        return fights.face(board, escape, foe, command, dice)
    if isinstance(command, Take):
        return places.take_boon(board, escape, command.number)
    if not isinstance(command, Direction | Travel | Follow | Wield):
        raise BadInput("There is no villain here. Step onto one to face it.")
    packed = things.move_on(escape.party)
    packed += boons.decline(packed.state)
    ready = packed.within(escape)
    return ready + _go(board, ready.state, command, dice)


def _go(
    board: Board, escape: Escape, command: Direction | Travel | Follow | Wield, dice: Dice
) -> Outcome[Escape]:
    if isinstance(command, Travel):
        return walking.travel(board, escape, (command.x, command.y), dice)
    if isinstance(command, Follow):
        return walking.follow_road(board, escape, dice)
    if isinstance(command, Wield):
        land = known(board, escape, window(board, escape))
        used, use = powers.wield(board, escape, land, command)
        if use.moves:
            return used + walking.enter(board, used.state, use.target, dice)
        return used + roamers.pass_time(board, used.state, may_pounce=True)
    cell = command.step(escape.position)
    return walking.enter(board, escape, cell, dice).preceded_by(Walked((escape.position, cell)))
