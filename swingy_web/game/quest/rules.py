"""These rules play the turns of a Quest. Any seat may lead, and the party stands on one cell."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.items import best_up_to
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.commands import Action, Command, Travel
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Abandoned
from swingy_web.game.core.grid import Direction
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import hirelings, spoils, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.sight import SIGHT
from swingy_web.game.quest import (
    dilemmas,
    fighting,
    fortune,
    generate,
    mapfile,
    monsters,
    village,
    walking,
)
from swingy_web.game.quest.events import Summoned
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.tales.shapes import Fate

_PURSE_PERCENT = 150
(_SCROLL,) = best_up_to(1, "reveal")


def start(heroes: Sequence[Member], dice: Dice, options: Options) -> tuple[Realm, Outcome[Quest]]:
    """It is played on `map_text` if there is one, and then ranked only if `map` names that map."""
    text = options.map_text
    rows = mapfile.read(text) if text else generate.grow(dice.of("land"))
    realm = generate.settle(rows, dice.of("places"), ranked=bool(options.map) or not text)
    realm = replace(realm, familiar=options.familiar)
    party = Party(tuple(heroes))
    gold = fortune.gold_for(party, _PURSE_PERCENT)
    quest = arrive(realm, spoils.share_gold(party, gold).state)
    quest = replace(quest, monsters=monsters.scatter(realm, party.level, dice.of("monsters")))
    described = walking.describe(realm, quest, dice)
    return realm, Outcome(described.state, [*described.events, Summoned(gold)])


def arrive(realm: Realm, party: Party) -> Quest:
    home = realm.home
    seen, trodden = Cells().with_disc(home, SIGHT, realm.area), Cells().with_cell(home)
    return Quest(party, home, home, seen, trodden, (), monsters.LURKING)


def play(realm: Realm, quest: Quest, seat: int, command: Command, dice: Dice) -> Outcome[Quest]:
    if quest.status != "playing":
        raise BadInput("This mission is over.")
    if command is Action.ABANDON:
        return Outcome(replace(quest, status="abandoned", battle=None), [Abandoned()])
    if quest.battle:
        return fighting.command_battle(realm, quest, command, dice)
    quest = village.shelved(realm, quest)
    effect, is_facing = things.effect_of(command), quest.is_facing(realm)
    if things.concerns(command) and not village.concerns(command):
        if effect == "smoke" and is_facing:
            return fighting.face(realm, quest, command, dice)
        outcome = _handle(realm, quest, seat, command, dice)
        if not effect or is_facing or quest.dilemma:  # Sorting the pack takes no time.
            return outcome
    elif is_facing:
        return fighting.face(realm, quest, command, dice)
    elif quest.dilemma:
        return dilemmas.decide(realm, quest, seat, command, dice)
    elif village.concerns(command):
        outcome = village.visit(realm, quest, seat, command, dice)
    else:
        return _set_off(realm, quest, seat, command, dice)
    return outcome + monsters.roam(realm, outcome.state, dice)


def _handle(realm: Realm, quest: Quest, seat: int, command: Command, dice: Dice) -> Outcome[Quest]:
    if things.effect_of(command) != "reveal":
        return things.handle(quest.party, command).within(quest)
    read = things.spend(quest.party, _SCROLL).within(quest)
    return read + fortune.befall(realm, read.state, seat, Fate("reveal", _SCROLL.amount), dice)


def _set_off(realm: Realm, quest: Quest, seat: int, command: Command, dice: Dice) -> Outcome[Quest]:
    """Finds that were not answered are kept, and hirelings stay as they were last rolled."""
    quest = village.left(quest)
    packed = things.move_on(hirelings.sworn_in(quest.party)).within(quest)
    if command is Action.HUNT:
        return packed + walking.hunt(realm, packed.state, dice)
    if not isinstance(command, Direction | Travel):
        raise BadInput("There is no call for that here. Walk on, or hunt for a fight.")
    goal = (command.x, command.y) if isinstance(command, Travel) else command.step(quest.position)
    return packed + walking.travel(realm, packed.state, seat, goal, dice)
