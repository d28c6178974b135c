"""Ada plays in the console, and Bo through the API."""

from functools import partial

import httpx
import pytest

from swingy_web.console import coop, lines
from tests.clients import PASSWORD, Api
from tests.console.pseudo_terminal import ENTER, PseudoTerminal
from tests.console.test_screen import sign_in
from tests.quests import seeded
from tests.rows import endow, sql

AS_MERLIN = "sign in", "Ada", PASSWORD, "select", "Merlin"


class Friends:
    """Bo leads, so that the console's hero is not the party's first."""

    def __init__(self, app):
        self.ada, self.bo = Api(app).sign_up(), Api(app).sign_up("Bors")
        self.merlin, self.kay = self.ada.create(), self.bo.create("Kay", "knight")
        endow(app, self.merlin, gold=77, pack=["healing-flask"])
        endow(app, self.kay, gold=500, pack=["mana-flask"])
        self.party = "/parties/" + self.bo.do("POST", f"/heroes/{self.kay['id']}/parties", {})["id"]

    def join(self):
        self.ada.do("POST", f"{self.party}/members", {"hero": self.merlin["id"]})

    def set_out(self):
        with seeded("0"):
            self.mission = self.bo.do("POST", f"{self.party}/mission")

    def now(self):
        return self.bo.show(self.mission)

    def play(self, command):
        return self.bo.play(self.now(), command)

    def begin_a_battle(self):
        """Up to the first order that is Bo's."""
        self.join()
        self.set_out()
        for _ in range(100):
            now = self.now()
            if now["battle"] and now["waiting_for"] is None:
                return
            if now["battle"]:
                self.ada.play(now, "defend")
            else:
                wanted = [
                    each for each in ("fight", "no", "answer 3", "hunt") if each in now["commands"]
                ]
                self.play(wanted[0] if wanted else "east")
        raise AssertionError("No battle began")

    def signal(self, phrase):
        self.bo.do("POST", f"/missions/{self.mission['id']}/signals", {"phrase": phrase})


@pytest.fixture
def friends(app):
    return Friends(app)


@pytest.fixture
def ada(through, monkeypatch):
    monkeypatch.setattr(lines, "_LONGEST_WAIT_SECONDS", 0)
    return lambda *typed: through(lambda request, serve: serve(request), *AS_MERLIN, *typed)


def test_a_pasted_link_joins_and_the_console_plays_its_own_hero(friends, ada):
    link = f"https://example.org/game{friends.party}?from=chat"
    printed = ada(
        "friends", "join", "../me", "join", link, "wait", friends.set_out, "wait",
        "village", "back", "pack", "back", "abandon",
    )  # fmt: skip
    assert "No party in this game has that invitation." in printed
    assert "Kay: level 1 Knight, with Bors, leads." in printed and "Set out" not in printed
    assert "Nothing is new." in printed and "The Quest, together, turn 0" in printed
    purse = friends.ada.show(friends.mission, 0)["party"][1]["gold"]
    assert f"You have {purse} gold." in printed and "Sell Healing flask" in printed
    assert "Mana flask" not in printed.partition("The pack")[2]
    assert "The Quest, together: Mission abandoned" in printed and "Try again" not in printed
    assert friends.now()["status"] == "playing"


def test_a_party_in_the_tavern_is_joined_and_left(friends, ada):
    friends.bo.do("PATCH", friends.party, {"open": True})
    printed = ada("friends", "join bors", "leave")
    assert "Merlin: level 1 Wizard, yours." in printed and "no longer in the party" in printed
    assert [each["name"] for each in friends.bo.get(friends.party)["members"]] == ["Kay"]


def test_the_console_gathers_lists_and_leads_a_party(friends, ada):
    joined = []

    def bo_joins():
        (party,) = friends.bo.get("/tavern")["parties"]
        joined.append(f"/parties/{party['id']}")
        friends.bo.do("POST", f"{joined[0]}/members", {"hero": friends.kay["id"]})

    printed = ada("friends", "gather", "go", "list", bo_joins, "wait", "go")
    assert "takes two to four players" in printed and joined[0] in printed
    assert "Send Kay away" in printed and "The Quest, together, turn 0" in printed
    assert friends.bo.get(joined[0])["mission"]


def test_on_a_server_the_invitation_is_a_whole_link(app, friends, piped, monkeypatch):
    monkeypatch.setattr(httpx, "Client", partial(httpx.Client, transport=httpx.WSGITransport(app)))
    friends.join()
    printed = piped(*AS_MERLIN, "friends", "gather", options=["--url", "localhost:8123"])
    assert f"http://localhost:8123{friends.party}" in printed.splitlines()


def test_a_battle_is_fought_to_its_end_with_every_line_told_once(friends, ada):
    friends.begin_a_battle()
    first = friends.now()["turn"]

    def battle():
        while (now := friends.now())["battle"]:
            if now["waiting_for"] is None:
                friends.play("light")
                yield "wait"
            else:
                yield "light"

    printed = ada("continue", "light", battle())
    assert "Waiting for Kay's order." in printed and "It is another hero's turn." in printed
    assert "Your order for Merlin." in printed
    told = [
        event["text"]
        for turn in range(first, friends.now()["turn"] + 1)
        for event in friends.ada.show(friends.mission, turn)["events"]
        if not event["quiet"]
    ]
    assert [line for line in printed.splitlines() if line in told] == told


def test_missed_turns_and_signals_are_told_and_a_stale_command_is_not_played(friends, ada):
    friends.join()
    friends.set_out()

    def bo_shops():
        friends.play("sell mana-flask")
        friends.play("buy healing-flask")
        friends.signal("follow")

    printed = ada("continue", bo_shops, "east", "signal thanks", "signal", "lead", "signal boo")
    assert "“east” was not played" in printed and friends.now()["turn"] == 2
    assert printed.index("Kay sells") < printed.index("Kay buys")
    assert printed.count("Kay: “Follow me.”") == 1 and "Choose a signal" in printed
    assert [each["phrase"] for each in friends.now()["signals"]] == ["follow", "thanks", "lead"]


@pytest.mark.parametrize("away", [False, True])
def test_a_silent_player_is_nudged_unless_ones_own_hero_is_away(
    app, friends, ada, monkeypatch, away
):
    friends.begin_a_battle()
    sql(app, "UPDATE swingy_missions SET played_at = 0")
    monkeypatch.setattr(coop, "monotonic", lambda: 0)
    nudged = []

    def later(seconds):
        def pass_time():
            nudged.append(friends.now()["party"][0]["away"])
            sql(app, "UPDATE swingy_missions SET played_at = 0")
            monkeypatch.setattr(coop, "monotonic", lambda: seconds)

        return pass_time

    printed = ada("continue", *["auto"] * away, later(29), "wait", later(30), "wait", later(31),
                  "resume")  # fmt: skip
    assert nudged == [False, False, not away]
    assert ("“resume” takes over" in printed) == away
    assert not friends.now()["party"][1]["away"]


def test_news_reaches_a_full_screen_and_leaves_a_half_typed_line(friends, database_url, tmp_path):
    friends.begin_a_battle()
    with PseudoTerminal(database_url, tmp_path) as console:
        sign_in(console)
        console.press(f"select{ENTER}merlin{ENTER}continue{ENTER}", "Waiting for Kay's order.")
        assert "Defend" not in console.text
        console.press("defe", "> defe")
        friends.signal("wait")
        console.press("", "Kay: “Wait a moment.”")
        turn = friends.play("defend")["turn"]
        console.press("", "Your order for Merlin.")
        console.press("nd" + ENTER, f"turn {turn + 1}")


def test_the_history_tells_a_quest_in_co_op_from_one_alone(friends, ada):
    friends.join()
    friends.set_out()
    friends.ada.play(friends.ada.show(friends.mission), "abandon")
    friends.ada.start(friends.merlin, "quest")
    printed = ada("history")
    assert "Quest in co-op, abandoned: 1 turn," in printed and "Quest, playing" in printed
