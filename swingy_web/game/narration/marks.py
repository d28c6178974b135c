"""What shows on a fighter in a battle, each thing with the sentence that explains it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from swingy_web.game.content.catalog import ENTRIES, TECHNIQUES
from swingy_web.game.content.hazards import IMPOSED
from swingy_web.game.content.statuses import STATUSES, WARY
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.views.battle import BattleView, FighterView, IntentView
from swingy_web.game.effects import Entry
from swingy_web.game.narration.battle import STANCES, blow_text, fighter_name, move_name
from swingy_web.game.narration.words import counted

_STANCES = {
    "defend": "Blows on it are halved until its next turn.",
    "wall": "Until its next turn it takes its side's blows, halves them and strikes back.",
}
_MOVES = {
    "strike": "It strikes one fighter.",
    "heavy": "It winds up a double blow. Defend or Annoy, or use Heavy, which cannot miss it now.",
    "sweep": "It strikes everyone on the other side, a little less hard.",
    "guard": "It will halve the blows on it for a turn.",
    "idle": "It does nothing on its next turn.",
}
_MOVE_PICTURES = {"heavy": "warning", "sweep": "fight", "guard": "defense", "idle": "mist"}


class Mark(NamedTuple):
    """The `number` is a status's turns left, or what an entry has stored."""

    name: str
    text: str
    picture: str | Entry = ""
    number: int = 0
    tone: Literal["ill", "boon"] = "boon"


class NextMove(NamedTuple):
    """The `look` is the move's kind, or "dire" for a wind-up that must be answered."""

    name: str
    text: str
    picture: str
    look: str
    brief: str


def states(fighter: FighterView) -> list[Mark]:
    """These come and go: its statuses, its stance and its stores."""
    marks = []
    for lasting in fighter.statuses:
        status = STATUSES[lasting.id]
        name, text = status.adjective.capitalize(), status.text.partition(": ")[2]
        marks.append(Mark(name, text, status, lasting.turns, "ill" if status.harmful else "boon"))
    if fighter.stance:
        marks.append(Mark(STANCES[fighter.stance], _STANCES[fighter.stance], "defense"))
    for entry_id, stored in fighter.counters.items():
        entry = ENTRIES[entry_id]
        marks.append(Mark(entry.name, entry.rule, entry if entry.of_hero else "upgrade", stored))
    return marks


def nature(fighter: FighterView) -> list[Mark]:
    """These last: a villain's phase, powers and rank, or what a rival has learnt."""
    if fighter.seat is not None:
        return []
    powers, marks = [trait.power for trait in fighter.traits], []
    if fighter.rank:
        powers += VILLAINS[fighter.kind].powers_in(fighter.phase)
        marks += _phase(fighter)
    marks += [Mark(power.name, power.rule) for power in powers]
    if fighter.rank and fighter.rank > 1:
        marks.append(Mark(f"Rank {fighter.rank}", "Each rank is half again as strong."))
    # The screen lists the mission's hazards once, and not on every villain.
    if ways := [ENTRIES[each].name for each in fighter.perks if each not in IMPOSED]:
        marks.append(Mark("Ways", f"{', '.join(ways)}."))
    return marks


def _phase(villain: FighterView) -> list[Mark]:
    phases = VILLAINS[villain.kind].phases
    if not phases:
        return []
    if villain.phase < len(phases):
        coming = phases[villain.phase]
        text = f"Below {coming.below}% health it uses {coming.opening.name}. {coming.opening.text}"
    else:
        text = "It has nothing more up its sleeve."
    text = f"{text} {VILLAINS[villain.kind].advice}".rstrip()
    return [Mark(f"Phase {villain.phase + 1} of {len(phases) + 1}", text)]


def next_move(fighter: FighterView, battle: BattleView, names: Sequence[str]) -> NextMove | None:
    intent = fighter.intent
    if intent is None:
        return None
    name, blow = move_name(intent), blow_text(intent, battle, names)
    if intent.technique:
        text = TECHNIQUES[intent.technique].text
        if fighter.is_winding_up:
            return NextMove(name, text, "warning", "dire", f"{name} {blow}")
        return NextMove(name, text, "speed", "special", f"{name} {blow}")
    text = _MOVES[intent.move]
    if intent.spoiled:
        text = f"It has been annoyed, and misses {intent.miss_percent}% of the time."
    word = "" if name == "Blow" else name.split()[0] if blow else name
    picture = _MOVE_PICTURES.get(intent.move, "attack")
    return NextMove(name, text, picture, intent.move, f"{word} {blow}")


def alarm(battle: BattleView, names: Sequence[str]) -> str:
    """It tells of the wind-up that matters most, a boss's before any other, and how to stop it."""
    winding = [
        (each, each.intent)
        for each in battle.fighters
        if each.intent and each.intent.technique and each.is_winding_up and not each.is_ally
    ]
    if not winding:
        return ""
    villain, intent = min(winding, key=lambda each: (not each[0].is_boss, each[1].wait))
    when = f"in {counted(intent.wait + 1, 'turn')}" if intent.wait else "next turn"
    who = "" if villain.is_boss else f"{fighter_name(villain, battle.fighters, names)}: "
    return f"{who}{move_name(intent)} {when}! {_answer(villain, intent)}"


def _answer(villain: FighterView, intent: IntentView) -> str:
    if not intent.breaks_in and villain.rank and (advice := VILLAINS[villain.kind].advice):
        return advice
    ways = [f"{intent.breaks_in} damage"] * bool(intent.breaks_in)
    if all(each.id != WARY.id for each in villain.statuses):
        ways.append("a stun")
    if not ways:
        return "It is too wary to be stunned."
    return f"{' or '.join(ways).capitalize()} breaks it."
