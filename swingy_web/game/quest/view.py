"""This builds the view of a Quest that one of its seats sees."""

from msgspec.structs import replace

from swingy_web.game.battle.state import Enemy, line_up
from swingy_web.game.battle.strength import rating_for
from swingy_web.game.battle.view import battle_view, fighter_view
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.commands import Action, Command
from swingy_web.game.core.grid import Area, Cell
from swingy_web.game.core.party import boons, spoils, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.party.view import party_view
from swingy_web.game.core.sight import WINDOW, fogged, in_sight, within
from swingy_web.game.core.views.land import CHEST, MapView, Thing
from swingy_web.game.quest import bands, dilemmas, fighting, places, village, walking
from swingy_web.game.quest.commands import Parley, Visit
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.view_types import KEY, ZELBA, Meeting, Place, QuestMissionView, QuestView


def view(realm: Realm, quest: Quest, seat: int) -> QuestMissionView:
    return _view_of(realm, quest, seat, realm.area.window(quest.position, WINDOW))


def chart(realm: Realm, quest: Quest, seat: int) -> QuestMissionView:
    return _view_of(realm, quest, seat, realm.area)


def _view_of(realm: Realm, quest: Quest, seat: int, area: Area) -> QuestMissionView:
    known, wedding = places.known(realm, quest), realm.wedding_at
    card = QuestView(
        terrain=realm.terrain_at(quest.position),
        description=quest.description,
        keys=quest.keys,
        goal=places.goal(realm, quest, known),
        home=realm.home,
        zelba=realm.zelba,
        plot=realm.plot,
        hours=wedding and max(0, wedding - quest.moves),
        places=() if quest.battle else known,
        visited=quest.visited,
        spared=quest.spared,
        boons_waiting=len(quest.keys) - quest.keys_opened + quest.boons_owed,
    )
    battle, commands = None, list[Command]()
    if quest.status == "playing":
        if quest.battle:
            battle, commands = battle_view(quest.party, quest.battle)
        else:
            card, commands = _on_the_map(realm, quest, seat, card)
        commands = [*commands, Action.ABANDON]
    shared = party_view(quest.party, seat, quest.status, commands)
    tally = shared.tally if realm.ranked else replace(shared.tally, ranked=False)
    land = _map(realm, quest, area, known)
    return shared.extended(QuestMissionView, tally=tally, map=land, battle=battle, quest=card)


def _on_the_map(
    realm: Realm, quest: Quest, seat: int, card: QuestView
) -> tuple[QuestView, list[Command]]:
    party, here = quest.party, card.place_at(quest.position)
    commands: list[Command] = [*boons.legal(party)]
    can_deal = bool(here and here.terms and here.terms.met)
    if band := bands.facing(realm, quest):
        guardian = quest.guardians(realm).get(quest.position)
        card = replace(card, meeting=_meeting(quest, seat, band, guardian))
        commands += [Parley()] if guardian and can_deal else []
        commands += [Action.FIGHT, Action.AUTO, Action.FLEE, *things.uses(party, "smoke")]
    elif quest.dilemma:
        dilemma, answers = dilemmas.view(quest, seat)
        card = replace(card, dilemma=dilemma)
        commands += answers
    else:
        commands += walking.open_ways(realm, quest)
        commands += [Visit()] if can_deal else []
        commands += [] if walking.why_no_hunt(realm, quest) else [Action.HUNT]
        if card.terrain == "village":
            prices = village.offers(realm, quest, seat)
            card = replace(card, village=prices)
            commands += village.legal(quest, prices)
    return card, [*commands, *things.uses(party, "reveal"), *things.legal(party)]


def _meeting(quest: Quest, seat: int, band: tuple[Enemy, ...], guardian: str | None) -> Meeting:
    party = quest.party
    villains = tuple(map(fighter_view, line_up((), band, hazards=party.hazards).fighters))
    experience = sum(spoils.experience_from(party, seat, each.foe) for each in band)
    rating = rating_for(party, band)
    return Meeting(villains, rating, experience, fighting.flee_percent(quest), guardian)


def _map(realm: Realm, quest: Quest, area: Area, known: tuple[Place, ...]) -> MapView:
    left, top, width, _ = area
    rows = (
        fogged(realm.rows[y][left : left + width], seen)
        for y, seen in enumerate(quest.seen.rows(area), top)
    )
    return MapView(
        width=realm.area.width,
        height=realm.area.height,
        hero=quest.position,
        previous=quest.previous,
        origin=(left, top),
        rows=tuple(rows),
        things=(*_things(realm, quest, area, known), Thing(*realm.zelba, ZELBA, "Z")),
        threats=(),
        trail=tuple(within(quest.trodden.rows(area), area)),
        walled=True,
    )


def _things(realm: Realm, quest: Quest, area: Area, known: tuple[Place, ...]) -> list[Thing]:
    """What stays put is remembered. A roaming monster shows only while it is in sight."""
    eye, seen = quest.position, quest.seen
    cells = [it.cell for it in quest.monsters if not it.posted and in_sight(eye, it.cell)]
    staying = [*(it.cell for it in quest.monsters if it.posted), *quest.guardians(realm)]
    cells += [cell for cell in staying if area.holds(cell) and cell in seen]
    found = [_villain(cell, bands.at(realm, quest, cell), quest.party) for cell in cells]
    chests = (cell for cell in realm.chests if area.holds(cell) and cell in seen)
    found += [Thing(*cell, CHEST, "$") for cell in chests if cell not in quest.storied]
    near = [place for place in known if area.holds(place.cell)]
    found += [Thing(*it.cell, it.id, "!") for it in near if it.task == "landmark"]
    return found + [Thing(*it.cell, KEY, "&") for it in near if it.key]


def _villain(cell: Cell, band: tuple[Enemy, ...], party: Party) -> Thing:
    foe = band[0].foe
    return Thing(*cell, foe.kind, VILLAINS[foe.kind].letter, foe.rank, rating_for(party, band))
