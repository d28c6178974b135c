"""`swingy players` reaches guests too, and a player is told what the host has done."""

import pytest

from swingy_web.accounts import names
from swingy_web.errors import BadInput
from tests.clients import PASSWORD, Api
from tests.hosts import host, inbox  # noqa: F401
from tests.rows import sql
from tests.together import player, sqlite_only

# ruff: noqa: F811
pytestmark = pytest.mark.usefixtures("quick_hashes")


def test_a_player_finds_in_their_inbox_what_the_host_did(app, host):
    player(app, "Ada")
    host("rename", "Ada", "Eve")
    host("rename", "Eve", "Emrys", "--hero", "merlin")
    for command in "mute", "unmute", "ban", "unban", "unban":
        host(command, "Eve")
    password = host("reset-password", "Eve").split()[-1]
    assert inbox(Api(app).sign_in("Eve", password)) == [
        "The host has renamed you Eve.",
        "The host has renamed a hero of yours Emrys.",
        "The host lets you chat again.",
        "The host has lifted your ban.",
        "The host has reset your password.",
    ]


def test_a_guest_is_listed_and_can_be_muted_and_stays_so_after_signing_in(app, host):
    guest, _ = player(app, "Tam", guest=True), player(app, "Ada")
    host("mute", "GUEST-1")
    assert "  guest-1  (muted)\n" in host("list") and "Hero of Tam" in host("heroes", "guest-1")
    for command in ["reset-password", "guest-1"], ["rename", "guest-1", "Named"]:
        with pytest.raises(BadInput, match="A guest has no"):
            host(*command)
    assert guest.status("POST", "/chat/town", {"text": "Hello!"}) == 403
    assert guest.sign_in("Ada").status("POST", "/chat/town", {"text": "Hello!"}) == 403


def test_a_banned_guest_has_their_heroes_again_after_an_unban(app, host, visitor):
    sheet = visitor.create("Tam")
    for _ in range(2):
        host("ban", "guest-1")
    assert visitor.get(sheet).location.startswith("/login")
    host("unban", "guest-1")
    assert "Tam" in visitor.read(sheet)


@sqlite_only
def test_only_an_old_account_is_named_like_a_guest_and_then_the_command_asks(app, host):
    assert Api(app).status("POST", "/players", {"name": "Guest-7", "password": PASSWORD}) == 422
    Api.guest(app), player(app, "Ada")
    renaming = "UPDATE swingy_players SET name = 'guest-1', name_key = :key WHERE id = 2"
    sql(app, renaming, key=names.key("guest-1"))
    host("mute", "guest-1", answer="account")
    host("ban", "guest-1", answer="guest")
    assert sql(app, "SELECT muted, banned FROM swingy_players ORDER BY id") == [(0, 1), (1, 0)]
