"""No new name is unseen or imitates another, and honest ones in any script are welcome."""

from functools import partial
from hashlib import sha256

import pytest
from sqlalchemy import text
from werkzeug.security import generate_password_hash

from swingy_web.accounts import names
from swingy_web.database.migrate import upgrade
from swingy_web.errors import BadInput
from swingy_web.host import service as host
from tests.clients import PASSWORD, Api, at_once
from tests.rows import empty_database

pytestmark = pytest.mark.usefixtures("quick_hashes")

FAMILY = "👩\u200d👩\u200d👧"
ENGLAND, WALES = (
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in land) + "\U000e007f"
    for land in ("gbeng", "gbwls")
)
IMITATIONS = [
    ("Ada", "Ada\u200d"), ("Ada", "Ada\u034f"), ("Ada", "A\u200cda"), ("Ada", "Ada\ufe00"),
    ("Ada", "Ada\U000e0041"), ("Ada", "Ada\u3164"), ("Ada", "\u061cAda"), ("Ada B", "Ada\u2800B"),
    ("Alice", "\u0410lice"), ("Alice", "\u0410LICE"), ("Alice", "AIice"), ("Alice", "A1ice"),
    ("Bob", "\u0412ob"), ("Bob", "\u0412OB"), ("Bob", "B0b"), ("Cat", "\u03f9at"),
    ("Вера", "Bepa"), ("René", "Rene\u034f\u0301"), ("René", "René\u0301"), ("İpek", "ipek"),
    ("🔥🔥", "🔥\u200d🔥"), (FAMILY, FAMILY + "\u200d"), ("🏴", "🏴\U000e0061\U000e007f"),
    ("رضا", "ر\u200cضا"), ("علی\u200cرضا", "علی\u200c\u200cرضا"), ("カ", "力"), ("کیان", "كیان"),
]  # fmt: skip
HONEST = [
    "Ian", "Lan", "Ali", "All", "Mila", "Milla", "Zoë", "Zoe", "Đan", "Dan", "Nguyễn", "Nguyên",
    "Şule", "Sule", "İpek", "Вера", "Vera", "Юля", "Юлия", "Андрей", "Андреи", "Σοφία", "Sofia",
    "علی\u200cرضا", "علیرضا", "علی", "דן", "רן", "梅林", "美林", "さくら", "サクラ", "민준", "민주",
    "क्\u200dषा", "क्षा", "น้ำผึ้ง", "ကျော်စွာ", FAMILY, "👩👩👧", ENGLAND, WALES, "🏴", "👍🏽", "👍",
    "❤️\u200d🔥", "❤️🔥", "Ada 1", "Ada 2", "Ada 梅",
]  # fmt: skip


def sign_up(app, name):
    return Api(app).send("POST", "/players", {"name": name, "password": PASSWORD})


def test_an_imitation_is_taken_whichever_comes_first(app):
    for pair in IMITATIONS:
        for first, second in (pair, pair[::-1]):
            owner = Api(app).sign_up(first)
            assert "taken" in sign_up(app, second).json.get("detail", ""), ascii(pair)
            owner.do("DELETE", "/me", {"password": PASSWORD})


def test_honest_names_are_all_welcome_and_kept_as_typed(app):
    for name in HONEST:
        Api(app).sign_up(name)
    assert [Api(app).sign_in(name).get("/me")["name"] for name in HONEST] == HONEST


def test_a_name_that_is_unseen_or_reaches_beyond_itself_is_refused(app, guest):
    unseen = ["\ufe00", "\u034f", "\U000e0041", "\u200d \u2800"]
    for name in [
        *unseen,
        "\u202eKay",
        "Kay\u2067",
        "\u0301Kay",
        "Ka\u0301\u0302\u0303\u0304\u0306",
    ]:
        for reply in sign_up(app, name), guest.try_create(name):
            assert (reply.status_code, reply.json["detail"][:6]) == (422, "A name"), ascii(name)


def test_a_roster_holds_no_look_alikes_either(guest):
    guest.create("Ada")
    assert [guest.try_create(name).status_code for name in ("Ada\u200d", "\u0410da")] == [422] * 2


@pytest.mark.parametrize(
    ("name", "typed"), [("İpek", "ipek"), ("Işık", "IŞIK"), ("Ada\u034f", "ada")]
)
def test_a_name_signs_in_as_it_reads(app, name, typed):
    Api(app).sign_up(name)
    assert Api(app).sign_in(typed).get("/me")["name"] == name


def test_a_name_that_only_looks_alike_finds_nobody(app):
    Api(app).sign_up("Alice")
    assert Api(app).try_password(PASSWORD, "\u0430lice").status_code == 401


def test_of_look_alikes_sent_at_once_one_is_accepted(make_app):
    apps = [make_app(), make_app()]
    rivals = ["Alice", "\u0410lice", "Ali\u0441e", "Alic\u0435", "Alice\u200d", "AIice"]
    replies = at_once([partial(sign_up, apps[n % 2], name) for n, name in enumerate(rivals)])
    assert sorted(reply.status_code for reply in replies) == [201] + [422] * 5


def test_the_host_cannot_rename_a_player_into_an_imitation(app):
    for name in "Alice", "Bo":
        Api(app).sign_up(name)
    with app.app_context():
        with pytest.raises(BadInput, match="taken"):
            host.rename("Bo", "\u0410lice")
        host.rename("Alice", "ALICE")


@pytest.mark.unmigrated
def test_old_look_alikes_keep_their_accounts_and_gain_no_more(database_url, make_app):
    old = ["Ada", "Ada\u200d", "\u0410da", "İpek", "ipek", "\ufe00", "\u202eKay"]
    password_hash = generate_password_hash(PASSWORD, "scrypt:256:8:1")
    with empty_database(database_url) as connection:
        upgrade(connection, "0006")
        add = text(
            "INSERT INTO swingy_players (name, name_key, password_hash, pace, created_at) "
            "VALUES (:name, :key, :hash, 0, 0)"
        )
        connection.execute(
            add, [{"name": n, "key": names.key(n), "hash": password_hash} for n in old]
        )
    app = make_app()
    assert [Api(app).sign_in(name).get("/me")["name"] for name in old] == old
    Api(app).sign_in("Ada").do("DELETE", "/me", {"password": PASSWORD})
    assert [sign_up(app, name).status_code for name in ("Ad\u0430", "\u041aay")] == [422, 422]


def test_stored_keys_never_change():
    assert names.key(" ＡDA\u200b\u200d ") == sha256("ada\u200d".encode()).hexdigest()


def test_stored_looks_change_only_with_a_migration():
    """A player's row holds them, so other looks would let new names imitate old ones."""
    _, *looks = names.keys("\u0410LIce\u200d")
    assert looks == [sha256(each).hexdigest() for each in (b"aLlce", b"alice")]
