"""These rules play the turns of a Quest. Any seat may lead, and the party stands on one cell."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.items import best_up_to
from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.commands import Action, Command, Take, Travel
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.party import Abandoned
from swingy_web.game.core.grid import Direction
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import boons, hirelings, spoils, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.sight import SIGHT
from swingy_web.game.quest import (
    dilemmas,
    fighting,
    fortune,
    generate,
    keys,
    mapfile,
    monsters,
    places,
    plots,
    sites,
    village,
    walking,
)
from swingy_web.game.quest.commands import Parley, Visit
from swingy_web.game.quest.events import Signposted, Stripped, Summoned, Tolled
from swingy_web.game.quest.perils import PERILS
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.state import Quest, Realm, Site
from swingy_web.game.quest.tales.shapes import Fate

_PURSE_PERCENT = 150
(_SCROLL,) = best_up_to(1, "reveal")


def start(heroes: Sequence[Member], dice: Dice, options: Options) -> tuple[Realm, Outcome[Quest]]:
    """It is played on `map_text` if there is one, and then ranked only if `map` names that map."""
    text = options.map_text
    rows = mapfile.read(text) if text else generate.grow(dice.of("land"))
    realm = generate.settle(rows, dice.of("places"), ranked=bool(options.map) or not text)
    realm = replace(realm, familiar=options.familiar)
    # A young hero gains levels on the way, and so meets more than their level promises.
    length = 1 - min(max(hero.level for hero in heroes) - 1, 5) / 25
    party = Party.formed(heroes, options, PERILS, length)
    realm = generate.with_landmarks(realm, dice.of("landmarks"))
    if grave := options.grave:
        realm = generate.with_site(realm, GRAVE.id, dice.of("grave"), guard=grave.killer)
    realm = replace(realm, grave=grave, plot=plots.draw(party.level, dice.of("plot")).id)
    gold = fortune.gold_for(party, _PURSE_PERCENT)
    quest = arrive(realm, spoils.share_gold(party, gold).state)
    quest = replace(quest, monsters=monsters.scatter(realm, party, dice.of("monsters")))
    described = walking.describe(realm, quest, dice)
    summoned = Summoned(spoils.worth_to(party, gold), realm.plot)
    return realm, Outcome(described.state, [*described.events, summoned])


def arrive(realm: Realm, party: Party) -> Quest:
    home = realm.home
    seen, trodden = Cells().with_disc(home, SIGHT, realm.area), Cells().with_cell(home)
    told = KEYS if realm.plot == plots.LETTERS.id else ()
    return Quest(party, home, home, seen, trodden, (), monsters.LURKING, secrets=told)


def play(realm: Realm, quest: Quest, seat: int, command: Command, dice: Dice) -> Outcome[Quest]:
    if quest.status != "playing":
        raise BadInput("This mission is over.")
    if command is Action.ABANDON:
        return Outcome(replace(quest, status="abandoned", battle=None), [Abandoned()])
    if quest.battle:
        outcome = fighting.command_battle(realm, quest, command, dice)
    elif isinstance(command, Take):
        outcome = boons.take(quest.party, command.number).within(quest)
    else:
        keeps_offer = things.concerns(command) or not quest.party.boon_offer
        outcome = Outcome(quest, []) if keeps_offer else boons.decline(quest.party).within(quest)
        outcome += _act(realm, outcome.state, seat, command, dice)
    if outcome.state.battle:
        return outcome
    outcome.events.extend(_news(realm, quest, outcome.state))
    return outcome + keys.offer_a_boon(outcome.state, dice)


def _act(realm: Realm, quest: Quest, seat: int, command: Command, dice: Dice) -> Outcome[Quest]:
    quest = village.shelved(realm, quest)
    effect, is_facing = things.effect_of(command), quest.is_facing(realm)
    if things.concerns(command) and not village.concerns(command):
        if effect == "smoke" and is_facing:
            return fighting.face(realm, quest, command, dice)
        outcome = _handle(realm, quest, seat, command, dice)
        if not effect or is_facing or quest.dilemma:  # Sorting the pack takes no time.
            return outcome
    elif isinstance(command, Parley):
        return keys.parley(realm, quest, seat, dice)
    elif is_facing:
        return fighting.face(realm, quest, command, dice)
    elif quest.dilemma:
        return dilemmas.decide(realm, quest, seat, command, dice)
    elif isinstance(command, Visit):
        outcome = sites.visit(realm, quest, seat, dice)
    elif village.concerns(command):
        outcome = village.visit(realm, quest, seat, command, dice)
    else:
        return _set_off(realm, quest, seat, command, dice)
    return outcome + monsters.roam(realm, outcome.state, dice)


def _news(realm: Realm, before: Quest, after: Quest) -> Iterator[Event]:
    """The party hears of landmarks, and of what the plot did while the hours passed."""
    still_open = after.open_sites(realm)
    for site in before.open_sites(realm):
        if site not in still_open:
            if not after.has_done(site):
                yield Stripped(site.landmark)
        elif site.cell != after.position and _is_news(realm, before, after, site):
            yield Signposted(site.landmark, after.position, site.cell)
    if (hour := realm.wedding_at) and before.moves < hour <= after.moves:
        yield Tolled()


def _is_news(realm: Realm, before: Quest, after: Quest, site: Site) -> bool:
    return places.is_known(realm, after, site) and not places.is_known(realm, before, site)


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
    quest = places.headed(realm, packed.state, goal)
    return packed + walking.travel(realm, quest, seat, goal, dice)
