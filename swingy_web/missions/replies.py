"""A mission's JSON is made here from its view, by adding names and sentences."""

from typing import Any

from msgspec import UNSET, to_builtins

from swingy_web.bidi import isolated
from swingy_web.game.content.items import ITEMS
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.core.views import View
from swingy_web.game.kinds import STORED
from swingy_web.game.narration import stakes
from swingy_web.game.narration.free_commands import answer
from swingy_web.game.narration.things import effect_for, explained, offer
from swingy_web.missions import (
    aftermath,
    battle_replies,
    inscriptions,
    modes,
    peril_replies,
    web_sides,
)
from swingy_web.missions.screens import Screen
from swingy_web.schemas import extended
from swingy_web.schemas.missions import Event, Find, Member, Mission, Signal
from swingy_web.schemas.things import Belonging


def mission(screen: Screen) -> Mission:
    view, seat = screen.view, screen.seat
    # Sentences take these names. A `name` field keeps the name as it was typed.
    spoken = [isolated(name) for name in screen.names]
    kind = STORED[screen.kind]
    billed = modes.named(screen.mode).billing(kind.billing)
    account = stakes.Account(view, billed, screen.terms, seat, spoken[seat], screen.reader)
    shared = {name: getattr(view, name) for name in View.__struct_fields__}
    shared.update(
        party=tuple(_member(screen, each) for each in range(len(view.party))),
        loot=view.loot and extended(Find, view.loot, text=offer(view.loot, view.party)),
        battle=view.battle and battle_replies.battle(view.battle, screen.names),
        encounter=view.encounter and battle_replies.facing(view.encounter),
        hazards=peril_replies.in_force(view),
    )
    return Mission(
        **shared | _part(screen),
        id=screen.id,
        kind=screen.kind,
        mode=screen.mode,
        title=billed.title,
        seat=seat,
        turn=screen.turn,
        view_turn=screen.turn - screen.age,
        stakes=kind.narrator.stakes(view, account),
        signals=[Signal(*each, each.text) for each in screen.signals],
        events=_events(screen, spoken),
        aftermath=tuple(aftermath.of(screen)),
        seconds_left=UNSET if screen.terms.seconds_left is None else screen.terms.seconds_left,
    )


def _part(screen: Screen) -> dict[str, Any]:
    """These are the fields that are particular to the mission's kind."""
    kind = STORED[screen.kind]
    if reply_fields := web_sides.of(kind.id).reply_fields:
        return reply_fields(screen)
    part = to_builtins(getattr(screen.view, kind.part)) if kind.part else None
    return {"part": part, "picture": kind.narrator.picture(screen.view) or None}


def _events(screen: Screen, spoken: list[str]) -> list[Event]:
    view = screen.view
    events = [
        to_builtins(line.event) | {"text": line.text, "quiet": line.quiet}
        for line in inscriptions.told(screen, spoken)
    ]
    if asked := screen.free_command:
        text = answer(STORED[screen.kind].narrator, asked, view, spoken)
        events.append({"type": asked.value, "text": text})
    return events


def _member(screen: Screen, seat: int) -> Member:
    member = screen.view.party[seat]
    belongings = tuple(
        Belonging(it.id, it.name, effect_for(it, member.hero_class, member.level), explained(it))
        for it in map(ITEMS.__getitem__, dict.fromkeys(member.worn + member.pack))
    )
    return extended(
        Member,
        member,
        id=screen.seats[seat].hero_id if seat < len(screen.seats) else None,
        name=screen.names[seat],
        level_began_at=experience_to_reach(member.level),
        belongings=belongings,
    )
