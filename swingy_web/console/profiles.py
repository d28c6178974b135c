"""This menu shows a player's profile, and blocks or reports them."""

from collections.abc import Iterator
from contextlib import contextmanager

from swingy_web.console.client import Client
from swingy_web.console.connection import Refused
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import counted, title
from swingy_web.schemas.chat import Message
from swingy_web.schemas.town import Blocked, Profile, ShownHero

_REPORTED = "The host has your report."


@contextmanager
def refusal_told(terminal: Terminal) -> Iterator[None]:
    """The menu stays open after a refusal, unless the sign-in has ended."""
    try:
        yield
    except Refused as refusal:
        if refusal.status == 401:
            raise
        terminal.say(str(refusal))


def visit(client: Client, terminal: Terminal, player_id: int, said: Message | None = None) -> None:
    town = client.town
    while True:
        profile = town.profile(player_id)
        options = [Option("heroes", "Heroes and deeds"), *_options(profile, said)]
        chosen = terminal.choose(
            Menu(profile.name, [*options, Option(BACK, "Back")], _about(profile))
        )
        if chosen is None or chosen == len(options):
            return
        with refusal_told(terminal):
            match options[chosen].word:
                case "heroes":
                    terminal.page(
                        profile.name, "\n".join([*map(_hero, profile.heroes), *profile.deeds])
                    )
                case "hide" | "show":
                    town.set_unseen(not profile.unseen)
                case "block" | "unblock":
                    town.set_blocked(player_id, not profile.blocked)
                case "blocks":
                    _unblock_one(client, terminal, profile.blocks)
                case "report message" if said:
                    town.report_message(said.id)
                    terminal.say(_REPORTED)
                case _:
                    town.report_player(player_id)
                    terminal.say(_REPORTED)


def _unblock_one(client: Client, terminal: Terminal, blocks: list[Blocked]) -> None:
    options = [Option(f"player {each.id}", each.name) for each in blocks]
    chosen = terminal.choose(Menu("Unblock a player", [*options, Option(BACK, "Back")]))
    if chosen is not None and chosen < len(blocks):
        client.town.set_blocked(blocks[chosen].id, False)


def _options(profile: Profile, said: Message | None) -> Iterator[Option]:
    if profile.yours:
        word = "show" if profile.unseen else "hide"
        yield Option(word, f"{word.capitalize()} when I am here")
        if profile.blocks:
            yield Option("blocks", "Unblock a player", f"{len(profile.blocks)} blocked")
        return
    word = "unblock" if profile.blocked else "block"
    yield Option(word, word.capitalize(), "They are not told")
    if said:
        yield Option("report message", "Report this message", more=said.text)
    yield Option("report name", "Report their name, or a hero's")


def _about(profile: Profile) -> str:
    facts = ["Here now"] * profile.online
    facts += [f"{counted(profile.wins, 'mission')} won"]
    facts += [counted(len(profile.achievements), "achievement")]
    facts += [f"Rating {profile.rating}"] * (profile.rating is not None)
    facts += [f"Guild: {profile.guild.name}"] if profile.guild else []
    return f"{'. '.join(facts)}."


def _hero(hero: ShownHero) -> str:
    lines = [f"{hero.name or 'A hero'}, level {hero.level} {title(hero.hero_class)}"]
    for label, ids in ("Wears", hero.worn), ("Talents", hero.talents):
        lines += [f"  {label}: {', '.join(map(title, ids))}"] * bool(ids)
    return "\n".join(lines)
