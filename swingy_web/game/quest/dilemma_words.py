"""What an answer costs, brings and risks is put into a few words for its button."""

from collections.abc import Sequence

from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.narration.words import counted
from swingy_web.game.quest.view_types import Consequence, Dilemma, Omen, TaleAnswer

_PHRASES = {
    "heal": "+{amount:,} HP",
    "wound": "−{amount:,} HP",
    "mana": "+{amount} mana",
    "drain": "−{amount} mana",
    "gold": "+{amount:,} gold",
    "toll": "−{amount:,} gold",
    "learn": "+{amount:,} XP if you win",
    "relic": "a relic",
    "thirst": "your flask limit starts afresh",
    "reveal": "see {amount} cells around",
    "status": "{state} next battle",
    "hex": "next foes {state}",
    "ambush": "a fight",
    "hireling": "a hireling joins",
    "shortcut": "up to {amount} cells towards the nearest goal",
    "homeward": "back to the Village",
    "sequel": "it will be remembered",
}
_FINDS = {
    "": "a find",
    "weapon": "a weapon",
    "armor": "some armor",
    "helm": "a helm",
    "heal": "a healing flask",
    "mana": "a mana flask",
    "smoke": "a smoke bomb",
    "reveal": "a scroll",
}
_PRICES = {
    "toll": "{amount:,} gold",
    "drain": "{amount} mana",
    "wound": "{amount:,} HP",
    "flask": "a healing flask",
}


def terms(answer: TaleAnswer) -> str:
    said = [f"Costs {_price(answer.cost)}."] if answer.cost else []
    brings = _listed(answer.brings)
    if answer.percent < 100:
        death = ", which would kill you" * answer.fatal
        said.append(f"{answer.percent}%: {brings}. Otherwise {_listed(answer.risks)}{death}.")
    elif answer.brings or not said:
        said.append(f"{brings[0].upper()}{brings[1:]}.")
    return " ".join(said)


def needs(ids: Sequence[str]) -> str:
    names = (f"the {ITEMS[it].name}" if it in ITEMS else _one_of(CLASSES[it].name) for it in ids)
    return f"Needs {' or '.join(names)}."


def lacks(cost: Consequence) -> str:
    return f"Needs {'more than ' * (cost.kind == 'wound')}{_price(cost)}."


def question(dilemma: Dilemma) -> list[str]:
    """Each answer follows the words that give it."""
    return [
        f"“{each.command}”: {each.label}. {each.barred or each.terms}" for each in dilemma.answers
    ]


def omen(omen: Omen) -> str:
    state = f"{STATUSES[omen.status].adjective} for {counted(omen.turns, 'turn')}"
    if omen.on_villains:
        return f"In your next battle the villains will be {state}."
    return f"In your next battle you will be {state}."


def _one_of(name: str) -> str:
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


def _price(cost: Consequence) -> str:
    return _PRICES[cost.kind].format(amount=cost.amount)


def _listed(consequences: Sequence[Consequence]) -> str:
    return ", ".join(map(_phrase, consequences)) or "nothing"


def _phrase(it: Consequence) -> str:
    if it.kind == "find":
        return _FINDS[it.what]
    state = STATUSES[it.what].adjective if it.what else ""
    return _PHRASES[it.kind].format(amount=it.amount, state=state)
