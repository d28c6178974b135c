"""These menus list a player's contests, play their one try, and show the standings."""

from swingy_web.console import fame, missions
from swingy_web.console.client import Client
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import clock, counted, title
from swingy_web.schemas.contests import Contest, Result


def visit(client: Client, terminal: Terminal) -> None:
    listed = client.town.contests()
    if not listed:
        terminal.say("The host has called no contest.")
        return
    options = [Option(f"contest {n}", it.name, _state(it)) for n, it in enumerate(listed, 1)]
    chosen = (
        terminal.choose(Menu("Contests", [*options, Option(BACK, "Back")])) if listed[1:] else 0
    )
    if chosen is not None and chosen < len(listed):
        _attend(client, terminal, listed[chosen].id)


def _attend(client: Client, terminal: Terminal, contest_id: str) -> None:
    while True:
        contest = client.town.standings(contest_id).contest
        play = Option("play", "Continue your try" if contest.mission else "Play", "You get one try")
        first = play if contest.may_play else Option("look again", "Look again")
        options = [first, Option("standings", "The standings"), Option(BACK, "Back")]
        match terminal.choose(Menu(contest.name, options, _about(contest))):
            case 0 if contest.may_play:
                missions.play(client, terminal, None, client.town.begin_contest(contest_id))
            case 0:
                continue
            case 1:
                rows = "\n".join(map(_row, client.town.standings(contest_id).results))
                terminal.page("The standings", rows or "Nobody has begun.")
            case _:
                return


def _state(contest: Contest) -> str:
    if contest.state == "running":
        return f"{clock(contest.seconds_left)} left"
    return "Not started" if contest.state == "waiting" else "Over"


def _about(contest: Contest) -> str:
    about = (
        f"Everyone plays the same {title(contest.kind)}, as a level {contest.level} "
        f"{title(contest.hero_class)}, in {counted(contest.minutes, 'minute')}. {_state(contest)}."
    )
    if own := contest.own:
        about += f"\nYour place is {own.place} of {contest.entrants}: {own.summary}."
    return about


def _row(result: Result) -> str:
    name = f"#{result.player} {result.name}" if result.guest else result.name
    return f"{result.place:>4} {fame.fitted(name)} {result.outcome:11} {result.summary}"
