import pytest

from tests.rows import every_row


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def test_a_new_mission_has_the_published_shape(guest):
    hero = guest.create()
    mission = guest.start(hero)
    assert mission.items() >= {"kind": "escape", "turn": 0, "status": "playing"}.items()
    assert mission["commands"] == ["north", "east", "south", "west", "abandon"]
    assert mission["encounter"] is None
    assert mission["events"][0].keys() >= {"type", "text"}
    assert mission["party"][0].items() >= {
        "name": "Merlin", "class": "wizard", "level": 1, "experience": 0, "attack": 13,
        "defense": 7, "hit_points": 80, "max_hit_points": 80,
    }.items()  # fmt: skip
    land = mission["map"]
    assert land.items() >= {"width": 9, "height": 9, "hero": [4, 4], "origin": [0, 0]}.items()
    assert [len(row) for row in land["rows"]] == [9] * 9
    assert guest.get(f"/heroes/{hero['id']}")["mission"] == mission["id"]


def test_an_encounter_has_the_published_shape(guest):
    mission = guest.meet_a_villain()
    (villain,) = mission["encounter"]["villains"]
    assert mission["commands"] == ["fight", "run", "abandon"]
    assert villain.keys() >= {"kind", "rank", "attack", "defense", "hit_points"}
    assert 0 <= mission["encounter"]["win_chance"] <= 1
    x, y = mission["map"]["hero"]
    thing = {"x": x, "y": y, "kind": villain["kind"], "rank": villain["rank"]}
    assert any(
        each.items() >= thing.items() and each["letter"] for each in mission["map"]["things"]
    )


def test_x_grows_east_and_y_south_in_any_letter_case(guest):
    hero = guest.create()
    for command, cell in [("E", [5, 4]), (" South ", [4, 5])]:
        moved = guest.play(guest.start(hero), command)
        assert (moved["turn"], moved["map"]["hero"]) == (1, cell)
        guest.play(moved, "abandon")


def test_every_past_turn_reads_as_it_was_shown(guest):
    turns = guest.rush(guest.start())
    last = turns[-1]
    assert [guest.show(last, turn) for turn in range(len(turns))] == turns
    assert guest.show(last) == last
    assert guest.status("GET", f"/missions/{last['id']}/turns/{len(turns)}") == 404


def test_a_new_name_reaches_past_turns(guest):
    hero = guest.create("Merlin")
    fought = guest.play(guest.meet_a_villain(hero), "fight")
    guest.do("PATCH", f"/heroes/{hero['id']}", {"name": "Emrys"})
    assert repr(guest.show(fought, fought["turn"])) == repr(fought).replace("Merlin", "Emrys")


def test_a_hero_is_on_one_mission_at_a_time(guest):
    hero = guest.create()
    mission = guest.start(hero)
    assert guest.status("POST", f"/heroes/{hero['id']}/missions", {"kind": "escape"}) == 409
    ended = guest.play(mission, "abandon")
    assert (ended["status"], ended["commands"]) == ("abandoned", [])
    assert guest.try_play(ended, "east").status_code == 422
    assert guest.start(hero)["id"] != mission["id"]


def test_an_unknown_kind_or_word_is_answered_with_a_known_one(guest):
    hero = guest.create()
    unknown = guest.send("POST", f"/heroes/{hero['id']}/missions", {"kind": "picnic"})
    assert unknown.status_code == 422
    assert "escape" in unknown.json["detail"]
    assert "“north”" in guest.try_play(guest.start(hero), "nroth").json["detail"]


def test_free_commands_are_answered_and_cost_nothing(app, guest):
    mission = guest.start()
    before = every_row(app)
    for command in ["look", "map", "inventory", "help", "exit"]:
        answered = guest.play(mission, command)
        assert (answered["turn"], answered["status"]) == (0, "playing")
        assert [event["type"] for event in answered["events"]] == [command]
    assert every_row(app) == before


def test_the_seed_is_never_shown(app, guest):
    turns = guest.rush(guest.start())
    assert every_row(app)["missions"][0]["seed"] not in repr(turns)
