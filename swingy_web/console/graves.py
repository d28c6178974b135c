"""This menu lists graves, and picks an epitaph for one's own."""

from swingy_web.console.client import Client
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import title
from swingy_web.schemas.graves import Grave
from swingy_web.schemas.missions import Mission

WORD = "graves"
_NONE = "Nobody near your level has fallen lately. A hero who dies on a map leaves a grave there."


def option(client: Client, mission: Mission) -> list[Option]:
    """An ending offers this if its hero has left a grave."""
    own = client.graves().own if mission.status == "lost" and mission.own.id else []
    return [Option(WORD, "Choose an epitaph") for each in own if each.mission == mission.id][:1]


def visit(client: Client, terminal: Terminal, hero_id: int = 0) -> None:
    while True:
        yard = client.graves(hero_id)
        others = [_told(each) for each in yard.to_avenge if not each.mission]
        about = ["To avenge:", *others] if others else [] if yard.own else [_NONE]
        about += [f"{yard.owed:,} gold waits for a hero to come home."] * bool(yard.owed)
        options = [
            Option(f"epitaph {number}", f"Your {each.name}: “{each.epitaph}”", each.text)
            for number, each in enumerate(yard.own, 1)
        ]
        chosen = terminal.choose(Menu("Graves", [*options, Option(BACK, "Back")], "\n".join(about)))
        if chosen is None or chosen == len(options):
            return
        phrases = [Option(id, words) for id, words in yard.epitaphs.items()]
        picked = terminal.choose(Menu("The epitaph", [*phrases, Option(BACK, "Back")]))
        if picked is not None and picked < len(phrases):
            client.set_epitaph(yard.own[chosen].id, phrases[picked].word)


def _told(grave: Grave) -> str:
    fell = f"level {grave.level}, guarded by the {title(grave.killer)}"
    return f"Here lies {grave.name}, {fell}: “{grave.epitaph}” {grave.text}"
