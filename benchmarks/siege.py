"""This measures a Siege: a step at wave 20, ten minutes of log, and a minute's experience."""

import asyncio
from collections.abc import Iterable, Iterator
from itertools import cycle, groupby, islice
from statistics import median

import click
from sqlalchemy import text

from benchmarks.costs import compared, play
from benchmarks.depth import first_turns
from benchmarks.game import Game, Turn, on_mariadb
from benchmarks.report import Finding, conclude
from benchmarks.wire import Line, Reply
from swingy_web.extensions import db
from swingy_web.game.bots.simulation import BOTS, Trial, play_out
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.siege.bots import Careful
from swingy_web.game.siege.content import FIRST_POSTS, STEPS_A_SECOND
from swingy_web.missions import saved, saves
from swingy_web.missions.batches import MOST_STEPS
from tests.game.besieged import invincible
from tests.rigs import tables

MOST_RATIO, MOST_STORED, MOST_REPLY, MOST_PAY_RATIO = 1, 2_000_000, 4096, 2
WAVE, LEVEL, TEN_MINUTES = 20, 20, 600 * STEPS_A_SECOND
BATCHES = 1, 3, MOST_STEPS
"""A round trip of 300 ms sends about three steps at once."""
SECONDS_A_TURN = 3
"""A player of the other kinds is assumed to take this long to read a turn and choose the next."""
_STEPS_TO_FILL = 60
_SIZES = text(
    "SELECT stat_name, SUM(stat_value) * @@innodb_page_size FROM mysql.innodb_index_stats "
    "WHERE database_name = DATABASE() AND table_name = 'swingy_turns' GROUP BY stat_name"
)


async def _hold(game: Game, line: Line, hero_class: str, wave: int) -> Iterator[Turn]:
    """The hero has a full army that cannot fall, so the field stays as crowded as it can be."""
    mission_id = await game.set_out(line, "siege", hero_class, LEVEL, "Holder")
    with game.backstage():
        siege = invincible(saved.load(mission_id).state, wave, FIRST_POSTS, blessed=True)
        state = saves.dump(siege)
        rig = tables.missions.update().where(tables.missions.c.id == mission_id).values(state=state)
        tables.write(rig)
    return game.foresee(mission_id, Careful)


def _batches(plan: Iterable[Turn], most: int) -> Iterator[list[Turn]]:
    """A batch ends at an offer, and the pick goes by itself."""
    for is_a_pick, run in groupby(plan, lambda turn: bool(turn.view.offer)):
        while batch := list(islice(run, 1 if is_a_pick else most)):
            yield batch


async def _send(line: Line, batch: list[Turn]) -> Reply:
    first, commands = batch[0], [turn.command for turn in batch]
    reply = await line.send(line.steps(first.mission_id, first.number, commands))
    return reply.expect(200, first.number + len(batch))


async def _stored(game: Game) -> Finding:
    async with Line(game.server.port) as line:
        plan = list(islice(await _hold(game, line, "king", 1), TEN_MINUTES))
        for batch in _batches(plan, MOST_STEPS):
            await _send(line, batch)
    with game.backstage():
        db.session.execute(text("ANALYZE TABLE swingy_turns"))
        sizes = {name: int(size) for name, size in db.session.execute(_SIZES)}
    # InnoDB reserves a megabyte at a time, which later missions fill.
    used, reserved = sizes["n_leaf_pages"], sizes["size"]
    return Finding(
        f"The InnoDB pages that hold {TEN_MINUTES:,} steps",
        f"{used:,} bytes, of {reserved:,} reserved",
        f"at most {MOST_STORED:,}", used <= MOST_STORED,
    )  # fmt: skip


async def _late(game: Game, hero_class: str, steps: int) -> list[Finding]:
    """The sizes of batch take turns, each beside an Escape's turn, so all meet the same load."""
    async with Line(game.server.port) as line, Line(game.server.port) as other:
        plan = list(islice(await _hold(game, line, hero_class, WAVE), _STEPS_TO_FILL + steps))
        for batch in _batches(plan[:_STEPS_TO_FILL], MOST_STEPS):
            await _send(line, batch)
        escapes, early, largest = first_turns(game, other, hero_class), [], 0
        late: dict[int, list[float]] = {size: [] for size in BATCHES}
        plan, sizes = plan[_STEPS_TO_FILL:], cycle(BATCHES)
        while plan:
            batch = next(_batches(plan, size := next(sizes)))
            reply, plan = await _send(line, batch), plan[len(batch) :]
            if len(batch) == size and not batch[0].view.offer:
                largest = max(largest, reply.size)
                late[size].append(reply.seconds * 1000 / size)
                early.append(await play(other, await anext(escapes)))
    costs = [
        compared(
            f"{hero_class}: median step of {size} a request, and Escape turn",
            median(each), median(early), MOST_RATIO,
        )
        for size, each in late.items()
    ]  # fmt: skip
    fits, most = largest <= MOST_REPLY, f"at most {MOST_REPLY:,}"
    return [*costs, Finding(f"{hero_class}: largest reply", f"{largest:,} bytes", most, fits)]


def _experience_a_minute(kind: str, level: int, runs: int) -> float:
    played = [
        play_out(Trial(kind, c, level, "careful"), "1", n) for c in CLASSES for n in range(runs)
    ]
    turns_a_minute = 60 * STEPS_A_SECOND if kind == "siege" else 60 / SECONDS_A_TURN
    return turns_a_minute * sum(run.experience for run in played) / sum(run.turns for run in played)


def _pay(level: int) -> Finding:
    rates = {kind: _experience_a_minute(kind, level, 2 if kind == "siege" else 10) for kind in BOTS}
    ratio = max(rates.values()) / min(rates.values())
    figure = ", ".join(f"{kind} {rate:,.0f}" for kind, rate in rates.items())
    target = f"within {MOST_PAY_RATIO} times"
    return Finding(f"Level {level}: experience a minute", figure, target, ratio <= MOST_PAY_RATIO)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--class", "classes", type=click.Choice(list(CLASSES)), multiple=True)
@click.option("--steps", type=click.IntRange(120, 2000), default=480, help="For each class.")
def main(classes: tuple[str, ...], steps: int) -> None:
    with on_mariadb(workers=1) as game:
        findings = [asyncio.run(_stored(game))]  # It is first, while the log holds nothing else.
        for hero_class in classes or CLASSES:
            findings += asyncio.run(_late(game, hero_class, steps))
    conclude([*findings, *map(_pay, (1, 10, 30))])


if __name__ == "__main__":
    main()
