"""A challenge is one bout for rating, against a copy of the party that another player left."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.arena.events import Challenged, Prevailed
from swingy_web.game.arena.rules import filled_up
from swingy_web.game.arena.view_types import ArenaMissionView
from swingy_web.game.battle import turns
from swingy_web.game.battle.state import Battle, Combatant, line_up
from swingy_web.game.battle.strength import rating
from swingy_web.game.battle.view import battle_view, fighter_view
from swingy_web.game.core.commands import Action, Command, Reroll
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Abandoned, Died
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import hirelings, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.party.view import party_view
from swingy_web.game.core.views import Status
from swingy_web.game.core.views.battle import ArenaView

STORY = "Another company holds the sand, and has no wish to share it."
# Nobody commands the copy. At even strength, a careful challenger won nine fights in ten.
_HOME_PERCENT = 122


class Rivals(Struct, frozen=True):
    """The board holds the other party as it will fight, with no names."""

    fighters: tuple[Combatant, ...]


class Challenge(Struct, frozen=True):
    party: Party
    battle: Battle | None = None
    status: Status = "playing"
    clashes: int = 0


def start(
    heroes: Sequence[Member], dice: Dice, standing: Sequence[Member]
) -> tuple[Rivals, Outcome[Challenge]]:
    """The copy is scaled to the challengers' level, so that gear and tactics decide."""
    party = filled_up(heroes, dice, len(standing))
    times = (party.level + 2) * _HOME_PERCENT
    over = (max(member.level for member in standing) + 2) * 100
    rivals = (
        replace(
            each, seat=None, stats=(stats := each.stats.scaled(times, over)), hit_points=stats[2]
        )
        for each in line_up(standing, ()).fighters
    )
    return Rivals(tuple(rivals)), Outcome(Challenge(party), [Challenged()])


def play(
    rivals: Rivals, challenge: Challenge, seat: int, command: Command, dice: Dice
) -> Outcome[Challenge]:
    party, rolls = challenge.party, dice.of("battle", challenge.clashes)
    if challenge.status != "playing":
        raise BadInput("This mission is over.")
    if command is Action.ABANDON:
        return Outcome(replace(challenge, status="abandoned", battle=None), [Abandoned()])
    if challenge.battle:
        return _after(challenge, turns.play(party, challenge.battle, command, rolls))
    if command in (Action.FIGHT, Action.AUTO):
        party = hirelings.sworn_in(party)
        outcome = _after(challenge, turns.open_battle(party, _lined_up(rivals, party), rolls))
        if command is Action.AUTO and outcome.state.battle:
            outcome += play(rivals, outcome.state, seat, command, dice)
        return outcome
    if isinstance(command, Reroll):
        return hirelings.reroll(party, command.member, dice).within(challenge)
    if things.concerns(command):
        return things.handle(party, command).within(challenge)
    raise BadInput("Before the bout: fight, auto, reroll, or see to your things.")


def view(rivals: Rivals, challenge: Challenge, seat: int) -> ArenaMissionView:
    party, card = challenge.party, ArenaView(1, STORY, (), "hard", 0)
    if challenge.status != "playing":
        return party_view(party, seat, challenge.status, ()).extended(ArenaMissionView, arena=card)
    if challenge.battle:
        battle, commands = battle_view(party, challenge.battle)
        card = replace(card, rating=battle.rating)
    else:
        rerolls = map(Reroll, hirelings.rerollable(party))
        battle, commands = None, [Action.FIGHT, Action.AUTO, *rerolls, *things.legal(party)]
        villains = tuple(map(fighter_view, rivals.fighters))
        card = replace(card, villains=villains, rating=rating(_lined_up(rivals, party).fighters))
    shared = party_view(party, seat, "playing", [*commands, Action.ABANDON])
    return shared.extended(ArenaMissionView, battle=battle, arena=card)


def _lined_up(rivals: Rivals, party: Party) -> Battle:
    return Battle((*line_up(party.members, ()).fighters, *rivals.fighters))


def _after(challenge: Challenge, progress: turns.Progress) -> Outcome[Challenge]:
    """Fleeing gives the bout up."""
    party, battle, events = progress
    challenge = replace(challenge, party=party, battle=None, clashes=challenge.clashes + 1)
    match battle.result:
        case "won":
            return Outcome(replace(challenge, status="won"), [*events, Prevailed()])
        case "lost":
            return Outcome(replace(challenge, status="lost"), [*events, *map(Died, party.heroes)])
        case "fled":
            return Outcome(replace(challenge, status="abandoned"), [*events, Abandoned()])
    return Outcome(replace(challenge, battle=battle), events)
