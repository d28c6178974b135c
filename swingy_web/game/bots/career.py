"""A bot plays a whole career here, from level 1 to the top, with no database."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from swingy_web.game.bots import errands
from swingy_web.game.content.hazards import TOP_PERIL
from swingy_web.game.content.items import ITEMS
from swingy_web.game.core import training
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.party import Found
from swingy_web.game.core.heroes import TOP_LEVEL, Member, level_of
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.options import Options
from swingy_web.game.kind import AnyKind
from swingy_web.game.kinds import KINDS, parse
from swingy_web.game.sightings import villains_in

LIVE_STEPS_A_TURN = 24
"""A player takes about as long over a turn as over this many steps against a clock."""
MOST_TURNS = 50_000
MILESTONES = (10, 25, TOP_LEVEL)
USUAL_BOT = "careful"


class Plan(NamedTuple):
    """The `kinds` get equal time. One that lacks the `bot` is played by the usual one."""

    hero_class: str
    bot: str
    kinds: tuple[str, ...]
    top_peril: int = TOP_PERIL
    most_turns: int = MOST_TURNS


class First(NamedTuple):
    """The hero first saw something at this point of the career."""

    turn: int
    level: int


class Played(NamedTuple):
    """This is one mission of a career. `purse` and `wishes` are from after the shopping."""

    kind: str
    level: int
    peril: int
    succeeded: bool
    turns: float
    experience: int
    purse: int
    wishes: int


class Career:
    """It holds all that a hero takes from one mission to the next, and what they have seen."""

    def __init__(self, plan: Plan, seed: str) -> None:
        self.plan, self.seed = plan, seed
        self.experience, self.kit, self.training = 0, Kit(), training.Training()
        self.perils = dict.fromkeys(plan.kinds, 0)
        self.turns = 0.0
        self.turns_to_level = {1: 0}
        self.missions: list[Played] = []
        self.villains: dict[str, First] = {}
        self.relics: dict[str, First] = {}
        self.tales: dict[str, First] = {}

    @property
    def level(self) -> int:
        return level_of(self.experience)

    def turns_in(self, kind: str) -> float:
        return sum(each.turns for each in self.missions if each.kind == kind)

    def play(self, kind: AnyKind) -> None:
        dice = Dice(self.seed).of("mission", len(self.missions))
        level, turns, experience, peril = (
            self.level,
            self.turns,
            self.experience,
            self.perils[kind.id],
        )
        succeeded = self._play_out(kind, dice)
        # One step up and two down settles where two missions in three succeed.
        top = min(self.plan.top_peril, len(kind.perils))
        self.perils[kind.id] = min(top, peril + 1) if succeeded else max(0, peril - 2)
        self._learn(dice.of("picks"))
        self.kit = errands.run(self.kit, self.plan.hero_class, self.level, self.seed)
        wishes = errands.wishes(self.kit, self.plan.hero_class, self.level)
        spent, gained = self.turns - turns, self.experience - experience
        self.missions.append(
            Played(kind.id, level, peril, succeeded, spent, gained, self.kit.gold, wishes)
        )

    def _play_out(self, kind: AnyKind, dice: Dice) -> bool:
        bots = {**kind.bots, **kind.career_bots}
        bot = bots.get(self.plan.bot, bots[USUAL_BOT])(dice.of("bot"))
        talents = self.training.talents
        # The savings stay at home, since a bot would spend them all in the first shop on its way.
        savings, kit = self.kit.gold, replace(self.kit, gold=0)
        hero = Member(self.plan.hero_class, self.experience, kit=kit, talents=talents)
        options = Options(peril=self.perils[kind.id], familiar=tuple(sorted(self.tales)))
        board, outcome = kind.start([hero], dice, kind.chosen(options))
        while (view := kind.view(board, outcome.state, 0)).status == "playing":
            command = parse(bot.choose(view))
            assert not isinstance(command, FreeCommand)
            outcome = kind.play(board, outcome.state, 0, command, dice)
            self.turns += 1 / LIVE_STEPS_A_TURN if kind.live else 1
            self._note(outcome.state, outcome.events)
        kit = outcome.state.party.members[0].kit
        kit = kit.banked() if view.status == "won" else kit.without_finds(self.level)
        self.kit = kit.earn(savings, found=False)
        return kind.opens_peril(view)

    def _note(self, state: Any, events: Sequence[Event]) -> None:
        now = First(round(self.turns), self.level)
        for event in events:
            for foe in villains_in(event):
                self.villains.setdefault(foe.kind, now)
            if isinstance(event, Found) and ITEMS[event.item].kind == "relic":
                self.relics.setdefault(event.item, now)
            if tale := event.tale_met():
                self.tales.setdefault(tale, now)
        self.experience = state.party.members[0].experience
        for level in range(now.level + 1, self.level + 1):
            self.turns_to_level[level] = now.turn

    def _learn(self, dice: Dice) -> None:
        pupil = self.plan.hero_class, self.level, self.seed
        while offer := training.offer(self.training, *pupil):
            self.training = training.learn(self.training, *pupil, dice.pick(offer))


def live_out(plan: Plan, seed: str, number: int) -> Career:
    """It ends at the top level, or with the mission in which the plan's turns run out."""
    career = Career(plan, f"{seed}/{number}")
    while career.level < TOP_LEVEL and career.turns < plan.most_turns:
        career.play(KINDS[min(plan.kinds, key=career.turns_in)])
    return career


class Summary(Struct, frozen=True):
    """A level's mean is null unless every career reached it."""

    runs: int
    turns_to_level: dict[str, float | None]
    mean_missions: float


def summarise(careers: Sequence[Career]) -> Summary:
    means = {str(level): mean_turns_to(level, careers) for level in MILESTONES}
    return Summary(len(careers), means, round(fmean(len(it.missions) for it in careers), 1))


def mean_turns_to(level: int, careers: Sequence[Career]) -> float | None:
    if any(level not in each.turns_to_level for each in careers):
        return None
    return round(fmean(each.turns_to_level[level] for each in careers), 1)
