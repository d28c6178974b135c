"""A tale's choices are priced for the hero who would answer, and the answer is played."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.core.commands import Action, Command
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Died, Revived
from swingy_web.game.core.grid import Cell, distance
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import purses, spoils
from swingy_web.game.core.party.state import MOST_MEMBERS, Party
from swingy_web.game.core.sight import SIGHT
from swingy_web.game.quest import dilemma_words, fortune, places, prices, sites, walking
from swingy_web.game.quest.commands import Answer
from swingy_web.game.quest.events import Befell, Whisked
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.tales import TALES
from swingy_web.game.quest.tales.shapes import Choice, Fate, Tale
from swingy_web.game.quest.view_types import Consequence, Dilemma, TaleAnswer


def view(quest: Quest, seat: int) -> tuple[Dilemma, list[Command]]:
    """This gives the question as one hero sees it, and the answers that are open to them."""
    tale = TALES[quest.dilemma or ""]
    commands = _commands(tale)
    answers = tuple(
        _offered(quest, seat, str(command), choice)
        for command, choice in zip(commands, tale.choices, strict=True)
    )
    first = answers[0]
    wounds, gold = _total(first.risks, "wound"), _total(first.risks, "toll")
    shown = Dilemma(tale.id, first.percent, wounds, gold, first.fatal, tale.text, answers)
    return shown, [it for it, answer in zip(commands, answers, strict=True) if not answer.barred]


def decide(realm: Realm, quest: Quest, seat: int, command: Command, dice: Dice) -> Outcome[Quest]:
    """The dice go by the tale and the answer, so nothing done meanwhile changes the outcome."""
    tale = TALES[quest.dilemma or ""]
    number = _number(tale, command)
    choice = tale.choices[number - 1]
    shown = _offered(quest, seat, str(command), choice)
    if shown.barred:
        raise BadInput(f"That answer is not open to you. {shown.barred}")
    luck = dice.of(f"dilemma {tale.id}", number - 1)
    outcome = _pay(realm, replace(quest, dilemma=None), seat, choice.cost, luck)
    risk = choice.risk if choice.risk and not luck.chance(choice.risk.percent) else None
    for fate in (risk or choice).then:
        if outcome.state.status != "playing":
            break
        if fate.kind in ("shortcut", "homeward"):
            outcome += _whisk(realm, outcome.state, fate, dice)
        elif fate.kind == "secret":
            outcome += sites.teach(realm, outcome.state)
        elif fate.kind == "wound" and risk:
            outcome += _fall(outcome.state, seat, fate)
        else:
            outcome += fortune.befall(realm, outcome.state, seat, fate, luck)
    if tale.is_yes_or_no and number > 1:
        return outcome.preceded_by(Befell(tale.id, "declined", number))
    return outcome.preceded_by(Befell(tale.id, "unlucky" if risk else "lucky", number))


def _commands(tale: Tale) -> list[Command]:
    if tale.is_yes_or_no:
        return [Action.YES, Action.NO]
    return [Answer(number) for number in range(1, len(tale.choices) + 1)]


def _number(tale: Tale, command: Command) -> int:
    """Yes is the first answer, and no is the last, which is always open."""
    last = len(tale.choices)
    if command in (Action.YES, Action.NO):
        return 1 if command is Action.YES else last
    if isinstance(command, Answer) and 1 <= command.number <= last:
        return command.number
    ways = "yes or no" if tale.is_yes_or_no else f"from “answer 1” to “answer {last}”"
    raise BadInput(f"First decide: {ways}.")


def _offered(quest: Quest, seat: int, command: str, choice: Choice) -> TaleAnswer:
    party = quest.party
    cost, risk = choice.cost and _measured(party, seat, choice.cost), choice.risk
    costs = (cost,) if cost else ()
    left = purses.gold(party) - _total(costs, "toll")

    def measured(fates: tuple[Fate, ...]) -> tuple[Consequence, ...]:
        every = (_measured(party, seat, fate) for fate in fates)
        return tuple(
            replace(it, amount=max(0, min(it.amount, left))) if it.kind == "toll" else it
            for it in every
        )

    risks = measured(risk.then) if risk else ()
    wounds = _total(risks, "wound") + _total(costs, "wound")
    kills = bool(risk) and len(party.members) == 1 and wounds >= party.members[seat].hit_points
    answer = TaleAnswer(
        command=command,
        label=choice.label,
        cost=cost,
        percent=risk.percent if risk else 100,
        brings=measured(choice.then),
        risks=risks,
        fatal=kills,
        barred=_why_barred(quest, seat, choice, cost),
    )
    return replace(answer, terms=dilemma_words.terms(answer))


def _measured(party: Party, seat: int, fate: Fate) -> Consequence:
    """A sequel's name would give it away."""
    hero, amount = party.members[seat], fate.amount
    if fate.kind in ("heal", "wound", "mana", "drain"):
        amount = fortune.portion(hero, fate)
    elif fate.kind == "gold":
        amount = spoils.worth_to(party, fortune.gold_for(party, fate.amount))
    elif fate.kind == "toll":
        amount = fortune.gold_for(party, fate.amount)
    elif fate.kind == "learn":
        amount = fortune.lesson(hero, fate.amount)
    return Consequence(fate.kind, amount, "" if fate.kind == "sequel" else fate.what)


def _total(consequences: tuple[Consequence, ...], kind: str) -> int:
    return sum(each.amount for each in consequences if each.kind == kind)


def _why_barred(quest: Quest, seat: int, choice: Choice, cost: Consequence | None) -> str:
    party, kinds = quest.party, {fate.kind for fate in choice.then}
    hero = party.members[seat]
    present = {it for m in party.members for it in (m.hero_class, *m.kit.worn, *m.kit.pack)}
    if choice.needs and present.isdisjoint(choice.needs):
        return dilemma_words.needs(choice.needs)
    if len(party.members) >= MOST_MEMBERS and "hireling" in kinds:
        return "Needs room in the party."
    if "secret" in kinds and set(quest.missing) <= set(quest.secrets):
        return "No guardian has a secret left."
    if cost is None:
        return ""
    means = {
        "toll": purses.gold(party),
        "drain": hero.mana,
        "wound": hero.hit_points - 1,
        "flask": len(prices.flasks(party)),
    }
    return dilemma_words.lacks(cost) if means[cost.kind] < cost.amount else ""


def _pay(realm: Realm, quest: Quest, seat: int, cost: Fate | None, dice: Dice) -> Outcome[Quest]:
    """Hit points and mana are paid by the hero who answers, and not by the whole party."""
    party = quest.party
    if cost is None:
        return Outcome(quest, [])
    if cost.kind == "toll":
        return fortune.befall(realm, quest, seat, cost, dice)
    if cost.kind == "flask":
        return prices.give_flasks(party, cost.amount).within(quest)
    return fortune.affect(party, seat, fortune.changed(party.members[seat], cost)).within(quest)


def _fall(quest: Quest, seat: int, fate: Fate) -> Outcome[Quest]:
    """Only here can a tale kill. A hero who has companions is picked up with 1 hit point."""
    hero, alone = quest.party.members[seat], len(quest.party.members) == 1
    wounds = fortune.portion(hero, fate)
    taken = min(wounds, hero.hit_points - (not alone))
    hurt = fortune.affect(quest.party, seat, replace(hero, wounds=hero.wounds + taken))
    if wounds < hero.hit_points:
        return hurt.within(quest)
    hurt.events.append(Died(seat) if alone else Revived(seat))
    return hurt.within(replace(quest, status="lost") if alone else quest)


def _whisk(realm: Realm, quest: Quest, fate: Fate, dice: Dice) -> Outcome[Quest]:
    """A shortcut ends on a free cell, towards the party's goal."""
    start, cell = quest.position, realm.home
    if fate.kind == "shortcut":
        goal, free = _goal(realm, quest), _free_cells(realm, quest, fate.amount)
        cell = min(free, key=lambda each: (distance(each, goal), distance(each, start)))
    seen, trodden = quest.seen.with_disc(cell, SIGHT, realm.area), quest.trodden.with_cell(cell)
    quest = replace(quest, position=cell, previous=cell, seen=seen, trodden=trodden)
    return walking.describe(realm, quest, dice).preceded_by(Whisked(start, cell))


def _goal(realm: Realm, quest: Quest) -> Cell:
    """It is the one that is shown. A party that knows of no key is taken towards the nearest."""
    shown = places.goal(realm, quest, places.known(realm, quest))
    if shown.task != "rumour":
        return shown.cell
    lairs = (realm.lairs[key] for key in quest.missing)
    return min(lairs, key=lambda each: distance(each, quest.position))


def _free_cells(realm: Realm, quest: Quest, reach: int) -> list[Cell]:
    (x, y), steps = quest.position, range(-reach, reach + 1)
    taken = {*quest.guardians(realm), *realm.chests, *(each.cell for each in quest.monsters)}
    taken |= {site.cell for site in realm.sites}
    near = ((x + dx, y + dy) for dx in steps for dy in steps if abs(dx) + abs(dy) <= reach)
    return [quest.position, *(it for it in near if realm.area.holds(it) and it not in taken)]
