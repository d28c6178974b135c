"""These pages found, join and show a guild."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from swingy_web.guilds import banners, codes, members, standing
from swingy_web.guilds import service as guilds
from swingy_web.heroes import service as heroes
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, number, refused_on
from swingy_web.server.requests import caller

blueprint = Blueprint("guilds", __name__)


@blueprint.context_processor
def _choices() -> dict[str, object]:
    return {"banners": banners, "MOST_MEMBERS": members.MOST_MEMBERS}


@blueprint.get("/guilds")
def home() -> str:
    return render_template("guilds/guilds.html", guilds=guilds.overview(sessions.current()))


@blueprint.post("/guilds")
@refused_on(home)
def found() -> ResponseReturnValue:
    typed = field("name"), field("picture"), field("colour")
    return go(".page", guild_id=guilds.found(sessions.player(), *typed))


@blueprint.post("/join")
@refused_on(home)
def join_by_code() -> ResponseReturnValue:
    """A visitor goes on to the code's own page, which asks for a hero."""
    if player := sessions.current():
        return go(".page", guild_id=guilds.join(caller(), player, field("code")))
    guilds.invited_to(caller(), None, field("code"))
    return go(".invitation", code=codes.cleaned(field("code")))


@blueprint.get("/join/<string:code>")
def invitation(code: str) -> str:
    player = sessions.current()
    return render_template(
        "guilds/invitation.html",
        guild=guilds.invited_to(caller(), player, code),
        own=standing.banner_of(player.id) if player else None,
        code=codes.cleaned(code),
    )


@blueprint.post("/join/<string:code>")
@refused_on(invitation)
def join(code: str) -> ResponseReturnValue:
    """With a `name` and a `class`, a visitor becomes a guest with a first hero."""
    if field("class"):
        name, hero_class = heroes.checked(field("name"), field("class"))
        guild = guilds.invited_to(caller(), sessions.current(), code)
        if not guild.joined:
            guilds.check_room(guild.size)  # No guest is made in vain.
        heroes.create_once(sessions.player_or_new_guest(), name, hero_class)
    return go(".page", guild_id=guilds.join(caller(), sessions.player(), code))


@blueprint.get("/guilds/<number:guild_id>")
def page(guild_id: int) -> str:
    player = sessions.player()
    return render_template(
        "guilds/guild.html",
        guild=guilds.show(player, guild_id),
        hall=guilds.hall(player, guild_id, request.args.get("kind", "")),
        standing=standing.best(),
    )


@blueprint.post("/guilds/<number:guild_id>/leave")
def leave(guild_id: int) -> ResponseReturnValue:
    player = sessions.player()
    guilds.remove(player, guild_id, player.id)
    flash("You have left the guild.")
    return go(".home")


@blueprint.post("/guilds/<number:guild_id>/remove")
def remove(guild_id: int) -> ResponseReturnValue:
    guilds.remove(sessions.player(), guild_id, number("player"))
    flash("They have been removed. Renew the code if they must not come back with it.")
    return go(".page", guild_id=guild_id)


@blueprint.post("/guilds/<number:guild_id>/code")
def renew_code(guild_id: int) -> ResponseReturnValue:
    guilds.renew_code(sessions.player(), guild_id)
    flash("The guild has a new code. The old code and link no longer work.")
    return go(".page", guild_id=guild_id)


@blueprint.post("/guilds/<number:guild_id>/banner")
@refused_on(page)
def set_banner(guild_id: int) -> ResponseReturnValue:
    guilds.set_banner(sessions.player(), guild_id, field("picture"), field("colour"))
    return go(".page", guild_id=guild_id)


@blueprint.post("/guilds/<number:guild_id>/founder")
def hand_on(guild_id: int) -> ResponseReturnValue:
    guilds.hand_on(sessions.player(), guild_id, number("player"))
    flash("You have handed the guild on.")
    return go(".page", guild_id=guild_id)
