"""The audit holds each hero's Perils to their wins, and each party's boons to its picks."""

from collections.abc import Iterator, Mapping

from sqlalchemy import select

from benchmarks.faults.journal import Journal
from benchmarks.faults.stories import Story
from swingy_web.extensions import db
from swingy_web.game.core.commands import Take
from swingy_web.game.core.events.party import BoonTaken
from swingy_web.game.kinds import KINDS, parse
from swingy_web.heroes import perils
from tests.rigs import tables


def prepare(journal: Journal, hero: int, peril: int) -> None:
    journal.perils[hero] = peril
    tables.change_hero(hero, perils=" ".join(f"{kind}:{peril}" for kind in KINDS))


def check(journal: Journal, stories: Mapping[str, Story]) -> Iterator[str]:
    yield from _check_perils(journal, stories)
    for story in stories.values():
        yield from _check_boons(journal, story)


def _check_perils(journal: Journal, stories: Mapping[str, Story]) -> Iterator[str]:
    due = {hero: dict.fromkeys(KINDS, peril) for hero, peril in journal.perils.items()}
    for story in (stories[each] for each in journal.shown if each in stories):
        kind, seats = story.mission.kind, story.mission.present().values()
        if story.is_a_win and kind in KINDS:
            for tops in (due[seat.hero_id] for seat in seats if seat.hero_id):
                if tops[kind] <= (story.view.peril or 0) and tops[kind] < len(KINDS[kind].perils):
                    tops[kind] += 1
    for hero in db.session.execute(select(tables.heroes)):
        if (opened := perils.opened(hero.perils)) != due[hero.id]:
            yield f"Hero {hero.id} has opened the Perils {opened}, and earned {due[hero.id]}"


def _check_boons(journal: Journal, story: Story) -> Iterator[str]:
    mission_id, events = story.mission.id, story.events(BoonTaken)
    if (held := list(story.view.boons)) != (taken := [event.boon for _, event in events]):
        yield f"{mission_id} holds the boons {held}, and took {taken}"
    for turn, event in events:
        if isinstance(pick := parse(story.log[turn].command), Take):
            offer = journal.offers.get((mission_id, turn - 1), [])
            if offer[pick.number - 1 : pick.number] != [event.boon]:
                yield f"Turn {turn} of {mission_id} took {event.boon} by {pick}, from {offer}"
