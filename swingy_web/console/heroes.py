"""Creating, selecting, renaming and deleting heroes, and sending them out."""

from swingy_web.console import missions
from swingy_web.console.client import Client
from swingy_web.console.drawing import party
from swingy_web.console.forms import until_accepted
from swingy_web.console.replies import Hero
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import title

# Each word is a kind of mission, as the API names it.
KINDS = [Option("escape", "Set out on an Escape", "Cross a land of villains to its border")]


def create(client: Client, terminal: Terminal) -> None:
    classes = client.classes()
    options = [
        Option(each.id, title(each.id), f"{party.stats(each)}. {each.description}")
        for each in classes
    ]
    if (chosen := terminal.choose(Menu("Choose a class", options))) is None:
        return
    hero_class = classes[chosen].id
    hero = until_accepted(
        terminal, f"A new {title(hero_class)}", ["Name"],
        lambda name: client.create_hero(name, hero_class),
    )  # fmt: skip
    if hero:
        _attend(client, terminal, hero)


def select(client: Client, terminal: Terminal) -> None:
    heroes = client.heroes()
    options = [
        Option(each.name, each.name, party.standing(each) + (", on a mission" * bool(each.mission)))
        for each in heroes
    ]
    if not heroes:
        terminal.say("You have no heroes yet. Create one, or sign in to an account that has some.")
    elif (chosen := terminal.choose(Menu("Select a hero", options))) is not None:
        _attend(client, terminal, heroes[chosen])


def _attend(client: Client, terminal: Terminal, hero: Hero) -> None:
    options = [
        *([Option("continue", "Continue the mission")] if hero.mission else KINDS),
        Option("rename", "Rename"),
        Option("delete", "Delete"),
        Option(BACK, "Back"),
    ]
    chosen = terminal.choose(Menu(hero.name, options, party.sheet(hero)))
    match BACK if chosen is None else options[chosen].word:
        case "back":
            pass
        case "rename":
            until_accepted(
                terminal, hero.name, ["New name"], lambda name: client.rename_hero(hero.id, name)
            )
            _attend(client, terminal, client.hero(hero.id))
        case "delete":
            _delete(client, terminal, hero)
        case "continue":
            missions.play(client, terminal, hero.id, client.mission(str(hero.mission)))
        case kind:
            missions.play(client, terminal, hero.id, client.set_out(hero.id, kind))


def _delete(client: Client, terminal: Terminal, hero: Hero) -> None:
    options = [Option("no", "No, keep this hero"), Option("yes", "Yes, delete for good")]
    about = f"{hero.name} would be gone for good, with every mission."
    if terminal.choose(Menu("Delete this hero?", options, about)) == 1:
        client.delete_hero(hero.id)
        terminal.say(f"{hero.name} is deleted.")
