import pytest

from tests.quests import VALLEY, seeded, winning
from tests.rows import endow, every_row


def set_out(guest, hero, **options):
    return guest.send("POST", f"/heroes/{hero['id']}/missions", {"kind": "quest", **options})


def win(guest, hero, gold=0, **options):
    seed, commands = winning(gold=gold, **options)
    with seeded(seed):
        turns = [set_out(guest, hero, **options).json]
    for command in commands:
        turns.append(guest.play(turns[-1], command))
    assert turns[-1]["status"] == "won"
    return turns


def test_a_won_quest_banks_its_finds_and_every_turn_says_what_to_do(guest):
    hero = guest.create()
    *turns, last = win(guest, hero)
    assert all(turn["quest"]["next"] for turn in turns)
    met = next(turn for turn in turns if turn["encounter"])
    assert met["encounter"]["win_chance"] is None and {"fight", "flee"} <= set(met["commands"])
    assert guest.show(last, met["turn"]) == met
    sheet, member = guest.sheet(hero), last["party"][0]
    assert (sheet["gold"], sheet["experience"]) == (member["gold"], member["experience"])
    assert sheet["gold"] > 0 and sheet["mission"] is None
    assert "Dragon" in [each["name"] for each in guest.get("/bestiary")["villains"]]


def test_a_quest_on_a_players_own_map_changes_nothing(app, guest):
    hero = guest.create()
    endow(app, hero, gold=90)
    before = every_row(app)
    last = win(guest, hero, gold=90, map_text=VALLEY)[-1]
    after = every_row(app)
    assert last["party"][0]["experience"] > 0 and not last["tally"]["ranked"]
    assert all(after[table] == before[table] for table in ("ledger", "bestiary"))
    assert [mission["score"] for mission in after["missions"]] == [0]
    sheet = guest.sheet(hero)
    assert (sheet["gold"], sheet["experience"], sheet["mission"]) == (90, 0, None)


def test_a_shipped_map_is_ranked_and_companions_come_along(guest):
    hero, tam = guest.create(), guest.create("Tam")
    mission = set_out(guest, hero, map="long-valley", companions=[tam["id"]]).json
    assert mission["tally"]["ranked"] and mission["map"]["width"] == 27
    assert [member["name"] for member in mission["party"]] == ["Merlin", "Tam"]


@pytest.mark.parametrize(
    ("options", "detail"),
    [
        ({"map": "atlantis"}, "long-valley"),
        ({"map": "long-valley", "map_text": VALLEY}, "not both"),
        ({"map_text": VALLEY.replace("C", "?")}, "Line 2, column 7"),
    ],
)
def test_a_bad_map_starts_nothing(guest, options, detail):
    hero = guest.create()
    refusal = set_out(guest, hero, **options)
    assert refusal.status_code == 422 and detail in refusal.json["detail"]
    assert guest.sheet(hero)["mission"] is None
