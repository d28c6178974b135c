"""A host finds any player here, guests and the unseen too."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, select, true

from swingy_web.accounts import credentials, naming, players
from swingy_web.accounts.models import PlayerRow
from swingy_web.errors import NotFound
from swingy_web.extensions import db
from swingy_web.heroes.models import HeroRow
from swingy_web.missions import pace
from swingy_web.news import presence

PAGE = 25
GROUPS = "all", "online", "guests", "muted", "banned", "hosts"

_AT_ONCE = 500


class ListedHero(NamedTuple):
    id: int
    name: str
    hero_class: str
    level: int


class Listed(NamedTuple):
    """`name` is what the commands take. `played_at` is of their last turn, and else 0."""

    id: int
    name: str
    guest: bool
    host: bool
    banned: bool
    muted: bool
    online: bool
    created_at: int
    played_at: int
    heroes: list[ListedHero]
    """The strongest comes first."""


class Found(NamedTuple):
    players: list[Listed]
    total: int
    page: int
    pages: int


def find(text: str = "", group: str = "all", page: int = 1) -> Found:
    """Whoever played last comes first, after anyone whose name is the very text."""
    online = presence.online()
    latest_first = select(PlayerRow.id).order_by(PlayerRow.pace.desc(), PlayerRow.id.desc())
    ids = _matching(text, db.session.scalars(latest_first.where(_among(group, online))).all())
    pages = max(1, -(-len(ids) // PAGE))
    page = min(max(page, 1), pages)
    return Found(_listed(ids[(page - 1) * PAGE : page * PAGE], online), len(ids), page, pages)


def everyone(text: str = "") -> Iterator[Listed]:
    """This is `find` for the command line, with no pages and the oldest first."""
    ids = _matching(text, db.session.scalars(select(PlayerRow.id).order_by(PlayerRow.id)).all())
    online = presence.online()
    for start in range(0, len(ids), _AT_ONCE):
        yield from _listed(ids[start : start + _AT_ONCE], online)


def these(player_ids: set[int]) -> dict[int, Listed]:
    return {each.id: each for each in _listed([*player_ids], presence.online())}


def get(player_id: int) -> Listed:
    if not (found := _listed([player_id], presence.online())):
        raise NotFound(players.MISSING)
    return found[0]


def _among(group: str, online: set[int]) -> ColumnElement[bool]:
    groups = {
        "online": PlayerRow.id.in_(online),
        "guests": PlayerRow.name.is_(None),
        "muted": PlayerRow.muted != 0,
        "banned": PlayerRow.banned != 0,
        "hosts": PlayerRow.host != 0,
    }
    return groups.get(group, true())


def _matching(text: str, ids: Sequence[int]) -> Sequence[int]:
    """The names are compared here, since SQLite ignores case only in ASCII."""
    if not (wanted := _plain(text)):
        return ids
    names = db.session.execute(select(PlayerRow.id, PlayerRow.name))
    own = {each: _plain(name or naming.of_guest(each)) for each, name in names}
    heroes = db.session.execute(select(HeroRow.player_id, HeroRow.name))
    by_hero = {each for each, name in heroes if wanted in _plain(name)}
    numbered = {each for each in ids if wanted == f"#{each}"}  # A scoreboard shows a guest so.
    found = (each for each in ids if each in by_hero or wanted in own.get(each, ""))
    others = (each for each in found if each not in numbered)
    return [*numbered, *sorted(others, key=lambda each: own.get(each) != wanted)]


def _plain(name: str) -> str:
    """Case, accents and spacing make no difference."""
    letters = unicodedata.normalize("NFD", credentials.normalised(name).casefold())
    return "".join(each for each in letters if not (unicodedata.combining(each) or each.isspace()))


def _listed(ids: Sequence[int], online: set[int]) -> list[Listed]:
    rows = db.session.scalars(select(PlayerRow).where(PlayerRow.id.in_(ids)))
    found = {
        row.id: Listed(
            id=row.id,
            name=naming.handle(row),
            guest=row.name is None,
            host=bool(row.host),
            banned=bool(row.banned),
            muted=bool(row.muted),
            online=row.id in online,
            created_at=row.created_at,
            played_at=pace.last_turn_at(row),
            heroes=[],
        )
        for row in rows
    }
    heroes = select(HeroRow).where(HeroRow.player_id.in_(found))
    for hero in db.session.scalars(heroes.order_by(HeroRow.experience.desc(), HeroRow.id)):
        listed = ListedHero(hero.id, hero.name, hero.hero_class, hero.pupil.level)
        found[hero.player_id].heroes.append(listed)
    return [found[each] for each in ids if each in found]
