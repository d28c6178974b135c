"""The audit holds the database to what the bots were told, and heroes to the log and ledger."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import select

from benchmarks.faults import contests, dailies, daring, graves, society, town
from benchmarks.faults.journal import Journal
from benchmarks.faults.stories import Story, packed_turns, read_all
from swingy_web.errors import Refusal
from swingy_web.extensions import db
from swingy_web.game.arena import challenge
from swingy_web.game.content.warlords import WARLORDS
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member, level_of
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.options import Options
from swingy_web.game.core.training import picks_by
from swingy_web.game.core.views import View
from swingy_web.game.kinds import parse
from swingy_web.missions import feats, firsts, modes, saves, screens
from swingy_web.missions.saved import SavedMission
from tests.rigs import tables

Source = tuple[int, str]
"""This is a hero, and a mission's id or another reason for a change to what they own."""
Books = defaultdict[Source, Counter[str]]


def audit(journal: Journal) -> list[str]:
    """This lists every disagreement in words. It needs an application context."""
    stories = read_all()
    logs = defaultdict(dict, {mission_id: story.log for mission_id, story in stories.items()})
    due: Books = defaultdict(Counter)
    for reason, changes in (("grant", journal.granted), ("shop", journal.traded)):
        due.update({(hero, reason): change for hero, change in changes.items()})
    found = [*journal.surprises, *_check_turns(journal, logs), *_check_batches(journal, logs)]
    for story in stories.values():
        found += _check_mission(story, due)
    found += [*town.check(journal, due), *graves.check(stories, due), *_check_packing(stories)]
    for check in society.check, dailies.check, daring.check, contests.check:
        found += check(journal, stories)
    return [*found, *_check_heroes(due), *_check_talents(journal)]


def _check_packing(stories: Mapping[str, Story]) -> Iterator[str]:
    """A reader would not notice a turn that has both its row and a place in a chapter."""
    stored = Counter(db.session.scalars(select(tables.turns.c.mission_id))) + packed_turns()
    for mission_id, story in stories.items():
        if (count := stored[mission_id]) != len(story.log):
            yield f"The rows and chapters of {mission_id} hold {count} turns, not {len(story.log)}"


def _check_turns(journal: Journal, logs: Mapping[str, dict[int, Any]]) -> Iterator[str]:
    for (mission, turn), times in Counter(each[:2] for each in journal.acknowledged).items():
        if times > 1:
            yield f"Turn {turn} of {mission} was acknowledged {times} times"
    for mission, turn, command in journal.acknowledged:
        if turn not in logs[mission]:
            yield f"Turn {turn} of {mission} was acknowledged, and is lost"
        elif (logged := logs[mission][turn].command) != command:
            yield f"Turn {turn} of {mission} was acknowledged as {command}, and logged as {logged}"
    for mission, turn in journal.shown.items():
        if turn not in logs[mission]:
            yield f"Turn {turn} of {mission} was shown, and is lost"
    for mission, log in logs.items():
        for turn, row in log.items():
            if turn and row.command not in journal.sent.get((mission, turn), ()):
                yield f"Turn {turn} of {mission} logs {row.command}, which nobody sent"


def _check_batches(journal: Journal, logs: Mapping[str, dict[int, Any]]) -> Iterator[str]:
    """Exactly one batch counts at a turn. It is logged whole, unless it met an offer or the end."""
    stopped = {place for tries in journal.closed.values() for place in tries.items()}
    for mission, turn, rivals, reached, paused in journal.batches:
        if (mission, turn) in stopped:
            continue  # Its contest had ended, so none of it counts.
        logged = [row.command for at, row in logs[mission].items() if turn < at <= reached]
        due = [steps[: len(logged)] if paused else steps for steps in rivals]
        if not logged or logged not in due:
            yield f"After turn {turn}, {mission} logs {logged}, which is none of {rivals}"


def _check_mission(story: Story, due: Books) -> Iterator[str]:
    """This plays the log again by the rules, and enters what that brings the heroes in `due`."""
    mission, log, entries = story.mission, story.log, story.entries
    if list(log) != list(range(mission.turn + 1)):
        yield f"The log of {mission.id} is not its turns 0 to {mission.turn}"
        return
    rules, (board, saved) = modes.rules_of(mission.kind, mission.mode), screens.opened(mission)
    last, view = entries[mission.turn].view, rules.view(board, saved, log[mission.turn].seat)
    if last and json.encode(view) != json.encode(last):  # Most turns of a Siege log none.
        yield f"The state of {mission.id} is not what its last turn logged"
    if not mission.seats[0].hero_id:
        return  # Its hero is lent, so nobody is due anything.
    first = entries[0].view
    assert first
    party = _setting_out(mission, board, first, saved)
    state, kept = _first_state(mission, board, party, first), list(party)
    counted = mission._replace(feats="")
    for turn in range(1, mission.turn + 1):
        command = parse(log[turn].command)
        assert not isinstance(command, FreeCommand)
        try:
            outcome = rules.play(board, state, log[turn].seat, command, Dice(mission.seed))
        except Refusal as refusal:
            yield f"Turn {turn} of {mission.id} cannot be played again: {refusal}"
            return
        logged = [each for each in entries[turn].events if not isinstance(each, firsts.EVENTS)]
        if json.encode(outcome.events) != json.encode(logged):
            yield f"Turn {turn} of {mission.id} logs other events than the rules give"
            return
        state = outcome.state
        if outcome.events:
            seen = entries[turn].view or rules.view(board, state, log[turn].seat)
            record = saves.Record(outcome.events, seen)
            counted = counted._replace(feats=feats.after(counted, record))
        kept = [
            old if new.gone else new for old, new in zip(kept, state.party.members, strict=False)
        ]
    if saves.dump(state) != saves.dump(saved):
        yield f"The state of {mission.id} is not what its log leads to"
    if counted.feats != mission.feats:
        yield f"The feats of {mission.id} are not what its log leads to"
    for seat, before, after in zip(mission.seats, party, kept, strict=True):
        change = _owned(after, won=state.status == "won" and seat.left_at_turn is None)
        change.subtract(_owned(before, won=True))
        due[seat.hero_id or 0, mission.id] = change


def _first_state(mission: SavedMission, board: Any, party: list[Member], first: View) -> Any:
    dice = Dice(mission.seed)
    if mission.kind == "challenge":  # The rivals are on the board. Only their number matters here.
        return challenge.start(party, dice, party[:1] * len(board.fighters))[1].state
    laid = tuple(each.rule.id for each in WARLORDS.values() if each.rule.id in first.hazards)
    options = Options(peril=first.peril or 0, twists=laid, grave=getattr(board, "grave", None))
    return modes.rules_of(mission.kind, mission.mode).start(party, dice, options)[1].state


def _setting_out(mission: SavedMission, board: Any, first: View, last: Any) -> list[Member]:
    """The first view already counts the purse that a Quest hands out."""
    shown = [
        Member(
            each.hero_class,
            each.experience,
            kit=Kit(each.gold, each.worn, each.pack),
            talents=each.build.talents,
            borrowed=each.borrowed_level,
        )
        for each in first.party[: len(mission.seats)]
    ]
    begun = _first_state(mission, board, shown, first)
    pools = [each.pool and replace(each.pool, rolled=()) for each in last.party.members]
    return [
        replace(
            hero,
            kit=hero.kit.spend(begun.party.members[seat].kit.gold - hero.kit.gold),
            player=seat if mission.mode == "coop" else 0,
            pool=pools[seat],
        )
        for seat, hero in enumerate(shown)
    ]


def _owned(hero: Member, *, won: bool) -> Counter[str]:
    kit = hero.kit
    owned = kit.holdings() + Counter(experience=hero.experience)
    if not won:
        owned.subtract(Counter(kit.finds) + Counter(gold=kit.found_gold))
        owned["gold"] += sum(gold for _, gold in kit.deposits)
    return owned


def _check_talents(journal: Journal) -> Iterator[str]:
    for row in db.session.execute(select(tables.heroes)):
        if (held := row.talents.split()) != (picked := journal.talents[row.id]):
            yield f"Hero {row.id} has the talents {held}, and picked {picked}"
        if row.picks > picks_by(level_of(row.experience)):
            yield f"Hero {row.id} has had {row.picks} picks, which is too many for their level"


def _check_heroes(due: Books) -> Iterator[str]:
    booked: Books = defaultdict(Counter)
    totals: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for row in db.session.execute(select(tables.ledger)):
        booked[row.hero_id, row.mission_id or row.reason][row.what] += row.amount
        totals[row.hero_id][row.what] += row.amount
    for source in sorted({*booked, *due}):
        if booked[source] != due[source]:
            hero, name = source
            yield f"The ledger of hero {hero} has {booked[source]} for {name}, not {due[source]}"
    for row in db.session.execute(select(tables.heroes)):
        owned = Counter(f"{row.worn} {row.pack}".split())
        owned.update(gold=row.gold, experience=row.experience)
        if owned != totals[row.id]:
            yield f"Hero {row.id} owns {owned}, and their ledger adds up to {totals[row.id]}"
