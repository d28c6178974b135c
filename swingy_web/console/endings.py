"""The screen that ends a mission."""

from collections import Counter

from swingy_web.console.client import Client
from swingy_web.console.drawing import party
from swingy_web.console.replies.mission import Mission, aloud
from swingy_web.console.terminal import BACK, Menu, Option
from swingy_web.console.text import title

_ENDINGS = {"won": "Mission won", "lost": "You have fallen", "abandoned": "Mission abandoned"}
_MOST_FINDS_TOLD = 6


def menu(client: Client, mission: Mission) -> Menu:
    """Only a mission with no mode can be begun again from here, by the first option."""
    tally = mission.tally
    last = [each for each in mission.events if each.get("type") == "rescued"]
    lines = [str(event.get("text", "")) for event in last or aloud(mission.events)[-4:]]
    lines += [
        f"\nVillains beaten: {tally.beaten}. Experience: +{tally.experience + tally.bonus:,}. "
        f"Score: {tally.score:,}.",
        _takings(client, mission),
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
        Option(BACK, "Back to the menu"),
    ]
    heading = _ENDINGS.get(mission.status, "The mission is over")
    if mission.status == "won" and (kind := client.kinds().get(mission.kind)):
        heading += f". {kind.victory}"
    if mission.mode:
        heading = f"{mission.title}: {heading}"
    return Menu(heading, options, "\n".join(lines))


def _takings(client: Client, mission: Mission) -> str:
    if mission.mode == "challenge":
        return f"Your rating is now {client.fame.rating():,}."
    if mission.mode == "daily":
        return "The hero was lent, so only the result is kept."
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
