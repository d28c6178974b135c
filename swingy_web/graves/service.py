"""Graves are shown here, with the names that their owners have now."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import ColumnElement, select

from swingy_web.accounts import players
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.bidi import isolated
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, NotFound
from swingy_web.extensions import db
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.events.land import Avenged
from swingy_web.game.core.graves import EPITAPHS
from swingy_web.game.core.heroes import level_of
from swingy_web.graves import burial, vengeance
from swingy_web.graves.models import OPEN, GraveRow
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.missions import hooks
from swingy_web.schemas.graves import Grave, Graveyard

_MOST_SHOWN = 20


def show(player: Player, hero_id: int = 0) -> Graveyard:
    """Unless another is named, the graves to avenge are those of the hero who set out last."""
    vengeance.collect(player.id)
    hero = (
        heroes.owned(player.id, hero_id) if hero_id else heroes.leading([player.id]).get(player.id)
    )
    near = burial.within_reach([player.id], level_of(hero.experience) if hero else 1)
    return Graveyard(
        _shown(player.id, GraveRow.player_id == player.id),
        _shown(player.id, GraveRow.id.in_(near)),
        EPITAPHS,
        sum(due.gold for due in vengeance.owed(player.id)),
    )


def count_near(player: Player, level: int) -> int:
    return len(burial.within_reach([player.id], level))


def left_in(player_id: int, mission_id: str) -> Grave | None:
    own = GraveRow.player_id == player_id, GraveRow.mission_id == mission_id
    return next(iter(_shown(player_id, *own)), None)


@transaction
def inscribe(player: Player, grave_id: str, epitaph: str) -> Grave:
    players.lock(player.id)
    grave = db.session.get(GraveRow, grave_id)
    if grave is None or grave.player_id != player.id:
        raise NotFound("You have no such grave.")
    if epitaph not in EPITAPHS:
        raise BadInput(f"Choose an epitaph: {', '.join(EPITAPHS)}.")
    grave.epitaph = epitaph
    return _shown(player.id, GraveRow.id == grave_id)[0]


def _shown(reader: int | None, *conditions: ColumnElement[bool]) -> list[Grave]:
    return [grave for grave, _ in _read(reader, *conditions)]


def _read(reader: int | None, *conditions: ColumnElement[bool]) -> Sequence[tuple[Grave, GraveRow]]:
    found = db.session.execute(
        select(GraveRow, PlayerRow, HeroRow.name)
        .outerjoin(PlayerRow, PlayerRow.id == GraveRow.player_id)
        .outerjoin(HeroRow, HeroRow.id == GraveRow.hero_id)
        .where(*conditions)
        .order_by(GraveRow.created_at.desc(), GraveRow.id)
        .limit(_MOST_SHOWN)
    )
    return [(_grave(row, owner, hero, reader), row) for row, owner, hero in found]


def _grave(row: GraveRow, owner: PlayerRow | None, hero: str | None, reader: int | None) -> Grave:
    yours = reader is not None and row.player_id == reader
    status: Literal["waiting", "avenged", "forgotten"] = (
        "avenged" if row.avenged_in else "waiting" if row.closed_at == OPEN else "forgotten"
    )
    return Grave(
        row.id, _name(row, owner, hero, yours), row.hero_class, row.level, row.killer,
        EPITAPHS[row.epitaph], row.share, status, row.mission_id if yours else None,
        _standing(status, row.share, yours), row.created_at,
    )  # fmt: skip


def _name(row: GraveRow, owner: PlayerRow | None, hero: str | None, yours: bool) -> str:
    """A guest's hero goes by a class, since its name is free text that no account answers for."""
    hero_class = CLASSES[row.hero_class].name
    if owner is None or owner.banned or hero is None:
        return f"a forgotten {hero_class}"
    if yours:
        return hero
    return f"{isolated(owner.name)}'s {isolated(hero)}" if owner.name else f"a guest {hero_class}"


def _standing(status: str, gold: int, yours: bool) -> str:
    if status == "forgotten":
        return "Newer graves have taken its place."
    if status == "avenged":
        return f"Avenged, for {gold:,} gold." if gold else "Avenged."
    if yours and gold:
        return f"If it is avenged you get {gold:,} gold, and so does the avenger."
    return _reward(gold)


def _reward(gold: int) -> str:
    return f"The first to avenge it gets {gold:,} gold." if gold else "It holds only a grudge."


@hooks.inscribing.subscribe(order=10)
def _inscription(inscription: hooks.Inscription) -> None:
    found = _read(inscription.reader, GraveRow.id == inscription.event.grave)
    if not found:
        inscription.lines.append("Moss has taken the name, and there is nothing left to claim.")
        return
    ((grave, row),) = found
    is_done, lines = isinstance(inscription.event, Avenged), inscription.lines
    if not is_done:
        lines[:] = [f"Here lies {isolated(grave.name)}: “{grave.epitaph}”"]
    if row.avenged_in not in (None, inscription.mission_id):
        lines.append("Another party avenged it first, so it pays nothing.")
    elif is_done:
        lines += [f"{grave.gold:,} gold will be waiting at home."] if grave.gold else []
    else:
        lines.append(_reward(grave.gold))


@hooks.recounting.subscribe(order=30)
def _recount(recount: hooks.Recount) -> None:
    if recount.is_lost and (grave := left_in(recount.player_id, recount.mission_id)):
        recount.lines.append(f"You leave a grave. {grave.text}")
