"""What an answer costs, brings and risks is put into a few words for its button."""

from collections.abc import Sequence

from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.narration.words import counted
from swingy_web.game.quest.tales import TALES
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
    "boon": "a boon",
    "secret": "a guardian's secret",
    "thirst": "your flask limit starts afresh",
    "reveal": "see {amount} cells around",
    "status": "{state} next fight",
    "hex": "villains {state} next fight",
    "ambush": "a fight now",
    "hireling": "a hireling joins",
    "shortcut": "up to {amount} cells towards your goal",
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
        otherwise = "you die" if answer.fatal else _listed(answer.risks)
        said.append(f"{answer.percent}%: {brings}. Otherwise {otherwise}.")
    elif answer.brings or not said:
        said.append(f"{brings[0].upper()}{brings[1:]}.")
    return " ".join(said)


def needs(ids: Sequence[str]) -> str:
    *others, last = (
        f"the {ITEMS[it].name}" if it in ITEMS else _one_of(CLASSES[it].name) for it in ids
    )
    return f"Needs {', '.join(others)} or {last}." if others else f"Needs {last}."


def lacks(cost: Consequence) -> str:
    return f"Needs {'more than ' * (cost.kind == 'wound')}{_price(cost)}."


def question(dilemma: Dilemma) -> list[str]:
    """Each answer follows the words that give it."""
    tale = TALES[dilemma.tale]
    if tale.is_yes_or_no:
        return [f"{tale.choices[0].label}? {_risk(dilemma)} Say yes or no."]
    return [
        f"“{each.command}”: {each.label}. {each.barred or each.terms}" for each in dilemma.answers
    ]


def omen(omen: Omen) -> str:
    state = _state(omen.status, omen.turns)
    if omen.on_villains:
        return f"In your next battle the villains will be {state}."
    return f"In your next battle you will be {state}."


def _state(status: str, turns: int) -> str:
    return f"{STATUSES[status].adjective} for {counted(turns, 'turn')}"


def _risk(dilemma: Dilemma) -> str:
    risk = TALES[dilemma.tale].choices[0].risk
    assert risk
    costs = {"wound": counted(dilemma.wounds, "hit point"), "toll": f"{dilemma.gold:,} gold"}
    cost = costs.get(risk.then[0].kind, "some mana")
    ending = ", which would kill you." if dilemma.fatal else "."
    return f"{dilemma.percent}% it goes well. Otherwise you lose {cost}{ending}"


def _one_of(name: str) -> str:
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


def _price(cost: Consequence) -> str:
    return _PRICES[cost.kind].format(amount=cost.amount)


def _listed(consequences: Sequence[Consequence]) -> str:
    return ", ".join(map(_phrase, consequences)) or "nothing"


def _phrase(it: Consequence) -> str:
    if it.kind == "find":
        return _FINDS[it.what]
    state = _state(it.what, it.amount) if it.what else ""
    return _PHRASES[it.kind].format(amount=it.amount, state=state)
