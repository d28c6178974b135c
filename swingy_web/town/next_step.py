"""The Town always shows one thing that is worth doing next."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from swingy_web.accounts.sign_ins import Player
from swingy_web.coop import members
from swingy_web.daily import service as daily
from swingy_web.game.content.items import ITEMS, SLOTS, best_up_to
from swingy_web.game.kinds import KINDS
from swingy_web.missions import seats
from swingy_web.schemas.bounties import Bounty
from swingy_web.schemas.contests import Contest
from swingy_web.schemas.heroes import Hero
from swingy_web.schemas.town import Notice


class Step(NamedTuple):
    """`label` is the button's. It leads to the `endpoint`, with those `values`."""

    label: str
    why: str
    endpoint: str
    values: Mapping[str, Any] = {}


FIRST = Step("Create a hero", "Every story here begins with one.", "pages.title", {"start": ""})


def choose(
    player: Player,
    hero: Hero | None,
    notices: Sequence[Notice],
    bounties: Sequence[Bounty],
    contests: Sequence[Contest],
) -> Step:
    """A contest comes first, since its clock is running and it needs no hero."""
    for each in contests:
        if each.may_play:
            label = "Continue the contest" if each.mission else "To the contest"
            return Step(label, "The clock is running.", "contests.page", {"contest_id": each.id})
    return next(_steps(player, hero, notices, bounties)) if hero else FIRST


def _steps(
    player: Player, hero: Hero, notices: Sequence[Notice], bounties: Sequence[Bounty]
) -> Iterator[Step]:
    """The most pressing comes first. Nothing is looked up for those after it."""
    own = {"hero_id": hero.id}
    for notice in notices:
        if notice.topic == members.INVITED.id:
            yield Step("See the party", notice.text, "parties.page", {"party_id": notice.about})
    if hero.mission:
        why = "It waits just where you left it."
        yield Step("Continue the mission", why, "missions.screen", {"mission_id": hero.mission})
    if party_id := members.waiting_in(hero.id):
        why = "They have not set out yet."
        yield Step("Back to your party", why, "parties.page", {"party_id": party_id})
    if hero.talent_offer:
        why = "A pick is waiting, and it costs nothing."
        yield Step("Choose a talent", why, "heroes.sheet", own | {"_anchor": "talents"})
    if better := _better_gear(hero):
        yield Step("Visit the shop", f"You can afford the {better}.", "shop.counter", own)
    standings = seats.standings(hero.id)
    fewest = min(KINDS.values(), key=lambda kind: standings[kind.id].missions)
    there = own | {"_anchor": fewest.id}
    set_out = Step(fewest.billing.begin, fewest.billing.blurb, "heroes.sheet", there)
    if not standings[fewest.id].missions:
        yield set_out
    if player.name and not daily.has_tried(player.id):
        yield Step("Play the daily", "Your first try of the day is ranked.", "daily.today")
    for bounty in bounties:
        if bounty.kind and not bounty.paid:
            begin, there = KINDS[bounty.kind].billing.begin, own | {"_anchor": bounty.kind}
            yield Step(begin, f"There is a bounty: {bounty.text}.", "heroes.sheet", there)
    yield set_out


def _better_gear(hero: Hero) -> str | None:
    """This names a piece that beats all that the hero owns for its slot, and is within reach."""
    owned = [ITEMS[each] for each in hero.worn + hero.pack]
    for slot in SLOTS:
        had = max((item.level for item in owned if item.kind == slot), default=0)
        for item in reversed(best_up_to(hero.level, slot, count=2)):
            if item.level > had and item.price <= hero.gold:
                return item.name
    return None
