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
from swingy_web.host import directory, herald, moderation, rules
from swingy_web.host import service as host
from swingy_web.logbook import service as logbook
from swingy_web.reports import service as reported
from swingy_web.server.requests import LARGEST_ID

_ID = click.IntRange(1, LARGEST_ID)


@click.group()
@config_option
def players(config_path: Path | None) -> None:
    """Look after players and their chat, and set the rules. A server follows at once."""


@players.command("list")
@click.argument("text", default="")
@config_option
def list_players(text: str, config_path: Path | None) -> None:
    """List the players, or those with TEXT in their own or a hero's name.

    A guest goes by guest-ID, which the other commands take as a name.
    """
    with _open_game(config_path):
        say("SINCE       HEROES  NAME")
        for each in directory.everyone(text):
            since = datetime.fromtimestamp(each.created_at, UTC).date()
            marks = "  (host)" * each.host + "  (banned)" * each.banned + "  (muted)" * each.muted
            say(f"{since}  {len(each.heroes):6}  {each.name}{marks}")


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
        host.set_host(_meant(name), True)
        say(f"{name} is a host, and finds the host's pages at /host.")


@players.command()
@click.argument("name")
@config_option
def unhost(name: str, config_path: Path | None) -> None:
    """Take the host's pages from a player, at once."""
    with _change_game(config_path):
        host.set_host(_meant(name), False)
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
@click.option("--keep/--no-keep", default=True, help="Keep the old name from being taken back.")
@config_option
def rename(
    name: str, new_name: str, hero: str | None, keep: bool, config_path: Path | None
) -> None:
    """Rename a player, who then signs in by the new name."""
    with _change_game(config_path):
        if hero is None:
            host.rename(_meant(name), new_name, keep=keep)
        else:
            host.rename_hero(_meant(name), hero, new_name, keep=keep)
        say(f"{hero or name} is now {new_name.strip()}.")


@players.command("free-names")
@click.argument("name")
@config_option
def free_names(name: str, config_path: Path | None) -> None:
    """Let a player rename their heroes again, and free the names that were taken from them."""
    with _change_game(config_path):
        host.free_names(_meant(name))
        say(f"{name} may choose names again.")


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
            rules.set_door("code", code)
        elif who:
            rules.set_door("open" if who == "anyone" else "closed")
        say(rules.DOORS[admission.door()])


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
@click.argument("rule", type=click.Choice(list(rules.CHAT)), required=False)
@config_option
def chat(rule: voices.Rule | None, config_path: Path | None) -> None:
    """Allow any words, only the set phrases, or no chat. With no argument, say how it stands."""
    with _change_game(config_path) if rule else _open_game(config_path):
        if rule:
            rules.set_chat(rule)
        say(rules.CHAT[voices.rule()])


@players.command()
@click.option("--dismiss", type=_ID, metavar="NUMBER", help="Take this report off the list.")
@click.option("--remove", type=_ID, metavar="NUMBER", help="Remove this report's message.")
@config_option
def reports(dismiss: int | None, remove: int | None, config_path: Path | None) -> None:
    """List the messages and names that players have reported, the oldest first."""
    if dismiss and remove:
        raise click.UsageError("Give --dismiss or --remove, not both.")
    with _change_game(config_path) if dismiss or remove else _open_game(config_path):
        if dismiss:
            moderation.dismiss(dismiss)
        if remove:
            moderation.remove_message(remove)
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
        moderation.rename_guild(number, new_name)
        say(f"Guild {number} is now {new_name.strip()}.")


@players.command("server-name")
@click.argument("name", required=False)
@config_option
def server_name(name: str | None, config_path: Path | None) -> None:
    """Name the server. With no argument, say what it is called."""
    with _open_game(config_path) if name is None else _change_game(config_path):
        if name is not None:
            herald.set_name(name)
        say(f"The server is called {herald.current().name}.")


@players.command()
@click.argument("text", required=False)
@click.option("--clear", is_flag=True, help="Take the notice down.")
@config_option
def notice(text: str | None, clear: bool, config_path: Path | None) -> None:
    """Show a notice on every open screen at once. With no argument, say how it stands."""
    if clear and text is not None:
        raise click.UsageError("Give a text or --clear, not both.")
    text = "" if clear else text
    with _open_game(config_path) if text is None else _change_game(config_path):
        if text is not None:
            herald.set_notice(text)
        posted = herald.current().notice
        say(f"The notice is: {posted}" if posted else "There is no notice.")


@players.command()
@click.option("--last", type=_ID, default=logbook.PAGE, show_default=True, help="Show so many.")
@config_option
def log(last: int, config_path: Path | None) -> None:
    """List what the hosts and this command have done, the latest last."""
    with _open_game(config_path):
        for each in reversed(entries := logbook.read(most=last).entries):
            when = datetime.fromtimestamp(each.created_at, UTC)
            say(f"{when:%Y-%m-%d %H:%M} UTC  {each.actor} {each.deed}")
        if not entries:
            say("The log is empty.")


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
