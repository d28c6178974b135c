"""Seeded wanderers play generated maps at many levels and Perils, with every legal command."""

from contextlib import suppress
from functools import cache
from math import dist

import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.battle.threats import size_up
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.battle import Engaged, Resumed
from swingy_web.game.core.events.land import Opened
from swingy_web.game.core.grid import around, distance
from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.options import Options
from swingy_web.game.core.sight import in_sight
from swingy_web.game.escape import roads, roamers, rules, view
from swingy_web.game.escape.belts import belt_count
from swingy_web.game.escape.board import FIRST_FOE, NOTHING, Board
from swingy_web.game.escape.bots import Greedy
from swingy_web.game.escape.events import Event, Unsealed
from swingy_web.game.escape.kind import ESCAPE
from swingy_web.game.escape.perils import PERILS
from swingy_web.game.escape.state import Escape
from swingy_web.game.kinds import parse
from swingy_web.game.narration.sentences import tell
from swingy_web.missions import saves
from swingy_web.missions.saves import Entry, Record

SETTINGS = [(2, 0), (3, 0), (4, 0), (5, 0), (7, 1), (8, 0), (12, 0), (9, 5), (1, 10), (6, 10)] * 2
OTHERS = ["north", "fight", "auto", "power", "power west", "road", "take 1", "defend"]


def attempt(board, state, text, dice):
    with suppress(BadInput):
        return rules.play(board, state, 0, parse(text), dice)


@cache
def turns():
    """Each turn's board, state, view, command, dice and outcome. One in four is at random."""
    played = []
    for number, (level, peril) in enumerate(SETTINGS):
        hero, dice = Member.typical(list(CLASSES)[number % 7], level), Dice(f"wander {number}")
        board, outcome = rules.start([hero], dice, Options(peril=peril))
        bot, whim = Greedy(dice), dice.of("whim")
        for _ in range(600):
            state = outcome.state
            if (shown := view.view(board, state, 0)).status != "playing":
                break
            text = whim.pick(shown.commands[:-1]) if whim.chance(25) else bot.choose(shown)
            outcome = rules.play(board, state, 0, parse(text), dice)
            played.append((board, state, shown, text, dice, outcome))
        assert outcome.state.status != "playing", "Every mission ends."
    return played


def test_the_wanderers_meet_everything_and_it_can_all_be_told():
    met = {type(event) for *_, outcome in turns() for event in outcome.events}
    assert {it.__name__ for it in set(Event.__args__) - met} <= {"Began", "Surveyed", "Rattled"}
    for _, _, shown, _, _, outcome in turns():
        assert all(line.text for line in tell(outcome.events, ["Ada"], shown.party))
        assert ESCAPE.narrator.look(shown, ["Ada"])
    for each in ESCAPE.introductions:
        assert any(each.is_due(shown) for _, _, shown, *_ in turns()), each.id


def test_the_listed_commands_are_the_legal_ones():
    for board, state, shown, _, dice, _ in turns()[::4]:
        aims = [f"power {x} {y}" for x, y in shown.outlook.power.targets] if board.belts else []
        listed = [it for it in shown.commands if it != "auto" or not shown.battle]
        assert all(attempt(board, state, text, dice) for text in listed + aims[:3])
        assert not any(attempt(board, state, it, dice) for it in OTHERS if it not in shown.commands)


def test_a_reload_changes_no_turn_and_rolls_no_offer_again():
    for board, state, shown, text, dice, outcome in turns():
        loaded = saves.load(saves.dump(state), Escape)
        assert loaded == state
        if outcome.state.party.boon_offer or len(outcome.events) > 3:
            assert attempt(board, loaded, text, dice) == outcome
            record = Record(outcome.events, shown)
            assert saves.entry(saves.dump(record), "escape") == Entry(record.events, record.view)
            assert saves.load(saves.pack(board), Board) == board


def test_a_view_holds_nothing_unseen():
    """A land with other things and roamers wherever the hero cannot see looks alike."""
    hidden = 0
    for board, state, shown, *_ in turns()[::3]:
        things, area = bytearray(board.things), board.area.window(state.position, 15)
        for y in range(area.top, area.top + area.height):
            for x in range(area.left, area.left + area.width):
                if (x, y) not in state.seen or roamers.is_veiled(board, state, (x, y)):
                    things[board.index((x, y))] = NOTHING if board.foe_at((x, y)) else FIRST_FOE

        def is_hidden(it, board=board, state=state):
            dark = not in_sight(state.position, it.cell) or roamers.is_veiled(board, state, it.cell)
            return not it.engaged and (dark or it.habit == "buried")

        hidden += sum(map(is_hidden, state.roamers))
        moved = tuple(replace(it, cell=(-9, -9)) if is_hidden(it) else it for it in state.roamers)
        other = replace(board, things=bytes(things)), replace(state, roamers=moved)
        assert view.view(*other, 0) == shown
    assert hidden > 20


def test_nothing_is_earned_but_by_a_fight_or_what_a_fight_or_power_has_opened():
    for board, _, shown, _, _, outcome in turns():
        after, kinds = view.view(board, outcome.state, 0), set(map(type, outcome.events))
        if after.status == "playing" and kinds.isdisjoint({Engaged, Resumed}):
            assert after.tally.experience == shown.tally.experience
            if after.tally.gold > shown.tally.gold:
                assert (
                    kinds & {Opened, Unsealed} and outcome.state.position in outcome.state.cleared
                )
        if after.status == "won":
            belts = belt_count(board.side)
            assert after.tally.beaten >= belts - belts // 2


def test_few_villains_move_all_near_the_hero_and_no_two_share_a_cell():
    for board, state, *_ in turns():
        cells = [it.cell for it in state.roamers if it.habit != "buried"]
        assert len(set(cells)) == len(cells) <= roamers.MOST_ROAMERS + 1
        assert all(not board.things[board.index(it)] or it in state.cleared for it in cells)
        assert all(distance(it, state.position) <= 14 for it in cells)


def maps(level, count, peril=0):
    for seed in range(count):
        hero = Member(list(CLASSES)[seed % 7], experience_to_reach(level))
        yield hero, *rules.start([hero], Dice(f"{level}/{seed}"), Options(peril=peril))


@pytest.mark.parametrize(("level", "count"), [(1, 7), (2, 70), (3, 70), (4, 30), (7, 20), (20, 3)])
def test_each_new_thing_arrives_at_its_level(level, count):
    for _, board, _ in maps(level, count):
        kinds, belts = [site.kind for site in board.sites], belt_count(board.side) * (level > 1)
        wardens = {site.guard.guardian for site in board.sites if site.guard}
        assert kinds.count("vault") == kinds.count("altar") == len(wardens) == belts
        assert bool(board.theme) == (level > 1)
        assert bool(board.belts) == bool(board.hunter) == (level >= 3)
        assert bool(board.lairs) == bool(board.riser) == (level >= 4)


@pytest.mark.parametrize("level", [13, 20, 50])
def test_the_roads_and_one_gate_in_each_belt_lead_out(level):
    for _, board, begun in maps(level, 2):
        state, centre = begun.state, begun.state.position
        for _ in board.belts:
            *_, end = roads.ahead(board, state)
            sites = [site for site in board.sites if distance(site.cell, end) <= 9]
            assert {"vault", "altar"} <= {site.kind for site in sites}
            near = (it for it in around(end, 5) if dist(it, centre) > dist(end, centre) + 2)
            beyond = min(near, key=lambda it: (not board.road_from(it), distance(it, end)))
            state = replace(state, position=beyond)
        *_, end = state.position, *roads.ahead(board, state)
        assert board.area.margin(end) <= 5


@pytest.mark.parametrize("level", [4, 5, 10, 30])
def test_whatever_can_force_a_fight_early_is_within_the_strength_of_a_hero_with_no_gear(level):
    for hero, board, _ in maps(level, 7):
        for foe in [board.riser, *(it for it in board.foes if it.kind == roamers.CHASER)]:
            assert size_up(foe, hero.stats, level).win_chance >= 0.99
        assert board.hunter_wakes >= 30 * len(board.belts)


def test_there_are_ten_perils_and_those_that_shape_the_map_do():
    def figures(peril):
        (_, board, _), *_ = maps(10, 1, peril)
        wolves = sum(
            board.things.count(FIRST_FOE + n)
            for n, it in enumerate(board.foes)
            if it.kind == "wolf"
        )
        return board.hunter_wakes, wolves, board.terrain.count("~"), board.things.count(1)

    wakes, wolves, mist, shrines = zip(*map(figures, (0, 4, 10)), strict=True)
    assert len(PERILS) == 10 and wakes == (130, 65, 0)
    assert wolves[2] > wolves[0] and mist[2] > 2 * mist[0] and shrines[0] > 2 * shrines[2]
