"""This menu ends a mission."""

from collections import Counter

from swingy_web.console import graves, talents
from swingy_web.console.client import Client
from swingy_web.console.drawing import party
from swingy_web.console.kinds import kind_of
from swingy_web.console.reading import aloud
from swingy_web.console.terminal import BACK, Menu, Option
from swingy_web.console.text import title
from swingy_web.schemas.missions import Mission

DARE = "peril"
_OPENED = "peril_opened"
_MOST_FINDS_TOLD = 6


def menu(client: Client, mission: Mission) -> Menu:
    """Only a mission with no mode can be begun again from here, by the first option or DARE."""
    stakes = mission.stakes
    closing = kind_of(mission.kind).closing_events
    last = [each for each in mission.events if each.get("type") in closing]
    openings = [each for each in mission.events if each.get("type") == _OPENED]
    last = last or aloud([each for each in mission.events if each not in openings])[-4:]
    lines = [str(event.get("text", "")) for event in last + openings]
    lines += [
        f"\n{stakes.text}",
        *[f"In all: {party.figures(stakes)}."] * bool(stakes.figures),
        *_takings(client, mission),
        *mission.aftermath,
        *(
            f"{each.name}: {party.standing(each)}, {each.experience:,} experience."
            for each in mission.party
            if not each.hireling
        ),
    ]
    again = f"Next {title(mission.kind)}" if mission.status == "won" else "Try again"
    options = [
        *[Option(again, again)] * (not mission.mode),
        *[Option("shop", "Shop and pack")] * (mission.own.id is not None),
        *_picks(client, mission),
        *graves.option(client, mission),
        *[Option(DARE, f"Try Peril {opened(mission)}")]
        * bool(opened(mission) and not mission.mode),
        Option(BACK, "Back to the menu"),
    ]
    heading = f"Mission won. {stakes.heading}" if mission.status == "won" else stakes.heading
    if mission.mode:
        heading = f"{mission.title}: {heading}"
    return Menu(heading, options, "\n".join(lines))


def opened(mission: Mission) -> int | None:
    """This gives the Peril that the mission's end has opened to the player's hero."""
    own = (it for it in mission.events if it.get("type") == _OPENED and it["seat"] == mission.seat)
    return next((each["peril"] for each in own), None)


def _picks(client: Client, mission: Mission) -> list[Option]:
    hero = client.hero(mission.own.id) if mission.own.id else None
    return talents.option(hero) if hero and hero.talent_offer else []


def _takings(client: Client, mission: Mission) -> list[str]:
    if mission.mode == "challenge":
        return [f"Your rating is now {client.fame.rating():,}."]
    if mission.status != "won" or not mission.tally.ranked or mission.own.id is None:
        return []
    names = {each.id: each.name for member in mission.party for each in member.belongings}
    finds = Counter(names.get(each, each) for each in mission.tally.finds)
    told = [name + f" × {count}" * (count > 1) for name, count in finds.items()]
    if len(told) > _MOST_FINDS_TOLD:
        told[_MOST_FINDS_TOLD:] = ["and more"]
    return [f"Brought home: {', '.join([f'{mission.tally.gold:,} gold', *told])}."]
