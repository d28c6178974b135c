"""A hero fights or runs here: in a simulated fight, or by orders against the guard of a site."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.battle import turns
from swingy_web.game.battle.duel import duel
from swingy_web.game.battle.threats import size_up
from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.commands import Action, Command
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.land import Avenged, Caught, Fled
from swingy_web.game.core.events.party import Died
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import spoils, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.stats import Stats
from swingy_web.game.core.views.land import Threat
from swingy_web.game.escape import places, roamers
from swingy_web.game.escape.blessings import RATIONS, RATIONS_PERCENT, holds
from swingy_web.game.escape.board import Board, Site
from swingy_web.game.escape.events import Dared, Snacked
from swingy_web.game.escape.state import SEAT, Escape

RUN_PERCENT = 50
# A fight that shows under each of these chances drops a better thing.
GEAR_UNDER, FINE_GEAR_UNDER, RELIC_UNDER = 0.9, 0.7, 0.5
_LEVELS_FINER = 3
_DARING_GOLD_PERCENT = 400  # A hopeless fight would pay this share of the villain's hit points.


def threats(board: Board, escape: Escape, foes: set[Foe]) -> dict[Foe, Threat]:
    party, hero = escape.party, escape.hero
    stats, level, build = hero.stats_now, hero.level, party.build(SEAT)
    return {
        foe: size_up(foe, stats, level, build, party.hazards, _own_stats(board, foe))
        for foe in sorted(foes)
    }


def prize(board: Board, threat: Threat) -> str:
    """This names what a win is sure to drop: "gear", "fine gear", "a relic" or nothing."""
    if threat.win_chance >= GEAR_UNDER or not board.theme:
        return ""
    if threat.win_chance >= FINE_GEAR_UNDER:
        return "gear"
    return "fine gear" if threat.win_chance >= RELIC_UNDER else "a relic"


def face(board: Board, escape: Escape, foe: Foe, command: Command, dice: Dice) -> Outcome[Escape]:
    """Half the time a hero who runs gets away. Otherwise they must fight."""
    site = escape.challenged_at(board)
    runs = command in (Action.RUN, Action.FLEE)
    if not (runs or command is Action.FIGHT or (site and command is Action.AUTO)):
        raise BadInput(f"The {foe.kind.replace('-', ' ').title()} bars the way: fight or run.")
    escape = replace(escape, clashes=escape.clashes + 1)
    if runs and dice.of("run", escape.clashes).chance(RUN_PERCENT):
        return get_away(escape, foe)
    outcome = _join(board, escape, site, dice) if site else _fight(board, escape, foe, dice)
    if command is Action.AUTO and outcome.state.battle:
        outcome += command_battle(board, outcome.state, command, dice)
    return outcome.preceded_by(Caught(foe)) if runs else outcome


def get_away(escape: Escape, foe: Foe) -> Outcome[Escape]:
    """The hero gets back to the previous cell, or stays put if the villain came to them."""
    if roamer := escape.assailant:
        escape = roamers.shake_off(escape, roamer)
        if roamer.cell != escape.position:
            return Outcome(escape, [Fled(foe)])
    return Outcome(_stepped_back(escape), [Fled(foe)])


def command_battle(board: Board, escape: Escape, command: Command, dice: Dice) -> Outcome[Escape]:
    assert escape.battle
    progress = turns.play(escape.party, escape.battle, command, dice.of("battle", escape.clashes))
    return _after(board, escape, progress, dice)


def _own_stats(board: Board, foe: Foe) -> Stats | None:
    return board.hunter.stats if board.hunter and foe.kind == board.hunter.foe.kind else None


def _stepped_back(escape: Escape) -> Escape:
    return replace(escape, position=escape.previous, previous=escape.position)


def _fight(board: Board, escape: Escape, foe: Foe, dice: Dice) -> Outcome[Escape]:
    """A hero who loses dies, and loses the mission."""
    party, threat = escape.party, threats(board, escape, {foe})[foe]
    rolls = dice.of("battle", escape.clashes)
    hero, blows = duel(escape.hero, foe, rolls, party.boons, party.hazards, _own_stats(board, foe))
    escape = escape.with_hero(hero)
    if hero.hit_points == 0:
        return Outcome(replace(escape, status="lost"), [*blows, Died(SEAT)])
    if roamer := escape.assailant:
        escape = escape.without(roamer)
    else:
        escape = roamers.bury(board, escape.clearing(escape.position), dice)
    won = spoils.reward(escape.party, [foe], dice.of("spoils", escape.clashes))
    if prize(board, threat):
        won += _for_daring(won.state, threat, dice.of("daring", escape.clashes))
    outcome = won.preceded_by(*blows).within(escape)
    return outcome + _catch_breath(board, outcome.state)


def _for_daring(party: Party, threat: Threat, dice: Dice) -> Outcome[Party]:
    risk = 1000 - round(threat.win_chance * 1000)
    gold = party.enriched(threat.hit_points * risk * _DARING_GOLD_PERCENT // 100_000)
    found = spoils.share_gold(party, gold).preceded_by(Dared(threat.win_chance))
    if threat.win_chance < RELIC_UNDER:
        return found + spoils.drop_relic(found.state, dice, promised=True)
    level = party.level + _LEVELS_FINER * (threat.win_chance < FINE_GEAR_UNDER)
    return found + places.find_gear(found.state, level, dice)


def _catch_breath(board: Board, escape: Escape) -> Outcome[Escape]:
    """A fight takes time, in which other villains close in."""
    outcome, hero = Outcome(escape, []), escape.hero
    if holds(escape, RATIONS) and hero.wounds:
        healed = min(hero.wounds, hero.stats.hit_points * RATIONS_PERCENT // 100)
        outcome = Outcome(escape.with_hero(hero.restored(healed)), [Snacked(healed)])
    for _ in range(roamers.STEPS_A_FIGHT):
        outcome += roamers.pass_time(board, outcome.state, may_pounce=False)
    return outcome


def _join(board: Board, escape: Escape, site: Site, dice: Dice) -> Outcome[Escape]:
    assert site.guard
    packed = things.move_on(escape.party)
    begun = turns.begin(packed.state, [site.guard], dice.of("battle", escape.clashes))
    return _after(board, escape, begun, dice).preceded_by(*packed.events)


def _after(board: Board, escape: Escape, progress: turns.Progress, dice: Dice) -> Outcome[Escape]:
    """A guard that is fled from is whole again the next time."""
    party, battle, events = progress
    escape = replace(escape, party=party, battle=None, clashes=escape.clashes + 1)
    match battle.result:
        case None:
            outcome = Outcome(replace(escape, battle=battle), [])
        case "lost":
            outcome = Outcome(replace(escape, status="lost"), [Died(SEAT)])
        case "fled":
            outcome = Outcome(_stepped_back(escape), [])
        case "won" if (site := escape.challenged_at(board)) and site.kind == GRAVE.id:
            won = spoils.learn_from(party, battle.foes, battle.runaways)
            outcome = won.within(escape.clearing(escape.position).clearing(site.cell))
            outcome += _catch_breath(board, outcome.state).preceded_by(Avenged(site.ref))
        case "won":
            rolls = dice.of("spoils", escape.clashes)
            won = spoils.reward(party, battle.foes, rolls, battle.runaways)
            outcome = won.within(escape.clearing(escape.position))
            outcome += _catch_breath(board, outcome.state)
    return outcome.preceded_by(*events)
