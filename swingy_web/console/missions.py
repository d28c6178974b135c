"""Playing a mission, from its current turn to its end and on to the next."""

from collections import Counter

from swingy_web.console import pack, quest, records, shop
from swingy_web.console.client import Client
from swingy_web.console.connection import Refused
from swingy_web.console.drawing import land, party, siege
from swingy_web.console.replies import Kind, Mission, aloud
from swingy_web.console.terminal import BACK, Menu, Option, Terminal, leave_on
from swingy_web.console.text import title

_SHORT = {
    "f": "fight",
    "r": "run",
    "j": "shoot",
    "k": "secondary",
    "m": "map",
    "p": "pack",
    "i": "inventory",
    "?": "help",
    "menu": BACK,
}
_ENDINGS = {"won": "Mission won", "lost": "You have fallen", "abandoned": "Mission abandoned"}
_MOST_FINDS_TOLD = 6
_HELP = f"""\
In the console, f is fight, r is run and m is map. pack (p) picks a thing to use, \
wear or drop, and bestiary lists the villains met. back goes to the menu and exit \
leaves: either way the mission waits. On a full screen the arrows walk or choose, Tab completes \
a word, Ctrl-P brings back the last command, and log shows what has happened. On a Quest, \
go (g) does what is next, home walks to the Village, and village (v) lists what it offers.

{land.KEY}

{siege.KEY}"""


def play(client: Client, terminal: Terminal, hero_id: int, mission: Mission) -> None:
    """Returns when the player goes back to the menu."""
    while True:
        terminal.open(mission)
        while mission.status == "playing":
            typed = terminal.command(mission).strip()
            command = _SHORT.get(typed.casefold(), typed)
            leave_on(command.casefold())
            if command.casefold() == BACK:
                return
            if command.casefold() == "pack":
                command = pack.rummage(terminal, mission)
            elif mission.quest and command.casefold() in quest.WORDS:
                command = quest.WORDS[command.casefold()](terminal, mission)
            elif command.casefold() == "bestiary":
                records.bestiary(client, terminal)
                continue
            mission = _take_turn(client, terminal, mission, command)
        ending = _ending(mission, client.kinds()[mission.kind])
        while (chosen := terminal.choose(ending)) == 1:
            shop.visit(client, terminal, hero_id)
        if chosen != 0:
            return
        companions = [each.id for each in mission.party if each.id and each.id != hero_id]
        frenzy = bool(mission.siege and mission.siege.frenzy)
        mission = client.set_out(hero_id, mission.kind, companions, frenzy=frenzy)


def _take_turn(client: Client, terminal: Terminal, mission: Mission, command: str) -> Mission:
    if not command:
        return _catch_up(client, terminal, mission)
    try:
        after = client.play(mission, command)
    except Refused as refusal:
        if refusal.status in (401, 404):
            raise
        terminal.say(str(refusal))
        return _catch_up(client, terminal, mission) if refusal.status == 409 else mission
    match after.events:
        case [{"type": "map"}] if after.map:
            terminal.chart(after)
        case [{"type": "map"}] if after.siege:
            terminal.page("The field", siege.draw(after.siege).plain)
        case [{"type": "map", "text": text}]:
            terminal.say(text)
        case [{"type": "help", "text": text}]:
            terminal.page("Help", f"{text}\n\n{_HELP}")
        case [{"type": "look" | "inventory" as aside, "text": text}]:
            terminal.page(title(aside), text)
        case _:
            terminal.tell(after)
            return after
    return _catch_up(client, terminal, mission)


def _catch_up(client: Client, terminal: Terminal, shown: Mission) -> Mission:
    mission = client.mission(shown.id)
    if mission.turn != shown.turn:
        terminal.say(f"This mission has moved on elsewhere. It is now at turn {mission.turn}.")
        terminal.open(mission)
    return mission


def _ending(mission: Mission, kind: Kind) -> Menu:
    tally = mission.tally
    last = [each for each in mission.events if each.get("type") == "rescued"]
    lines = [str(event.get("text", "")) for event in last or aloud(mission.events)[-4:]]
    lines += [
        f"\nVillains beaten: {tally.beaten}. Experience: +{tally.experience + tally.bonus:,}. "
        f"Score: {tally.score:,}.",
        _takings(mission),
        *(
            f"{each.name}: {party.standing(each)}, {each.experience:,} experience."
            for each in mission.party
            if not each.hireling
        ),
    ]
    again = f"Next {title(mission.kind)}" if mission.status == "won" else "Try again"
    options = [
        Option(again, again),
        Option("shop", "Shop and pack"),
        Option(BACK, "Back to the menu"),
    ]
    heading = _ENDINGS.get(mission.status, "The mission is over")
    heading += f". {kind.victory}" * (mission.status == "won")
    return Menu(heading, options, "\n".join(lines))


def _takings(mission: Mission) -> str:
    if not mission.tally.ranked:
        return "This was your own map, so none of that is banked: your hero is as before."
    if mission.siege:
        return f"You reached wave {mission.siege.wave}, and keep {mission.tally.gold:,} gold."
    if mission.status != "won":
        return "The experience stays. The gold and things found on this mission are lost."
    names = {each.id: each.name for member in mission.party for each in member.belongings}
    finds = Counter(names.get(each, each) for each in mission.tally.finds)
    told = [name + f" × {count}" * (count > 1) for name, count in finds.items()]
    if len(told) > _MOST_FINDS_TOLD:
        told[_MOST_FINDS_TOLD:] = ["and more"]
    return f"Brought home: {', '.join([f'{mission.tally.gold:,} gold', *told])}."
