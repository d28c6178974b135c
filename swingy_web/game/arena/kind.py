"""In the Arena, a party fights bands of villains, or another player's party in a challenge."""

from functools import partial
from typing import get_args

from swingy_web.game.arena import (
    bots,
    challenge,
    commands,
    events,
    rules,
    sentences,  # noqa: F401 (It registers them.)
    view,
)
from swingy_web.game.arena.achievements import ACHIEVEMENTS
from swingy_web.game.arena.bounties import BOUNTIES
from swingy_web.game.arena.bouts import BOUTS_TO_A_CHAMPION
from swingy_web.game.arena.narration import INTRODUCTIONS, ArenaNarrator
from swingy_web.game.arena.perils import PERILS
from swingy_web.game.arena.state import Arena, Sand
from swingy_web.game.arena.view_types import ArenaMissionView
from swingy_web.game.bots.plain import WAYS_TO_FIGHT
from swingy_web.game.content.missions import Billing
from swingy_web.game.core.commands import Tactic, Vocabulary
from swingy_web.game.core.party.state import MOST_MEMBERS
from swingy_web.game.kind import Kind
from swingy_web.game.narration.words import counted

ARENA = Kind(
    id="arena",
    folder="arena",
    icon="arena",
    place=3,
    narrator=ArenaNarrator(),
    board_type=Sand,
    state_type=Arena,
    view_type=ArenaMissionView,
    events=get_args(events.Event),
    start=rules.start,
    play=rules.play,
    view=view.view,
    vocabulary=Vocabulary(["band"], commands.read),
    perils=PERILS,
    opens_peril=lambda view: view.arena.bout > BOUTS_TO_A_CHAMPION,
    opened_by="Beat a champion",
    introductions=INTRODUCTIONS,
    reach=lambda view: view.arena.bout - 1,
    reach_text=lambda won: counted(won, "bout"),
    achievements=ACHIEVEMENTS,
    bounties=BOUNTIES,
    part="arena",
    billing=Billing(
        title="The Arena",
        blurb="Command a party, bout after bout. Cash out, or go on.",
        begin="Enter the Arena",
        victory="The crowd is yours",
        news="{} has won the crowd",
    ),
    most_heroes=MOST_MEMBERS,
    keeps_hirelings=lambda _: True,
    bots={
        "rush": partial(bots.Repeating, Tactic.LIGHT),
        **{name: partial(bots.Careful, fighting=way) for name, way in WAYS_TO_FIGHT.items()},
        **{f"only-{each}": partial(bots.Repeating, each) for each in Tactic if each != "light"},
    },
    career_bots={"careful": partial(bots.Careful, bouts=BOUTS_TO_A_CHAMPION)},
)
CHALLENGE = Kind(
    id="challenge",
    folder="arena",
    offered=False,
    narrator=ArenaNarrator(),
    board_type=challenge.Rivals,
    state_type=challenge.Challenge,
    view_type=ArenaMissionView,
    events=get_args(events.Event),
    start=challenge.start,
    play=challenge.play,
    view=challenge.view,
    part="arena",
    billing=Billing(
        title="A challenge",
        blurb="",
        begin="",
        victory="The sand is yours",
        news="{} takes the sand",
        wager="rating",
    ),
)
KINDS = [ARENA, CHALLENGE]
