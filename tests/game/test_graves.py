"""A grave changes nothing that a map promises, and never pays more than it took."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.land import Avenged
from swingy_web.game.core.graves import Grave, killer_in, share_of
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import view as party_view
from swingy_web.game.escape.belts import belt_count
from swingy_web.game.escape.spawning import spawn_tables
from swingy_web.game.kinds import KINDS, parse
from swingy_web.game.narration.sentences import tell
from tests.game.escape.test_generate import fewest_fights_out
from tests.game.quest.test_quest_properties import DRAWN, check_land

ESCAPE, QUEST = KINDS["escape"], KINDS["quest"]


def begun(kind, seed, level, **options):
    dice = Dice(str(seed))
    hero = Member.typical(dice.of("class").pick(list(CLASSES)), level)
    grave = Grave("g", list(VILLAINS)[seed % len(VILLAINS)])
    return hero, *kind.start([hero], dice, Options(grave=grave, **options))


@pytest.mark.parametrize(("level", "seeds"), {2: 100, 3: 40, 5: 20, 10: 6, 30: 1}.items())
def test_an_escape_with_a_grave_has_a_way_out_that_passes_it_by(level, seeds):
    for seed in range(seeds):
        hero, board, _ = begun(ESCAPE, seed, level)
        belts = belt_count(board.side)
        gates = {table.gatekeeper for table in spawn_tables(hero, belts)}
        assert [site.ref for site in board.sites if site.kind == "grave"] == ["g"]
        assert fewest_fights_out(board, gates.__contains__) == belts


def test_a_quest_with_a_grave_has_every_key_and_the_grave_within_reach():
    for seed, text in enumerate([""] * 60 + list(DRAWN.values())):
        _, realm, outcome = begun(QUEST, seed, 8, map_text=text)
        check_land(realm, outcome.state)
        [site] = [site for site in realm.sites if site.landmark == "grave"]
        assert outcome.state.monster_at(site.cell).kind == realm.grave.killer


@pytest.mark.parametrize("kind", [ESCAPE, QUEST], ids=lambda kind: kind.id)
def test_any_killer_can_guard_and_brings_nothing_but_experience(kind):
    wins = 0
    for seed in range(len(VILLAINS)):
        hero, board, outcome = begun(kind, seed, (2, 9)[seed % 2])
        state, dice = outcome.state, Dice(str(seed))
        if kind is QUEST:
            cell = next(site.cell for site in board.sites if site.landmark == "grave")
        else:
            cell = next(site.post for site in board.sites if site.kind == "grave")
        fought = kind.play(board, replace(state, position=cell), 0, parse("auto"), dice)
        shown = kind.view(board, fought.state, 0)
        assert all(line.text for line in tell(fought.events, "A", shown.party))
        assert (Avenged("g") in fought.events) == (shown.status == "playing")
        if shown.status == "lost":
            assert killer_in(fought.events) == board.grave.killer
            continue
        wins, after = wins + 1, fought.state.party
        assert after.members[0].experience > hero.experience and not after.glory
        assert after.members[0].kit.holdings() <= state.party.members[0].kit.holdings()
        assert "grave" not in [each.kind for each in shown.map.things]
    assert wins >= 0.7 * len(VILLAINS)


FINDS = st.lists(st.tuples(st.sampled_from(sorted(ITEMS)), st.integers(0, 900)), max_size=12)


@given(st.integers(0, 10**6), st.integers(0, 2000), FINDS)
def test_both_shares_together_are_at_most_half_of_what_a_death_threw_away(gold, advanced, finds):
    """So it is with one's own grave and with a second account, since either gets both shares."""
    kit = Kit().earn(gold, found=True)
    for item, deposit in finds:
        kit = kit.add(item, found=True, deposit=deposit)
    lost = party_view.share_of(Member("king", 0, kit=kit))
    assert 0 <= 2 * share_of(lost, advanced) <= max(0, kit.treasure - advanced) / 2


def test_dying_with_only_a_quests_purse_leaves_nothing_to_claim():
    _, realm, outcome = begun(QUEST, 1, 30)
    first = QUEST.view(realm, outcome.state, 0).tally
    lost = QUEST.view(realm, replace(outcome.state, status="lost"), 0).tally.lost
    assert first.gold > 0 and share_of(lost, first.gold) == 0
