"""This builds the part of a view that every kind of mission shares."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from swingy_web.game.content.catalog import BOONS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS
from swingy_web.game.core.commands import Command
from swingy_web.game.core.heroes import Member, next_level_at, stats_of
from swingy_web.game.core.kit import bonus
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views import Status, View
from swingy_web.game.core.views.party import Loot, MemberView, OfferedBoon, Portion, Tally


def party_view(party: Party, seat: int, status: Status, commands: Iterable[Command]) -> View:
    """A kind of mission adds its own parts to this."""
    members, tally, loot = _parts(party, seat, status)
    words = tuple(map(str, commands))
    return View(
        status=status, commands=words, party=members, tally=tally, loot=loot, boons=party.boons,
        offer=_offer(party) if party.boon_offer and status == "playing" else None,
        peril=party.peril, hazards=party.hazards,
    )  # fmt: skip


def _offer(party: Party) -> tuple[OfferedBoon, ...]:
    return tuple(OfferedBoon(it, BOONS[it].name, BOONS[it].text) for it in party.boon_offer)


@lru_cache(maxsize=256)
def _parts(
    party: Party, seat: int, status: Status
) -> tuple[tuple[MemberView, ...], Tally, Loot | None]:
    hero, forfeit = party.members[seat], is_forfeit(status)
    own = [share_of(each) for each in party.members if each.player == hero.player]
    tally = Tally(party.beaten, 0, 0, party.score).having(share_of(hero), own, forfeit=forfeit)
    members = tuple(_member(each, keeps_finds=not forfeit) for each in party.members)
    return members, tally, None if forfeit else _loot(party)


def is_forfeit(status: Status) -> bool:
    return status in ("lost", "abandoned")


def share_of(member: Member) -> Portion:
    kit = member.kit
    refund = kit.without_finds(member.level).gold + kit.found_gold - kit.gold if kit.finds else 0
    return Portion(member.earned, member.bonus, kit.found_gold, kit.finds, refund)


def _member(member: Member, *, keeps_finds: bool = True) -> MemberView:
    level, hero_class, hireling = member.level, CLASSES[member.hero_class], member.hireling
    kit = member.kit if keeps_finds else member.kit.without_finds(level)
    attack, defense, hit_points = replace(member, kit=kit).stats
    return MemberView(
        hero_class.id, level, member.experience, next_level_at(level),
        attack, defense, min(member.hit_points, hit_points), hit_points,
        member.mana, hero_class.mana, hero_class.speed, kit.gold, kit.worn, kit.pack,
        hireling.name if hireling else None, hireling.rerolls if hireling else 0, member.away,
        member.flasks_drunk, member.build, member.fighting_level if member.borrowed else 0,
    )  # fmt: skip


def _loot(party: Party) -> Loot | None:
    if (offer := party.offer) is None:
        return None
    seat, item = offer.seat, ITEMS[offer.item]
    if not item.is_gear:
        return Loot(seat, item.id, item.amount, None, 0)
    hero = party.members[seat]
    # Gear that the hero is too low for is shown as it will be when they can wear it.
    bare = stats_of(hero.hero_class, max(hero.level, item.level))
    worn = hero.kit.worn_as(item.kind)
    return Loot(seat, item.id, bonus(item, bare), worn, bonus(ITEMS[worn], bare) if worn else 0)
