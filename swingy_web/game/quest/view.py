"""This builds the view of a Quest that one of its seats sees."""

from msgspec.structs import replace

from swingy_web.game.battle.state import Enemy, line_up
from swingy_web.game.battle.turns import FLEE_PERCENT
from swingy_web.game.battle.view import battle_view, fighter_view
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.commands import Action, Command
from swingy_web.game.core.grid import Area, Cell, distance
from swingy_web.game.core.heroes import experience_for
from swingy_web.game.core.party import things
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.party.view import party_view
from swingy_web.game.core.sight import WINDOW, fogged, in_sight, within
from swingy_web.game.core.views.land import CHEST, MapView, Thing
from swingy_web.game.quest import bands, dilemmas, village, walking
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.view_types import KEY, ZELBA, Goal, Meeting, QuestMissionView, QuestView


def view(realm: Realm, quest: Quest, seat: int) -> QuestMissionView:
    return _view_of(realm, quest, seat, realm.area.window(quest.position, WINDOW))


def chart(realm: Realm, quest: Quest, seat: int) -> QuestMissionView:
    return _view_of(realm, quest, seat, realm.area)


def _view_of(realm: Realm, quest: Quest, seat: int, area: Area) -> QuestMissionView:
    terrain, goal = realm.terrain_at(quest.position), _goal(realm, quest)
    card = QuestView(terrain, quest.description, quest.keys, goal, realm.home, realm.zelba)
    battle, commands = None, list[Command]()
    if quest.status == "playing":
        if quest.battle:
            battle, commands = battle_view(quest.party, quest.battle)
        else:
            card, commands = _on_the_map(realm, quest, seat, card)
        commands = [*commands, Action.ABANDON]
    shared = party_view(quest.party, seat, quest.status, commands)
    tally = shared.tally if realm.ranked else replace(shared.tally, ranked=False)
    return shared.extended(
        QuestMissionView, tally=tally, map=_map(realm, quest, area), battle=battle, quest=card
    )


def _on_the_map(
    realm: Realm, quest: Quest, seat: int, card: QuestView
) -> tuple[QuestView, list[Command]]:
    party, commands = quest.party, list[Command]()
    if band := bands.facing(realm, quest):
        guardian = quest.guardians(realm).get(quest.position)
        card = replace(card, meeting=_meeting(party, seat, band, guardian))
        commands += [Action.FIGHT, Action.AUTO, Action.FLEE, *things.uses(party, "smoke")]
    elif quest.dilemma:
        dilemma, answers = dilemmas.view(quest, seat)
        card = replace(card, dilemma=dilemma)
        commands += answers
    else:
        commands += walking.open_ways(realm, quest)
        commands += [] if walking.why_no_hunt(realm, quest) else [Action.HUNT]
        if card.terrain == "village":
            prices = village.offers(quest, seat)
            card = replace(card, village=prices)
            commands += village.legal(quest, prices)
    return card, [*commands, *things.uses(party, "reveal"), *things.legal(party)]


def _meeting(party: Party, seat: int, band: tuple[Enemy, ...], guardian: str | None) -> Meeting:
    villains = tuple(map(fighter_view, line_up((), band).fighters))
    experience = sum(experience_for(each.foe, party.members[seat].level) for each in band)
    return Meeting(villains, bands.rating(party.members, band), experience, FLEE_PERCENT, guardian)


def _known_keys(realm: Realm, quest: Quest) -> dict[Cell, str]:
    lairs = ((realm.lairs[key], key) for key in quest.missing)
    return {cell: key for cell, key in lairs if key in quest.rumours or cell in quest.seen}


def _goal(realm: Realm, quest: Quest) -> Goal:
    """The goal is the nearest known key, but in the Village it is first to hear every rumour."""
    if not quest.missing:
        return Goal("dragon", realm.zelba)
    known, at_home = _known_keys(realm, quest), realm.terrain_at(quest.position) == "village"
    if not known or (at_home and len(known) < len(quest.missing)):
        return Goal("rumour", quest.position if at_home else realm.home)
    nearest = min(known, key=lambda cell: distance(cell, quest.position))
    return Goal("key", nearest, known[nearest], realm.keepers.get(known[nearest]))


def _map(realm: Realm, quest: Quest, area: Area) -> MapView:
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
        things=(*_things(realm, quest, area), Thing(*realm.zelba, ZELBA, "Z")),
        threats=(),
        trail=tuple(within(quest.trodden.rows(area), area)),
        walled=True,
    )


def _things(realm: Realm, quest: Quest, area: Area) -> list[Thing]:
    """What stays put is remembered. A monster shows only while it is in sight."""
    party, eye, seen = quest.party, quest.position, quest.seen
    villains = {m.cell: bands.pack(m.kind, party) for m in quest.monsters if in_sight(eye, m.cell)}
    for cell, guardian in quest.guardians(realm).items():
        if area.holds(cell) and cell in seen:
            villains[cell] = bands.guard(realm.keeper_of(guardian), party, len(quest.keys))
    found = [_villain(cell, band, party) for cell, band in villains.items()]
    chests = (cell for cell in realm.chests if area.holds(cell) and cell in seen)
    found += [Thing(*cell, CHEST, "$") for cell in chests if cell not in quest.storied]
    return found + [Thing(*c, KEY, "&") for c in _known_keys(realm, quest) if area.holds(c)]


def _villain(cell: Cell, band: tuple[Enemy, ...], party: Party) -> Thing:
    foe = band[0].foe
    rating = bands.rating(party.members, band) if any(m.hit_points for m in party.members) else None
    return Thing(*cell, foe.kind, VILLAINS[foe.kind].letter, foe.rank, rating or "deadly")
