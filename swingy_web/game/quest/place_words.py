"""Plots, landmarks, second ways and their prices are put into words here."""

from swingy_web.game.content.guardians import GUARDIANS
from swingy_web.game.content.landmarks import LANDMARKS, Landmark
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.grid import Cell, distance
from swingy_web.game.narration.words import counted
from swingy_web.game.quest.plots import PLOTS
from swingy_web.game.quest.second_ways import SECOND_WAYS
from swingy_web.game.quest.view_types import Place, QuestView, Terms

_PRICES = {
    "nothing": "",
    "gold": "It costs {:,} gold.",
    "health": "It costs {}% of everyone's health.",
    "mana": "It costs {}% of everyone's mana.",
    "flasks": "It costs {} healing flasks, and you have {}.",
    "hunger": "You must not have slept at the inn.",
    "trophies": "You must have felled {} villains, and have felled {}.",
    "pilgrimage": "You must have visited {} landmarks, and have visited {}.",
    "truffle": "You must bring the truffle.",
    "promise": "The Dragon will hear, and gain {}% attack.",
}


def price(asked: Terms) -> str:
    return _PRICES[asked.kind].format(asked.amount, asked.so_far)


def name(place: Place) -> str:
    return LANDMARKS[place.id].name if place.task == "landmark" else GUARDIANS[place.id].title


def picture(place: Place) -> Landmark | str:
    return LANDMARKS[place.id] if place.task == "landmark" else place.id


def way(place: Place, start: Cell) -> str:
    steps = distance(start, place.cell)
    return f"Go {counted(steps, 'step')}" if steps else "Here"


def terms(place: Place) -> str:
    if place.terms is None:
        return ""
    return price(place.terms) if place.terms.met else f"Not yet: {_lowered(price(place.terms))}"


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def deed(place: Place) -> str:
    return LANDMARKS[place.id].deed if place.task == "landmark" else SECOND_WAYS[place.id].deed


def offer(landmark: str) -> str:
    return LANDMARKS[landmark].offer.format(amount=LANDMARKS[landmark].gift.amount)


def about(place: Place) -> str:
    """This says what a place gives, and what it asks."""
    if place.task == "landmark":
        guard = place.guard and f"A {VILLAINS[place.guard].name} guards it."
        gone = place.hours and f"Gone in {counted(place.hours, 'hour')}."
        said = [offer(place.id), terms(place), guard or "", gone or ""]
    elif place.key:
        ways = f"Fight, or: {deed(place)}." if place.terms else "You know no second way."
        said = [f"{place.key.capitalize()} key.", ways, terms(place)]
    else:
        said = ["Beat it, and Zelba is free."]
    return " ".join(filter(None, said))


def plot(quest: QuestView) -> str:
    return f"{PLOTS[quest.plot].name}. {PLOTS[quest.plot].rule}".rstrip()


def clock(quest: QuestView) -> str:
    if quest.hours is None:
        return ""
    return f"Wedding in {quest.hours} h." if quest.hours else "Too late for the wedding."
