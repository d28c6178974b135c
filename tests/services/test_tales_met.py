"""The tales that a player has met follow them from one Quest to the next, on both databases."""

from dataclasses import replace
from unittest.mock import patch

from msgspec.structs import replace as changed

from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from tests.clients import PASSWORD, Api
from tests.game.quest.lands import Land
from tests.rows import every_row
from tests.together import set_out


def meet(player, name, tale, ranked=True):
    """A sequel that is due is met within a few steps. The result is the mission as it then is."""
    land = Land(position=(3, 1), lurking=0, sequels=((0, tale),), told=("",) * 99)
    begun = changed(land.realm, ranked=ranked), Outcome(land.state, [])
    with patch.dict(KINDS, quest=replace(KINDS["quest"], start=lambda *_: begun)):
        mission = player.start(player.create(name), "quest")
    while not any(event["type"] == "befell" for event in mission["events"]):
        mission = player.play(mission, "west" if mission["turn"] % 2 else "east")
    return mission


def familiar_to(begin):
    handed, quest = [], KINDS["quest"]

    def start(heroes, dice, options):
        handed.append(options.familiar)
        return quest.start(heroes, dice, options)

    with patch.dict(KINDS, quest=replace(quest, start=start)):
        begin()
    return handed[0]


def test_tales_met_follow_a_sign_in_and_go_with_the_account(app, guest, quick_hashes):
    ada = Api(app).sign_up()
    meet(ada, "A", "hamper")
    for name, tale in ("B", "hamper"), ("C", "dividend"), ("D", "dividend"):
        meet(guest, name, tale)
    meet(guest, "E", "knocked", ranked=False)
    assert familiar_to(lambda: ada.start(ada.create("F"), "quest")) == ("hamper",)
    guest.sign_in()
    assert familiar_to(lambda: ada.start(ada.create("G"), "quest")) == ("dividend", "hamper")
    ada.do("DELETE", "/me", {"password": PASSWORD})
    assert every_row(app)["tales"] == []


def test_a_co_op_party_knows_what_any_of_its_players_has_met(app, quick_hashes):
    ada, bob = Api(app).sign_up(), Api(app).sign_up("Bob")
    meet(ada, "A", "hamper")
    meet(bob, "B", "dividend")
    ada.hero, bob.hero = ada.create("C"), bob.create("D")
    assert familiar_to(lambda: set_out(ada, bob)) == ("dividend", "hamper")


def test_the_api_lists_a_questions_answers_and_a_reload_shows_the_same(guest):
    mission = meet(guest, "A", "brother")
    answers = mission["quest"]["dilemma"]["answers"]
    assert [each["barred"] for each in answers] == ["Needs 7 gold.", "", ""]
    assert mission["commands"] == ["answer 2", "answer 3", "abandon"]
    assert mission["quest"]["asks"][2] == "“answer 3”: Stand and take it. −7 HP."
    assert guest.show(mission)["quest"] == mission["quest"]
    assert guest.try_play(mission, "answer 1").status_code == 422
    assert guest.play(mission, "answer 3")["party"][0]["hit_points"] == 73
