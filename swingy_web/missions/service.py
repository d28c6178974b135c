"""This starts missions and shows them. `turns` plays them."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.accounts import players, rate_limits
from swingy_web.accounts.sign_ins import Player
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import KINDS
from swingy_web.heroes import perils
from swingy_web.heroes import service as heroes
from swingy_web.missions import launch, repeats, saved, screens, tales_met, web_sides
from swingy_web.missions.screens import Screen


@transaction
def start(
    player: Player,
    hero_id: int,
    kind: str,
    companions: Sequence[int] = (),
    options: Options = Options(),
) -> str:
    """The result is the mission's id. Companions are other heroes of the same player."""
    players.lock(player.id)
    heroes.owned(player.id, hero_id)
    kind = checked_kind(kind)
    party = launch.own_party(player.id, hero_id, companions, most_heroes(kind))
    order = repeats.order(kind, party, options)
    repeats.check(party, order)
    launch.check_free(party)
    rules, in_full = KINDS[kind], web_sides.of(kind).looked_up(KINDS[kind].chosen(options))
    perils.check(party[0].perils, rules, options.peril)
    in_full = tales_met.added_to(in_full, [player.id])
    members = [launch.member(hero, with_pool=rules.keeps_hirelings(options)) for hero in party]
    in_full = launch.furnished(in_full, rules, members, [player.id])
    places = [launch.Place(player.id, hero.id) for hero in party]
    return launch.launch(
        kind, places, lambda dice: rules.start(members, dice, in_full), order=order, options=options
    )


def start_again(player: Player, mission_id: str, peril: int | None = None) -> str:
    """The result is the id of a new mission with the same kind, heroes and options.

    It has the same Peril too, unless another is given.
    """
    mission = saved.load(mission_id)
    mission.seat_of(player.id)
    if mission.mode:
        raise BadInput("Co-op, the daily and challenges begin again from their own pages.")
    leader, *companions = (seat.hero_id for seat in mission.seats if seat.hero_id)
    was = saved.options_of(mission_id)
    options = replace(was, peril=was.peril if peril is None else peril, twists=())
    return start(player, leader, mission.kind, companions, options)


def checked_kind(kind: str) -> str:
    kind = kind.strip().casefold()
    if kind not in KINDS:
        raise BadInput(f"Choose a kind of mission: {', '.join(KINDS)}.")
    return kind


def most_heroes(kind: str) -> int:
    return KINDS[kind].most_heroes


def show(player: Player, mission_id: str) -> Screen:
    mission = saved.load(mission_id)
    return screens.current(mission, mission.seat_of(player.id))


def chart(player: Player, mission_id: str) -> Screen:
    """This screen has all of the map that is known."""
    rate_limits.spend(player.id, rate_limits.Work.MAP)
    mission = saved.load(mission_id)
    return screens.answering(mission, mission.seat_of(player.id), FreeCommand.MAP)
