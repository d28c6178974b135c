"""On a Quest, a party finds three keys and rescues Zelba."""

from functools import partial
from typing import get_args

from swingy_web.game.bots.plain import WAYS_TO_FIGHT
from swingy_web.game.content.missions import Billing
from swingy_web.game.core.achievement import Triumph
from swingy_web.game.core.commands import Vocabulary
from swingy_web.game.core.party.state import MOST_MEMBERS
from swingy_web.game.kind import Kind
from swingy_web.game.narration.words import counted
from swingy_web.game.quest import (
    bots,
    commands,
    events,
    rules,
    sentences,  # noqa: F401 (It registers them.)
    view,
)
from swingy_web.game.quest.achievements import ACHIEVEMENTS
from swingy_web.game.quest.bounties import BOUNTIES
from swingy_web.game.quest.introductions import INTRODUCTIONS
from swingy_web.game.quest.key_boons import HERMITS_EDGE, KEY_BOONS
from swingy_web.game.quest.narration import QuestNarrator
from swingy_web.game.quest.perils import PERILS
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.view_types import QuestMissionView

_RESCUED = len(KEYS) + 1

QUEST = Kind(
    id="quest",
    folder="quest",
    icon="quest",
    place=2,
    narrator=QuestNarrator(),
    board_type=Realm,
    state_type=Quest,
    view_type=QuestMissionView,
    events=get_args(events.Event),
    start=rules.start,
    play=rules.play,
    view=view.view,
    reach=lambda seen: _RESCUED if seen.status == "won" else len(seen.quest.keys),
    reach_text=lambda keys: "Rescued" if keys == _RESCUED else counted(keys, "key"),
    achievements=ACHIEVEMENTS,
    bounties=BOUNTIES,
    introductions=INTRODUCTIONS,
    boons=(*KEY_BOONS, HERMITS_EDGE),
    perils=PERILS,
    has_graves=True,
    chart=view.chart,
    part="quest",
    billing=Billing(
        title="The Quest",
        blurb="Find three keys, and rescue Zelba from the Dragon.",
        begin="Begin a Quest",
        victory="Zelba is free",
        news="Zelba is free",
    ),
    vocabulary=Vocabulary(commands.WORDS, commands.read),
    most_heroes=MOST_MEMBERS,
    keeps_hirelings=lambda options: not options.map_text,
    triumph=Triumph("rescue", "has beaten the Dragon and brought Zelba home.", "dragon"),
    bots={
        "rush": bots.Rush,
        "careful": bots.Careful,
        **{way: partial(bots.Careful, fighting=WAYS_TO_FIGHT[way]) for way in ("plain", "auto")},
    },
)
KINDS = [QUEST]
