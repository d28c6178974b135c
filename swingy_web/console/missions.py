"""A mission is played here, from its current turn to its end and on to the next mission."""

from swingy_web.console import endings, graves, pack, records, shop, talents
from swingy_web.console.client import Client
from swingy_web.console.connection import Refused
from swingy_web.console.coop import Coop
from swingy_web.console.drawing import land, party
from swingy_web.console.kinds import kind_of
from swingy_web.console.terminal import BACK, MENU, News, Terminal, leave_on
from swingy_web.console.text import title
from swingy_web.schemas.missions import Mission

_SHORT = {"f": "fight", "r": "run", "m": "map", "p": "pack", "?": "help", MENU: BACK}
_VISITS = {"shop": shop.visit, talents.WORD: talents.visit, graves.WORD: graves.visit}
_HELP = """\
In the console, f is fight, r is run and m is map. pack (p) picks a thing to use, wear or drop. \
bestiary lists the villains met, and stakes tells the Peril's rules and what abandon would cost. \
back goes to the menu \
and exit leaves: either way the mission waits. On a full screen the arrows walk or choose, Tab \
completes a word, Ctrl-P brings back the last command, and log shows what has happened."""
_COOP_HELP = """\
signal sends the others a set phrase, and wait waits for news in plain lines. say WORDS writes in \
the party's room, and talk opens it."""


def play(client: Client, terminal: Terminal, hero_id: int | None, mission: Mission) -> None:
    """This returns when the player goes back to the menu. A lent hero has no id."""
    while True:
        mission = _play_out(client, terminal, mission)
        if mission.status == "playing":
            return
        ending = endings.menu(client, mission)
        while (chosen := terminal.choose(ending)) is not None and hero_id:
            if not (visit := _VISITS.get(ending.options[chosen].word)):
                break
            visit(client, terminal, hero_id)
            ending = endings.menu(client, mission)
        dares = chosen is not None and ending.options[chosen].word == endings.DARE
        if not (chosen == 0 or dares) or mission.mode or not hero_id:
            return
        mission = client.again(mission, endings.opened(mission) if dares else None)


def _play_out(client: Client, terminal: Terminal, mission: Mission) -> Mission:
    """The mission is played to its end, or until the player goes back."""
    terminal.open(mission)
    kind = kind_of(mission.kind)
    coop = Coop(client, terminal, mission) if mission.is_coop else None
    while mission.status == "playing":
        try:
            typed = terminal.command(mission, coop.watch if coop else None).strip()
        except News:
            typed = ""
        # A kind that this console does not know may have a command that is spelled like its own.
        is_legal = typed.casefold() in mission.commands
        command = typed if is_legal else _SHORT.get(typed.casefold(), typed)
        word = "" if is_legal else command.casefold()
        leave_on(word)
        if word == BACK:
            break
        if word == "pack":
            command = pack.choose(terminal, mission)
        elif word in kind.words:
            command = kind.words[word](terminal, mission)
        elif word == "stakes":
            terminal.page("At stake", party.stakes_in_full(mission))
            continue
        elif word == "bestiary":
            records.bestiary(client, terminal)
            continue
        elif coop and word and coop.takes(command):
            command = ""
        after = _take_turn(client, terminal, mission, command)
        if coop:
            mission = coop.follow(after)
        elif after:
            terminal.tell(mission := after)
        else:
            mission = _catch_up(client, terminal, mission)
    return mission


def _take_turn(
    client: Client, terminal: Terminal, mission: Mission, command: str
) -> Mission | None:
    """This gives the mission after the turn, or None if the command took no turn."""
    if not command:
        return None
    try:
        after = client.play(mission, command)
    except Refused as refusal:
        if refusal.status in (401, 404):
            raise
        overtaken = mission.is_coop and refusal.status == 409
        terminal.say(
            f"Another moved first: “{command}” was not played." if overtaken else str(refusal)
        )
        return None
    match after.events:
        case [{"type": "map"}] if kind_of(after.kind).chart(after):
            terminal.chart(after)
        case [{"type": "map"}] if after.picture:
            terminal.page("The map", "\n".join(after.picture))
        case [{"type": "map", "text": text}]:
            terminal.say(text)
        case [{"type": "help", "text": text}]:
            terminal.page("Help", _help(after, text))
        case [{"type": "look" | "inventory" | "wares" as asked, "text": text}]:
            terminal.page(title(asked), text)
        case _:
            return after
    return None


def _help(mission: Mission, commands: str) -> str:
    key = land.key(mission.map) if mission.map else ""
    parts = [commands, _HELP, _COOP_HELP * mission.is_coop, key]
    return "\n\n".join(filter(None, [*parts, kind_of(mission.kind).help]))


def _catch_up(client: Client, terminal: Terminal, shown: Mission) -> Mission:
    mission = client.mission(shown.id)
    if mission.turn != shown.turn:
        terminal.say(f"This mission has moved on elsewhere. It is now at turn {mission.turn}.")
        terminal.open(mission)
    return mission
