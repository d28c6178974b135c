"""This menu plays today's try at the daily, and shows its result as a line to copy."""

from swingy_web.console import accounts, fame, missions
from swingy_web.console.client import Client
from swingy_web.console.connection import Refused
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import counted, title
from swingy_web.schemas.fame import Daily


def visit(client: Client, terminal: Terminal) -> None:
    while True:
        daily, me = client.fame.daily(), client.me()
        signed_up = bool(me and me.name)
        first = _try(daily) if signed_up else Option("sign up", "Sign up", "The daily needs a name")
        options = [first, Option("standings", "Today's standings"), Option(BACK, "Back")]
        match terminal.choose(Menu(f"The daily of {daily.date}", options, _about(daily))):
            case 0 if signed_up:
                _play(client, terminal, daily)
            case 0:
                accounts.sign_up(client, terminal)
            case 1:
                hall = client.fame.hall({"kind": "daily", "today": "true"}, 1)
                terminal.page("Today's standings", fame.table(hall.entries))
            case _:
                return


def _play(client: Client, terminal: Terminal, daily: Daily) -> None:
    try:
        mission = client.fame.start_daily(daily.date)
    except Refused as refusal:
        if refusal.status != 409:
            raise
        terminal.say(str(refusal))
    else:
        missions.play(client, terminal, None, mission)


def _try(daily: Daily) -> Option:
    if daily.mission:
        return Option("play", "Continue your try", "It is not ranked" * (daily.tries > 1))
    if daily.tries:
        return Option("play", "Play it again", "Only the first try is ranked")
    return Option("play", "Play", "This first try is the one that is ranked")


def _about(daily: Daily) -> str:
    hours, minutes = divmod(daily.seconds_left // 60, 60)
    about = (
        f"Everyone is lent a level {daily.level} {title(daily.hero_class)} today, and meets the "
        "same villains in an Escape of their own.\n"
    )
    if daily.twist:
        about += f"The twist is {daily.twist.name}. {daily.twist.text}\n"
    about += f"The next comes in {counted(hours, 'hour')} and {counted(minutes, 'minute')}."
    if daily.streak:
        about += f" Your streak is {counted(daily.streak, 'day')}."
    if daily.late:
        about += f"\n\nYour try of {daily.late.date}: {daily.late.outcome}."
    if daily.result:
        about += f"\n\nYour result, to pass on:\n{daily.result}"
    if daily.tries > 1:
        about += "\nThat was your first try. Practice is not ranked."
    return about
