"""The game opens with this menu, and ends here."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from swingy_web.console import accounts, daily, fame, heroes, town
from swingy_web.console.client import Client
from swingy_web.console.connection import Connection, Refused
from swingy_web.console.terminal import Leave, Menu, Option, Terminal
from swingy_web.errors import SetupError


class Place(NamedTuple):
    """These words say where the game is, and how a browser gets there."""

    name: str
    in_browser: str


class _Entry(NamedTuple):
    option: Option
    do: Callable[[Client, Terminal], None]


def _leave(client: Client, terminal: Terminal) -> None:
    raise Leave


_CREATE = _Entry(Option("create", "Create a hero"), heroes.create)
_SELECT = _Entry(Option("select", "Select a hero"), heroes.select)
_PLAY = [
    _CREATE,
    _SELECT,
    _Entry(Option("daily", "The daily", "One hero and twist for everyone"), daily.visit),
    _Entry(Option("hall of fame", "The hall of fame"), fame.hall),
    _Entry(Option("achievements", "Achievements"), fame.achievements),
    _Entry(Option("town", "The Town", "Who is here, your notices, chat and guilds"), town.visit),
]
_SIGN_UP = _Entry(Option("sign up", "Sign up", "Take a name and password"), accounts.sign_up)
_SIGN_IN = _Entry(Option("sign in", "Sign in", "A guest's heroes come along"), accounts.sign_in)
_RECOVER = _Entry(Option("recover", "Recover an account", "With its code"), accounts.recover)
_SIGN_OUT = _Entry(Option("sign out", "Sign out"), accounts.sign_out)
_AFRESH = _Entry(Option("new", "Start as a new player", "With no heroes"), accounts.start_afresh)
_AGAIN = _Entry(Option("look again", "Look again", "It may be found by now"), lambda *_: None)
_EXIT = _Entry(Option("exit", "Exit"), _leave)


def play(connection: Connection, terminal: Terminal, place: Place) -> None:
    client = Client(connection)
    try:
        client.classes()  # A wrong address fails at once, in one line.
    except Refused as refusal:
        raise SetupError(f"No Swingy answers at {place.name}: {refusal} Check --url.") from None
    connection.when_away = partial(_wait, terminal)
    with suppress(Leave, KeyboardInterrupt, EOFError):
        terminal.run(partial(_open, client, terminal, place))


def _open(client: Client, terminal: Terminal, place: Place) -> None:
    while True:
        accounts.take_up_spares(client, terminal)
        about, entries = _welcome(client, place)
        server, options = client.server(), [each.option for each in entries]
        chosen = terminal.choose(Menu(server.name, options, town.with_notice(server, about)))
        try:
            if chosen is not None:
                entries[chosen].do(client, terminal)
        except Refused as refusal:
            terminal.say(str(refusal))


def _welcome(client: Client, place: Place) -> tuple[str, list[_Entry]]:
    where = f"Game: {place.name}"
    try:
        me = client.me()
    except Refused as refusal:
        return f"{where}\n{refusal}", [_SIGN_IN, _RECOVER, _AFRESH, _AGAIN, _EXIT]
    if me and me.name:
        about = f"Signed in as {me.name}. To go on in a browser, {place.in_browser} and sign in."
        return f"{where}\n{about}", [*_PLAY, _SIGN_OUT, _EXIT]
    about = "You play as a guest, and are remembered. Sign up or in to go on in a browser."
    return f"{where}\n{about}", [*_PLAY, _SIGN_UP, _SIGN_IN, _RECOVER, _EXIT]


def _wait(terminal: Terminal, trouble: str) -> None:
    about = f"{trouble}\nNothing is lost, and trying again never counts twice."
    options = [Option("try again", "Try again"), Option("exit", "Exit")]
    with suppress(Leave):
        if terminal.choose(Menu("No answer", options, about)) != 1:
            return
    raise SetupError(trouble)
