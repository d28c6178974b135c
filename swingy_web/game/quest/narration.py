"""A Quest is put into words here: what to do next, what is to be decided, and what lies around."""

from collections.abc import Sequence

from swingy_web.game.content.guardians import GUARDIANS
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.landmarks import LANDMARKS
from swingy_web.game.core.grid import Cell, Direction, distance
from swingy_web.game.core.views.land import MapView, Thing
from swingy_web.game.narration import battle, things
from swingy_web.game.narration.hints import first_aid, is_badly_hurt
from swingy_web.game.narration.narrator import Narrator
from swingy_web.game.narration.sentences import Line
from swingy_web.game.narration.words import bearing, villain_title
from swingy_web.game.quest import dilemma_words, place_words
from swingy_web.game.quest.descriptions import DESCRIPTIONS
from swingy_web.game.quest.events import Described
from swingy_web.game.quest.plots import QUARANTINE
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.tales import TALES
from swingy_web.game.quest.view_types import (
    ZELBA,
    Meeting,
    Place,
    QuestMissionView,
    QuestView,
    VillageView,
)

_MOST_SIGHTS = 9
_AFTER_A_BATTLE = {
    "bolted",
    "scattered",
    "sighted",
    "levelled",
    "claimed",
    "rescued",
    "reached-landmark",
}


class QuestNarrator(Narrator[QuestMissionView]):
    help = (
        "Move with north, east, south or west (n, e, s, w), or travel X Y to walk towards a cell. "
        "hunt looks for a fight.\n"
        "look lists the places that you know of, and travelling towards one makes it the goal.\n"
        "Facing a villain: fight or flee, or parley to take a guardian's second way. "
        "At a landmark: visit.\n"
        "At a question: answer N, or yes or no (y, n). Offered boons: take N.\n"
        "In the Village: rumour, rest, wares, buy ITEM, sell ITEM, undo for the latest sale, hire, "
        "reroll, lottery and guess N."
    )

    def progress(self, view: QuestMissionView) -> str:
        return (
            f"Keys {len(view.quest.keys)} of {len(KEYS)}. {place_words.clock(view.quest)}".rstrip()
        )

    def question(self, view: QuestMissionView, names: Sequence[str]) -> list[str]:
        return decision(view, names)

    def surroundings(self, view: QuestMissionView) -> list[str]:
        assert view.map
        return _surroundings(view.quest, view.map)

    def next_steps(self, view: QuestMissionView, *, fought: bool) -> list[str]:
        assert view.map
        hero = view.map.hero
        near = (thing for thing in view.map.things if distance((thing.x, thing.y), hero) == 1)
        return [f"To the {Direction.between(hero, (t.x, t.y))}, {thing_name(t)}." for t in near]

    def hint(self, view: QuestMissionView, turn: int) -> str:
        """The goal is shown at any level."""
        return "" if view.battle else _to_mend(view) or _to_wake(view) or goal(view)

    def inventory(self, view: QuestMissionView, names: Sequence[str]) -> str:
        return f"{super().inventory(view, names)}\n{keys(view.quest)}"

    def wares(self, view: QuestMissionView) -> str:
        if not (village := view.quest.village):
            return super().wares(view)
        listed = (
            f"{item.name}, {item.price:,} gold: {'up to ' * item.is_gear}{things.effect(item)}. "
            f"{things.explained(item)}".rstrip()
            for item in map(ITEMS.__getitem__, village.wares)
        )
        return "\n".join([f"You have {village.purse:,} gold. For sale:", *listed])


def _to_mend(view: QuestMissionView) -> str:
    """The goal alone would lead a wounded hero straight to the next guardian."""
    if "north" not in view.commands or not is_badly_hurt(view.party[0]):
        return ""
    if view.quest.village:
        return "You are badly hurt. Rest before you go." if "rest" in view.commands else ""
    if view.quest.plot == QUARANTINE.id:
        return "You are badly hurt. Drink, or heal at a landmark or with the next key."
    return f"You are badly hurt. {'Drink, or rest' if first_aid(view) else 'Rest'} in the Village."


def _to_wake(view: QuestMissionView) -> str:
    """A party that has fought nobody might otherwise go to the Dragon without its boons."""
    waiting = view.quest.boons_waiting and view.quest.goal.task == "dragon" and not view.offer
    return (
        "Your boons wake with your first won fight. Hunt one before the Dragon." if waiting else ""
    )


def gist(lines: Sequence[Line], *, fought: bool) -> str:
    """This tells a turn without a battle's blows. Scenery gives way to anything else.

    An introduction is left to the hint.
    """
    told = [line for line in lines if not line.quiet and line.type != "introduced"]
    if fought:
        told = [line for line in told if line.type in _AFTER_A_BATTLE]
    news = [line for line in told if not isinstance(line.event, Described)]
    return " ".join(line.text for line in news or told)


def goal(view: QuestMissionView) -> str:
    quest, land = view.quest, view.map
    if not land or view.status != "playing":
        return ""
    way = bearing(land.hero, quest.goal.cell)
    if quest.goal.task == "rumour":
        return "Ask for a rumour, to learn where a key lies." if way == "here" else _go_home(way)
    if quest.goal.task == "key":
        key = f"{(quest.goal.key or '').capitalize()} key"
        if quest.goal.keeper:
            key += f" from the {GUARDIANS[quest.goal.keeper].title.removeprefix('The ')}"
        return f"Key {len(quest.keys) + 1} of {len(KEYS)}: take the {key}, {way}."
    if quest.goal.landmark:
        return f"Visit the {LANDMARKS[quest.goal.landmark].name}, {way}."
    if way == "here":
        return "Beat the Dragon, and Zelba is free."
    return f"Rest and buy flasks, then open the Castle's gate, {way}."


def _go_home(way: str) -> str:
    return f"Ask in the Village, {way}, where the keys lie."


def description(quest: QuestView) -> str:
    return DESCRIPTIONS[quest.terrain][quest.description]


def keys(quest: QuestView) -> str:
    return f"Keys: {', '.join(key.capitalize() for key in quest.keys) or 'none yet'}."


def title(meeting: Meeting) -> str:
    chief, count = meeting.villains[0], len(meeting.villains)
    if meeting.guardian:
        return GUARDIANS[chief.kind].title + " and escort" * (count > 1)
    name = villain_title(chief.kind, chief.rank or 1)
    if any(each.kind != chief.kind for each in meeting.villains):
        return f"{name} and escort"
    return name + f" × {count}" * (count > 1)


def decision(view: QuestMissionView, names: Sequence[str]) -> list[str]:
    """This is told outside a battle, and always ends by saying what to do."""
    quest, place = view.quest, here(view)
    if meeting := quest.meeting:
        way = place and "parley" in view.commands and second_way(place)
        return [
            *(battle.describe(villain, names) for villain in meeting.villains),
            *([f"{way} “parley” does that."] if way else []),
            f"It looks {meeting.rating}. Fight, or flee: {meeting.flee_percent}% to get away.",
        ]
    if dilemma := quest.dilemma:
        return dilemma_words.question(dilemma)
    if place and place.task == "landmark":
        word = f" {place_words.deed(place)} with “visit”." if "visit" in view.commands else ""
        return [f"The {place_words.name(place)}. {place_words.about(place)}{word}", goal(view)]
    return [goal(view)] if goal(view) else []


def here(view: QuestMissionView) -> Place | None:
    return view.quest.place_at(view.map.hero) if view.map and view.status == "playing" else None


def second_way(place: Place) -> str:
    assert place.terms
    return f"{place_words.deed(place)}, for the key and no spoils. {place_words.price(place.terms)}"


def guessing(village: VillageView) -> str:
    game = village.guessing
    tries = "1 try" if game.tries_left == 1 else f"{game.tries_left} tries"
    stake = f", for {village.stake:,} gold" if village.stake else " left"
    return f"{game.low} to {game.high}, with {tries}{stake}"


def prices(village: VillageView) -> list[str]:
    hire = f"{village.hire:,} gold" if village.hire else "your contract"
    games = f"A lottery ticket costs {village.ticket:,} gold. Or guess from {guessing(village)}."
    return [
        f"The inn has no bed, and a hireling costs {hire}."
        if village.nights == 0
        else f"Rest costs {village.rest:,} gold, and a hireling {hire}.",
        f"{games} {prize(village)}" if village.prizes else "The games are closed.",
        "“wares” lists what the shop sells.",
    ]


def prize(village: VillageView) -> str:
    return (
        f"A prize is {village.prize_gold:,} gold, or {village.prize_experience:,} experience that "
        "is paid if you win the Quest, or full health for a party that is hurt."
    )


def thing_name(thing: Thing) -> str:
    if thing.rank:
        return f"a {villain_title(thing.kind, thing.rank)}, {thing.rating}"
    if thing.kind in LANDMARKS:
        return f"the {LANDMARKS[thing.kind].name}"
    return "Zelba" if thing.kind == ZELBA else f"a {thing.kind}"


def _surroundings(quest: QuestView, land: MapView) -> list[str]:
    unlisted = (thing for thing in land.things if thing.kind not in LANDMARKS)
    sights: list[tuple[Cell, str]] = [((t.x, t.y), thing_name(t)) for t in unlisted]
    sights = sorted(sights, key=lambda sight: distance(sight[0], land.hero))[:_MOST_SIGHTS]
    sights = list(dict.fromkeys([*sights, (quest.zelba, "Zelba"), (quest.home, "the Village")]))
    return [
        f"{quest.terrain.capitalize()}, at {land.hero[0]} {land.hero[1]}. {description(quest)}",
        *([TALES[quest.dilemma.tale].text] if quest.dilemma else []),
        *(f"{bearing(land.hero, cell).capitalize()}: {what}." for cell, what in sights),
        *(
            f"{place_words.name(it)}, at {it.cell[0]} {it.cell[1]}. {place_words.about(it)}"
            for it in quest.places
        ),
        place_words.plot(quest),
        *(prices(quest.village) if quest.village else []),
    ]
