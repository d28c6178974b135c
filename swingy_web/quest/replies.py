"""The Quest fills these fields of a mission's JSON."""

from typing import Any

from swingy_web.bidi import isolated
from swingy_web.game.content.items import ITEMS
from swingy_web.game.narration.things import effect_for, explained
from swingy_web.game.quest import narration, place_words
from swingy_web.game.quest.view_types import Meeting, QuestMissionView
from swingy_web.missions.screens import Screen
from swingy_web.schemas import extended
from swingy_web.schemas.battle import Facing, MetVillain
from swingy_web.schemas.quest import Destination, Quest
from swingy_web.schemas.things import Ware


def fields(screen: Screen) -> dict[str, Any]:
    view = screen.view
    assert isinstance(view, QuestMissionView)
    hero, village = view.party[screen.seat], view.quest.village
    wares = [
        Ware(it.id, it.name, effect_for(it, hero.hero_class, hero.level), it.price, explained(it))
        for it in map(ITEMS.__getitem__, village.wares if village else ())
    ]
    quest = extended(
        Quest,
        view.quest,
        text=narration.description(view.quest),
        next=narration.goal(view),
        asks=narration.decision(view, [isolated(name) for name in screen.names]),
        wares=wares,
        rule=place_words.plot(view.quest),
        destinations=[
            Destination(it.id, place_words.name(it), place_words.about(it), it.cell)
            for it in view.quest.places
        ],
    )
    return {"quest": quest, "encounter": quest.meeting and _facing(quest.meeting)}


def _facing(met: Meeting) -> Facing:
    villains = [
        MetVillain(v.kind, v.rank or 1, v.attack, v.defense, v.hit_points, met.rating)
        for v in met.villains
    ]
    return Facing(villains, met.rating, met.experience, met.flee_percent / 100)
