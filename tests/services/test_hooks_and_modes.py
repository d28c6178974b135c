"""A feature follows those below it by hooks, and a mode needs no edit elsewhere."""

import dataclasses

import pytest

from swingy_web.accounts import hooks as account_hooks
from swingy_web.errors import BadInput, Unavailable
from swingy_web.game.core.commands import Action
from swingy_web.game.kinds import STORED
from swingy_web.heroes import hooks as hero_hooks
from swingy_web.hooks import Hook
from swingy_web.missions import modes
from tests.clients import PASSWORD
from tests.rows import every_row, sql
from tests.together import player, set_out, share

pytestmark = pytest.mark.usefixtures("quick_hashes")


def test_subscribers_run_by_their_order_and_no_two_share_one():
    hook, heard = Hook(), []
    hook.subscribe(order=20)(lambda word: heard.append(f"{word} second"))
    hook.subscribe(order=10)(lambda word: heard.append(f"{word} first"))
    with pytest.raises(ValueError, match="order 10"):
        hook.subscribe(order=10)(print)
    hook.run("heard")
    assert heard == ["heard first", "heard second"]


def test_a_subscriber_that_fails_undoes_all_that_came_before_it(app, monkeypatch):
    def fail(_):
        raise Unavailable("Gone.")

    ada, guest = player(app, "Ada"), player(app, "Bob", guest=True)
    share(ada, set_out(ada, guest))
    for hook in hero_hooks.deleting, account_hooks.deleting, account_hooks.merging:
        monkeypatch.setitem(hook.subscribers, 1000, fail)
    before = every_row(app) | {"throttles": []}
    assert ada.status("DELETE", f"/heroes/{ada.hero['id']}") == 503
    assert ada.status("DELETE", "/me", {"password": PASSWORD}) == 503
    assert guest.try_password(PASSWORD).status_code == 503
    assert every_row(app) | {"throttles": []} == before


def test_a_mode_is_unknown_until_it_registers_and_is_then_asked(app, guest, monkeypatch):
    class Oath(modes.Mode):
        id = "oath"

        def check(self, mission, command):
            if command is Action.ABANDON:
                raise BadInput("You swore to see it through.")

    mission = guest.start()
    sql(app, "UPDATE swingy_missions SET mode = 'oath'")
    assert "newer Swingy" in guest.try_play(mission, "east").json["detail"]

    monkeypatch.setattr(modes, "_MODES", {})
    modes.register(Oath)
    assert guest.try_play(mission, "abandon").json["detail"] == "You swore to see it through."


def test_a_mode_may_change_the_rules(app, guest, monkeypatch):
    def as_if_abandoning(board, state, seat, command, dice):
        return STORED["escape"].play(board, state, seat, Action.ABANDON, dice)

    class FaintHeart(modes.Mode):
        id = "faint"

        def rules(self, kind):
            return dataclasses.replace(super().rules(kind), play=as_if_abandoning)

    mission = guest.start()
    monkeypatch.setattr(modes, "_MODES", {})
    modes.register(FaintHeart)
    sql(app, "UPDATE swingy_missions SET mode = 'faint'")
    assert guest.play(mission, "east")["status"] == "abandoned"
