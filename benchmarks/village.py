"""A village is a small game that is really played, and then copied many times over."""

from itertools import count, cycle, islice
from typing import Any, NamedTuple

from sqlalchemy import Table, func, insert, select

from benchmarks.costs import play
from benchmarks.game import Game
from benchmarks.wire import Line, Reply
from swingy_web.chat import rooms
from swingy_web.chat.models import MessageRow
from swingy_web.contests import hosting
from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.fame import periods
from swingy_web.game.bots.simulation import BOTS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.logbook.service import COMMAND_LINE
from tests.rigs import tables

HEROES, TURNS = 100, 1000
_PLAYERS, _GUESTS, _RIVALS = 25, 5, 4
_ECHOES = 4  # Each message is said this many times more, in the Town and in the guild alike.
_PATIENCE = 50  # A mission is abandoned after this many turns.


class Probe(NamedTuple):
    """One signed-up player has these, so that every page has something to show them."""

    player_id: int
    veteran_id: int
    idler_id: int
    mission_id: str
    command: str
    link: str
    party_id: str
    guild_id: int
    contest_id: str


class Village(NamedTuple):
    rows: dict[Table, list[dict[str, Any]]]
    probe: Probe


class _Villager:
    def __init__(self, game: Game) -> None:
        self.game, self.line = game, Line(game.server.port)
        self.heroes: list[int] = []

    async def settle(self, number: int) -> None:
        for place in range(HEROES // _PLAYERS):
            hero_class = list(CLASSES)[(number + place) % len(CLASSES)]
            level, name = 1 + number % 3, f"Hero {place}"
            self.heroes.append(await self.game.add_hero(self.line, hero_class, level, name))
        if number < _RIVALS:  # The hero is about to make the tavern's news.
            with self.game.backstage():
                tables.change_hero(self.heroes[0], experience=experience_to_reach(10) - 1)
        if number < _PLAYERS - _GUESTS:
            await self.post("/signup", name=f"Player {number}", password="a long enough password")
            await self.post("/challenges/party", hero=str(self.heroes[0]))

    async def post(self, path: str, **form: str) -> str:
        """This gives the id that the reply leads to."""
        return _id(await self.line.visit(path, form or {"sent": "on"}))

    async def start(self, kind: str, hero: int = 0) -> str:
        return await self.post(f"/heroes/{self.heroes[hero]}/missions", kind=kind)

    async def finish(self, mission_id: str, kind: str) -> None:
        plan = list(islice(self.game.foresee(mission_id, BOTS[kind]["careful"]), _PATIENCE + 1))
        for turn in plan:
            last = turn.number == _PATIENCE
            await play(self.line, turn._replace(command="abandon") if last else turn)


def _id(reply: Reply) -> str:
    return reply.expect(303).header("location").rpartition("/")[2]


async def _equip(own: _Villager, player_id: int, guild_id: int) -> Probe:
    veteran, _, leader, idler = own.heroes
    party_id = await own.post(f"/heroes/{leader}/parties")
    await own.post(f"/parties/{party_id}/open", open="on")
    mission_id = await own.start("escape", hero=1)
    first = next(own.game.foresee(mission_id, BOTS["escape"]["careful"]))
    with own.game.backstage():
        tables.change_hero(idler, gold=1000)
        plan = hosting.Plan("Friday", minutes=hosting.MOST_MINUTES, guild_id=guild_id)
        hosting.start(COMMAND_LINE, contest_id := hosting.prepare(COMMAND_LINE, plan))
    await own.post(f"/contests/{contest_id}/mission")
    link = own.game.share(mission_id)
    ids = link, party_id, guild_id, contest_id
    return Probe(player_id, veteran, idler, mission_id, first.command, *ids)


async def _band_together(game: Game, villagers: list[_Villager]) -> int:
    """They join one guild, and each visits the Town and says something there."""
    async with villagers[0].line:
        guild_id = await villagers[0].post("/guilds", name="Owls", picture="key", colour="red")
    with game.backstage():
        code = db.session.scalars(select(tables.guilds.c.code)).one()
    for villager in villagers:
        async with villager.line:
            await villager.post(f"/join/{code}")
            (await villager.line.visit("/town")).expect(200)  # This deals their bounties.
            await villager.post("/chat/town", text="Is anyone for a Quest this evening?")
    with game.backstage():
        _echo([rooms.TOWN.id, rooms.of_guild(int(guild_id)).id] * _ECHOES)
    return int(guild_id)


def _echo(room_ids: list[str]) -> None:
    """The messages are copied, since chat lets nobody say so much so fast."""
    said = [column for column in MessageRow.__table__.c if column.name != "id"]
    messages = [row._asdict() for row in db.session.execute(select(*said))]
    echoes = [message | {"room": room_id} for room_id in room_ids for message in messages]
    tables.write(insert(MessageRow).values(echoes))


def _is_copied(table: Table) -> bool:
    """A table with no id in its key belongs to the whole game, as the settings do."""
    return any(each.name == "id" or each.name.endswith("_id") for each in table.primary_key)


def _logged(game: Game) -> int:
    with game.backstage():
        return int(db.session.execute(select(func.count()).select_from(tables.turns)).scalar_one())


async def played(game: Game) -> Village:
    """The game must be new, so that its players' ids count from 1."""
    villagers = [_Villager(game) for _ in range(_PLAYERS)]
    for number, villager in enumerate(villagers):
        async with villager.line:
            await villager.settle(number)
    guild_id = await _band_together(game, villagers[: _PLAYERS - _GUESTS])
    for villager, kind, rival in zip(villagers[:_RIVALS], BOTS, count(2), strict=False):
        async with villager.line:
            await villager.finish(await villager.start(kind), kind)
            await villager.finish(await villager.post("/daily"), "escape")
            sides = {"opponent": str(rival), "hero": str(villager.heroes[0])}
            await villager.finish(await villager.post("/challenges", **sides), "arena")
    async with villagers[0].line:
        probe = await _equip(villagers[0], player_id=1, guild_id=guild_id)
    for number, villager in enumerate(cycle(villagers[1:])):
        if _logged(game) >= TURNS:
            break
        async with villager.line:
            hero = number % len(villager.heroes)
            await villager.finish(await villager.start("escape", hero), "escape")
    with game.backstage():
        yesterday = periods.keys(clock.now() - clock.DAY)["day"]  # The hall shows this one.
        dailies = tables.fame.update().where(tables.fame.c.kind == "daily")
        tables.write(dailies.values(period=yesterday))
        rows = {
            table: [row._asdict() for row in db.session.execute(select(table))]
            for table in tables.metadata.sorted_tables
            if table is not tables.throttles and _is_copied(table)
        }
    return Village(rows, probe)
