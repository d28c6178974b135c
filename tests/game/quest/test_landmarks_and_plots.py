"""Landmarks, second ways, the keys' boons, plots and Peril, each on a small drawn land."""

import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.guardians import KEEPERS
from swingy_web.game.content.landmarks import DRAWN, LANDMARKS
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import distance
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.options import Options
from swingy_web.game.core.party.state import Party
from swingy_web.game.quest import bands, generate, monsters, rules
from swingy_web.game.quest.key_boons import KEY_BOONS
from swingy_web.game.quest.perils import PERILS
from swingy_web.game.quest.plots import PLOTS, RIVAL_HOURS
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.state import Custom, Monster, Site
from tests.game.drawn import lucky, unlucky
from tests.game.quest.lands import VALE, Land, hero, told

EAST = 3, 2
FLASKS = ("healing-flask",) * 2
GUARDIANS = [(key, kind) for key, kinds in KEEPERS.items() for kind in kinds]


def vale(*party, landmark="library", plot="rescue", keepers=None, peril=0, beaten=0, **state):
    """The landmark is one step east of the Village."""
    land = Land(VALE, *(party or [hero(level=5, gold=200)]), **state)
    sites = (Site(landmark, EAST, "forest"),)
    land.realm = replace(land.realm, sites=sites, plot=plot, keepers=keepers or {})
    formed = Party.formed(land.state.party.members, Options(peril=peril), PERILS)
    land.state = replace(land.state, party=replace(formed, beaten=beaten))
    return land


def chief(land, cell):
    return bands.at(land.realm, land.state, cell)[0].stats


def dragon(land):
    return chief(land, land.realm.zelba)


def started(seed, level=5, **options):
    realm, outcome = rules.start([hero(level=level)], Dice(str(seed)), Options(**options))
    return realm, outcome.state


def test_lands_differ_and_their_landmarks_are_off_the_straight_way():
    realms = [started(seed)[0] for seed in range(60)]
    assert {site.landmark for realm in realms for site in realm.sites} == set(LANDMARKS) - {"grave"}
    assert {realm.plot for realm in realms} == set(PLOTS) - {"rescue"} and len(DRAWN) >= 12
    assert len({kind for realm in realms for kind in realm.keepers.values()}) == 9
    detours = [
        min(
            distance(it.home, site.cell) + distance(site.cell, end) - distance(it.home, end)
            for end in (*it.lairs.values(), it.zelba)
        )
        for it in realms
        for site in it.sites
    ]
    assert sum(each > 0 for each in detours) > 0.95 * len(detours) and max(detours) <= 8


def test_a_new_hero_gets_the_plain_rescue():
    assert {started(seed, level=1)[0].plot for seed in range(10)} == {"rescue"}


GIFTS = {
    "hot-spring": lambda a, b: b.hero.hit_points == b.hero.max_hit_points > a.hero.hit_points,
    "lookout": lambda a, b: set(b.state.secrets) == set(KEYS) and (6, 0) in b.state.seen,
    "standing-stones": lambda a, b: b.view.offer and b.hero.hit_points < a.hero.hit_points,
    "barrow": lambda a, b: "Found" in b.happened,
    "ballista": lambda a, b: dragon(b).hit_points == dragon(a).hit_points * 80 // 100,
    "larder": lambda a, b: dragon(b).attack == dragon(a).attack * 80 // 100,
    "physic-garden": lambda a, b: b.hero.pack == FLASKS,
    "forge": lambda a, b: b.view.boons == ("hermits-edge",) and b.hero.gold == 170,
    "paddock": lambda a, b: b.play("travel 0 0").view.quest.meeting.flee_percent == 100,
    "wreck": lambda a, b: b.view.tally.gold == 105,
    "belfry": lambda a, b: chief(b, (0, 0)).hit_points == chief(a, (0, 0)).hit_points * 75 // 100,
    "library": lambda a, b: b.view.tally.bonus > 0 and b.hero.mana < a.hero.mana,
}


@pytest.mark.parametrize("landmark", [each.id for each in DRAWN])
def test_a_landmark_gives_what_it_says_once_and_nothing_that_outlasts_a_loss(landmark):
    hurt = hero(level=5, gold=200, wounds=20)
    before, after = (vale(hurt, landmark=landmark, beaten=1).play("east") for _ in "ab")
    assert LANDMARKS[landmark].sight in told(before) and "visit" in before.view.commands
    after.play("visit")
    assert LANDMARKS[landmark].done in told(after) and after.state.secrets
    assert "visit" not in after.view.commands
    with pytest.raises(BadInput, match="no landmark here"):
        after.play("visit")
    kit = after.state.party.members[0].kit
    assert after.hero.experience == hurt.experience and kit.gold - kit.found_gold <= 200
    assert sorted(kit.finds) == sorted(kit.pack)
    assert GIFTS[landmark](before, after)


def test_a_price_that_would_kill_is_refused():
    land = vale(hero(wounds=60), landmark="standing-stones").play("east")
    assert "visit" not in land.view.commands
    with pytest.raises(BadInput, match="25% of everyone's health"):
        land.play("visit")


def test_a_guard_stays_at_its_site_and_must_be_beaten_first():
    guard = Monster(EAST, "skeleton", posted=True)
    land = vale(Member.typical("warrior", 5), landmark="barrow")
    land.state = replace(land.state, monsters=(guard,))
    assert land.play("north", "south").state.monsters == (guard,)
    with pytest.raises(BadInput, match="fight or flee"):
        land.play("east", "visit")
    assert "visit" in land.play("auto", dice=Dice("guard")).view.commands


def test_any_land_can_be_given_one_more_site_with_a_guard_of_any_kind():
    realm, quest = started(1)
    more = generate.with_site(realm, "barrow", Dice("grave"), guard="dragon")
    assert Monster(more.sites[-1].cell, "dragon", True) in monsters.scatter(
        more, quest.party, Dice("1")
    )


def test_travelling_towards_a_place_makes_it_the_goal_until_it_is_reached():
    land = vale(rumours=KEYS)
    land.realm = replace(land.realm, rows=(*land.realm.rows, *["." * 7] * 9))
    land.realm = replace(land.realm, sites=(Site("forge", (2, 12), "cave"),))
    assert land.view.quest.goal.task == "key"
    assert land.play("travel 2 12").view.quest.goal.landmark == "forge"
    assert land.play("travel 2 12").view.quest.goal.task == "key"


def test_the_village_marks_three_landmarks_and_tells_one_second_way():
    land = Land()
    land.realm, land.state = started(1, level=1)
    places = land.play("rumour", "rumour", "rumour", dice=Dice("1")).view.quest.places
    assert {site.landmark for site in land.realm.sites[:3]} <= {each.id for each in places}
    assert sum(bool(each.key and each.terms) for each in places) == 1


MET_AND_NOT = {
    "goblin-queen": ({}, None),
    "old-tusker": ({"visited": ("truffle-bed",)}, {}),
    "nettle-granny": ({"pack": FLASKS}, {"pack": FLASKS[1:]}),
    "count": ({"wounds": 55}, {"wounds": 56}),
    "great-pudding": ({}, {"custom": Custom(rests=1)}),
    "cave-echo": ({"mana_spent": 4}, {"mana_spent": 5}),
    "last-sentry": ({"beaten": 4}, {"beaten": 3}),
    "snow-abbot": ({"visited": ("forge", "wreck")}, {"visited": ("forge",)}),
    "toll-giant": ({"gold": 75}, {"gold": 74}),
}


def facing(key, kind, secrets=KEYS, **means):
    own = {it: means.pop(it) for it in ("pack", "wounds", "mana_spent", "gold") if it in means}
    position = Land().realm.lairs[key]
    return vale(hero(**own), keepers={key: kind}, position=position, secrets=secrets, **means)


@pytest.mark.parametrize(("key", "kind"), GUARDIANS)
def test_a_second_way_must_be_learnt_and_paid_for_and_brings_only_the_key(key, kind):
    met, unmet = MET_AND_NOT[kind]
    barred = [facing(key, kind, secrets=(), **met)]
    for land in barred + ([] if unmet is None else [facing(key, kind, **unmet)]):
        assert "parley" not in land.view.commands
        with pytest.raises(BadInput):
            land.play("parley")
    land = facing(key, kind, **met)
    assert "parley" in land.view.commands
    assert land.play("parley").view.quest.keys == land.view.quest.spared == (key,)
    assert (land.hero.experience, land.hero.gold, land.hero.pack) == (0, 0, ())
    assert land.hero.hit_points > 0 and "That is 1 of 3" in told(land)


def test_the_dragon_hears_of_the_promise_to_the_queen():
    land = facing("forest", "goblin-queen")
    before = dragon(land).attack
    assert dragon(land.play("parley")).attack == before * 110 // 100


def test_a_key_offers_the_same_boons_whatever_is_done_first_and_going_on_declines_them():
    def offered(*first):
        land = facing("forest", "goblin-queen", beaten=1, pack=FLASKS)
        return land.play(*first, "parley", dice=Dice("offer"))

    land = offered()
    offer = land.view.offer
    assert offered("drop healing flask").view.offer == offer
    assert {each.id for each in offer} < {each.id for each in KEY_BOONS}
    assert land.play("drop healing flask").view.offer == offer
    assert land.play("take 2").view.boons == (offer[1].id,) and not land.view.offer
    declined = offered().play("south", "south")
    assert not declined.view.offer and not declined.view.boons


def test_no_boon_is_offered_before_a_fight_is_won():
    land = facing("forest", "goblin-queen").play("parley")
    assert not land.view.offer and land.view.quest.boons_waiting == 1
    land.state = replace(land.state, monsters=(Monster((0, 1), "goblin"),))
    assert land.play("south").play("auto", dice=Dice("win")).view.offer


@pytest.mark.parametrize("plot", PLOTS.values(), ids=PLOTS)
def test_a_plot_has_its_own_ending(plot):
    land = vale(plot=plot.id, keys=KEYS, keys_opened=3, position=(6, 4)).play("fight")
    hero_, beast = land.state.battle.fighters
    battle = replace(land.state.battle, fighters=(hero_, replace(beast, hit_points=1)))
    land.state = replace(land.state, battle=battle)
    assert land.play("light").view.status == "won" and plot.ending in told(land)


def test_the_wedding_has_an_hour_after_which_the_dragon_is_stronger():
    land, usual = vale(plot="wedding"), dragon(vale()).attack
    land.state = replace(land.state, moves=land.realm.wedding_at - 1)
    assert land.view.quest.hours == 1 and dragon(land).attack < usual
    assert "Tolled" in land.play("north").happened
    assert land.view.quest.hours == 0 and dragon(land).attack > usual


def test_the_rival_strips_a_landmark_at_the_hour_that_was_shown():
    land = vale(plot="rival", moves=RIVAL_HOURS - 1)
    assert land.view.quest.place_at(EAST).hours == 1
    assert "Stripped" in land.play("east").happened and "visit" not in land.view.commands


def test_in_the_quarantine_a_key_restores_and_the_inn_does_not():
    land = vale(hero(gold=99, wounds=30), plot="quarantine", secrets=KEYS)
    assert "rest" not in land.view.commands
    with pytest.raises(BadInput, match="no bed"):
        land.play("rest")
    assert land.play("travel 0 0", "parley").hero.hit_points == land.hero.max_hit_points


def test_with_a_price_on_your_head_monsters_come_from_afar_and_carry_gold():
    def hunted(plot):
        land = vale(plot=plot)
        land.state = replace(land.state, monsters=(Monster((6, 2), "goblin"),))
        return monsters.roam(land.realm, land.state, lucky()).state.monsters[0].cell

    def purse(plot):
        land = vale(plot=plot)
        land.state = replace(land.state, monsters=(Monster((2, 1), "goblin"),))
        return land.play("north", "auto").hero.gold

    assert hunted("bounty") == (5, 2) != hunted("rescue")
    assert purse("bounty") == purse("rescue") + 15


def test_the_letters_tell_all_but_forewarn_the_guardians():
    land = vale(plot="letters")
    assert rules.arrive(land.realm, land.state.party).secrets == KEYS
    assert chief(land, (0, 0)).attack == chief(vale(), (0, 0)).attack * 120 // 100


@pytest.mark.parametrize("plot", PLOTS)
def test_the_village_has_three_rumours_in_every_plot(plot):
    land = vale(plot=plot)
    land.state = replace(rules.arrive(land.realm, land.state.party), seen=Cells())
    marked = tuple(place.key for place in land.view.quest.places if place.key)
    assert marked == (KEYS if plot == "letters" else ())
    assert land.play("rumour", "rumour", "rumour").state.rumours == KEYS


def test_perils_own_rules_begin_at_their_steps():
    def both(step, **state):
        return [vale(hero(gold=99, wounds=9), peril=peril, **state) for peril in (step - 1, step)]

    assert len(PERILS) == 10
    assert [it.view.quest.meeting.flee_percent for it in both(1, position=(0, 0))] == [50, 25]
    posted = [monsters.scatter(it.realm, it.state.party, unlucky()) for it in both(3)]
    assert [any(each.posted for each in it) for it in posted] == [False, True]
    assert ["rest" in it.view.commands for it in both(5, custom=Custom(rests=2))] == [True, False]
    heard = [it.play("rumour", "rumour", "rumour").state.secrets for it in both(7)]
    assert list(map(len, heard)) == [1, 0]
    assert [len(bands.at(it.realm, it.state, (6, 4))) for it in both(8)] == [1, 2]


def test_a_guardian_allows_for_part_of_the_gear_that_a_hero_lacks():
    bare, geared = hero("warrior", 20), Member.typical("warrior", 20)
    easier, usual = dragon(vale(bare)), dragon(vale(geared))
    assert easier.hit_points < usual.hit_points and easier.attack < usual.attack
    assert easier.hit_points / bare.stats.attack > usual.hit_points / geared.stats.attack
