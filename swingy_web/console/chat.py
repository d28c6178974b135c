"""This menu reads a room of chat, and writes in it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from time import monotonic

from rich.cells import cell_len

from swingy_web.console import profiles
from swingy_web.console.client import Client
from swingy_web.console.terminal import BACK, WAIT, Menu, News, Option, Terminal
from swingy_web.schemas.chat import Message, Room, Talk

_ROWS, _COLUMNS = 11, 70  # So much of the smallest screen is left beside the options.
_ASKS_EVERY_SECONDS = 2


def visit(client: Client, terminal: Terminal, room: Room) -> None:
    while talk := client.town.talk(room):
        options = [Option("say", "Say something")] * (talk.voice != "none")
        options += [Option(WAIT, "Wait for the others"), Option("log", "Read more")]
        options += [Option("who", "See, block or report a writer")] * bool(talk.messages)
        menu = Menu(f"{room.name} talk", [*options, Option(BACK, "Back")], _about(talk))
        watch = partial(_changed, client, room, talk)
        with suppress(News), profiles.refusal_told(terminal):
            if (chosen := terminal.choose(menu, watch)) is None or chosen == len(options):
                return
            match options[chosen].word:
                case "say":
                    _compose(client, terminal, room, talk)
                case "log":
                    terminal.page(menu.title, "\n".join(map(_line, talk.messages)))
                case "who":
                    _pick_writer(client, terminal, talk.messages[::-1])
                case _:
                    terminal.wait(watch)
    terminal.say("This room has closed to you.")


class Overheard:
    """A party's room is followed beside its mission."""

    def __init__(self, client: Client, terminal: Terminal, room: Room) -> None:
        self._client, self._terminal, self._room = client, terminal, room
        self._told: set[int] = set()
        self._untold: list[Message] = []
        self._ask_at = 0.0

    def watch(self) -> bool:
        if monotonic() >= self._ask_at:
            self._ask_at = monotonic() + _ASKS_EVERY_SECONDS
            talk = self._client.town.talk(self._room)
            self._untold = [it for it in talk.messages if it.id not in self._told] if talk else []
        return bool(self._untold)

    def tell(self) -> None:
        self.watch()
        untold, self._untold = self._untold, []
        self._told.update(each.id for each in untold)
        self._terminal.recount([{"type": "signalled", "text": _line(each)} for each in untold])

    def say(self, text: str) -> None:
        """With no text, this opens the room's menu."""
        if text:
            with profiles.refusal_told(self._terminal):
                self._client.town.say(self._room, text)
        else:
            visit(self._client, self._terminal, self._room)
        self._ask_at = 0


def _changed(client: Client, room: Room, talk: Talk) -> bool:
    return client.town.talk(room) != talk


def _compose(client: Client, terminal: Terminal, room: Room, talk: Talk) -> None:
    if talk.voice == "words":
        text = terminal.ask(f"{room.name} talk", "Say").strip()
    else:
        options = [*(Option(each, each) for each in talk.phrases), Option(BACK, "Back")]
        chosen = terminal.choose(Menu("Say a phrase", options, talk.why))
        text = "" if chosen is None or chosen == len(talk.phrases) else talk.phrases[chosen]
    if text:
        client.town.say(room, text)


def _pick_writer(client: Client, terminal: Terminal, messages: Sequence[Message]) -> None:
    options = [Option(f"message {each.id}", each.author, each.text) for each in messages]
    chosen = terminal.choose(Menu("Choose a message", [*options, Option(BACK, "Back")]))
    if chosen is not None and chosen < len(messages):
        profiles.visit(client, terminal, messages[chosen].player, messages[chosen])


def _line(message: Message) -> str:
    if message.deed:
        return f"* {message.author} {message.text}"
    return f"{message.author}: {message.text}"


def _about(talk: Talk) -> str:
    """These are as many of the latest lines as fit."""
    lines = [*map(_line, talk.messages)] or ["Nobody has said a word."]
    lines += filter(None, [talk.why])
    while len(lines) > 1 and sum(cell_len(each) // _COLUMNS + 1 for each in lines) > _ROWS:
        del lines[0]
    return "\n".join(lines)
