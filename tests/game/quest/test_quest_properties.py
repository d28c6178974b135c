"""What holds on every land: grown from a seed, shipped, or drawn to be awkward."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.landmarks import DRAWN as LANDMARKS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import distance, neighbours, ways
from swingy_web.game.core.options import Options
from swingy_web.game.core.sight import in_sight
from swingy_web.game.kinds import parse
from swingy_web.game.narration.sentences import tell
from swingy_web.game.quest import generate, places, rules, view, walking
from swingy_web.game.quest.events import Described
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.state import Monster
from swingy_web.missions import saves
from swingy_web.quest import maps
from tests.game.quest.lands import VALE, Land, hero

SEEDS = 1000
ONWARD = "north", "east", "south", "west", "auto", "visit", "parley", "take 1"
DRAWN = {f"all {letter}": f"{letter * 5}\n" * 5 for letter in ".FMDWCTK"} | {
    "the largest": ("M" * 64 + "\n") * 64,
    "a strip": ("W" * 64 + "\n") * 5,
    "a walled-in Village": "TKMMM\nKKMMM\nMMMMM\nMMMMM\nMMMMK",
    **{name: each.text for name, each in maps.shipped().items()},
}


def check_land(realm, quest):
    def cost(cell):
        return 1 if realm.area.holds(cell) and not walking.is_shut(realm, quest, cell) else None

    reached = {way.end for way in ways(quest.position, cost)}
    assert set(realm.lairs.values()) <= reached and reached & set(neighbours(realm.zelba))
    assert len({realm.home, realm.zelba, *realm.lairs.values()}) == 5
    sites = {site.cell for site in realm.sites}
    assert sites <= reached - {realm.home, *realm.lairs.values()} and len(sites) == len(realm.sites)
    assert len({site.landmark for site in realm.sites} & {each.id for each in LANDMARKS}) == 4
    cells = [realm.home, realm.zelba, *(realm.lairs[key] for key in KEYS)]
    assert list(map(realm.terrain_at, cells)) == ["village", "castle", *KEYS]


def check_secrets(realm, quest, shown):
    """With all that is unseen made different, the view is the same."""
    rows = tuple(
        "".join(it if (x, y) in quest.seen else "D" for x, it in enumerate(row))
        for y, row in enumerate(realm.rows)
    )
    lairs = {
        key: cell if cell in quest.seen or key in quest.rumours + quest.secrets else (200, n)
        for n, (key, cell) in enumerate(realm.lairs.items())
    }
    chests = tuple(cell for cell in realm.chests if cell in quest.seen)
    keepers = {
        key: kind if lairs[key] == realm.lairs[key] else "goblin-queen"
        for key, kind in realm.keepers.items()
    }
    heard_of = {*(place.id for place in places.known(realm, quest)), *quest.visited}
    sites = tuple(
        site if site.landmark in heard_of else replace(site, cell=(201, n), guard=None)
        for n, site in enumerate(realm.sites)
    )
    posts = [each.cell for each in quest.monsters if each.posted]
    known = {site.cell for site in sites}
    monsters = [
        each
        for each in quest.monsters
        if distance(each.cell, quest.position) <= 6
        or (each.posted and (each.cell in known or each.cell in quest.seen))
    ]
    assert all(
        in_sight(quest.position, (thing.x, thing.y))
        for thing in shown.map.things
        if thing.rank and (thing.x, thing.y) not in (*quest.guardians(realm), *posts)
    )
    other = replace(realm, rows=rows, lairs=lairs, chests=chests, keepers=keepers, sites=sites)
    assert (
        view.chart(other, replace(quest, monsters=(*monsters, Monster((99, 99), "ghost"))), 0)
        == shown
    )


def wander(seed, text, turns):
    dice = Dice(seed)
    whim = dice.of("whim")
    party = [hero(whim.pick(list(CLASSES)), whim.pick([1, 8, 50]), gold=300)] * whim.pick([1, 1, 3])
    realm, outcome = rules.start(party, dice, Options(map_text=text, peril=whim.pick([0, 10])))
    check_land(realm, outcome.state)
    events = list(outcome.events)
    for _ in range(turns):
        quest, seat = outcome.state, whim.below(len(party))
        shown = view.view(realm, quest, seat)
        tell(outcome.events, "ABCD", shown.party)
        assert realm.area.holds(quest.position)
        assert (*realm.zelba, "Z") in [(each.x, each.y, each.letter) for each in shown.map.things]
        cells = [*(monster.cell for monster in quest.monsters), *quest.guardians(realm)]
        assert len(set(cells)) == len(cells) and all(map(realm.area.holds, cells))
        assert "village" not in map(realm.terrain_at, cells)
        if shown.status != "playing":
            break
        commands = [each for each in shown.commands if each != "abandon"]
        steps = [each for each in commands if each in ONWARD]
        command = whim.pick(steps if steps and whim.chance(60) else commands)
        ends = [*realm.lairs.values(), *(site.cell for site in realm.sites)]
        if "north" in commands and quest.position not in ends and whim.chance(30):
            command = "travel {} {}".format(*whim.pick(ends))
        outcome = rules.play(realm, quest, seat, parse(command), dice)
        events += outcome.events
    quest = outcome.state
    check_secrets(realm, quest, view.chart(realm, quest, 0))
    assert saves.load(saves.dump(quest), type(quest)) == quest
    assert all(a != b for a, b in pairwise(e for e in events if isinstance(e, Described)))
    return realm


def test_on_a_thousand_new_lands():
    realms = [wander(str(seed), "", turns=12) for seed in range(SEEDS)]
    assert len({realm.rows for realm in realms}) == SEEDS
    assert all(set("".join(realm.rows)) >= set(".FMCTK") for realm in realms)


@pytest.mark.parametrize("name", DRAWN)
def test_on_drawn_maps(name):
    realms = [wander(str(seed), DRAWN[name], turns=50) for seed in range(8)]
    assert len({realm.zelba for realm in realms}) > 1


@settings(max_examples=60)
@given(st.lists(st.text(".FMCTK", min_size=5, max_size=5), min_size=5, max_size=7))
def test_on_any_small_map(rows):
    wander("small", "\n".join(rows), turns=20)


def test_the_castle_is_drawn_among_the_sites_of_the_map():
    rows = ["K...K", ".....", "..T..", ".....", "K...K"]
    drawn = {generate.settle(rows, Dice(str(seed))).zelba for seed in range(40)}
    assert drawn == {(0, 0), (4, 0), (0, 4), (4, 4)}


def test_terrain_grows_in_clusters():
    for seed in range(20):
        pairs = [pair for row in generate.grow(Dice(str(seed))) for pair in pairwise(row)]
        assert sum(a == b for a, b in pairs) > 0.7 * len(pairs)


def test_each_monster_moves_one_cell_after_a_turn():
    realm, outcome = rules.start([hero()], Dice("roam"), Options())
    after = rules.play(realm, outcome.state, 0, parse("rumour"), Dice("roam")).state
    pairs = zip(outcome.state.monsters, after.monsters, strict=True)
    assert {distance(a.cell, b.cell) for a, b in pairs if not a.posted} == {1}


def test_no_view_gives_away_the_number_to_guess():
    """Whatever the number, the same answer comes with the same view and the same saved state."""
    lands = [Land(VALE, hero(gold=6)).play("guess 1", dice=Dice(str(n))) for n in range(SEEDS)]
    missed = [land for land in lands if land.events[0].answer == "higher"]
    assert 800 < len(missed) < SEEDS
    assert len({saves.dump([land.view, land.events, land.state]) for land in missed}) == 1
