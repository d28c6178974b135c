"""These pages show the bestiary and a hero's history."""

from datetime import UTC, datetime

from swingy_web.console.client import Client
from swingy_web.console.terminal import Terminal
from swingy_web.console.text import counted, title
from swingy_web.schemas.heroes import Hero


def bestiary(client: Client, terminal: Terminal) -> None:
    book = client.bestiary()
    entries = [
        f"{each.name} ({each.letter}): {each.beaten:,} beaten, met up to rank {each.top_rank}.\n"
        f"At rank 1: attack {each.attack}, defense {each.defense}, {each.hit_points} hit points, "
        f"speed {each.speed}.\n{each.description}"
        + f"\n{each.traits}." * bool(each.traits)
        + "".join(f"\n- {line}" for line in each.pattern)
        for each in book.villains
    ]
    entries += [f"Still to be met: {counted(book.unmet, 'kind')} of villain."] * bool(book.unmet)
    terminal.page("Bestiary", "\n\n".join(entries))


def history(client: Client, terminal: Terminal, hero: Hero) -> None:
    lines = [
        f"{datetime.fromtimestamp(each.started_at, UTC).astimezone():%Y-%m-%d}  "
        f"{title(each.kind)}{' in co-op' * (each.mode == 'coop')}"
        f"{f' at Peril {each.peril}' * bool(each.peril)}, {each.status}: "
        f"{counted(each.turn, 'turn')}, "
        f"{each.experience:,} experience, score {each.score:,}."
        for each in client.history(hero.id)
    ]
    terminal.page(f"The latest missions of {hero.name}", "\n".join(lines) or "None yet.")
