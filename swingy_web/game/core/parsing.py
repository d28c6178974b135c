"""What a player types is read as a command here, or refused with the nearest thing meant."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches
from functools import partial

from swingy_web.errors import BadInput
from swingy_web.game.content.items import ITEMS, Item, find
from swingy_web.game.content.talents import ORDERS, TALENTS
from swingy_web.game.core.commands import (
    Action,
    Command,
    FreeCommand,
    Handle,
    Handling,
    Invoke,
    Learn,
    Move,
    Reroll,
    Situation,
    Tactic,
    Take,
    Travel,
    Vocabulary,
)
from swingy_web.game.core.grid import Direction

MAX_LENGTH = 200


def parse(
    text: str,
    situation: Callable[[], Situation] = Situation,
    vocabularies: Collection[Vocabulary] = (),
) -> Command | FreeCommand:
    """The situation is asked for only where it matters, which is never for a step or a blow."""
    if len(text) > MAX_LENGTH:
        raise BadInput(f"A command is at most {MAX_LENGTH} characters long.")
    words = text.casefold().replace(",", " ").split()
    if not words:
        raise BadInput("Type a command, or “help” to list them.")
    if words == ["n"] and situation().at_risk:
        return Action.NO
    word, rest = words[0], " ".join(words[1:])
    if plain := _PLAIN.get(" ".join(words)):
        return plain
    if order := _order(words):
        return order
    for vocabulary in vocabularies:
        if own := vocabulary.read(words):
            return own
    if word in _HANDLINGS:
        return _handle(Handling(word), rest, situation)
    if word in _WITH_MORE:
        return _WITH_MORE[word](rest)
    if word in _PLAIN:
        raise BadInput(f"“{_PLAIN[word]}” takes nothing after it.")
    known = [*map(str, _PLAIN.values()), *_WITH_MORE, *_HANDLINGS, *ORDERS]
    known += [each for vocabulary in vocabularies for each in vocabulary.words]
    nearest = get_close_matches(word, known, n=1, cutoff=0)[0]
    raise BadInput(f"Unknown command. Did you mean “{nearest}”? “help” lists them all.")


def _go(rest: str) -> Direction:
    if isinstance(way := _PLAIN.get(rest), Direction):
        return way
    raise BadInput("Say which way, as in “go north”.")


def _order(words: list[str]) -> Invoke | None:
    """It is typed by its name or its id, and perhaps a target's number."""
    target = int(words[-1]) if re.fullmatch(r"[0-9]{1,2}", words[-1]) else None
    name = re.sub("['’]", "", "-".join(words if target is None else words[:-1]))
    return Invoke(name, target) if name in ORDERS else None


def _travel(rest: str) -> Travel:
    if cell := re.fullmatch(r"(-?[0-9]{1,6}) (-?[0-9]{1,6})", rest):
        return Travel(int(cell[1]), int(cell[2]))
    raise BadInput("Travel needs a column and a row, as in “travel 3 4”.")


def _number(word: str, rest: str) -> int | None:
    if not re.fullmatch(r"[0-9]{0,2}", rest):
        raise BadInput(f"“{word}” takes a number or nothing, as in “{word} 2”.")
    return int(rest) if rest else None


def _take(rest: str) -> Take:
    if not re.fullmatch(r"[0-9]{1,2}", rest):
        raise BadInput("Say which boon to take, as in “take 2”.")
    return Take(int(rest))


def _learn(rest: str) -> Learn:
    """A talent is typed by its id or its name."""
    if not rest:
        raise BadInput("Say which talent to learn.")
    ids = {_slug(each.name): each.id for each in TALENTS.values()} | {id: id for id in TALENTS}
    if talent := ids.get(_slug(rest)):
        return Learn(talent)
    nearest = get_close_matches(_slug(rest), TALENTS, n=1, cutoff=0)[0]
    raise BadInput(f"There is no such talent. Did you mean “{TALENTS[nearest].name}”?")


def _slug(name: str) -> str:
    words = re.findall(r"[\w+:]+", re.sub("['’]", "", name.casefold()))
    return "-".join(words).replace("-+", "+")


def _move(tactic: Tactic, rest: str) -> Move:
    return Move(tactic, _number(tactic, rest))


def _handle(how: Handling, rest: str, situation: Callable[[], Situation]) -> Handle:
    if not rest and how is Handling.WEAR:
        return Handle(how)
    parts = re.fullmatch(r"(.+?)(?: ([0-9]{1,2}))?", rest)
    if not parts:
        example = "ash staff" if how in (Handling.TEMPER, Handling.REFORGE) else "healing flask"
        wares = " “wares” lists what is for sale." * (how is Handling.BUY)
        raise BadInput(f"Say what to {how}, as in “{how} {example}”.{wares}")
    item = _item(parts[1], Situation if how is Handling.BUY else situation)
    return Handle(how, item, int(parts[2]) if parts[2] else None)


def _item(name: str, situation: Callable[[], Situation]) -> str:
    """An item is named by its id, or by words that fit only one item, or only one that is carried.

    The plain name also finds a piece that the smith has worked, unless a plain one is carried.
    """
    whole = _slug(name)
    exact = find(whole)
    if exact and (exact.reforged or not exact.is_gear):
        return whole
    words, carried = _words(whole), situation().carried
    if exact and whole in carried:
        return whole
    own = [item for item in carried if _fits(words, item)]
    listed = [whole] if exact else [item for item in ITEMS if _fits(words, item)]
    fitting = {_label(ITEMS[item]): item for item in own or listed}
    if len(fitting) == 1:
        return fitting.popitem()[1]
    if fitting:
        raise BadInput(f"Which one: {', '.join(fitting)}?")
    nearest = get_close_matches(whole, ITEMS, n=1, cutoff=0)[0]
    raise BadInput(f"There is no such thing. Did you mean “{ITEMS[nearest].name}”?")


def _words(id: str) -> set[str]:
    return set(re.findall(r"\+?[^-+:]+", id))


def _fits(words: set[str], item: str) -> bool:
    return bool(words) and words <= _words(item)


def _label(item: Item) -> str:
    return f"{item.name} ({item.perk})" if item.reforged else item.name


_PLAIN: dict[str, Direction | Action | FreeCommand] = {
    **{way.value: way for way in Direction},
    **{way[0]: way for way in Direction},
    **{action.value: action for action in Action},
    **{free_command.value: free_command for free_command in FreeCommand},
    "h": FreeCommand.HELP,
    **dict.fromkeys(["i", "inv"], FreeCommand.INVENTORY),
    "l": FreeCommand.LOOK,
    **dict.fromkeys(["shop", "list"], FreeCommand.WARES),
    "y": Action.YES,
    **dict.fromkeys(["rumor", "rumours", "rumors"], Action.RUMOUR),
    "cash": Action.CASH_OUT,
}
_WITH_MORE: dict[str, Callable[[str], Command]] = {
    "travel": _travel,
    "go": _go,
    "learn": _learn,
    "take": _take,
    "reroll": lambda rest: Reroll(_number("reroll", rest)),
    **{tactic.value: partial(_move, tactic) for tactic in Tactic},
}
_HANDLINGS = [how.value for how in Handling]
