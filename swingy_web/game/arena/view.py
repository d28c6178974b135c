"""This builds the view of the Arena that its player sees."""

from msgspec.structs import replace

from swingy_web.game.arena import awards
from swingy_web.game.arena.bands import BANDS
from swingy_web.game.arena.rules import between_bouts, price_of_fleeing
from swingy_web.game.arena.state import Arena, Bout, Sand
from swingy_web.game.arena.view_types import ArenaMissionView
from swingy_web.game.battle.state import line_up
from swingy_web.game.battle.strength import rating
from swingy_web.game.battle.view import battle_view, fighter_view
from swingy_web.game.core.commands import Action
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.party.view import party_view
from swingy_web.game.core.views.battle import ArenaView, BandView


def view(sand: Sand, arena: Arena, seat: int) -> ArenaMissionView:
    party, bout = arena.party, arena.bout
    story, prize = BANDS[bout.band].story, awards.prize(party, bout)
    card = ArenaView(bout.number, story, (), "deadly", prize, _award_text(bout))
    if arena.status != "playing":
        return party_view(party, seat, arena.status, ()).extended(ArenaMissionView, arena=card)
    if arena.battle:
        battle, commands = battle_view(party, arena.battle)
        battle = replace(battle, forfeit=price_of_fleeing(party, arena.battle))
        card = replace(card, rating=battle.rating)
    else:
        battle, commands = None, between_bouts(arena)
        first = _band(party, bout)
        bands = (first, _band(party, arena.other)) if arena.other else ()
        card = replace(card, villains=first.villains, rating=first.rating, bands=bands)
    shared = party_view(party, seat, arena.status, [*commands, Action.ABANDON])
    return shared.extended(ArenaMissionView, battle=battle, arena=card)


def _band(party: Party, bout: Bout) -> BandView:
    fighters = line_up(party.members, bout.enemies, party.boons, party.hazards).fighters
    villains = tuple(fighter_view(each) for each in fighters if not each.is_ally)
    story, prize = BANDS[bout.band].story, awards.prize(party, bout)
    return BandView(story, villains, rating(fighters), prize, bout.award, _award_text(bout))


def _award_text(bout: Bout) -> str:
    return awards.TEXTS[bout.award] if bout.award else ""
