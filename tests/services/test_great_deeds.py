"""The Town's room tells of the greatest deeds, and of nobody who would not be known."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from msgspec.structs import replace as changed

from swingy_web.game.core.heroes import TOP_LEVEL, experience_to_reach
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.core.party.state import Party
from swingy_web.game.kinds import KINDS
from swingy_web.warlord import health
from tests.clients import PASSWORD
from tests.listening import Ear
from tests.returning import easy_wins as easy_wins
from tests.returning import win
from tests.rows import every_row, sql
from tests.together import player, sqlite_only

pytestmark = pytest.mark.usefixtures("quick_hashes", "app", "easy_wins")


def deeds(api):
    return [
        f"{it['author']} {it['text']}" for it in api.get("/chat/town")["messages"] if it["deed"]
    ]


def nearly_at_the_top(app, name, **options):
    api = player(app, name, **options)
    almost = {"xp": experience_to_reach(TOP_LEVEL) - 1, "id": api.hero["id"]}
    sql(app, "UPDATE swingy_heroes SET experience = :xp WHERE id = :id", **almost)
    return api


def test_the_last_blow_is_told_once_and_goes_with_its_account(app, monkeypatch, let_pass, visitor):
    monkeypatch.setattr(health, "LEAST_HEALTH", 1000)  # Two easy Escapes fell him.
    ada, bob = player(app, "Ada", 4), player(app, "Bob", 4)
    ear = Ear(ada)
    win(ada), win(bob), win(ada)
    line = f"has felled the Warlord, {ada.get('/town')['warlord']['name']}."
    assert deeds(ada) == [f"Bob {line}"]
    assert [it["text"] for name, it in ear.heard() if name == "message"] == [line]
    visitor.sign_in()
    assert f"Bob {line}" in visitor.read("/town")
    bob.do("DELETE", "/me", {"password": PASSWORD})
    assert every_row(app)["messages"] == [] and "withdrawn" in ear.names()


@sqlite_only
def test_the_top_level_names_no_guests_hero_and_no_unseen_player(app):
    ada, bob = nearly_at_the_top(app, "Ada"), nearly_at_the_top(app, "Bob")
    guest = nearly_at_the_top(app, "Cy", guest=True)
    bob.do("PUT", "/town/visibility", {"unseen": True})
    for each in ada, bob, guest, ada:
        win(each)
    assert deeds(bob) == [
        f"{it} has brought a hero to level 50." for it in ("Ada", "A guest Wizard")
    ]


@sqlite_only
@pytest.mark.parametrize("peril", [9, 10])
def test_only_the_top_peril_is_told(app, peril):
    ada, easy = player(app, "Ada", 20), KINDS["escape"]

    def start(heroes, *rest):
        board, outcome = easy.start(heroes, *rest)
        party = Party.formed(heroes, Options(peril=peril), easy.perils)
        return board, Outcome(changed(outcome.state, party=party), [])

    with patch.dict(KINDS, escape=replace(easy, start=start)):
        win(ada)
    assert deeds(ada) == ["Ada has mastered the Escape at Peril 10."] * (peril == 10)
