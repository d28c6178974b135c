"""Whoever has a party's invitation hears that the party has changed, and nothing more."""

from sqlalchemy import select

from swingy_web.coop.models import PartyMemberRow, PartyRow
from swingy_web.extensions import db
from swingy_web.heroes.models import HeroRow
from swingy_web.news import channels
from swingy_web.news import service as news


def announce(party: PartyRow) -> None:
    news.publish(f"party:{party.id}", "party")
    if party.is_open:  # The Town shows it with those who are here.
        news.square_changed()


def _invited(party_id: str) -> channels.Audience:
    return channels.ANYONE if db.session.get(PartyRow, party_id) else ()


def _gathering(player_id: int) -> list[str]:
    own = select(PartyRow.id).join(PartyMemberRow).join(HeroRow)
    own = own.where(HeroRow.player_id == player_id, PartyRow.mission_id.is_(None))
    return [f"party:{each}" for each in db.session.scalars(own)]


channels.register(channels.Family("party", _invited, channels.CODE, own=_gathering))
