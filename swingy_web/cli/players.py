"""A host looks after the players with `swingy players`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click

from swingy_web.accounts import admission
from swingy_web.chat import voices
from swingy_web.cli.games import opened
from swingy_web.cli.options import config_option, load_config
from swingy_web.cli.output import printable, say
from swingy_web.guilds import service as guilds
from swingy_web.host import service as host
from swingy_web.logbook.service import COMMAND_LINE
from swingy_web.reports import service as reported
from swingy_web.server.requests import LARGEST_ID

_DOORS = {
    "open": "Anyone may become a player.",
    "closed": "The server takes no new players.",
    "code": "New players are asked for a code.",
}
_CHAT = {
    "on": "Signed-up players write, and guests use the set phrases.",
    "phrases": "Everyone uses the set phrases.",
    "off": "Chat is off.",
}
_ID = click.IntRange(1, LARGEST_ID)


@click.group()
@config_option
def players(config_path: Path | None) -> None:
    """Look after players and their chat, and decide who may join. A server follows at once."""


@players.command("list")
@config_option
def list_players(config_path: Path | None) -> None:
    """List the players. A guest goes by guest-ID, which the other commands take as a name."""
    with _open_game(config_path):
        say("SINCE       HEROES  NAME")
        for each in host.listed():
            since = datetime.fromtimestamp(each.created_at, UTC).date()
            marks = "  (banned)" * each.banned + "  (muted)" * each.muted
            say(f"{since}  {each.heroes:6}  {each.name}{marks}")


@players.command()
@click.argument("name")
@config_option
def heroes(name: str, config_path: Path | None) -> None:
    """List a player's heroes."""
    with _open_game(config_path):
        for hero in host.roster(_meant(name)):
            say(f"{hero.name}, level {hero.level} {hero.hero_class}")


@players.command("host")
@click.argument("name")
@config_option
def make_host(name: str, config_path: Path | None) -> None:
    """Give a signed-up player the host's pages, at /host."""
    with _change_game(config_path):
        host.set_host(COMMAND_LINE, _meant(name), True)
        say(f"{name} is a host, and finds the host's pages at /host.")


@players.command()
@click.argument("name")
@config_option
def unhost(name: str, config_path: Path | None) -> None:
    """Take the host's pages from a player, at once."""
    with _change_game(config_path):
        host.set_host(COMMAND_LINE, _meant(name), False)
        say(f"{name} is not a host.")


@players.command("reset-password")
@click.argument("name")
@config_option
def reset_password(name: str, config_path: Path | None) -> None:
    """Give a player a new password, and end the player's sign-ins."""
    with _change_game(config_path):
        say(f"New password: {host.reset_password(_meant(name))}")


@players.command()
@click.argument("name")
@click.argument("new_name")
@click.option("--hero", metavar="HERO", help="Rename this hero of the player instead.")
@config_option
def rename(name: str, new_name: str, hero: str | None, config_path: Path | None) -> None:
    """Rename a player, who then signs in by the new name."""
    with _change_game(config_path):
        if hero is None:
            host.rename(_meant(name), new_name)
        else:
            host.rename_hero(_meant(name), hero, new_name)
        say(f"{hero or name} is now {new_name.strip()}.")


@players.command()
@click.argument("name")
@config_option
def ban(name: str, config_path: Path | None) -> None:
    """Shut a player out, and out of all that others see. The heroes are kept."""
    with _change_game(config_path):
        host.ban(_meant(name))
        say(f"{name} is banned.")


@players.command()
@click.argument("name")
@config_option
def unban(name: str, config_path: Path | None) -> None:
    """Let a banned player sign in again."""
    with _change_game(config_path):
        host.unban(_meant(name))
        say(f"{name} may sign in again.")


@players.command()
@click.argument("name")
@config_option
def unlock(name: str, config_path: Path | None) -> None:
    """Let a player sign in at once, whatever wrong passwords have been tried."""
    with _change_game(config_path):
        host.unlock(_meant(name))
        say(f"{name} may sign in at once.")


@players.command()
@click.argument("who", type=click.Choice(["anyone", "nobody"]), required=False)
@click.option("--code", help="Admit those who know this code.")
@config_option
def admit(who: str | None, code: str | None, config_path: Path | None) -> None:
    """Decide who may become a guest or sign up. With no argument, say how it stands."""
    if who and code is not None:
        raise click.UsageError("Give anyone, nobody or --code, not two of them.")
    with _change_game(config_path) if who or code is not None else _open_game(config_path):
        if code is not None:
            admission.admit("code", code)
        elif who:
            admission.admit("open" if who == "anyone" else "closed")
        say(_DOORS[admission.door()])


@players.command()
@click.argument("name")
@config_option
def mute(name: str, config_path: Path | None) -> None:
    """Keep a player from writing in chat. They are told, and can still read and play."""
    with _change_game(config_path):
        host.set_muted(_meant(name), True)
        say(f"{name} is muted.")


@players.command()
@click.argument("name")
@config_option
def unmute(name: str, config_path: Path | None) -> None:
    """Let a muted player write again."""
    with _change_game(config_path):
        host.set_muted(_meant(name), False)
        say(f"{name} may write again.")


@players.command()
@click.argument("rule", type=click.Choice(list(_CHAT)), required=False)
@config_option
def chat(rule: voices.Rule | None, config_path: Path | None) -> None:
    """Allow any words, only the set phrases, or no chat. With no argument, say how it stands."""
    with _change_game(config_path) if rule else _open_game(config_path):
        if rule:
            voices.set_rule(rule)
        say(_CHAT[voices.rule()])


@players.command()
@click.option("--dismiss", type=_ID, metavar="NUMBER", help="Take this report off the list.")
@config_option
def reports(dismiss: int | None, config_path: Path | None) -> None:
    """List the messages and names that players have reported, the oldest first."""
    with _change_game(config_path) if dismiss else _open_game(config_path):
        if dismiss:
            reported.dismiss(dismiss)
        for each in (waiting := reported.listed()):
            what = f"a message in {each.room}" if each.room else f"a name: {each.names}"
            whom = each.player or f"guild {each.guild_id}"
            say(f"{each.id}. {each.reporter} reports {whom} for {what}")
            for line in each.around:
                say(f"  {'>' if line.id == each.message_id else ' '} {line.author}: {line.text}")
        if not waiting:
            say("No report is waiting.")


@players.command("rename-guild")
@click.argument("number", type=_ID)
@click.argument("new_name")
@config_option
def rename_guild(number: int, new_name: str, config_path: Path | None) -> None:
    """Rename a guild. Its number is in its report, and in its page's address."""
    with _change_game(config_path):
        guilds.rename(number, new_name)
        say(f"Guild {number} is now {new_name.strip()}.")


def _meant(name: str) -> host.Who:
    """An account from before guests were listed may have a guest's name."""
    account, guest = host.known_as(name)
    if not (account and guest):
        return name
    question = printable(f"Both an account and a guest go by {name}. Which is meant?")
    answer = click.prompt(question, type=click.Choice(["account", "guest"]), err=True)
    return account.id if answer == "account" else guest.id


@contextmanager
def _open_game(config_path: Path | None) -> Iterator[None]:
    with opened(load_config(config_path)) as app, app.app_context():
        yield


@contextmanager
def _change_game(config_path: Path | None) -> Iterator[None]:
    """A host may have several games, so a change says which one it was made in."""
    with _open_game(config_path):
        yield
    click.echo(printable(f"Changed the {load_config(config_path).place}."), err=True)
