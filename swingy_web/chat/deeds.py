"""The greatest deeds are told in the Town's room.

Each is stored as a message of its doer's, so it is named, blocked and withdrawn as their words are.
"""

from swingy_web.accounts import players
from swingy_web.chat import messages, rooms, voices
from swingy_web.chat.models import MessageRow
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.game.content.warlords import Warlord
from swingy_web.game.core.events.party import Levelled
from swingy_web.game.core.heroes import TOP_LEVEL
from swingy_web.game.kinds import STORED
from swingy_web.heroes.models import HeroRow
from swingy_web.missions import hooks
from swingy_web.warlord import health


@hooks.played.subscribe(order=60)
def _acclaim(played: hooks.Played) -> None:
    mission, view = played.mission, played.record.view
    for event in played.record.events:
        if isinstance(event, Levelled) and event.level == TOP_LEVEL:
            seat = mission.present().get(event.seat)
            if seat and seat.player_id and seat.hero_id:
                _tell(seat.player_id, seat.hero_id, f"has brought a hero to level {TOP_LEVEL}.")
    if played.ended and view.peril:
        kind = STORED[mission.kind]
        if view.peril == len(kind.perils) and kind.opens_peril(view):
            text = f"has mastered the {kind.id.capitalize()} at Peril {view.peril}."
            for player_id, (hero_id, *_) in mission.heroes_by_player().items():
                _tell(player_id, hero_id, text)


@health.felled.subscribe(order=10)
@transaction
def _acclaim_the_last_blow(player_id: int, warlord: Warlord) -> None:
    if players.lock_all({player_id}):
        hero = rooms.speaker(player_id, rooms.TOWN.id)
        _tell(player_id, hero.id if hero else None, f"has felled the Warlord, {warlord.name}.")


def _tell(player_id: int, hero_id: int | None, text: str) -> None:
    """Nothing is told of an unseen player, since it would show that they are here."""
    player = players.get(player_id)
    if player.unseen or player.banned or voices.rule() == "off":
        return
    hero = db.session.get(HeroRow, hero_id) if hero_id and player.name is None else None
    messages.post(MessageRow(room=rooms.TOWN.id, text=text, deed=1, request_hash=""), player, hero)
