"""This seats a party on a new mission. Its players must be locked."""

import secrets
from collections.abc import Callable, Sequence
from threading import Lock
from typing import Any, NamedTuple

from msgspec.structs import replace

from swingy_web import seeds
from swingy_web.accounts import rate_limits, visits
from swingy_web.database import clock
from swingy_web.database.clock import DatabaseNow
from swingy_web.errors import AlreadyOnMission, BadInput, Conflict
from swingy_web.extensions import db
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.kind import AnyKind
from swingy_web.game.kinds import KINDS
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.missions import hireling_pools, hooks, log, modes, saves
from swingy_web.missions.models import BoardRow, MissionRow, SeatRow, TurnRow
from swingy_web.missions.saves import Record

ID_LETTERS, ID_LENGTH = "abcdefghijklmnopqrstuvwxyz0123456789", 12

# A large map takes megabytes to make, and under the GIL several at once would be no quicker.
_generating = Lock()


class Place(NamedTuple):
    """A lent hero has no id."""

    player_id: int
    hero_id: int | None


class Loan(NamedTuple):
    """A hero of this class and level, with typical gear, is lent for a mission of this kind."""

    kind: str
    hero_class: str
    level: int
    options: Options = Options()


def new_id() -> str:
    """There are too many ids to guess, so one may also serve as a private link."""
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def own_party(player_id: int, hero_id: int, companions: Sequence[int], most: int) -> list[HeroRow]:
    ids = list(dict.fromkeys([hero_id, *companions]))
    if len(ids) > most:
        raise BadInput(f"This takes at most {most} of your heroes.")
    return [heroes.owned(player_id, each) for each in ids]


def check_free(party: Sequence[HeroRow]) -> None:
    if party[0].mission_id:
        raise AlreadyOnMission(party[0].mission_id)
    if any(hero.mission_id for hero in party):
        raise Conflict("One of the companions is already on a mission.")


def member(hero: HeroRow, *, with_pool: bool = True) -> Member:
    pool = hireling_pools.waiting_for(hero) if with_pool else None
    talents = hero.training.talents
    return Member(hero.hero_class, hero.experience, kit=hero.kit, pool=pool, talents=talents)


def furnished(
    options: Options, kind: AnyKind, party: Sequence[Member], player_ids: Sequence[int]
) -> Options:
    """Other features may add rules and a grave to a mission, unless it is on a player's own map."""
    if options.map_text and not options.map:
        return options
    setting = hooks.Setting(
        kind, max(hero.level for hero in party), player_ids, [*options.twists], []
    )
    hooks.setting_out.run(setting)
    return replace(options, twists=tuple(setting.twists), grave=next(iter(setting.graves), None))


def lend(player_id: int, loan: Loan, mode: str, seed: str = "") -> str:
    """The result is the mission's id. It gets no Warlord's rule and no grave."""
    kind, hero = KINDS[loan.kind], Member.typical(loan.hero_class, loan.level)
    options, places = kind.chosen(loan.options), [Place(player_id, None)]
    return launch(kind.id, places, lambda dice: kind.start([hero], dice, options), mode, seed=seed)


def launch(
    kind: str,
    places: Sequence[Place],
    begin: Callable[[Dice], tuple[Any, Outcome[Any]]],
    mode: str = "",
    order: str = "",
    options: Options = Options(),
    seed: str = "",
) -> str:
    """The result is the mission's id. The `order` that began it is logged as its first command."""
    rate_limits.spend(places[0].player_id, rate_limits.Work.START)
    mission_id, seed = new_id(), seed or seeds.fresh()
    with _generating:
        board, outcome = begin(Dice(seed))
    view = modes.rules_of(kind, mode).view(board, outcome.state, 0)
    db.session.add(
        MissionRow(
            id=mission_id,
            kind=kind,
            mode=mode,
            status="playing",
            turn=0,
            score=0,
            ranked=int(view.tally.ranked),
            peril=view.peril,
            seed=seed,
            state=saves.dump(outcome.state),
            started_at=DatabaseNow(),
            played_at=DatabaseNow(),
        )
    )
    db.session.flush()  # The rows below refer to the mission's.
    chosen = None if options == Options() else saves.pack(options)
    db.session.add(BoardRow(mission_id=mission_id, board=saves.pack(board), options=chosen))
    record = log.packed(kind, 0, Record(outcome.events, view))
    db.session.add(TurnRow(mission_id=mission_id, turn=0, seat=0, command=order, record=record))
    for seat, place in enumerate(places):
        db.session.add(SeatRow(mission_id=mission_id, seat=seat, **place._asdict()))
        if place.hero_id:
            hero = heroes.owned(place.player_id, place.hero_id)
            hero.mission_id, hero.sold, hero.set_out_at = mission_id, "", clock.now()
    visits.count_mission(places[0].player_id)
    return mission_id
