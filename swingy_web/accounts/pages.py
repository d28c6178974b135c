"""On these pages a player signs up, in and out, and looks after their account."""

import re

from flask import Blueprint, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from swingy_web.accounts import service as accounts
from swingy_web.accounts import sign_ins
from swingy_web.accounts.service import Welcome
from swingy_web.heroes import service as heroes
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, refused_on
from swingy_web.server.requests import caller

blueprint = Blueprint("accounts", __name__)


@blueprint.get("/signup")
def sign_up_form() -> str:
    return render_template("accounts/sign_up.html", player=sessions.current())


@blueprint.post("/signup")
@refused_on(sign_up_form)
def sign_up() -> ResponseReturnValue:
    player = sessions.current()
    if player and player.name is not None and field("first_account"):
        return sign_up_form(), 409  # It was opened before the sign-in, so it gave no warning.
    typed = field("name"), field("password"), field("code")
    return _welcome(accounts.sign_up(sessions.known_caller(), player, *typed))


@blueprint.get("/login")
def sign_in_form() -> str:
    return render_template("accounts/sign_in.html", player=sessions.current())


@blueprint.post("/login")
@refused_on(sign_in_form, signs_in=True)
def sign_in() -> ResponseReturnValue:
    typed = field("name"), field("password")
    return _welcome(accounts.sign_in(sessions.known_caller(), sessions.current(), *typed))


@blueprint.get("/recover")
def recover_form() -> str:
    return render_template("accounts/recover.html", player=sessions.current())


@blueprint.post("/recover")
@refused_on(recover_form, signs_in=True)
def recover() -> ResponseReturnValue:
    typed = field("name"), field("recovery_code"), field("password")
    return _welcome(accounts.recover(sessions.known_caller(), sessions.current(), *typed))


@blueprint.get("/logout")
def confirm_sign_out() -> str:
    return render_template("accounts/sign_out.html", heroes=heroes.roster(sessions.player()))


@blueprint.post("/logout")
def sign_out() -> ResponseReturnValue:
    player = sessions.current()
    if player and player.name is not None:
        sign_ins.sign_out(sessions.known_caller(), player)
    elif player:
        if heroes.roster(player) and not field("lose_heroes"):
            return confirm_sign_out()
        accounts.delete(caller(), player)
    sessions.forget()
    return go("pages.title")


@blueprint.get("/account")
def account() -> str:
    return render_template("accounts/account.html", sign_ins=sign_ins.listed(sessions.player()))


@blueprint.post("/account/password")
@refused_on(account)
def change_password() -> ResponseReturnValue:
    accounts.change_password(caller(), sessions.player(), field("password"), field("new_password"))
    flash("Your password is changed, and your other sign-ins have ended.")
    return go(".account")


@blueprint.post("/account/recovery-code")
@refused_on(account)
def renew_recovery_code() -> ResponseReturnValue:
    flash(accounts.renew_recovery_code(caller(), sessions.player(), field("password")), "code")
    return go(".account")


@blueprint.post("/account/sign-ins/<number:sign_in_id>/revoke")
def revoke(sign_in_id: int) -> ResponseReturnValue:
    sign_ins.revoke(sessions.player(), sign_in_id)
    flash("That sign-in has ended.")
    return go(".account")


@blueprint.get("/account/delete")
def confirm_deletion() -> str:
    return render_template("accounts/delete.html", heroes=heroes.roster(sessions.player()))


@blueprint.post("/account/delete")
@refused_on(confirm_deletion)
def delete() -> ResponseReturnValue:
    accounts.delete(caller(), sessions.player(), field("password"))
    sessions.forget()
    flash("Your account and its heroes are deleted.")
    return go("pages.title")


def _welcome(welcome: Welcome) -> ResponseReturnValue:
    sessions.enter(welcome)
    back = request.args.get("next", "")
    is_own = re.fullmatch(re.escape(request.script_root) + "(/[a-z0-9-]+)+", back)
    if is_own:
        return redirect(back, 303)
    returning = heroes.have_set_out(sign_ins.player_with(welcome.token))
    return go("town.page" if returning else "heroes.roster")
