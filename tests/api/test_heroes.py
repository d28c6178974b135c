from tests.clients import Api
from tests.rows import every_row

NAMES = [
    "Мерлин", "梅林", "مرلين", "मर्लिन", "🧙", "🧝", "👩‍👩‍👧", "❤️", "Zoë", "Zoe", "Rene\u0301",
    "ＭＡＸ", "a  b", "'; DROP TABLE hero; --", "100%_\\", "🐉" * 60, "ﷺ" * 60,
]  # fmt: skip


def test_a_hero_is_created_shown_renamed_and_deleted(guest):
    hero = guest.create("Merlin", "wizard")
    path = f"/heroes/{hero['id']}"
    assert hero.items() >= {
        "name": "Merlin", "class": "wizard", "level": 1, "experience": 0, "attack": 13,
        "defense": 7, "hit_points": 80, "gold": 0, "mission": None,
    }.items()  # fmt: skip
    assert guest.get("/heroes") == {"heroes": [hero]}

    renamed = guest.do("PATCH", path, {"name": "Emrys"})
    assert renamed == guest.get(path) == hero | {"name": "Emrys"}

    assert guest.status("DELETE", path) == 204
    assert guest.status("GET", path) == 404
    assert guest.create()["id"] != hero["id"]


def test_names_in_any_script_come_back_as_typed(guest, make_app):
    for name in NAMES:
        guest.create(name)
    assert guest.on(make_app()).names() == NAMES


def test_a_name_that_is_unseen_too_long_or_broken_over_lines_is_refused(guest):
    for name in ["", "   ", "\u200b", "\u3164", "x" * 61, "a\nb", "a\x00b", "a\u2028b"]:
        reply = guest.try_create(name)
        assert (reply.status_code, reply.json["detail"][:6]) == (422, "A name"), repr(name)
    assert guest.names() == []


def test_names_that_read_alike_are_one_name_within_a_roster(app, guest):
    guest.create("René Strauß")
    other = guest.create("Tam")
    for name in ["RENÉ STRAUSS", " Rene\u0301  Strauß ", "Ｒené Strauß", "Re\u200bné Strauß"]:
        assert guest.try_create(name).status_code == 422, name
        assert guest.status("PATCH", f"/heroes/{other['id']}", {"name": name}) == 422, name
    assert guest.do("PATCH", f"/heroes/{other['id']}", {"name": "TAM"})["name"] == "TAM"
    assert Api.guest(app).try_create("René Strauß").status_code == 201


def test_an_unknown_class_is_answered_with_the_known_ones(guest):
    reply = guest.try_create("Robin", "bard")
    assert reply.status_code == 422
    assert "wizard, warrior, alchemist" in reply.json["detail"]


def test_a_full_roster_takes_another_hero_only_when_one_is_deleted(guest):
    heroes = [guest.create(f"Hero {number}") for number in range(50)]
    refused = guest.try_create("One more")
    assert refused.status_code == 422
    assert "50" in refused.json["detail"]
    guest.do("DELETE", f"/heroes/{heroes[0]['id']}")
    assert guest.try_create("One more").status_code == 201


def test_a_deleted_hero_takes_their_missions_along_and_no_other_heros(app, guest):
    guest.start(guest.create("Tam"))
    the_players_own = {"players": None, "bestiary": None, "visits": None}
    before = every_row(app) | the_players_own
    hero = guest.create()
    guest.play(guest.meet_a_villain(hero), "fight")
    guest.do("DELETE", f"/heroes/{hero['id']}")
    assert every_row(app) | the_players_own == before
    assert len(guest.get("/bestiary")["villains"]) == 1
