"""These pages are the Town, and each player's profile."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, flash, render_template, session, url_for
from flask.typing import ResponseReturnValue

from swingy_web.accounts import blocks
from swingy_web.bidi import isolated
from swingy_web.chat import service as chat
from swingy_web.coop import invitations
from swingy_web.coop import service as coop
from swingy_web.daily import service as daily
from swingy_web.database import clock
from swingy_web.errors import NotFound
from swingy_web.game.achievements import ACHIEVEMENTS
from swingy_web.game.bounties import BOUNTIES
from swingy_web.game.content import warlords
from swingy_web.game.content.warlords import WARLORDS, Warlord
from swingy_web.graves import service as graves
from swingy_web.guilds import standing
from swingy_web.heroes import service as heroes
from swingy_web.inbox import service as inbox
from swingy_web.inbox.topics import TOPICS
from swingy_web.schemas.chat import Message
from swingy_web.schemas.town import Notice
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, number, query_number, refused_on
from swingy_web.town import greetings, profiles, square
from swingy_web.town import service as town
from swingy_web.warlord import service as warlord

blueprint = Blueprint("town", __name__)


@blueprint.get("/town")
def page() -> str:
    """A visitor sees the places, but not who is in them."""
    player = sessions.current()
    foe = warlord.show(player.id if player else None)  # It may pay spoils, so it comes first.
    home = town.home(player, query_number("hero")) if player else town.NOBODY
    greeting = greetings.due(player, home, session.get("greeted", 0)) if player else None
    if greeting:
        session["greeted"] = session.get("greeted", 0) + 1
    return render_template(
        "town/town.html",
        greeting=greeting,
        home=home,
        warlord=foe,
        graves=graves.count_near(player, home.hero.level) if player and home.hero else 0,
        daily=daily.show(player),
        guild=standing.banner_of(player.id) if player else None,
        **_crowd(),
    )


@blueprint.get("/town/gate")
def gate() -> ResponseReturnValue:
    """This leads to the missions of the hero who set out last."""
    player = sessions.player()
    hero = heroes.leading([player.id]).get(player.id)
    return go("heroes.sheet", hero_id=hero.id) if hero else go("pages.title", start="")


@blueprint.get("/town/square")
def square_part() -> str:
    sessions.player()
    return render_template("town/crowd.html", **_crowd())


@blueprint.get("/town/home")
def home_part() -> str:
    home = town.home(sessions.player(), query_number("hero"))
    return render_template("town/home.html", home=home)


@blueprint.get("/town/warlord")
def warlord_part() -> str:
    return render_template("town/warlord.html", warlord=warlord.show(sessions.player().id))


@blueprint.post("/town/inbox/clear")
def clear_inbox() -> ResponseReturnValue:
    inbox.clear(sessions.player().id, number("through"))
    return go(".page")


@blueprint.post("/town/visibility")
def set_visibility() -> ResponseReturnValue:
    player = sessions.player()
    square.set_unseen(player, field("unseen") == "on")
    return go(".profile", player_id=player.id)


@blueprint.get("/players/<number:player_id>")
def profile(player_id: int) -> str:
    viewer = sessions.player()
    return render_template(
        "town/profile.html",
        profile=profiles.show(viewer, player_id),
        quoted=_quoted(player_id),
        free=heroes.free_to_go(viewer),
        ACHIEVEMENTS=ACHIEVEMENTS,
    )


@blueprint.post("/players/<number:player_id>/invitations")
@refused_on(profile)
def invite(player_id: int) -> ResponseReturnValue:
    """The hero gathers a party for it, unless they are waiting in one."""
    player = sessions.player()
    invitations.check(player, player_id)
    party_id = coop.gather(player, number("hero"))
    invitations.send(player, party_id, player_id)
    flash(f"{isolated(profiles.name_of(player_id))} will find your invitation in the Town.")
    return go("parties.page", party_id=party_id)


@blueprint.post("/players/<number:player_id>/block")
@refused_on(profile)
def set_blocked(player_id: int) -> ResponseReturnValue:
    change = blocks.block if field("blocked") == "on" else blocks.unblock
    change(sessions.player().id, player_id)
    if field("from") == "list":
        return go(".profile", player_id=sessions.player().id, _anchor="blocks")
    return go(".profile", player_id=player_id)


@blueprint.app_template_filter()
def told(notice: Notice) -> tuple[str, str, str]:
    """This gives the notice's picture, and the label and the address of its link, if any."""
    topic = TOPICS[notice.topic]
    about: dict[str, Any] = {topic.argument: notice.about} if topic.argument else {}
    return topic.icon, topic.action, url_for(topic.endpoint, **about) if topic.action else ""


@blueprint.app_template_global()
def this_weeks_warlord() -> Warlord:
    return warlords.of_week(clock.week_of(clock.now()))


@blueprint.context_processor
def _tables() -> dict[str, Any]:
    return {"BOUNTIES": BOUNTIES, "WARLORDS": WARLORDS}


def _quoted(player_id: int) -> Message | None:
    """A name in chat leads to its profile with the message, so that it can be reported."""
    if message_id := query_number("message"):
        with suppress(NotFound):
            message = chat.quoted(sessions.player(), message_id)
            return message if message.player == player_id else None
    return None


def _crowd() -> dict[str, Any]:
    player = sessions.current()
    people, here = square.people(player) if player else ([], 0)
    return {"people": people, "here": here, "parties": coop.taking_anyone(player)}
