"""Taking a name and password, and signing in, so that the same heroes play in a browser."""

from functools import partial

from swingy_web.console.client import Client
from swingy_web.console.forms import Mistyped, admitted, until_accepted
from swingy_web.console.terminal import Terminal

_SEEN_BY_OTHERS = (
    "Others will see your name, and your heroes' names, classes and levels, in the hall of fame, "
    "the tavern and challenges. Your missions are private until you share them."
)


def sign_up(client: Client, terminal: Terminal) -> None:
    def submit(name: str, password: str, again: str) -> str:
        return admitted(terminal, partial(client.sign_up, name, _agreed(password, again)))

    terminal.say(_SEEN_BY_OTHERS)
    questions = ["Player name", "Password", "The password again"]
    _show_code(terminal, until_accepted(terminal, "Sign up", questions, submit))


def sign_in(client: Client, terminal: Terminal) -> None:
    until_accepted(terminal, "Sign in", ["Player name", "Password"], client.sign_in)


def recover(client: Client, terminal: Terminal) -> None:
    def submit(name: str, code: str, password: str, again: str) -> str:
        return client.recover(name, code, _agreed(password, again))

    questions = ["Player name", "Recovery code", "New password", "The password again"]
    _show_code(terminal, until_accepted(terminal, "Recover an account", questions, submit))


def sign_out(client: Client, terminal: Terminal) -> None:
    client.sign_out()
    terminal.say("You are signed out.")


def start_afresh(client: Client, terminal: Terminal) -> None:
    client.forget()


def _agreed(password: str, again: str) -> str:
    if password != again:
        raise Mistyped("The two passwords differ.")
    return password


def _show_code(terminal: Terminal, code: str | None) -> None:
    if code:
        terminal.page(
            "Your recovery code",
            f"\n{code}\n\nWrite it down. It is shown only this once, and is the only way back in "
            "if you forget your password.",
        )
