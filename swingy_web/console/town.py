"""This menu shows who is in the Town and what is worth doing, and leads to its rooms."""

from collections.abc import Callable
from functools import partial

from swingy_web.console import bounties, chat, contests, graves, guilds, profiles
from swingy_web.console.client import Client
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import counted, title
from swingy_web.schemas.server import Server
from swingy_web.schemas.town import Town

_Actions = dict[Option, Callable[[], None]]


def visit(client: Client, terminal: Terminal) -> None:
    if not client.me():
        terminal.say("Create a hero first, or sign in. Then the Town will know you.")
        return
    while True:
        town = client.town.town()
        actions = _actions(client, terminal, town)
        options = [*actions, Option(BACK, "Back")]
        about = with_notice(client.server(), _about(town))
        chosen = terminal.choose(Menu("The Town", options, about))
        if chosen is None or options[chosen].word == BACK:
            return
        with profiles.refusal_told(terminal):
            actions[options[chosen]]()


def with_notice(server: Server, about: str) -> str:
    return f"The host: {server.notice}\n{about}" if server.notice else about


def _about(town: Town) -> str:
    here = ", ".join("you" if each.yours else each.name for each in town.online)
    lines = [f"{town.here} here{': ' * bool(here)}{here}.", f"Next: {town.next}"]
    lines += [f"While you were away: {each.text}" for each in town.inbox[:1]]
    return "\n".join(lines)


def _actions(client: Client, terminal: Terminal, town: Town) -> _Actions:
    actions: _Actions = {}
    for number, room in enumerate(client.town.rooms()):
        word = "talk" if room.id == "town" else f"{room.name.lower()} talk"
        option = Option(word, f"{room.name} talk", "On its way" if room.mission else "")
        if option in actions:  # A player may be in several parties.
            option = option._replace(word=f"{word} {number}")
        actions[option] = partial(chat.visit, client, terminal, room)
    actions[Option("who", "Who is here")] = partial(_square, client, terminal, town)
    board = Option("bounties", "Bounties and the Warlord", bounties.summary(town))
    actions[board] = partial(terminal.page, board.label, bounties.board(town))
    if town.inbox:
        inbox = Option("inbox", "While you were away", counted(len(town.inbox), "notice"))
        told = "\n".join(each.text for each in town.inbox)
        actions[inbox] = partial(terminal.page, inbox.label, told)
        clear = partial(client.town.clear_inbox, town.inbox[0].id)
        actions[Option("clear", "Clear the notices")] = clear
    actions[Option("guilds", "Guilds", "Yours, and this week's standing")] = partial(
        guilds.visit, client, terminal
    )
    actions[Option(graves.WORD, "Graves", "Yours, and those to avenge")] = partial(
        graves.visit, client, terminal
    )
    actions[Option("contests", "Contests", "One try, against the host's clock")] = partial(
        contests.visit, client, terminal
    )
    return actions


def _square(client: Client, terminal: Terminal, town: Town) -> None:
    options = [
        Option(each.name, each.name, f"Level {each.level} {title(each.hero_class)}")
        for each in town.online
    ]
    chosen = terminal.choose(Menu("Who is here", [*options, Option(BACK, "Back")]))
    if chosen is not None and chosen < len(options):
        profiles.visit(client, terminal, town.online[chosen].id)
