"""Between missions a bot wears its best things, sells the rest, shops and visits the smith."""

from collections.abc import Iterator

from swingy_web.game.content.catalog import ENTRIES
from swingy_web.game.content.items import ITEMS, SLOTS, Item, best_up_to
from swingy_web.game.content.properties import PROPERTIES
from swingy_web.game.core import shop, smith
from swingy_web.game.core.commands import Handle, Handling
from swingy_web.game.core.heroes import MOST_FLASKS, stats_of
from swingy_web.game.core.kit import RELIC_SLOTS, Kit, bonus

_USUAL_WORTH = sum(each.worth for each in PROPERTIES.values()) / len(PROPERTIES)


def run(kit: Kit, hero_class: str, level: int, seed: str) -> Kit:
    """Each trade is one that a player could make, by the shop's own rules."""
    while trade := next(_Errands(kit, hero_class, level).affordable(), None):
        kit = shop.deal(kit, level, "", trade, seed).kit
    return kit


def wishes(kit: Kit, hero_class: str, level: int) -> int:
    """This gives the price of all that the hero would buy next, if only they had the gold."""
    return sum(price for _, price in _Errands(kit, hero_class, level).purchases())


class _Errands:
    def __init__(self, kit: Kit, hero_class: str, level: int) -> None:
        self.kit, self.level, self.bare = kit, level, stats_of(hero_class, level)
        self.flask = best_up_to(level, "heal")[0]

    def affordable(self) -> Iterator[Handle]:
        yield from self._tidying()
        yield from (trade for trade, price in self.purchases() if price <= self.kit.gold)

    def purchases(self) -> Iterator[tuple[Handle, int]]:
        """Gear comes first, then flasks, and the smith takes what is left."""
        for slot in SLOTS:
            if self._is_better(item := best_up_to(self.level, slot)[0]):
                yield Handle(Handling.BUY, item.id), item.price
        if self.kit.pack.count(self.flask.id) < MOST_FLASKS // 2:
            yield Handle(Handling.BUY, self.flask.id), self.flask.price
        gear = (ITEMS[each] for each in self.kit.worn if ITEMS[each].is_gear)
        for item in sorted(gear, key=smith.tempering_price):
            if item.perk and ENTRIES[item.perk].worth < _USUAL_WORTH:
                yield Handle(Handling.REFORGE, item.id), smith.reforging_price(item)
            if self.level >= smith.next_tempering_at(item):
                yield Handle(Handling.TEMPER, item.id), smith.tempering_price(item)

    def _tidying(self) -> Iterator[Handle]:
        kit, packed = self.kit, [ITEMS[each] for each in self.kit.pack]
        relics = {it for it in (*kit.worn, *kit.pack) if ITEMS[it].kind == "relic"}
        useful = [it for it in relics if ENTRIES[it].worth > 0 and ITEMS[it].level <= self.level]
        best = sorted(useful, key=lambda it: (ENTRIES[it].worth, it))[-RELIC_SLOTS:]
        for item in packed:
            if item.is_gear and self._is_better(item):
                yield Handle(Handling.WEAR, item.id)
            elif item.id in best and item.id not in kit.relics:
                if len(kit.relics) < RELIC_SLOTS:
                    yield Handle(Handling.WEAR, item.id)
            elif item != self.flask or packed.count(item) > MOST_FLASKS:
                yield Handle(Handling.SELL, item.id)
        yield from (Handle(Handling.REMOVE, each) for each in kit.relics if each not in best)

    def _is_better(self, item: Item) -> bool:
        """A higher grade is better than a tempered piece, since it can be tempered too."""
        if item.level > self.level:
            return False
        if not (worn := self.kit.worn_as(item.kind)):
            return True
        plain = ITEMS[ITEMS[worn].base]
        return item.level > plain.level and bonus(item, self.bare) > bonus(plain, self.bare)
