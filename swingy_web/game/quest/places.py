"""The party knows of these places, and one of them is its goal."""

from msgspec.structs import replace

from swingy_web.game.content.landmarks import LANDMARKS, TRUFFLE_BED
from swingy_web.game.core.grid import Cell, distance
from swingy_web.game.quest import prices
from swingy_web.game.quest.perils import TIGHT_LIPS
from swingy_web.game.quest.plots import LETTERS, RIVAL
from swingy_web.game.quest.second_ways import SECOND_WAYS
from swingy_web.game.quest.state import Quest, Realm, Site
from swingy_web.game.quest.view_types import Goal, Place


def known(realm: Realm, quest: Quest) -> tuple[Place, ...]:
    """These are the keys still to be taken, or else the Castle, and then the open landmarks."""
    places = [
        Place("key", realm.keeper_of(key), realm.lairs[key], key)
        for key in quest.missing
        if key in quest.rumours or key in quest.secrets or realm.lairs[key] in quest.seen
    ]
    places = [
        replace(it, terms=prices.terms(quest, SECOND_WAYS[it.id].price))
        if it.key in quest.secrets
        else it
        for it in places
    ]
    places += [] if quest.missing else [Place("dragon", "dragon", realm.zelba)]
    sites = (site for site in quest.open_sites(realm) if is_known(realm, quest, site))
    return *places, *(_landmark(realm, quest, site) for site in sites)


def is_known(realm: Realm, quest: Quest, site: Site) -> bool:
    """A key's rumour marks the landmark beside it, and the last key the one beside the Castle."""
    if site.landmark == TRUFFLE_BED.id:
        return site.beside in quest.secrets and site.beside in quest.missing
    if site.cell in quest.seen or not site.beside or realm.plot in (RIVAL.id, LETTERS.id):
        return True
    told = site.beside in quest.rumours or (site.beside == "castle" and not quest.missing)
    return told and not quest.party.under(TIGHT_LIPS)


def site_here(realm: Realm, quest: Quest) -> Site | None:
    here = (site for site in realm.sites if site.cell == quest.position)
    return next(
        (s for s in here if s in quest.open_sites(realm) and is_known(realm, quest, s)), None
    )


def headed(realm: Realm, quest: Quest, cell: Cell) -> Quest:
    """Travelling towards a known place makes it the goal, until it is reached."""
    is_place = any(place.cell == cell for place in known(realm, quest))
    return replace(quest, heading=cell) if is_place else quest


def goal(realm: Realm, quest: Quest, places: tuple[Place, ...]) -> Goal:
    """Left to itself, the party hears every rumour, and then makes for the nearest key."""
    chosen = next((place for place in places if place.cell == quest.heading), None)
    if chosen and chosen.task == "landmark":
        return Goal("landmark", chosen.cell, landmark=chosen.id)
    if not quest.missing:
        return Goal("dragon", realm.zelba)
    keys = [place for place in places if place.key]
    at_home = realm.terrain_at(quest.position) == "village"
    if not keys or (at_home and len(keys) < len(quest.missing)):
        return Goal("rumour", quest.position if at_home else realm.home)
    chosen = chosen or min(keys, key=lambda place: distance(place.cell, quest.position))
    return Goal("key", chosen.cell, chosen.key, realm.keepers.get(chosen.key or ""))


def _landmark(realm: Realm, quest: Quest, site: Site) -> Place:
    monster, stripped_at = quest.monster_at(site.cell), realm.stripped_at(site)
    return Place(
        "landmark",
        site.landmark,
        site.cell,
        terms=prices.terms(quest, LANDMARKS[site.landmark].price),
        guard=monster.kind if monster and monster.posted else None,
        hours=stripped_at and stripped_at - quest.moves,
    )
