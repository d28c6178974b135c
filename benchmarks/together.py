"""This times polls beside turns, and the hall of fame at two sizes."""

import asyncio
import random
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import cycle
from statistics import median
from typing import Any

import click
from sqlalchemy import Table, insert

from benchmarks.costs import Costs, play
from benchmarks.game import Game, Turn, served, throwaway_mariadb
from benchmarks.report import Finding, conclude
from benchmarks.wire import Line
from swingy_web.database import clock
from swingy_web.fame import periods, scores
from swingy_web.game.bots.simulation import BOTS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.kinds import KINDS
from tests.rigs import tables

MOST_POLL_RATIO, MOST_HALL_RATIO = 0.5, 2
FEW, MANY = 10_000, 100_000
_MISSIONS_A_HERO, _HEROES_A_PLAYER, _DAYS, _BATCH = 10, 2, 90, 5000
_HALLS = "kind=escape", "kind=quest&class=wizard", "kind=arena&period=month", "kind=siege&page=20"


async def gather(game: Game, leader: Line, friend: Line) -> str:
    """This gives the page of their Quest."""
    heroes = [await game.add_hero(line, "wizard", 10, "Tam") for line in (leader, friend)]
    party = (await leader.visit(f"/heroes/{heroes[0]}/parties", {"map": ""})).header("location")
    with game.backstage():
        tables.change_hero(heroes[0], gold=10_000)
    (await friend.visit(f"{party}/members", {"hero": str(heroes[1])})).expect(303)
    return (await leader.visit(f"{party}/mission", {"go": ""})).expect(303).header("location")


async def _polls(game: Game, rounds: int) -> list[Finding]:
    """Polls alternate with Escape steps, the cheapest turns, so that noise falls on all alike."""
    costs: Costs = defaultdict(list)
    async with AsyncExitStack() as stack:
        leader, friend, watcher, solo = [
            await stack.enter_async_context(Line(game.server.port)) for _ in range(4)
        ]
        page = await gather(game, leader, friend)
        link = game.share(page.rpartition("/")[2])
        polls = {"member": (friend, page), "watcher": (watcher, f"/watch/{link}")}
        classes = cycle(CLASSES)
        while len(costs["step"]) < rounds:
            solo.cookie = ""  # A roster is capped, so a new guest takes over.
            mission_id = await game.set_out(solo, "escape", next(classes), 10, "Tam")
            turns: list[Turn] = list(game.foresee(mission_id, BOTS["escape"]["careful"]))
            for turn in turns:
                costs[turn.sort].append(await play(solo, turn))
                for who, (line, address) in polls.items():
                    reply = await line.send(line.poll(address, 0))
                    costs[who].append(reply.expect(204).seconds * 1000)
    return [
        _ratio(f"A {who}'s poll, against a step", costs[who], costs["step"], MOST_POLL_RATIO)
        for who in polls
    ]


def _ratio(what: str, these: list[float], those: list[float], most: float) -> Finding:
    this, that = median(these), median(those)
    figure = f"{this:.2f} ms against {that:.2f} ms: {this / that:.2f} times"
    return Finding(what, figure, f"at most {most}", this / that <= most)


def _history(missions: int) -> dict[Table, list[dict[str, Any]]]:
    """So many won missions leave these rows behind, apart from their boards and logs."""
    dice, now, rows = random.Random(missions), clock.now(), defaultdict(list)
    bests: dict[tuple[int, str, str], dict[str, Any]] = {}
    for hero in range(missions // _MISSIONS_A_HERO):
        player, hero_class = hero // _HEROES_A_PLAYER, dice.choice(list(CLASSES))
        who = {"player_id": player + 1, "hero_id": hero + 1}
        if hero % _HEROES_A_PLAYER == 0:
            names = dict.fromkeys(["name", "name_key"], f"Player {player}")
            rows[tables.players].append({"id": player + 1, "pace": 0, "created_at": now, **names})
        rows[tables.heroes].append(
            {"id": hero + 1, "player_id": player + 1, "hero_class": hero_class, "created_at": now}
            | dict.fromkeys(["name", "name_key"], f"Hero {hero}")
            | dict.fromkeys(["experience", "gold"], 0)
        )
        for number in range(_MISSIONS_A_HERO):
            mission_id, kind = f"{hero:010}{number:02}", dice.choice(list(KINDS))
            score, turns = dice.randrange(1, 20_000), dice.randrange(10, 400)
            when = now - dice.randrange(_DAYS * clock.DAY)
            rows[tables.missions].append(
                {"id": mission_id, "kind": kind, "status": "won", "turn": turns, "score": score}
                | {"seed": "", "state": bytes(300), "started_at": when, "played_at": when}
            )
            rows[tables.seats].append({"mission_id": mission_id, "seat": 0, **who})
            best = {"merit": scores.merit_of(score, turns), "level": 1, "created_at": when}
            for period in periods.keys(when).values():
                row = {"kind": kind, "period": period, "listed": 1, "hero_class": hero_class}
                known = bests.setdefault((hero, kind, period), row | who | best)
                if best["merit"] > known["merit"]:
                    known.update(best)
    return rows | {tables.fame: list(bests.values())}


def _fill(game: Game, missions: int) -> None:
    with game.backstage():
        for table, rows in _history(missions).items():
            for start in range(0, len(rows), _BATCH):
                tables.write(insert(table), rows[start : start + _BATCH])


async def _halls(few: Game, many: Game, rounds: int) -> list[Finding]:
    findings = []
    async with Line(many.server.port) as large, Line(few.server.port) as small:
        for query in _HALLS:
            costs: dict[Line, list[float]] = {large: [], small: []}
            for _ in range(rounds):
                for line, noted in costs.items():
                    reply = await line.send(line.request(f"/hall-of-fame?{query}"))
                    noted.append(reply.expect(200).seconds * 1000)
            what = f"The hall at {MANY:,} against {FEW:,}: {query}"
            findings.append(_ratio(what, costs[large], costs[small], MOST_HALL_RATIO))
    return findings


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--rounds", type=click.IntRange(20, 5000), default=200, help="Of each request.")
def main(rounds: int) -> None:
    with (
        throwaway_mariadb() as database,
        served(database.new_url(), workers=1) as few,
        served(database.new_url(), workers=1) as many,
    ):
        _fill(few, FEW)
        _fill(many, MANY)
        findings = asyncio.run(_polls(few, rounds)) + asyncio.run(_halls(few, many, rounds))
    conclude(findings)


if __name__ == "__main__":
    main()
