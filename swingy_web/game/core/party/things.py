"""Things are worn, kept, left, dropped and drunk by these rules, on any kind of mission."""

from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.items import ITEMS, Effect, Item, best_up_to
from swingy_web.game.core.commands import Action, Command, Handle, Handling
from swingy_web.game.core.events.party import Found, Handled, Used
from swingy_web.game.core.heroes import MOST_FLASKS, Member, stats_of
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party.state import Offer, Party

_WEAR_OFFER = Handle(Handling.WEAR)


def concerns(command: Command) -> bool:
    return command in (Action.KEEP, Action.LEAVE) or isinstance(command, Handle)


def effect_of(command: Command) -> str | None:
    """This gives the effect of the consumable that a command would use."""
    if isinstance(command, Handle) and command.how is Handling.USE and command.item:
        return ITEMS[command.item].kind
    return None


@lru_cache(maxsize=256)
def uses(party: Party, *effects: Effect) -> tuple[Command, ...]:
    """These commands use what a kind has its own rule for: smoke, scrolls or contracts."""
    usable = (item for item in carried(party) if ITEMS[item].kind in effects)
    return tuple(Handle(Handling.USE, item) for item in usable)


@lru_cache(maxsize=256)
def legal(party: Party) -> tuple[Command, ...]:
    """Each command is tried. A party seldom changes between steps, so the answer is kept."""
    tries: list[Command] = [_WEAR_OFFER, Action.KEEP, Action.LEAVE] if party.offer else []
    for item in carried(party):
        if ITEMS[item].is_wearable:
            tries.append(Handle(Handling.WEAR, item))
        elif ITEMS[item].kind in ("heal", "mana"):
            tries.append(Handle(Handling.USE, item))
    relics = (relic for hero in party.at_hand.values() for relic in hero.kit.relics)
    tries += [Handle(Handling.REMOVE, relic) for relic in dict.fromkeys(relics)]
    drops: list[Command] = [Handle(Handling.DROP, item) for item in carried(party)]
    return *(command for command in tries if _works(party, command)), *drops


def handle(party: Party, command: Command) -> Outcome[Party]:
    if not (isinstance(command, Handle) and command.item):
        if party.offer is None:
            raise BadInput("Nothing has just been found. To wear something from the pack, name it.")
        return _answer_offer(party, party.offer, command)
    item = ITEMS[command.item]
    if command.how is Handling.USE:
        return drink(party, item, command.member)
    if command.how is Handling.REMOVE and item.kind == "relic":
        return _take_off(party, item, command.member)
    if command.how not in (Handling.WEAR, Handling.DROP):
        raise BadInput("That is for the village shop, between missions.")
    seat = owner(party, item, command.member)
    hero = party.members[seat]
    if command.how is Handling.WEAR:
        party = _rekitted(party, seat, hero.kit.wear(item.id, hero.level))
        return Outcome(party, [Handled(seat, item.id, "wear")])
    party = _rekitted(party, seat, hero.kit.remove(item.id))
    return Outcome(party, [Handled(seat, item.id, "drop")])


def _take_off(party: Party, relic: Item, number: int | None) -> Outcome[Party]:
    """A relic can come off on a mission, to make room for another or to be rid of its price."""
    for seat, hero in party.at_hand.items():
        if relic.id in hero.kit.worn and number in (None, seat + 1):
            party = _rekitted(party, seat, hero.kit.take_off(relic.id))
            return Outcome(party, [Handled(seat, relic.id, "keep")])
    raise BadInput(f"The {relic.name} is not being worn.")


def receive(party: Party, seat: int, item: Item) -> Outcome[Party]:
    """A find goes into the pack, unless it is worth wearing or the pack is full."""
    hero, found = party.members[seat], Found(seat, item.id)
    bare = stats_of(hero.hero_class, hero.level)
    if not hero.kit.has_room or hero.kit.is_worth_wearing(item, hero.level, bare):
        return Outcome(replace(party, offers=(*party.offers, Offer(seat, item.id))), [found])
    party = _rekitted(party, seat, hero.kit.add(item.id, found=True))
    return Outcome(party, [found, Handled(seat, item.id, "keep")])


def move_on(party: Party) -> Outcome[Party]:
    """Drops that were not answered are kept, as far as there is room."""
    outcome = Outcome(party, [])
    for offer in party.offers:
        has_room = outcome.state.members[offer.seat].kit.has_room
        outcome += _answer_offer(outcome.state, offer, Action.KEEP if has_room else Action.LEAVE)
    return outcome


def spend(party: Party, item: Item, number: int | None = None) -> Outcome[Party]:
    seat = owner(party, item, number)
    party = _rekitted(party, seat, party.members[seat].kit.remove(item.id))
    return Outcome(party, [Used(seat, item.id)])


def drink(party: Party, item: Item, number: int | None) -> Outcome[Party]:
    """A flask of the acting player's goes to one member, or else to whoever needs it most.

    It comes from the drinker's own pack if there is one in it.
    """
    if item.kind not in ("heal", "mana"):
        why = "is for wearing" if item.is_wearable else "is no use here"
        raise BadInput(f"The {item.name} {why}.")
    owner(party, item)  # That there is none comes before any other refusal.

    def need(member: Member) -> int:
        if item.kind == "mana":
            return member.mana_spent
        return member.wounds if member.flasks_drunk < MOST_FLASKS else 0

    standing = {seat: each for seat, each in enumerate(party.members) if each.hit_points}
    seat = max(standing, key=lambda each: need(standing[each])) if number is None else number - 1
    if seat not in standing:
        raise BadInput("Nobody of that number is standing in the party.")
    amount = min(_strength(item, standing[seat]), need(standing[seat]))
    if not amount and item.kind == "heal" and _has_had_enough(standing, number):
        raise BadInput(f"Nobody can drink more than {MOST_FLASKS} healing flasks without a rest.")
    if not amount:
        raise BadInput(f"The {item.name} would be wasted now.")
    has_own = seat in party.at_hand and item.id in standing[seat].kit.pack
    party = spend(party, item, seat + 1 if has_own else None).state
    gift = (amount, 0) if item.kind == "heal" else (0, amount)
    drunk = standing[seat].flasks_drunk + (item.kind == "heal")
    drinker = replace(party.members[seat].restored(*gift), flasks_drunk=drunk)
    return Outcome(party.with_member(seat, drinker), [Used(seat, item.id, amount)])


def _strength(flask: Item, drinker: Member) -> int:
    """A borrowed level brings its flasks too, since a hero's own would hardly be felt."""
    lent = best_up_to(drinker.borrowed, "heal") if flask.kind == "heal" else []
    return max(each.amount for each in (flask, *lent))


def _has_had_enough(standing: dict[int, Member], number: int | None) -> bool:
    meant = (each for seat, each in standing.items() if number in (None, seat + 1))
    return any(each.wounds and each.flasks_drunk >= MOST_FLASKS for each in meant)


def _answer_offer(party: Party, offer: Offer, command: Command) -> Outcome[Party]:
    seat, item, at = offer.seat, offer.item, party.offers.index(offer)
    hero = party.members[seat]
    party = replace(party, offers=party.offers[:at] + party.offers[at + 1 :])
    if command is Action.LEAVE:
        return Outcome(party, [Handled(seat, item, "leave")])
    if command is Action.KEEP:
        kit = hero.kit.add(item, found=True)
        return Outcome(_rekitted(party, seat, kit), [Handled(seat, item, "keep")])
    kit = hero.kit.add_and_wear(item, hero.level, found=True)
    return Outcome(_rekitted(party, seat, kit), [Handled(seat, item, "wear")])


def _rekitted(party: Party, seat: int, kit: Kit) -> Party:
    before = party.members[seat]
    after = replace(before, kit=kit)
    if after.hit_points <= 0 < before.hit_points:
        raise BadInput("The hero is too badly hurt to change to a weaker helm.")
    return party.with_member(seat, after)


def owner(party: Party, item: Item, number: int | None = None) -> int:
    for seat, hero in party.at_hand.items():
        if item.id in hero.kit.pack and number in (None, seat + 1):
            return seat
    raise BadInput(f"There is no {item.name} in the pack.")


def carried(party: Party) -> list[str]:
    return list(dict.fromkeys(item for hero in party.at_hand.values() for item in hero.kit.pack))


def _works(party: Party, command: Command) -> bool:
    with suppress(BadInput):
        return bool(handle(party, command))
    return False
