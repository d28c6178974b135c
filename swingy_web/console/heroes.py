"""These menus create, select, rename and delete heroes, and send them on missions."""

from functools import partial

from swingy_web.console import missions, parties, perils, records, shop, talents
from swingy_web.console.client import Client
from swingy_web.console.drawing import party
from swingy_web.console.forms import admitted, until_accepted
from swingy_web.console.kinds import kind_of
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import title
from swingy_web.schemas.heroes import Hero
from swingy_web.schemas.missions import Mission, MissionKind


def create(client: Client, terminal: Terminal) -> None:
    classes = client.classes()
    options = [
        Option(each.id, title(each.id), f"{party.stats(each)}\n{each.special}", each.description)
        for each in classes
    ]
    if (chosen := terminal.choose(Menu("Choose a class", options))) is None:
        return
    hero_class = classes[chosen].id

    def submit(name: str) -> Hero:
        admitted(terminal, client.account.be_someone)
        return client.create_hero(name, hero_class)

    if hero := until_accepted(terminal, f"A new {title(hero_class)}", ["Name"], submit):
        _attend(client, terminal, hero.id)


def select(client: Client, terminal: Terminal) -> None:
    heroes = client.heroes()
    options = [
        Option(each.name, each.name, party.standing(each) + (", on a mission" * bool(each.mission)))
        for each in heroes
    ]
    if not heroes:
        terminal.say("You have no heroes yet. Create one, or sign in to an account that has some.")
    elif (chosen := terminal.choose(Menu("Select a hero", options))) is not None:
        _attend(client, terminal, heroes[chosen].id)


def _attend(client: Client, terminal: Terminal, hero_id: int) -> None:
    specials = {each.id: each.special for each in client.classes()}
    starts = {
        way: kind
        for kind in client.kinds().values()
        for way in kind_of(kind.id).ways_to_start(kind)
    }
    while True:
        owned = client.shop(hero_id)
        hero, options = owned.hero, _options(owned.hero, list(starts))
        about = party.sheet(owned, specials.get(hero.hero_class, ""))
        chosen = terminal.choose(Menu(hero.name, options, about))
        if chosen is None:
            return
        match (option := options[chosen]).word:
            case way if option in starts:
                if mission := _set_out(client, terminal, hero, starts[option], way):
                    missions.play(client, terminal, hero_id, mission)
                    return
            case "back":
                return
            case "shop":
                shop.visit(client, terminal, hero_id)
            case talents.WORD:
                talents.visit(client, terminal, hero_id)
            case "history":
                records.history(client, terminal, hero)
            case "bestiary":
                records.bestiary(client, terminal)
            case "rename":
                rename = partial(client.rename_hero, hero_id)
                until_accepted(terminal, hero.name, ["New name"], rename)
            case "delete":
                _delete(client, terminal, hero)
                return
            case "continue":
                missions.play(client, terminal, hero_id, client.mission(str(hero.mission)))
                return
            case "friends":
                if shared := parties.find(client, terminal, hero):
                    missions.play(client, terminal, hero_id, shared)
                    return


def _set_out(
    client: Client, terminal: Terminal, hero: Hero, kind: MissionKind, way: str
) -> Mission | None:
    """This gives the new mission, or None if the player goes back."""
    if (fields := kind_of(kind.id).prepare(client, terminal, way)) is None:
        return None
    if (companions := _companions(client, terminal, hero, kind)) is None:
        return None
    if (peril := perils.choose(terminal, kind, hero.peril.get(kind.id, 0))) is None:
        return None
    return client.set_out(hero.id, kind.id, companions, peril, **fields)


def _options(hero: Hero, starts: list[Option]) -> list[Option]:
    at_home = [*starts, parties.OPTION, Option("shop", "Shop and pack", "Buy, sell and wear")]
    at_home += talents.option(hero)
    return [
        *([Option("continue", "Continue the mission")] if hero.mission else at_home),
        *(Option(word, title(word)) for word in ("history", "bestiary", "rename", "delete", BACK)),
    ]


def _companions(
    client: Client, terminal: Terminal, hero: Hero, kind: MissionKind
) -> list[int] | None:
    """This gives the ids of the heroes who come along, or None to go back."""
    room = kind.most_heroes - 1
    free = [each for each in client.heroes() if each.id != hero.id and not each.mission]
    taken: list[int] = []
    last = ""
    while room and free:
        options = [Option("go", kind.begin)]
        for each in free:
            tick = "x" if each.id in taken else " "
            options.append(Option(each.name, f"[{tick}] {each.name}", party.standing(each)))
        about = f"Bring up to {room} of your other heroes. Choosing one again leaves them at home."
        if not (chosen := terminal.choose(Menu("Companions", options, about, last))):
            return None if chosen is None else taken
        companion, last = free[chosen - 1].id, options[chosen].word
        if companion in taken:
            taken.remove(companion)
        elif len(taken) < room:
            taken.append(companion)
        else:
            terminal.say("The party is full.")
    return taken


def _delete(client: Client, terminal: Terminal, hero: Hero) -> None:
    options = [Option("no", "No, keep this hero"), Option("yes", "Yes, delete for good")]
    about = f"{hero.name} would be gone for good, with every mission."
    if terminal.choose(Menu("Delete this hero?", options, about)) == 1:
        client.delete_hero(hero.id)
        terminal.say(f"{hero.name} is deleted.")
