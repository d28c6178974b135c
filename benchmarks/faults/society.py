"""The bots join guilds and talk, and the audit checks the members, the standing and the rooms."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from sqlalchemy import select

from benchmarks.faults.journal import Joined, Journal, Said
from benchmarks.faults.line import Line
from benchmarks.faults.stories import Story, owners
from swingy_web.chat import rooms
from swingy_web.extensions import db
from swingy_web.fame import periods
from swingy_web.missions import modes
from tests.rigs import tables

GUILDS = 2
_MEMBERS = tables.metadata.tables["swingy_guild_members"]
_MESSAGES = tables.metadata.tables["swingy_messages"]


def found(line: Line, hero: int) -> None:
    guild = line.ask("POST", "/guilds", {"name": f"The friends of hero {hero}"})
    line.journal.guild_codes.append(guild["code"])
    line.journal.joined[hero] = Joined(guild["id"], set())


def join(line: Line, hero: int, ended: set[str]) -> None:
    """The player must be on no mission, so that it is plain which wins are the guild's."""
    if hero not in line.journal.joined:
        code = line.chance.choice(line.journal.guild_codes)
        guild = line.ask("PUT", "/me/guild", {"code": code})
        line.journal.joined[hero] = Joined(guild["id"], set(ended))


def talk(line: Line, hero: int) -> None:
    """Half of the time an older message follows, which only its key can show to be a copy."""
    said, joined = line.journal.said, line.journal.joined.get(hero)
    # The other bots add to it meanwhile, and only a copy is made in one step.
    older = [text for text, each in said.copy().items() if each.hero == hero]
    own_rooms = [rooms.TOWN, *([rooms.of_guild(joined.guild)] if joined else [])]
    text = f"Message {len(older)} of hero {hero}"
    said[text] = Said(hero, line.chance.choice(own_rooms).id, set())
    _say(line, text)
    if older and line.chance.random() < 0.5:
        _say(line, line.chance.choice(older))
        line.journal.count("messages sent again later")


def _say(line: Line, text: str) -> None:
    said, line.key = line.journal.said[text], text
    for reply in line.send("POST", f"/chat/{said.room}", {"text": text}):
        if reply.status == 201:
            said.ids.add(reply.data["id"])
        elif reply.status != 429:
            raise RuntimeError(f"{text} was answered {reply.status}: {reply.data}")
    line.key = ""


def check(journal: Journal, stories: Mapping[str, Story]) -> Iterator[str]:
    players = owners()
    yield from _check_messages(journal, players)
    joined = {players[hero]: each for hero, each in journal.joined.items()}
    members = sorted(map(tuple, db.session.execute(select(*_MEMBERS.c["player_id", "guild_id"]))))
    if members != sorted((player, each.guild) for player, each in joined.items()):
        yield f"The guilds' members are not those who joined: {members}"
    yield from _check_standing(joined, stories)


def _check_messages(journal: Journal, players: Mapping[int, int]) -> Iterator[str]:
    """One that was refused as too fast may still show, if a copy that was cut off came later."""
    shown = defaultdict(list)
    for row in db.session.execute(select(_MESSAGES).filter_by(deed=0)):  # The game tells of deeds.
        shown[row.text].append(row.id)
        said = journal.said.get(row.text)
        if not said or (row.author_id, row.room) != (players[said.hero], said.room):
            yield f"Nobody said “{row.text}” as player {row.author_id} in {row.room}"
    for text, said in journal.said.items():
        if len(shown[text]) > 1:
            yield f"“{text}” shows {len(shown[text])} times"
        elif said.ids and said.ids != set(shown[text]):
            yield f"“{text}” was acknowledged as message {said.ids}, and shows as {shown[text]}"


def _check_standing(joined: Mapping[int, Joined], stories: Mapping[str, Story]) -> Iterator[str]:
    wins: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for story in stories.values():
        mission, moment = story.mission, story.played_at
        if story.is_a_win and modes.named(mission.mode).counts(mission, moment):
            for player in mission.player_ids() & joined.keys():
                if mission.id not in joined[player].earlier:
                    wins[joined[player].guild][periods.keys(moment)["week"]] += 1
    for guild in db.session.execute(select(tables.guilds)):
        if (guild.week, guild.wins) != (due := max(wins[guild.id].items(), default=("", 0))):
            yield f"Guild {guild.id} stands at {guild.wins} wins, and its members won {due}"
