"""The API founds, joins and leads guilds."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.guilds import service as guilds
from swingy_web.schemas.guilds import Guild, GuildHall, Guilds
from swingy_web.server.operations import Body, Id, operation
from swingy_web.server.requests import caller


class NewBanner(Body):
    """`GET /guilds` lists the pictures and the colours."""

    picture: str
    colour: str


class NewGuild(Body):
    name: str
    picture: str = "castle"
    colour: str = "red"


class GuildCode(Body):
    code: str


class NewFounder(Body):
    player: Id


class HallKind(Body):
    kind: str = ""


@operation("GET", "/guilds")
def list_guilds(player: Player) -> Guilds:
    """Show the player's guild, and this week's standing."""
    return guilds.overview(player)


@operation("POST", "/guilds", 201, conflicts=True)
def found_guild(player: Player, body: NewGuild) -> Guild:
    """As a signed-up player, found a guild."""
    return guilds.show(player, guilds.found(player, body.name, body.picture, body.colour))


@operation("PUT", "/me/guild", conflicts=True)
def join_guild(player: Player, body: GuildCode) -> Guild:
    """Join the guild that has this code."""
    return guilds.show(player, guilds.join(caller(), player, body.code))


@operation("GET", "/guilds/<number:id>")
def show_guild(player: Player, id: int) -> Guild:
    """Show a guild."""
    return guilds.show(player, id)


@operation("GET", "/guilds/<number:id>/hall")
def show_guild_hall(player: Player, id: int, query: HallKind) -> GuildHall:
    """Show the best results of a guild's heroes."""
    return guilds.hall(player, id, query.kind)


@operation("DELETE", "/guilds/<number:id>/members/<number:member>", 204)
def remove_from_guild(player: Player, id: int, member: int) -> None:
    """Leave a guild or, as its founder, remove a member."""
    guilds.remove(player, id, member)


@operation("POST", "/guilds/<number:id>/code")
def renew_guild_code(player: Player, id: int) -> Guild:
    """As the founder, replace the code. The old one then opens nothing."""
    guilds.renew_code(player, id)
    return guilds.show(player, id)


@operation("PUT", "/guilds/<number:id>/banner")
def set_guild_banner(player: Player, id: int, body: NewBanner) -> Guild:
    """As the founder, change the banner."""
    guilds.set_banner(player, id, body.picture, body.colour)
    return guilds.show(player, id)


@operation("PUT", "/guilds/<number:id>/founder")
def hand_guild_on(player: Player, id: int, body: NewFounder) -> Guild:
    """As the founder, make another member the founder."""
    guilds.hand_on(player, id, body.player)
    return guilds.show(player, id)
