"""The village shop, and a hero's things between missions."""

from swingy_web.console.client import Client
from swingy_web.console.connection import Refused
from swingy_web.console.drawing import party
from swingy_web.console.replies.roster import Shop
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.replies.things import Item

_SLOTS = ("weapon", "armor", "helm")
_DONE = {"buy": "Bought", "sell": "Sold", "wear": "Now worn", "remove": "Put in the pack"}


def visit(client: Client, terminal: Terminal, hero_id: int) -> None:
    shop, last = client.shop(hero_id), ""
    while True:
        deals = _deals(shop)
        # Back comes first, so that a stray Enter trades nothing.
        options = [Option(BACK, "Back"), *(_option(shop, *deal) for deal in deals)]
        about = f"{shop.hero.name} has {shop.hero.gold:,} gold. {party.stats(shop.hero)}."
        if not (chosen := terminal.choose(Menu("The village shop", options, about, last))):
            return
        (how, item), last = deals[chosen - 1], options[chosen].word
        try:
            shop = client.trade(shop.hero, f"{how} {item.id}")
            terminal.say(f"{_DONE[how]}: {item.name}.")
        except Refused as refusal:
            if refusal.status not in (409, 422):
                raise
            terminal.say(str(refusal))
            shop = client.shop(hero_id)


def _deals(shop: Shop) -> list[tuple[str, Item]]:
    pack = list({item.id: item for item in shop.pack}.values())
    return [
        *(("buy", item) for item in shop.wares),
        *(("wear", item) for item in pack if item.kind in _SLOTS),
        *(("remove", item) for item in shop.worn),
        *(("sell", item) for item in pack),
    ]


def _option(shop: Shop, how: str, item: Item) -> Option:
    price = {"buy": f"{item.price:,} gold. ", "sell": f"{item.resale:,} gold. "}.get(how, "")
    worn = (each for each in shop.worn if each.kind == item.kind and how != "remove")
    more = [f"Worn now: {each.name}, {each.text}." for each in worn]
    if count := shop.hero.pack.count(item.id):
        more.append(f"In the pack: {count}.")
    label = f"{how.capitalize()} {item.name}"
    return Option(label, label, price + item.text, " ".join(more))
