"""Each event that happens to the party or its things has its sentence."""

from swingy_web.game.content.catalog import BOONS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.hazards import HAZARDS
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.events import party
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.words import counted


@sentence.register
def _beaten(event: party.Beaten, cast: Cast) -> str:
    return f"The {VILLAINS[event.villain.kind].name} falls."


@sentence.register
def _died(event: party.Died, cast: Cast) -> str:
    return f"{cast.names[event.seat]} falls, and the mission is lost."


@sentence.register
def _gained(event: party.Gained, cast: Cast) -> str:
    cause = " for getting out alive" if event.reason == "victory" else ""
    return f"{cast.names[event.seat]} gains {event.experience:,} experience{cause}."


@sentence.register
def _levelled(event: party.Levelled, cast: Cast) -> str:
    return f"{cast.names[event.seat]} reaches level {event.level}, and is fully healed!"


@sentence.register
def _revived(event: party.Revived, cast: Cast) -> str:
    return f"{cast.names[event.seat]} gets up again, with 1 hit point."


@sentence.register
def _looted(event: party.Looted, cast: Cast) -> str:
    return f"{cast.you_do('pick')} up {event.gold:,} gold."


@sentence.register
def _found(event: party.Found, cast: Cast) -> str:
    return f"{cast.names[event.seat]} finds something: {ITEMS[event.item].name}."


@sentence.register
def _handled(event: party.Handled, cast: Cast) -> str:
    verb = {"wear": "equips", "keep": "packs", "leave": "leaves", "drop": "drops"}[event.how]
    return f"{cast.names[event.seat]} {verb} the {ITEMS[event.item].name}."


@sentence.register
def _used(event: party.Used, cast: Cast) -> str:
    item, name = ITEMS[event.item], cast.names[event.seat]
    if item.kind == "mana":
        return f"{name} drinks the {item.name}, and regains {event.amount} mana."
    if item.kind == "heal":  # In battle, the next line tells the healing.
        healing = "" if cast.fighters else f", and regains {counted(event.amount, 'hit point')}"
        return f"{name} drinks the {item.name}{healing}."
    return f"{name} uses the {item.name}."


@sentence.register
def _hired(event: party.Hired, cast: Cast) -> str:
    hero_class = CLASSES[cast.party[event.seat].hero_class]
    return f"{cast.names[event.seat]} the {hero_class.name} steps forward."


@sentence.register
def _boons_offered(event: party.BoonsOffered, cast: Cast) -> str:
    return f"Boons are on offer: {', '.join(BOONS[each].name for each in event.boons)}."


@sentence.register
def _boon_taken(event: party.BoonTaken, cast: Cast) -> str:
    boon = BOONS[event.boon]
    return f"{cast.you_do('take')} a boon: {boon.name}. {boon.flavour}".rstrip()


@sentence.register
def _boons_declined(event: party.BoonsDeclined, cast: Cast) -> str:
    return "The boons are left where they lie."


@sentence.register
def _abandoned(event: party.Abandoned, cast: Cast) -> str:
    if not cast.for_player:
        return "The mission is given up."
    return "You give up the mission and turn for home."


@sentence.register
def _stalled(event: party.Stalled, cast: Cast) -> str:
    return f"{cast.names[event.seat]} acts alone from now on."


@sentence.register
def _returned(event: party.Returned, cast: Cast) -> str:
    return f"{cast.names[event.seat]} is taking orders again."


@sentence.register
def _departed(event: party.Departed, cast: Cast) -> str:
    return f"{cast.names[event.seat]} leaves the party. A double stays to fight on."


@sentence.register
def _introduced(event: party.Introduced, cast: Cast) -> str:
    return event.line


@sentence.register
def _peril_opened(event: party.PerilOpened, cast: Cast) -> str:
    rule = HAZARDS[event.hazard].text
    return f"{cast.names[event.seat]} opens Peril {event.peril}, which pays more. {rule}"
