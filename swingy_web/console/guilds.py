"""This menu joins, founds, shows and leads a guild."""

from collections.abc import Callable, Sequence

from swingy_web.console import profiles
from swingy_web.console.client import Client
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import counted, title
from swingy_web.schemas.guilds import Guild, Guildmate, Guilds

_FOR_OUTSIDERS = (
    Option("join", "Join a guild", "With its code or its link"),
    Option("found", "Found a guild"),
)
_FOR_MEMBERS = Option("show", "Members and this week's standing"), Option("leave", "Leave")
_FOR_THE_FOUNDER = Option("banner", "Change the banner"), Option("renew", "Renew the code")
_WITH_COMPANY = Option("remove", "Remove a member"), Option("hand on", "Hand the guild on")


def visit(client: Client, terminal: Terminal) -> None:
    while True:
        guilds = client.town.guilds()
        guild = client.town.guild(guilds.own.id) if guilds.own else None
        menu = _menu_of(guild) if guild else Menu("Guilds", _FOR_OUTSIDERS, _ranks(guilds))
        if (word := _pick(terminal, menu)) is None:
            return
        with profiles.refusal_told(terminal):
            if guild:
                _attend_to(client, terminal, word, guild, guilds)
            else:
                _enter(client, terminal, word)


def _enter(client: Client, terminal: Terminal, word: str) -> None:
    if word == "join" and (code := terminal.ask("Join a guild", "Code or link").strip()):
        terminal.say(f"You have joined {client.town.join_guild(code).name}.")
    elif word == "found" and (name := terminal.ask("Found a guild", "Its name").strip()):
        terminal.say(f"You have founded {client.town.found_guild(name).name}.")


def _attend_to(client: Client, terminal: Terminal, word: str, guild: Guild, guilds: Guilds) -> None:
    town = client.town
    match word:
        case "show":
            members = ", ".join(map(_name, guild.members))
            terminal.page(guild.name, f"{members}.\n\n{_ranks(guilds)}")
        case "leave":
            own = next(each for each in guild.members if each.yours)
            options = Option("no", "No, stay"), Option("yes", "Yes, leave")
            about = "You are its last member, so the guild ends." * (guild.size == 1)
            if _pick(terminal, Menu(f"Leave {guild.name}?", options, about)) == "yes":
                town.remove_from_guild(guild.id, own.id)
        case "banner":
            picture = _pick_id(terminal, "Choose a picture", guilds.pictures)
            if picture and (colour := _pick_id(terminal, "Choose a colour", guilds.colours)):
                town.set_guild_banner(guild.id, picture, colour)
        case "renew":
            town.renew_guild_code(guild.id)
        case "remove":
            _do_to_a_member(terminal, "Remove whom?", guild, town.remove_from_guild)
        case "hand on":
            _do_to_a_member(terminal, "Hand it on to whom?", guild, town.hand_guild_on)


def _do_to_a_member(
    terminal: Terminal, question: str, guild: Guild, deed: Callable[[int, int], None]
) -> None:
    others = [each for each in guild.members if not each.founder]
    options = [Option(_name(each), _name(each)) for each in others]
    chosen = terminal.choose(Menu(question, [*options, Option(BACK, "Back")]))
    if chosen is not None and chosen < len(others):
        deed(guild.id, others[chosen].id)


def _menu_of(guild: Guild) -> Menu:
    options = [*_FOR_MEMBERS]
    about = f"{counted(guild.size, 'member')}, with {counted(guild.wins, 'win')} this week."
    if guild.code:
        options += [*_FOR_THE_FOUNDER, *(_WITH_COMPANY if guild.size > 1 else ())]
        about += f"\nOthers join with the code {guild.code}."
    return Menu(guild.name, options, about)


def _pick(terminal: Terminal, menu: Menu) -> str | None:
    """This gives the chosen option's word, or None to go back."""
    chosen = terminal.choose(menu._replace(options=[*menu.options, Option(BACK, "Back")]))
    return None if chosen is None or chosen == len(menu.options) else menu.options[chosen].word


def _pick_id(terminal: Terminal, question: str, ids: Sequence[str]) -> str | None:
    return _pick(terminal, Menu(question, [Option(each, title(each)) for each in ids]))


def _name(member: Guildmate) -> str:
    return member.name or f"{member.hero or 'Someone'} (guest)"


def _ranks(guilds: Guilds) -> str:
    lines = [f"{it.rank}. {it.name}: {counted(it.wins, 'win')}" for it in guilds.standing]
    return "\n".join(lines) or "No guild has won a mission this week."
