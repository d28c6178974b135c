"""The Village has rumours, rest, a shop, hirelings and games. A player's heroes pay together."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.guardians import GUARDIANS
from swingy_web.game.content.items import ITEMS, best_up_to
from swingy_web.game.core import shop
from swingy_web.game.core.commands import Action, Command, Handle, Handling, Reroll
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import hirelings, purses, spoils, things
from swingy_web.game.core.party.state import MOST_MEMBERS
from swingy_web.game.quest import fortune, sites
from swingy_web.game.quest.commands import Guess
from swingy_web.game.quest.events import Drew, Guessed, Paid, Rested, Rumoured, Traded
from swingy_web.game.quest.perils import FULL_INN, NIGHTS, TIGHT_LIPS
from swingy_web.game.quest.plots import QUARANTINE
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.tales.shapes import Fate
from swingy_web.game.quest.view_types import Guessing, VillageView

MOST_PRIZES = 3
LOTTERY_PERCENT = 35
NEW_GAME = Guessing(1, 12, tries_left=3)
_REST_PERCENT, _HIRE_PERCENT, _STAKE_PERCENT = 25, 200, 20
_GOLD, _LESSON, _HEALTH = Fate("gold", 80), Fate("learn", 40), Fate("heal", 100)
_ERRANDS = Action.RUMOUR, Action.REST, Action.HIRE, Action.LOTTERY, Action.UNDO
(_CONTRACT,) = best_up_to(1, "hire")


def concerns(command: Command) -> bool:
    trades = isinstance(command, Handle) and command.how in (Handling.BUY, Handling.SELL)
    hires = things.effect_of(command) == "hire"
    return trades or hires or command in _ERRANDS or isinstance(command, Guess | Reroll)


def offers(realm: Realm, quest: Quest, seat: int) -> VillageView:
    """Rest costs more each time. A contract from the shop pays for a hireling."""
    party, custom, sale = quest.party, quest.custom, _latest_sale(quest)
    return VillageView(
        rest=fortune.gold_for(party, _REST_PERCENT * (custom.rests + 1)),
        hire=0 if things.uses(party, "hire") else fortune.gold_for(party, _HIRE_PERCENT),
        stake=0 if custom.guessing else fortune.gold_for(party, _STAKE_PERCENT),
        ticket=fortune.gold_for(party, _STAKE_PERCENT),
        prizes=MOST_PRIZES - custom.prizes,
        lottery_percent=LOTTERY_PERCENT,
        guessing=custom.guessing or NEW_GAME,
        wares=tuple(each.id for each in shop.wares(party.members[seat].level) if each != _CONTRACT),
        purse=purses.gold(party),
        prize_gold=spoils.worth_to(party, fortune.gold_for(party, _GOLD.amount)),
        prize_experience=fortune.lesson(party.members[seat], _LESSON.amount),
        sold=sale.item if sale else None,
        sold_by=sale.seat if sale else 0,
        shelves=_shelves(quest),
        nights=_nights(realm, quest),
    )


def shelved(realm: Realm, quest: Quest) -> Quest:
    """The shop notes its rows before anything is done, so that a thing that goes leaves its row."""
    if realm.terrain_at(quest.position) != "village":
        return quest
    return replace(quest, custom=replace(quest.custom, shelves=_shelves(quest)))


def left(quest: Quest) -> Quest:
    return replace(quest, custom=replace(quest.custom, shelves=()))


def legal(quest: Quest, prices: VillageView) -> list[Command]:
    party, gold, sale = quest.party, prices.purse, _latest_sale(quest)
    able = {
        Action.RUMOUR: bool(_unheard(quest)),
        Action.REST: _is_weary(quest) and prices.rest <= gold and prices.nights != 0,
        Action.HIRE: len(party.members) < MOST_MEMBERS and prices.hire <= gold,
        Action.LOTTERY: prices.prizes > 0 and prices.ticket <= gold,
    }
    commands: list[Command] = [action for action, can in able.items() if can]
    commands += map(Reroll, hirelings.rerollable(party))
    if prices.prizes and prices.stake <= gold:
        commands += map(Guess, range(prices.guessing.low, prices.guessing.high + 1))
    if party.members[purses.buyer(party)].kit.has_room:
        commands += [Handle(Handling.BUY, it) for it in prices.wares if ITEMS[it].price <= gold]
    if sale and ITEMS[sale.item].resale <= gold and party.members[sale.seat].kit.has_room:
        commands.append(Action.UNDO)
    return commands + [Handle(Handling.SELL, item) for item in things.carried(party)]


def visit(realm: Realm, quest: Quest, seat: int, command: Command, dice: Dice) -> Outcome[Quest]:
    if realm.terrain_at(quest.position) != "village":
        raise BadInput("That can only be done in the Village.")
    prices = offers(realm, quest, seat)
    if command is Action.RUMOUR:
        return _rumour(realm, quest, dice)
    if command is Action.REST:
        return _rest(quest, seat, prices)
    if command is Action.HIRE or things.effect_of(command) == "hire":
        return _hire(quest, seat, prices.hire, dice)
    if isinstance(command, Reroll):
        return hirelings.reroll(quest.party, command.member, dice).within(quest)
    if isinstance(command, Handle):
        return _buy(quest, seat, command) if command.how is Handling.BUY else _sell(quest, command)
    if command is Action.UNDO:
        return _undo(quest)
    if not prices.prizes:
        raise BadInput("The games have paid three times, and the stalls have closed in a hurry.")
    if isinstance(command, Guess):
        return _guess(realm, quest, seat, command.number, prices, dice)
    return _lottery(realm, quest, seat, prices.ticket, dice)


def _shelves(quest: Quest) -> tuple[tuple[str, ...], ...]:
    listed = dict(enumerate(quest.custom.shelves))
    return tuple(
        shop.shelf(listed.get(seat, ()), member.kit.pack, member.kit.worn)
        for seat, member in enumerate(quest.party.members)
        if not member.hireling
    )


def _latest_sale(quest: Quest) -> purses.Sale | None:
    return next((sale for sale in quest.custom.sales if sale.seat in quest.party.at_hand), None)


def _unheard(quest: Quest) -> list[str]:
    return [key for key in quest.missing if key not in quest.rumours]


def _nights(realm: Realm, quest: Quest) -> int | None:
    if realm.plot == QUARANTINE.id:
        return 0
    return NIGHTS - quest.custom.rests if quest.party.under(FULL_INN) else None


def _is_weary(quest: Quest) -> bool:
    return any(each.wounds or each.mana_spent or each.flasks_drunk for each in quest.party.members)


def _rumour(realm: Realm, quest: Quest, dice: Dice) -> Outcome[Quest]:
    """Each marks a key and the landmark beside it, and one of the three tells a second way."""
    if not _unheard(quest):
        raise BadInput("You have heard all that the Village knows, and a good deal more.")
    key = _unheard(quest)[0]
    keeper = realm.keeper_of(key)
    number = dice.of(f"rumour {key}").below(len(GUARDIANS[keeper].rumours))
    heard = Rumoured(key, number, quest.position, realm.lairs[key], keeper)
    outcome = Outcome(replace(quest, rumours=(*quest.rumours, key)), [heard])
    if quest.party.under(TIGHT_LIPS):
        return outcome
    if key == dice.of("gossip").pick(KEYS):
        outcome += sites.teach(realm, outcome.state, key)
    return outcome


def _rest(quest: Quest, seat: int, prices: VillageView) -> Outcome[Quest]:
    if prices.nights == 0:
        raise BadInput("The inn has no bed for you.")
    if not _is_weary(quest):
        raise BadInput("Nobody needs a rest yet.")
    party = purses.pay(quest.party, seat, prices.rest)
    members = tuple(replace(each, wounds=0, mana_spent=0, flasks_drunk=0) for each in party.members)
    custom = replace(quest.custom, rests=quest.custom.rests + 1)
    rested = replace(quest, party=replace(party, members=members), custom=custom)
    return Outcome(rested, [Rested(prices.rest)])


def _hire(quest: Quest, seat: int, price: int, dice: Dice) -> Outcome[Quest]:
    party = quest.party
    if len(party.members) >= MOST_MEMBERS:
        raise BadInput(f"A party is at most {MOST_MEMBERS}.")
    if price:
        paid = Outcome(purses.pay(party, seat, price), [Paid(seat, price)])
    else:
        paid = things.spend(party, _CONTRACT)
    return (paid + hirelings.roll(paid.state, len(party.members), dice)).within(quest)


def _buy(quest: Quest, seat: int, command: Handle) -> Outcome[Quest]:
    party, item = quest.party, ITEMS[command.item or ""]
    shop.check_offered(item, party.members[seat].level)
    buyer = purses.buyer(party, command.member)
    bought = Traded(buyer, item.id, "buy", item.price)
    return Outcome(purses.buy(party, buyer, item), [bought]).within(quest)


def _sell(quest: Quest, command: Handle) -> Outcome[Quest]:
    item = ITEMS[command.item or ""]
    party, sale = purses.sell(quest.party, things.owner(quest.party, item, command.member), item)
    sold = Traded(sale.seat, item.id, "sell", item.resale)
    return Outcome(party, [sold]).within(_with_latest(quest, sale))


def _undo(quest: Quest) -> Outcome[Quest]:
    if not (sale := _latest_sale(quest)):
        raise BadInput(shop.NOTHING_TO_UNDO)
    undone = Traded(sale.seat, sale.item, "undo", ITEMS[sale.item].resale)
    return Outcome(purses.buy_back(quest.party, sale), [undone]).within(_with_latest(quest))


def _with_latest(quest: Quest, *sales: purses.Sale) -> Quest:
    others = (sale for sale in quest.custom.sales if sale.seat not in quest.party.at_hand)
    return replace(quest, custom=replace(quest.custom, sales=(*others, *sales)))


def _lottery(realm: Realm, quest: Quest, seat: int, price: int, dice: Dice) -> Outcome[Quest]:
    dice = dice.of("lottery", quest.custom.tickets)
    custom = replace(quest.custom, tickets=quest.custom.tickets + 1)
    quest = replace(quest, party=purses.pay(quest.party, seat, price), custom=custom)
    if dice.chance(LOTTERY_PERCENT):
        return _prize(realm, quest, seat, dice).preceded_by(Drew(won=True))
    return Outcome(quest, [Drew(won=False)])


def _guess(
    realm: Realm, quest: Quest, seat: int, number: int, prices: VillageView, dice: Dice
) -> Outcome[Quest]:
    game, dice = prices.guessing, dice.of("number", quest.custom.numbers)
    if not game.low <= number <= game.high:
        raise BadInput(f"The number is from {game.low} to {game.high}.")
    secret = dice.between(NEW_GAME.low, NEW_GAME.high)
    low, high = (number + 1, game.high) if secret > number else (game.low, number - 1)
    tries_left = 0 if number == secret else game.tries_left - 1
    custom = replace(
        quest.custom,
        guessing=Guessing(low, high, tries_left) if tries_left else None,
        numbers=quest.custom.numbers + (not tries_left),
    )
    quest = replace(quest, party=purses.pay(quest.party, seat, prices.stake), custom=custom)
    if number == secret:
        return _prize(realm, quest, seat, dice).preceded_by(Guessed(number, "right", 0))
    return Outcome(quest, [Guessed(number, "higher" if secret > number else "lower", tries_left)])


def _prize(realm: Realm, quest: Quest, seat: int, dice: Dice) -> Outcome[Quest]:
    """A prize is gold, experience or, for a party that is hurt, health."""
    hurt = any(member.wounds for member in quest.party.members)
    prize = dice.pick([_GOLD, _LESSON, _HEALTH] if hurt else [_GOLD, _LESSON])
    quest = replace(quest, custom=replace(quest.custom, prizes=quest.custom.prizes + 1))
    return fortune.befall(realm, quest, seat, prize, dice)
