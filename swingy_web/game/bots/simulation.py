"""Bots play seeded missions here, with no database."""

from collections.abc import Iterable
from statistics import fmean, median
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from swingy_web.game.core import training
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.battle import Engaged
from swingy_web.game.core.events.effects import Triggered
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.options import Options
from swingy_web.game.core.sight import in_sight
from swingy_web.game.kind import Bot
from swingy_web.game.kinds import KINDS, parse

BOTS = {kind.id: kind.bots for kind in KINDS.values() if kind.bots}
_SURE = 0.95


class Trial(NamedTuple):
    kind: str
    hero_class: str
    level: int
    bot: str
    peril: int = 0


class Run(NamedTuple):
    won: bool
    turns: int
    experience: int
    wave: int | None = None
    tactics: tuple[str, ...] = ()
    """It says what the hero did on each of their own turns in commanded battles."""
    set_off: tuple[str, ...] = ()
    """It is the id of the entry, for each time that one of the hero's triggers did something."""
    gold: int = 0
    """This much was banked."""
    blank_turns: int = 0
    """On these turns there was a map, and nothing in sight on it."""
    fights: int = 0
    gambles: int = 0
    """These fights were commanded, or showed a chance under 95%."""
    score: int = 0


class Summary(Struct, frozen=True, omit_defaults=True):
    runs: int
    win_rate: float
    mean_turns: float
    mean_experience: float
    median_wave: float | None = None


def play_out(trial: Trial, seed: str, number: int) -> Run:
    """A hero who has just reached the level plays one mission, with typical gear and talents."""
    dice = Dice(seed).of("run", number)
    talents = typical_talents(trial.hero_class, trial.level, f"{seed}/{number}")
    return play(trial, talents, BOTS[trial.kind][trial.bot](dice.of("bot")), dice)


def typical_talents(hero_class: str, level: int, seed: str) -> tuple[str, ...]:
    """They are picked at random from the offers that a hero would really get."""
    so_far, dice = training.Training(), Dice(seed).of("picks")
    while offer := training.offer(so_far, hero_class, level, seed):
        so_far = training.learn(so_far, hero_class, level, seed, dice.pick(offer))
    return so_far.talents


def play(trial: Trial, talents: tuple[str, ...], bot: Bot, dice: Dice) -> Run:
    kind = KINDS[trial.kind]
    hero = replace(Member.typical(trial.hero_class, trial.level), talents=talents)
    board, outcome = kind.start([hero], dice, kind.chosen(Options(peril=trial.peril)))
    turns, tactics, set_off = 0, [], []
    blank_turns = fights = gambles = 0
    while (view := kind.view(board, outcome.state, 0)).status == "playing":
        command = parse(bot.choose(view))
        assert not isinstance(command, FreeCommand)
        if view.battle and view.battle.actor.seat == 0:
            tactics.append(str(command).split()[0])
        outcome = kind.play(board, outcome.state, 0, command, dice)
        set_off += [e.entry for e in outcome.events if isinstance(e, Triggered) and not e.fighter]
        turns += 1
        if land := view.map:
            blank_turns += not any(in_sight(land.hero, (it.x, it.y)) for it in land.things)
        if any(isinstance(event, Engaged) for event in outcome.events):
            fights += 1
            gambles += not view.encounter or view.encounter.win_chance < _SURE
    gained = view.party[0].experience - hero.experience
    wave = kind.wave(view) if kind.wave else None
    return Run(
        view.status == "won",
        turns,
        gained,
        wave,
        tuple(tactics),
        tuple(set_off),
        view.tally.gold,
        blank_turns,
        fights,
        gambles,
        kind.score(view),
    )


def summarise(runs: Iterable[Run]) -> Summary:
    won, turns, experience, waves, *_ = zip(*runs, strict=True)
    rate, length, gain = (round(fmean(values), 4) for values in (won, turns, experience))
    return Summary(len(won), rate, length, gain, median(waves) if waves[0] else None)
