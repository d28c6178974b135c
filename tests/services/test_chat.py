"""Players talk in the Town, a guild and a party, and nobody hears a room that is not theirs."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swingy_web.accounts.glyphs import visible
from swingy_web.chat import rooms, texts
from swingy_web.chat import service as chat
from swingy_web.database import clock
from swingy_web.errors import BadInput
from swingy_web.extensions import db
from swingy_web.reports import service as reports
from tests.clients import PASSWORD, Api, Visitor, at_once, words
from tests.hosts import host  # noqa: F401
from tests.listening import Ear, try_listening
from tests.rows import every_row, sql
from tests.together import found_guild, gather, player, sqlite_only

# ruff: noqa: F811
pytestmark = pytest.mark.usefixtures("quick_hashes")


def try_say(api, text, room="town", key=None):
    headers = {"Idempotency-Key": key} if key else {}
    return api.send("POST", f"/chat/{room}", {"text": text}, headers=headers)


def say(api, text, room="town"):
    return api.do("POST", f"/chat/{room}", {"text": text})


def read(api, room="town"):
    return [f"{it['author']}: {it['text']}" for it in api.get(f"/chat/{room}")["messages"]]


def overheard(ear):
    return [data["text"] for name, data in ear.heard() if name == "message"]


def fill(app, author, count, room="town"):
    """These are written behind the game's back, as if long enough ago for the rate."""
    for _ in range(count):
        sql(
            app,
            "INSERT INTO swingy_messages (room, author_id, text, request_hash, created_at) "
            "VALUES (:room, :author, 'Filler', '', :at)",
            room=room,
            author=author,
            at=clock.now() - 60,
        )


def test_a_message_is_read_and_streamed_on_another_worker(make_app):
    ada, bob = player(make_app(), "Ada"), player(make_app(), "Bob")
    ear, longest = Ear(bob), "\N{DRAGON}" * texts.MAX_LENGTH
    reply = try_say(ada, longest)
    assert (reply.status_code, read(bob)) == (201, [f"Ada: {longest}"])
    assert ("message", reply.json | {"channel": "chat:town"}) in ear.heard()
    assert "at most 300" in try_say(ada, longest + "!").json["detail"]


def test_five_messages_pass_in_ten_seconds_whichever_workers_get_them(make_app, let_pass):
    ada = player(make_app(), "Ada")
    workers = [ada, ada.on(make_app())]
    replies = at_once([lambda n=n: try_say(workers[n % 2], f"Line {n}") for n in range(8)])
    assert sorted(each.status_code for each in replies) == [201] * 5 + [429] * 3
    let_pass(9)
    assert try_say(ada, "Too soon").headers["Retry-After"] == "1"
    let_pass(1)
    assert try_say(ada, "Now").status_code == 201


def test_a_retry_shows_once_and_a_repetition_twice(app, let_pass):
    ada = player(app, "Ada")
    ear = Ear(ada)
    copies = at_once([lambda: try_say(ada, "Hello", key="one")] * 3)
    assert len({each.json["id"] for each in copies}) == 1
    let_pass(600)
    for key in "one", "two", None, None:
        assert try_say(ada, "Hello", key=key).status_code == 201
    assert read(ada) == ["Ada: Hello"] * 3 and overheard(ear) == ["Hello"] * 3


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("a\n\nevent: closed\r\ndata: {}", "a event: closed data: {}"),
        ("\x1b[2Ja\x00b\x9b\u2028c", "[2Jab c"),
        ("\u202eevil\u2069 \u2066x", "evil x"),
        ("\u0301\u0301a", "a"),
        ("a" + "\u0301" * 200 + "b", "a" + "\u0301" * 4 + "b"),
        ("a" + "\u0301\u200b" * 50, "a" + "\u0301\u200b" * 4),
        *((it, it) for it in ["می‌خواهم", "नमस्ते", "Việt", "👩‍👩‍👧", "<b>&amp;</b>"]),
    ],
)
def test_a_message_is_one_line_that_disturbs_nothing(typed, kept):
    assert texts.cleaned(typed) == kept


@settings(max_examples=150, derandomize=True)
@given(st.text("a \n\x1b\x85\u0301\u20dd\u200b\u200d\u202e\u2066\u2028\u3164\ufe0f", max_size=40))
def test_no_mix_of_controls_and_accents_gets_through(typed):
    try:
        text = texts.cleaned(typed)
    except BadInput:
        assert "a" not in typed
    else:
        assert not re.search("[\n\x1b\x85\u202e\u2066\u2028]", text)
        assert not re.search("^[\u0301\u20dd]|[\u0301\u20dd]{5}", visible(text))


@sqlite_only
def test_a_page_shows_markup_and_addresses_as_text(app, visitor):
    say(player(app, "Ada"), "<img src=x> https://example.org")
    visitor.sign_in("Ada")
    for path in "/town", "/chat/town", "/chat/town/lines":
        assert ">&lt;img src=x&gt; https://example.org</bdi></p>" in visitor.get(path).text


@sqlite_only
def test_a_guest_uses_phrases_and_only_their_own_company_knows_their_hero(app):
    ada, guest = player(app, "Ada"), player(app, "Rude", guest=True)
    room = f"guild-{found_guild(ada, guest)['id']}"
    refusal = try_say(guest, "My own words")
    assert refusal.status_code == 403 and "Sign up" in refusal.json["detail"]
    for each in "town", room:
        say(guest, guest.get(f"/chat/{each}")["phrases"][0], each)
    assert read(ada) == ["A guest Wizard: Hello!"]
    assert read(ada, room) == ["Hero of Rude (guest): Hello!"]


def test_a_guests_words_and_reports_follow_them_into_an_account(app, host):
    ada, bob, guest = player(app, "Ada"), player(app, "Bob"), player(app, "Tam", guest=True)
    bob.do("POST", f"/messages/{say(guest, 'Hello!')['id']}/reports")
    guest.do("POST", f"/players/{say(bob, 'Hm')['player']}/reports")
    guest.sign_in("Ada")
    assert read(ada) == ["Ada: Hello!", "Bob: Hm"]
    assert "> Ada: Hello!" in (listed := host("reports")) and "2. Ada reports" in listed


def test_a_blocked_player_is_neither_read_nor_heard(app):
    ada, bob, cy = (player(app, name) for name in ("Ada", "Bob", "Cy"))
    block = f"/players/{say(bob, 'Before')['player']}/block"
    ada.do("PUT", block)
    deaf, hearing = Ear(ada), Ear(cy)
    say(bob, "After")
    assert (read(ada), overheard(deaf), overheard(hearing)) == ([], [], ["After"])
    ada.do("DELETE", block)
    assert read(ada) == ["Bob: Before", "Bob: After"]


def test_ones_own_profile_lists_whom_one_has_blocked(app, host, visitor):
    ada, bob, _, _ = *(player(app, it) for it in ("Ada", "Bob", "Cy")), player(app, "", guest=True)
    for other in 2, 3, 4:
        ada.do("PUT", f"/players/{other}/block")
    host("ban", "Cy")
    listed = [(each["id"], each["name"]) for each in ada.get("/players/1")["blocks"]]
    assert listed == [(3, "A banned player"), (4, "A guest Wizard"), (2, "Bob")]
    assert bob.get("/players/1")["blocks"] == ada.get("/players/2")["blocks"] == []
    visitor.sign_in()
    assert "Unblock Bob" in visitor.read("/players/1")
    back = visitor.submit("/players/3/block", {"blocked": "off", "from": "list"})
    assert back == "/players/1#blocks" and "banned" not in visitor.read("/players/1")


def test_a_partys_room_lasts_from_its_lobby_until_just_after_its_end(app):
    ada, bob, cy, di = (player(app, name) for name in ("Ada", "Bob", "Cy", "Di"))
    ears = {api: Ear(api) for api in (ada, bob, cy, di)}
    party = gather(ada, bob, cy)
    room = party.replace("/parties/", "party-")

    def hearers(text):
        say(ada, text, room)
        heard = [api for api, ear in ears.items() if overheard(ear) == [text]]
        assert heard == [api for api in ears if api.status("GET", f"/chat/{room}") == 200]
        return heard

    assert hearers("In the lobby") == [ada, bob, cy]
    assert try_listening(di, f"chat:{room}")[0].status_code == 404
    ada.do("DELETE", f"{party}/members/{cy.hero['id']}")
    quest = ada.do("POST", f"{party}/mission")
    assert hearers("On the way") == [ada, bob]
    assert len(read(bob, room)) == 2 and try_say(cy, "Wait", room).status_code == 404
    said = say(bob, "A parting shot", room)
    ears[ada].heard()
    bob.play(quest, "abandon")
    assert hearers("Alone") == [ada]
    ada.play(ada.show(quest), "abandon")
    assert hearers("Good game") == [ada]
    sql(app, "UPDATE swingy_missions SET played_at = played_at - :s", s=rooms.LINGERS)
    assert try_say(ada, "Hello?", room).status_code == 404
    assert [each["id"] for each in ada.get("/chat")["rooms"]] == ["town"]
    report = f"/messages/{said['id']}/reports"
    assert (ada.status("POST", report), di.status("POST", report)) == (204, 404)


def test_a_party_that_has_fallen_talks_on_until_a_hero_sets_out_again(app):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    ear, party = Ear(bob), gather(ada, bob)
    room = party.replace("/parties/", "party-")
    ada.do("POST", f"{party}/mission")
    sql(app, "UPDATE swingy_missions SET status = 'lost'")
    sql(app, "UPDATE swingy_heroes SET mission_id = NULL")
    say(ada, "Good game", room)
    assert overheard(ear) == ["Good game"]
    bob.start(bob.hero)
    say(ada, "Gone already?", room)
    assert overheard(ear) == [] and bob.status("GET", f"/chat/{room}") == 404


@pytest.mark.parametrize("fate", ["removed", "banned", "signed out"])
def test_an_open_stream_hears_no_more_of_a_room_that_it_has_lost(app, host, fate):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    ear, guild = Ear(bob), found_guild(ada, bob)
    room = f"guild-{guild['id']}"
    own = say(bob, "Here", room)
    assert overheard(ear) == ["Here"]
    if fate == "removed":
        ada.do("DELETE", f"/guilds/{guild['id']}/members/{own['player']}")
    else:
        host("ban", "Bob") if fate == "banned" else bob.do("DELETE", "/tokens/current")
    say(ada, "Secret", room)
    assert overheard(ear) == [] and ear.ended == (fate != "removed")
    assert bob.status("GET", f"/chat/{room}") == (404 if fate == "removed" else 401)


def test_a_ban_takes_words_off_every_screen_until_an_unban(app, host):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    ear, said = Ear(ada), say(bob, "Rude")
    host("ban", "Bob")
    heard = ear.heard()
    assert ("withdrawn", {"player": said["player"], "channel": "chat:town"}) in heard
    assert "Rude" not in str(heard) and read(ada) == []
    host("unban", "Bob")
    assert "rewritten" in ear.names() and read(ada) == ["Bob: Rude"]


def test_a_deleted_account_leaves_no_word_and_no_name(app, host):
    ada, bob = player(app, "Ada"), player(app, "Bobbington")
    room, ear = f"guild-{found_guild(bob, ada)['id']}", Ear(ada)
    for each in "town", room:
        ada.do("POST", f"/messages/{(said := say(bob, 'Xyzzy', each))['id']}/reports")
    ada.do("POST", f"/players/{said['player']}/reports")
    bob.do("POST", f"/messages/{say(ada, 'Plugh')['id']}/reports")
    ear.heard()
    bob.do("DELETE", "/me", {"password": PASSWORD})
    assert ear.names().count("withdrawn") == 2
    assert not re.search("Xyzzy|Bobbington", str(every_row(app)))
    assert (
        host("reports") == "4. A former player reports Ada for a message in town\n  > Ada: Plugh\n"
    )


def test_a_muted_player_is_told_so_and_can_still_read(app, host):
    ada = player(app, "Ada")
    say(ada, "Before")
    ear = Ear(ada)
    assert host("mute", "Ada") == "Ada is muted.\n"
    refusal = try_say(ada, "Hello!")
    assert refusal.status_code == 403 and "muted you" in refusal.json["detail"]
    assert "voice" in ear.names() and "muted you" in ada.get("/town")["inbox"][0]["text"]
    assert (ada.get("/chat/town")["voice"], read(ada)) == ("none", ["Ada: Before"])
    assert ada.status("POST", "/guilds", {"name": "Louder"}) == 422
    host("unmute", "Ada")
    assert try_say(ada, "After").status_code == 201


@sqlite_only
def test_the_host_allows_phrases_only_or_no_chat(app, host, visitor):
    ada = player(app, "Ada")
    ear = Ear(ada)
    assert host("chat", "phrases") == host("chat") == "Everyone uses the set phrases.\n"
    assert "voice" in ear.names()
    assert [try_say(ada, it).status_code for it in ("Words", "Hello!")] == [403, 201]
    host("chat", "off")
    assert (try_say(ada, "Yes.").status_code, read(ada), ada.get("/chat")["rooms"]) == (403, [], [])
    visitor.sign_in("Ada")
    assert 'id="talk"' not in visitor.get("/town").text
    host("chat", "on")
    assert try_say(ada, "Words").status_code == 201 and len(read(ada)) == 2


def test_a_room_keeps_thirty_days(app, let_pass):
    ada = player(app, "Ada")
    say(ada, "Old")
    let_pass(30 * clock.DAY - 1)
    assert read(ada) == ["Ada: Old"]
    let_pass(1)
    assert read(ada) == []
    say(ada, "New")
    assert sql(app, "SELECT text FROM swingy_messages") == [("New",)]
    let_pass(30 * clock.DAY)
    Api.guest(app)
    assert sql(app, "SELECT text FROM swingy_messages") == []


@sqlite_only
def test_a_room_is_read_fifty_at_a_time_at_a_cost_that_does_not_grow(app):
    ada = player(app, "Ada")
    fill(app, say(ada, "First")["player"], chat.MOST_SHOWN + 9)
    latest = ada.get("/chat/town")
    earlier = ada.get(f"/chat/town?before={latest['earlier']}")
    assert [it["id"] for it in earlier["messages"] + latest["messages"]] == [*range(1, 61)]
    assert (len(latest["messages"]), earlier["earlier"]) == (50, None)

    def steps_of_sqlite():
        steps = []
        with app.app_context(), db.engine.connect() as link:
            link.connection.set_progress_handler(lambda: steps.append(1), 1)
        read(ada)
        return len(steps)

    few, columns = steps_of_sqlite(), "author_id, text, request_hash, created_at"
    for room in ["town"] * 9 + ["guild-1"] * 10:
        copies = f"SELECT '{room}', {columns} FROM swingy_messages WHERE id <= 60"
        sql(app, f"INSERT INTO swingy_messages (room, {columns}) {copies}")
    assert 0 < steps_of_sqlite() <= few * 1.05


@sqlite_only
def test_a_report_has_the_messages_around_it_and_counts_once(app, host):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    fill(app, own := say(ada, "Out of reach")["player"], reports.AROUND)
    said = say(bob, "Rude")
    fill(app, own, reports.AROUND + 1)
    for _ in range(2):
        ada.do("POST", f"/messages/{said['id']}/reports")
    assert bob.status("POST", f"/messages/{said['id']}/reports") == 422
    around = ["    Ada: Filler"] * reports.AROUND
    heading, reported = "1. Ada reports Bob for a message in town", "  > Bob: Rude"
    assert host("reports").splitlines() == [heading, *around, reported, *around]
    assert host("reports", "--dismiss", "1") == "No report is waiting.\n"


@sqlite_only
def test_a_reported_name_is_kept_as_it_was_seen_and_a_guild_can_be_renamed(app, host):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    guild = found_guild(bob, name="Rude")
    ada.do("POST", f"/players/{guild['members'][0]['id']}/reports")
    ada.do("POST", f"/guilds/{guild['id']}/reports")
    bob.do("PATCH", f"/heroes/{bob.hero['id']}", {"name": "Innocent"})
    host("rename-guild", "1", "Polite")
    assert (
        host("reports")
        == "1. Ada reports Bob for a name: Bob, Brienne\n2. Ada reports guild 1 for a name: Rude\n"
    )
    assert ada.get("/guilds/1")["name"] == "Polite"


@sqlite_only
def test_a_player_sends_twenty_reports_a_day(app, let_pass):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    fill(app, say(bob, "First")["player"], 20)
    statuses = [ada.status("POST", f"/messages/{number}/reports") for number in range(1, 22)]
    assert statuses == [204] * 20 + [429]
    let_pass(clock.DAY)
    assert ada.status("POST", "/messages/21/reports") == 204


@sqlite_only
def test_without_javascript_a_form_comes_back_to_its_page_and_a_refusal_keeps_the_text(app):
    ada, bob, browser = player(app, "Ada"), player(app, "Bob"), Visitor(app)
    party, guild = gather(ada, bob), found_guild(ada)
    browser.sign_in("Ada")

    def sent(room, origin):
        return browser.submit(f"/chat/{room}", {"text": "Hello", "key": "k", "from": origin})

    assert sent("town", "town") == sent("town", "town") == "/town?room=town#talk"
    assert read(bob) == ["Ada: Hello"]
    assert sent(f"guild-{guild['id']}", "home") == f"/guilds/{guild['id']}#talk"
    assert sent(room := party.replace("/parties/", "party-"), "home") == f"{party}#talk"
    quest = ada.do("POST", f"{party}/mission")
    assert sent(room, "home") == f"/missions/{quest['id']}?talk=#talk"
    assert "Ada Hello" in browser.read(f"/missions/{quest['id']}")
    link = ada.do("PUT", f"/missions/{quest['id']}/share")["link"]
    assert "Hello" not in browser.read(f"/watch/{link}")
    refused = browser.post("/chat/town", {"text": "x" * 301})
    assert "at most 300" in words(refused) and f'value="{"x" * 301}"' in refused.text
