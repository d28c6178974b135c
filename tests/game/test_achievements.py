"""Challenges, their ratings, and achievements."""

import pytest
from msgspec.structs import replace

from swingy_web.game import rating
from swingy_web.game.achievements import ACHIEVEMENTS, earned
from swingy_web.game.arena import challenge
from swingy_web.game.arena.events import Cheered
from swingy_web.game.arena.rules import filled_up
from swingy_web.game.bots.battle import best_move
from swingy_web.game.builds import Build
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.achievement import Moment
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.battle import Bribed, Fighter, Resumed, Struck
from swingy_web.game.core.events.effects import Triggered
from swingy_web.game.core.events.party import Beaten, Gained, Levelled, Looted, Revived
from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import KINDS, parse
from swingy_web.game.siege.events import Toppled
from swingy_web.game.siege.view_types import Figure


def fight(seed, own_level, other_level, choose=lambda view: best_move(view.battle)):
    dice, classes = Dice(str(seed)), list(CLASSES)
    own = Member.typical(classes[seed % len(classes)], own_level)
    other = Member.typical(classes[seed // len(classes) % len(classes)], other_level)
    rivals, outcome = challenge.start([own], dice, filled_up([other], dice.of("rivals")).members)
    while (view := challenge.view(rivals, outcome.state, 0)).status == "playing":
        command = choose(view) if view.battle else "fight"
        outcome += challenge.play(rivals, outcome.state, 0, parse(command), dice)
    return outcome


@pytest.mark.parametrize("levels", [(1, 1), (10, 10), (3, 30), (30, 3)])
def test_neither_side_of_a_challenge_always_wins(levels):
    wins = sum(fight(seed, *levels).state.status == "won" for seed in range(40))
    assert 4 <= wins <= 36


def test_a_challenge_pays_no_experience_or_gold():
    outcomes = [fight(seed, 5, 5) for seed in range(6)]
    assert "won" in {each.state.status for each in outcomes}
    assert not [e for each in outcomes for e in each.events if isinstance(e, Gained | Looted)]


def test_fleeing_gives_a_challenge_up():
    assert fight(0, 5, 5, lambda view: "flee").state.status == "abandoned"


def test_all_the_fights_of_one_pair_move_under_64_points():
    assert sum(rating.points(rating.stake(n), 0, 5000, True) for n in range(200)) == 63


@pytest.mark.parametrize(
    ("lead", "gain", "loss"), [(0, 16, -16), (200, 8, -24), (-200, 24, -8), (400, 0, -32)]
)
def test_an_upset_moves_more_rating(lead, gain, loss):
    assert [rating.points(32, 1000 + lead, 1000, won) for won in (True, False)] == [gain, loss]


def moment(kind, status="won", *events, mode="", level=1, heroes=1, geared=False, **parts):
    """A real mission's first view, with parts of it changed."""
    hero = (
        Member.typical("wizard", level) if geared else Member("wizard", experience_to_reach(level))
    )
    board, begun = KINDS[kind].start([hero] * heroes, Dice("1"), Options())
    view = KINDS[kind].view(board, begun.state, 0)
    changed = {name: replace(getattr(view, name), **fields) for name, fields in parts.items()}
    return Moment(kind, mode, 0, begun.state.party, replace(view, status=status, **changed), events)


def showing(*events, status="won", hero=None, **fields):
    """An Escape's moment, with fields of its view or of its hero changed."""
    plain = moment("escape", status, *events)
    party = (replace(plain.view.party[0], **hero or {}),)
    return plain._replace(view=replace(plain.view, party=party, **fields))


def holding(boons, plain):
    return plain._replace(view=replace(plain.view, boons=boons))


CHAIN = [Triggered(0, each) for each in list(TALENTS)[:3]]
DRAGON, GUARDED = Beaten(Foe("dragon")), Resumed((Fighter("ghost", 1, 1, guardian="cave"),), 1)
DEMON, BLOW = Beaten(Foe("demon")), Struck(0, 1, 5, False, 0)
TOPPLED, ALLY = Toppled("dragon"), Figure(1, "demon", "V", 0, 0, 0, 0, 9, 9, 9)
# fmt: off
EARNED_AND_MISSED = {
    "long-odds": [moment("escape", "playing", Beaten(Foe("demon", rank))) for rank in (9, 1)],
    "light-feet": [moment("escape", level=30, geared=True, tally={"beaten": n}, map={"width": 47})
                   for n in (4, 5)],
    "bare-hands": [moment("escape", level=10), moment("escape", level=9),
                   moment("escape", level=10, geared=True), moment("escape", "lost", level=10)],
    "glutton": [moment("escape", status, tally={"beaten": n})
                for status, n in [("won", 30), ("won", 29), ("lost", 30)]],
    "clean-sweep": [moment("escape", status, level=level, outlook={"vaults": n})
                    for status, level, n in [("won", 7, 3), ("won", 7, 2), ("won", 3, 2),
                                             ("lost", 7, 3)]],
    "turned-tables": [showing(Beaten(Foe("hunter"))), showing(DEMON)],
    "closing-time": [moment("escape", level=5, outlook={"vaults": n, "hunter_in": steps})
                     for n, steps in [(1, 0), (0, 0), (1, 3), (1, None)]],
    "magpie": [moment("quest", status, tally={"finds": ("healing-flask",) * n})
               for status, n in [("won", 10), ("won", 9), ("playing", 10)]],
    "darling": [moment("arena", status, arena={"bout": n})
                for status, n in [("won", 7), ("won", 6), ("lost", 7)]],
    "title-holder": [moment("arena", "playing", Cheered(n, 0), DEMON) for n in (10, 5)],
    "no-favours": [holding(("whetstone",) * held, moment("arena", "playing", Cheered(n, 0), DEMON))
                   for n, held in [(5, 0), (5, 1), (4, 0)]],
    "chain-reaction": [showing(*CHAIN, DEMON), showing(*CHAIN),
                       showing(*CHAIN[:2], CHAIN[0], Triggered(1, CHAIN[2].entry), DEMON)],
    "curator": [showing(status=status, hero={"build": Build(relics=("ripe-cheese",) * n)})
                for status, n in [("won", 2), ("won", 1), ("lost", 2)]],
    "much-obliged": [showing(boons=("boon",) * n) for n in (5, 4)],
    "not-a-scratch": [showing(GUARDED, DEMON, hero={"hit_points": 60}), showing(DEMON),
                      showing(DRAGON, hero={"hit_points": 59}), showing(DRAGON, Levelled(0, 2))],
    "well-tempered": [showing(hero={"worn": (f"felt-hood+{n}", "quilted-coat+3", "ash-staff+4")})
                      for n in (3, 2)],
    **{f"peril-{n}": [showing(peril=n), showing(peril=n - 1), showing(peril=n, status="lost")]
       for n in (3, 6, 10)},
    "silver-tongue": [moment("arena", "playing", *events) for events in [
        (BLOW, Bribed(1, True), DEMON), (Bribed(1, True), BLOW, DEMON), (Bribed(1, True),)]],
    "last-standing": [moment("quest", "playing", *map(Revived, risen), DEMON, heroes=heroes)
                      for heroes, risen in [(3, [1, 2]), (3, [1]), (3, [0, 1]), (2, [1])]],
    "dragonslayer": [moment("quest"), moment("quest", heroes=2), moment("quest", "lost")],
    "fellowship": [moment("quest", mode="coop", heroes=2), moment("quest", heroes=2),
                   moment("quest", mode="coop")],
    "early-bird": [moment("escape", mode="daily"), moment("escape", "lost", mode="daily"),
                   moment("escape")],
    "diplomat": [moment("quest", status, quest={"spared": ("forest", "cave", "mountain")[:n]})
                 for status, n in [("won", 3), ("won", 2), ("lost", 3)]],
    "sightseer": [moment("quest", status, quest={"visited": ("forge",) * n})
                  for status, n in [("won", 4), ("won", 3), ("lost", 4)]],
    "just-cause": [moment("quest", status, quest={"hours": n})
                   for status, n in [("won", 1), ("won", 0), ("won", None), ("lost", 1)]],
    "hold-the-line": [moment("siege", "lost", siege={"wave": n}) for n in (12, 11)],
    "not-a-stone": [moment("siege", "playing", event, siege={"stones": n})
                    for event, n in [(TOPPLED, 10), (TOPPLED, 9), (DEMON, 10)]],
    "full-muster": [moment("siege", "playing", DEMON, siege={"army": (ALLY,) * n}) for n in (9, 8)],
    "carry-on": [moment("siege", "playing", TOPPLED, siege={"army": (ALLY,)}),
                 moment("siege", "playing", DEMON, siege={"army": (ALLY,)}),
                 moment("siege", "playing", TOPPLED)],
}
# fmt: on


@pytest.mark.parametrize("name", ACHIEVEMENTS)
def test_an_achievement_takes_its_deed_and_not_a_near_miss(name):
    deed, *misses = EARNED_AND_MISSED[name]
    assert name in earned(deed)
    assert [name in earned(miss) for miss in misses] == [False] * len(misses)
