"""A hero who steps on a shrine, a chest, a vault or an altar meets these rules."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS, SLOTS, best_up_to
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.land import Opened, Prayed
from swingy_web.game.core.grid import neighbours
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import boons, spoils
from swingy_web.game.core.party.state import Party
from swingy_web.game.escape import blessings
from swingy_web.game.escape.blessings import FALSE_BOTTOM, holds
from swingy_web.game.escape.board import ALTAR, VAULT, Board, Site
from swingy_web.game.escape.events import Knelt, Rattled, Sacrificed, Unsealed
from swingy_web.game.escape.perils import LOW_WATER
from swingy_web.game.escape.state import SEAT, Escape
from swingy_web.game.escape.view_types import Price

_VAULT_GOLD_PERCENT = 90, 130
_VAULT_RELIC_PERCENT = 15
_PRICE_PERCENT: dict[Price, int] = {"blood": 20, "gold": 30, "mana": 50}


def visit(board: Board, escape: Escape, dice: Dice) -> Outcome[Escape]:
    """This brings no event where there is nothing, or nothing left."""
    cell = escape.position
    if not board.things[board.index(cell)] or cell in escape.cleared:
        return Outcome(escape, [])
    if board.has_shrine(cell):
        return _pray(escape)
    site, dealt = board.site_at(cell), dict(board.hoards).get(cell)
    dice = Dice(dealt) if dealt else dice.of(site.kind if site else "chest", board.index(cell))
    if not site:
        return _open_chest(board, escape, dice)
    if site.kind == ALTAR:
        return _kneel(board, escape, site, dice)
    if escape.is_shut(site):
        return Outcome(escape, [Rattled(site.kind)])
    found = _loot_vault(escape, site, dice) if site.kind == VAULT else Outcome(escape.party, [])
    return found.preceded_by(Unsealed(site.kind, site.ref)).within(escape.clearing(cell))


def find_gear(party: Party, level: int, dice: Dice) -> Outcome[Party]:
    """It is for a slot in which the hero could do better, if there is one."""
    worn = {ITEMS[item].kind: ITEMS[item].level for item in party.members[SEAT].kit.worn}
    lacking = [it for it in SLOTS if worn.get(it, 0) < best_up_to(level, it)[-1].level]
    return spoils.drop(party, level, dice, dict.fromkeys(lacking or SLOTS, 1))


def price_of(price: Price, hero: Member) -> int:
    """Gold is paid from what was found, since a mission never costs what was brought."""
    whole = {
        "blood": hero.stats.hit_points,
        "gold": hero.kit.found_gold,
        "mana": CLASSES[hero.hero_class].mana,
    }[price]
    return max(1, whole * _PRICE_PERCENT[price] // 100)


def can_pay(price: Price, hero: Member) -> bool:
    has = {"blood": hero.hit_points - 1, "gold": hero.kit.found_gold, "mana": hero.mana}[price]
    return price_of(price, hero) <= has


def take_boon(board: Board, escape: Escape, number: int) -> Outcome[Escape]:
    taken = boons.take(escape.party, number)
    site, hero = board.site_at(escape.position), escape.hero
    assert site and site.price
    if not can_pay(site.price, hero):
        raise BadInput("You cannot pay the altar's price.")
    amount = price_of(site.price, hero)
    if site.price == "blood":
        hero = replace(hero, wounds=hero.wounds + amount)
    elif site.price == "mana":
        hero = replace(hero, mana_spent=hero.mana_spent + amount)
    else:
        hero = replace(hero, kit=hero.kit.spend(amount))
    paid = taken.preceded_by(Sacrificed(site.price, amount)).within(escape.clearing(site.cell))
    return Outcome(paid.state.with_hero(hero), paid.events)


def _pray(escape: Escape) -> Outcome[Escape]:
    """A shrine heals fully, once. It keeps its power while there is nothing to heal."""
    healed = escape.hero.wounds
    if escape.party.under(LOW_WATER):
        healed -= healed // 2
    if healed:
        hero = escape.hero.restored(healed).thirsty_again()
        escape = escape.clearing(escape.position).with_hero(hero)
    return Outcome(escape, [Prayed(SEAT, healed)])


def _open_chest(board: Board, escape: Escape, dice: Dice) -> Outcome[Escape]:
    """It always holds gold and a thing, both by the strength of its strongest guard."""
    guards = filter(None, map(board.foe_at, neighbours(escape.position)))
    guard = max(guards, key=lambda foe: foe.level)
    found = _hoard(escape, guard.stats.hit_points * dice.between(40, 80) // 100)
    found += spoils.drop(found.state, guard.level + 1, dice)
    return found.preceded_by(Opened()).within(escape.clearing(escape.position))


def _loot_vault(escape: Escape, site: Site, dice: Dice) -> Outcome[Party]:
    """It always holds gold, and a relic or gear from a little above the hero's level."""
    assert site.guard and site.guard.stats
    found = _hoard(escape, site.guard.stats.hit_points * dice.between(*_VAULT_GOLD_PERCENT) // 100)
    relic = spoils.drop_relic(found.state, dice)
    if relic.events and dice.chance(_VAULT_RELIC_PERCENT):
        return found + relic
    return found + find_gear(found.state, escape.hero.level + 2, dice)


def _hoard(escape: Escape, gold: int) -> Outcome[Party]:
    gold *= 2 if holds(escape, FALSE_BOTTOM) else 1
    return spoils.share_gold(escape.party, escape.party.enriched(gold))


def _kneel(board: Board, escape: Escape, site: Site, dice: Dice) -> Outcome[Escape]:
    """The dice are the altar's own, so stepping off and on again brings the same three."""
    assert site.price
    knelt = Knelt(site.price, price_of(site.price, escape.hero))
    if not escape.party.beaten:
        return Outcome(escape, [replace(knelt, refusal="unproven")])
    if not can_pay(site.price, escape.hero):
        return Outcome(escape, [replace(knelt, refusal="poor")])
    offered = boons.offer(escape.party, blessings.of_use(board, escape), dice)
    return offered.preceded_by(knelt).within(escape)
