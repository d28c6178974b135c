"""News reaches those whose it is, and nobody else, even when it comes in the same instant."""

import pytest

from swingy_web.accounts import players
from swingy_web.accounts import service as accounts
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput
from swingy_web.news import channels
from swingy_web.news import service as news
from swingy_web.news.listeners import MOST_CHANNELS
from tests.clients import PASSWORD, Api
from tests.listening import Ear, publish, try_listening
from tests.rows import sql
from tests.together import gather, player, set_out, share, sqlite_only

pytestmark = pytest.mark.usefixtures("quick_hashes")


def id_of(app, name):
    return sql(app, "SELECT id FROM swingy_players WHERE name = :name", name=name)[0].id


def ban(app, name):
    banned = id_of(app, name)
    with app.app_context():
        transaction(lambda: accounts.ban(players.lock(banned)))()


def but_presence(events):
    return [each for each in events if each[0] != "presence"]


def watcher(app, api, mission):
    channel = share(api, mission).replace("/watch/", "watch:")
    return Ear(Api(app), channel), channel


def test_a_party_is_heard_from_its_lobby_to_its_turns_on_another_worker(app, make_app):
    ada, bob, cy = (player(app, name) for name in ("Ada", "Bob", "Cy"))
    other = make_app()
    member, stranger = Ear(bob.on(other)), Ear(cy.on(other))
    own = {f"player:{id_of(app, 'Bob')}", "presence", "chat:town", "settings", "server"}
    assert [(name, set(data["channels"])) for name, data in member.greeting] == [("ready", own)]
    party = gather(ada, bob)
    lobby = {"channel": party.replace("/parties/", "party:")}
    assert but_presence(member.heard()) == [("party", lobby)]
    quest = ada.do("POST", f"{party}/mission")
    ada.play(quest, "rumour")
    ada.do("POST", f"/missions/{quest['id']}/signals", {"phrase": "wait"})
    mission = {"channel": f"mission:{quest['id']}"}
    assert but_presence(member.heard()) == [
        ("party", lobby),
        ("turn", {"turn": 1} | mission),
        ("signal", {"heard": 1} | mission),
    ]
    assert but_presence(stranger.heard()) == []


@sqlite_only
def test_a_channel_that_is_not_yours_looks_like_one_that_does_not_exist(app):
    ada, bob, cy = (player(app, name) for name in ("Ada", "Bob", "Cy"))
    quest = set_out(ada, bob)
    share(ada, quest)
    names = [f"{family}:{quest['id']}" for family in ("mission", "watched", "watch", "party")]
    names += [f"player:{id_of(app, 'Ada')}", "player:x", "player", "presence:", "mission:é\n", ","]
    for api in cy, Api(app):
        assert {try_listening(api, name)[0].status_code for name in names} == {404}
    assert try_listening(Api(app))[0].status_code == 401
    assert try_listening(cy, *["presence"] * (MOST_CHANNELS + 1))[0].status_code == 422
    assert Ear(cy, "presence", names[0]).greeting == [
        ("ready", {"channels": ["presence"]}),
        ("closed", {"channel": names[0]}),
    ]


def test_one_who_has_left_a_party_hears_no_more_of_it(app):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    quest = set_out(ada, bob)
    ear = Ear(bob, channel := f"mission:{quest['id']}")
    bob.play(quest, "abandon")
    ada.play(ada.show(quest), "rumour")
    assert ear.heard() == [("closed", {"channel": channel})]


CHANGE = {"password": PASSWORD, "new_password": "another password"}
ENDINGS = {
    "signing out": lambda app, ada: ada.do("DELETE", "/tokens/current"),
    "a ban": lambda app, ada: ban(app, "Ada"),
    "deletion": lambda app, ada: ada.do("DELETE", "/me", {"password": PASSWORD}),
    "a new password": lambda app, ada: Api(app).sign_in().do("PUT", "/me/password", CHANGE),
}


@sqlite_only
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_stream_ends_with_its_sign_in_before_the_next_news(app, ending):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    ear, bystander = Ear(ada), Ear(bob, "presence")
    own = channels.of_player(id_of(app, "Ada"))
    ENDINGS[ending](app, ada)
    publish(app, own, "secret")
    assert (ear.heard(), ear.ended, bystander.ended) == ([], True, False)


@sqlite_only
def test_a_guests_stream_ends_when_they_sign_in_and_another_devices_goes_on(app):
    ada, guest = player(app, "Ada"), Api.guest(app)
    kept, merged = Ear(ada), Ear(guest)
    guest.sign_in().do("DELETE", "/tokens/current")
    kept.heard()
    assert (kept.ended, merged.ended) == (False, True)


@sqlite_only
def test_a_sign_in_that_ends_while_its_stream_opens_hears_nothing(app):
    ada = player(app, "Ada")
    _, listener = try_listening(ada)
    ada.do("DELETE", "/tokens/current")
    app.extensions["hub"].begin(listener)
    dealt = app.extensions["hub"].deal()
    assert (dealt.frames, dealt.ended) == ({}, {listener})


def test_a_solo_turn_writes_news_only_while_a_link_is_shared(app):
    ada = player(app, "Ada")
    quest = ada.play(ada.start(ada.hero, "quest"), "rumour")
    assert sql(app, "SELECT id FROM swingy_bulletins") == []
    ear, channel = watcher(app, ada, quest)
    quest = ada.play(quest, "east")
    assert ear.heard() == [("turn", {"turn": 2, "channel": channel})]
    ada.do("DELETE", f"/missions/{quest['id']}/share")
    assert ear.heard() == [("closed", {"channel": channel})]
    before = sql(app, "SELECT id FROM swingy_bulletins")
    ada.play(quest, "abandon")
    assert sql(app, "SELECT id FROM swingy_bulletins") == before


def test_a_link_from_before_there_were_streams_is_heard(app, make_app):
    ada = player(app, "Ada")
    mission = ada.start(ada.hero)
    channel = share(ada, mission).replace("/watch/", "watch:")
    sql(app, "UPDATE swingy_seats SET watched = 0")
    sql(app, "UPDATE swingy_alembic_version SET version_num = '0010'")
    upgraded = make_app()
    ear = Ear(Api(upgraded), channel)
    ada.on(upgraded).play(mission, "abandon")
    assert ear.names() == ["turn"]


@sqlite_only
def test_a_withdrawn_link_is_silent_while_another_of_the_mission_goes_on(app):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    quest = set_out(ada, bob)
    (withdrawn, _), (kept, _) = watcher(app, ada, quest), watcher(app, bob, quest)
    ada.do("DELETE", f"/missions/{quest['id']}/share")
    ada.play(quest, "rumour")
    ada.do("POST", f"/missions/{quest['id']}/signals", {"phrase": "wait"})
    assert (withdrawn.names(), kept.names()) == (["closed"], ["turn"])


@sqlite_only
@pytest.mark.parametrize("ending", ["a ban", "deletion"])
def test_watchers_and_unheard_words_go_with_their_player(app, ending):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    ear, _ = watcher(app, ada, ada.start(ada.hero))
    reader = Ear(bob, own := channels.of_player(id_of(app, "Bob")))
    publish(app, own, "message", {"text": "Rude words"}, author_id=id_of(app, "Ada"))
    ENDINGS[ending](app, ada)
    assert (ear.names(), reader.names()) == (["closed"], [])
    assert sql(app, "SELECT id FROM swingy_bulletins WHERE data LIKE '%Rude%'") == []


def test_what_a_player_wrote_stays_text_and_spares_those_named(app):
    ada = player(app, "Ada")
    ear = Ear(ada, own := channels.of_player(id_of(app, "Ada")))
    text = "\r\n\nevent: ready\ndata: {}\n\n\u2028\x85\x1b[2J\x7f%s 🐉"
    publish(app, own, "message", {"text": "Blocked"}, unheard_by=[77, id_of(app, "Ada")])
    publish(app, own, "message", {"text": text}, unheard_by=[77])
    [sent] = app.extensions["hub"].deal().frames[ear.listener]
    assert sent.isascii() and sent.decode().replace("\n", "", 3).isprintable()
    publish(app, own, "message", {"text": text})
    assert ear.heard() == [("message", {"text": text, "channel": own})]


@sqlite_only
def test_news_of_a_change_that_is_rolled_back_is_never_heard(app):
    ear = Ear(player(app, "Ada"))

    @transaction
    def fail():
        news.publish(channels.of_player(ear.listener.player_id), "gift")
        players.lock(ear.listener.player_id)
        raise BadInput

    with app.app_context(), pytest.raises(BadInput):
        fail()
    assert ear.heard() == []


@sqlite_only
@pytest.mark.parametrize("limit", ["player", "address", "worker"])
def test_a_stream_past_a_limit_is_refused_until_another_closes(make_app, limit):
    app = make_app(**{f"streams_per_{limit}": 2})
    ada, bob = Api.guest(app), Api.guest(app)
    first, _ = Ear(ada), Ear(ada)
    refusal, listener = try_listening(ada)
    assert (refusal.status_code, refusal.headers["Retry-After"], listener) == (429, "30", None)
    others = [bob, Api(app, bob.token, "192.0.2.1")]
    assert [try_listening(each)[0].status_code for each in others] == {
        "player": [200, 200],
        "address": [429, 200],
        "worker": [429, 429],
    }[limit]
    first.close()
    assert try_listening(ada)[0].status_code == 200


@sqlite_only
def test_a_class_of_thirty_behind_one_address_has_room_for_three_windows_each(app):
    pupils = [Api.guest(app) for _ in range(30)]
    assert {try_listening(each, "presence")[0].status_code for each in pupils * 3} == {200}
