"""No name, stored or honest, reorders the text around it."""

import re

import pytest
from click.testing import CliRunner
from sqlalchemy import update

from swingy_web.cli import swingy
from swingy_web.console.terminal import Menu, Option
from swingy_web.console.text import harmless
from swingy_web.fame import narration as news
from swingy_web.fame.news import Told
from tests.clients import Api
from tests.rigs import tables
from tests.rows import connected

pytestmark = pytest.mark.usefixtures("quick_hashes")

BREAKS_OUT = "\u2069\u202eKay"
"""It would end a <bdi>, and then turn the rest of the line round."""


def store_names(app, name):
    with connected(app) as connection:
        for table in tables.players, tables.heroes:
            connection.execute(update(table).values(name=name))
        connection.commit()


def test_no_page_carries_a_stored_names_controls(app, visitor):
    visitor.sign_up()
    sheet = visitor.create()
    mission = visitor.start(sheet, "arena")
    store_names(app, BREAKS_OUT)
    for path in (
        "/?start",
        "/town",
        "/heroes",
        sheet,
        f"{sheet}/delete",
        mission,
        "/account",
        "/challenges",
    ):
        page = visitor.get(path).text
        assert "Kay" in page
        assert not re.search("[\u202e\u2069]", page), path


def test_a_right_to_left_name_is_isolated_wherever_a_page_shows_it(visitor):
    visitor.sign_up()
    sheet = visitor.create("علي")
    mission = visitor.start(sheet, "arena")
    visitor.play(mission, 0, "auto")
    for path in "/?start", "/town", "/heroes", sheet, f"{sheet}/delete", mission, "/challenges":
        page = visitor.get(path).text
        assert "علي" in page
        apart = r'<bdi>.*?</bdi>|\u2068.*?\u2069|class="unseen">[^<]*|(value|aria-label)="[^"]*"'
        assert "علي" not in re.sub(apart, "", page), path


@pytest.mark.parametrize(("name", "spoken"), [(BREAKS_OUT, "Kay"), ("علي", "\u2068علي\u2069")])
def test_the_apis_sentences_isolate_a_name_that_its_fields_give_as_typed(app, guest, name, spoken):
    mission = guest.start(kind="arena")
    store_names(app, name)
    fought = guest.play(mission, "auto")
    assert fought["party"][0]["name"] == guest.names()[0] == name
    told = " ".join(event["text"] for event in fought["events"])
    assert f"{spoken} " in told
    assert not re.search("[\u202e\u2069ع]", told.replace(spoken, ""))


def test_the_taverns_news_isolates_both_names():
    told = Told(player="דן", hero=BREAKS_OUT, deed="level", amount=5, created_at=0)
    assert news.sentence(told) == "Kay, a hero of \u2068דן\u2069, has reached level 5."


@pytest.mark.parametrize(
    ("sent", "printed"),
    [
        ("\u2068علي\u2069, \u2068דן\u2069: 5", "|علي|, |דן|: 5"),
        ("علي رضا", "|علي رضا|"),
        (BREAKS_OUT, "\\u2069\\u202eKay"),
        ("Kay 5", "Kay 5"),
    ],
)
def test_a_terminal_gets_right_to_left_text_between_marks(sent, printed):
    assert harmless(sent) == harmless(harmless(sent)) == printed.replace("|", "\u200e")


def test_a_right_to_left_name_can_still_be_typed_in_a_menu():
    menu = Menu("Heroes", [Option(harmless(name), name) for name in ("דן", "علي")])
    assert menu.pick("علي") == 1


def test_the_hosts_list_keeps_a_right_to_left_name_from_the_count(app, database_url, monkeypatch):
    Api(app).sign_up("علي")
    monkeypatch.setenv("SWINGY_DATABASE_URL", database_url.render_as_string(False))
    listed = CliRunner().invoke(swingy, ["players", "list"]).output
    assert "0  \u200eعلي\u200e\n" in listed
