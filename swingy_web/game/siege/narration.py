"""The field of a Siege is put into words here, for those who cannot see it."""

from collections.abc import Sequence

from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.views.stakes import Stakes
from swingy_web.game.narration.narrator import Narrator
from swingy_web.game.narration.stakes import Account
from swingy_web.game.narration.words import bearing, counted
from swingy_web.game.siege.content import CELL, PRIZES, REACH_OF_A_SHOT
from swingy_web.game.siege.stakes import at_the_end, while_playing
from swingy_web.game.siege.steps import WAYS
from swingy_web.game.siege.vectors import Placed, gap, sized
from swingy_web.game.siege.view_types import Drop, Figure, SiegeMissionView, SiegeView

_WARNING_STEPS = 4
_GROUND = {"blast": "A blow", "fire": "Fire", "web": "A web"}


class SiegeNarrator(Narrator[SiegeMissionView]):
    help = (
        "Each command is one step. Move with north, northeast, east and so on (n, ne, e), attack "
        "with shoot or secondary, do both (ne shoot), or wait. Shots go for the nearest villain, "
        "or for a place: shoot X Y, where a cell is 100 wide. After a wave, take N takes a "
        "boon, and a step declines them."
    )
    speaks_quiet_lines = True

    def question(self, view: SiegeMissionView, names: Sequence[str]) -> list[str]:
        return glance(view.siege)

    def look(self, view: SiegeMissionView, names: Sequence[str]) -> str:
        return "\n".join(look(view.siege))

    def map(self, view: SiegeMissionView, names: Sequence[str]) -> str:
        return self.look(view, names)

    def hint(self, view: SiegeMissionView, turn: int) -> str:
        """A first Siege may come at any level."""
        return "" if turn else "Time moves when you do, until you switch Live on. Keep moving."

    def stakes(self, view: SiegeMissionView, account: Account) -> Stakes:
        if account.billing.wager != "finds":
            return super().stakes(view, account)
        return (while_playing if view.status == "playing" else at_the_end)(view, account)


def title(kind: str, marks: Sequence[str], name: str | None) -> str:
    sort = " ".join([*marks, VILLAINS[kind].name])
    return f"{name} the {sort}" if name else f"{'an' if sort[0] == 'a' else 'a'} {sort}"


def look(siege: SiegeView) -> list[str]:
    if not siege.army:
        return [f"The field was lost in wave {siege.wave}."]
    leader, secondary = siege.army[0], siege.secondary
    allies = len(siege.army) - 1
    wall = f"The wall has {siege.stones} of its {siege.most_stones} stones."
    return [
        f"Wave {siege.wave}: {len(siege.villains)} on the field, and {siege.coming} to come.",
        f"You stand at {leader.x} {leader.y} of {siege.side}, with {leader.hit_points} hit points "
        f"and {allies} {'ally' if allies == 1 else 'allies'}.",
        f"{secondary.name} is {'ready' if secondary.ready else f'at {secondary.charge}%'}.",
        *[wall] * (siege.stones < siege.most_stones),
        *warnings(siege),
        *(f"{_drop(each, leader)} At {each.x} {each.y}." for each in siege.drops),
        *(
            f"{_GROUND[each.look]} {'is due' if each.due_in else 'lies'} within {each.radius} of "
            f"{each.x} {each.y}."
            for each in siege.zones
        ),
        *(
            f"{_sighting(each, leader)} At {each.x} {each.y}, "
            f"with {counted(each.hit_points, 'hit point')}."
            for each in sorted(siege.villains, key=lambda each: gap(each, leader))
        ),
    ]


def glance(siege: SiegeView) -> list[str]:
    """This tells what the next step turns on."""
    if not siege.army:
        return []
    leader = siege.army[0]
    nearest = min(siege.villains, key=lambda each: gap(each, leader), default=None)
    sighting = _sighting(nearest, leader) if nearest else "No villain is on the field."
    return [*warnings(siege), sighting, *(_drop(each, leader) for each in siege.drops[:1])]


def warnings(siege: SiegeView) -> list[str]:
    """These shots and zones will hit a leader who stands still."""
    hits = []
    for shot in siege.shots:
        if shot.hostile and siege.army:
            east, south = siege.army[0].x - shot.x, siege.army[0].y - shot.y
            for step in range(shot.arming + 1, _WARNING_STEPS + 1):
                if (east - shot.dx * step) ** 2 + (
                    south - shot.dy * step
                ) ** 2 <= REACH_OF_A_SHOT**2:
                    hits.append((step, _compass(-shot.dx, -shot.dy)))
                    break
    lines = [f"A shot from the {way} hits in {counted(n, 'step')}." for n, way in sorted(hits)]
    for zone in siege.zones:
        if siege.army and gap(zone, siege.army[0]) <= zone.radius:
            when = f"comes here in {counted(zone.due_in, 'step')}" if zone.due_in else "is here"
            lines.append(f"{_GROUND[zone.look]} {when}.")
    if siege.boss and siege.boss.due_in:
        lines.append(f"The {siege.boss.name} comes in {counted(siege.boss.due_in, 'step')}.")
    return lines


def _sighting(villain: Figure, leader: Placed) -> str:
    states = "".join(f", {each}" for each in villain.states if each != "jumped")
    return f"{_where(villain, leader)}: {title(villain.kind, villain.marks, villain.name)}{states}."


def _drop(drop: Drop, leader: Placed) -> str:
    lasts = counted(drop.steps_left, "step")
    return f"{_where(drop, leader)}: a {PRIZES[drop.look].name}, for {lasts}."


def _where(thing: Placed, leader: Placed) -> str:
    east, south = ((far + CELL // 2) // CELL for far in (thing.x - leader.x, thing.y - leader.y))
    return bearing((0, 0), (east, south)).capitalize()


def _compass(dx: int, dy: int) -> str:
    def alike(way: str) -> int:
        east, south = sized(*WAYS[way], 100)
        return east * dx + south * dy

    return max(WAYS, key=alike)
