"""This draws the Arena between two bouts."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from swingy_web.console.drawing import battle, choices, party, sides
from swingy_web.console.drawing.choices import Choice
from swingy_web.console.text import counted, title
from swingy_web.schemas.arena import Arena, Band
from swingy_web.schemas.battle import Combatant
from swingy_web.schemas.missions import Member, Mission

_ROWS, _ROWS_ABOVE_A_FIND = 14, 12
_NOTES = {
    "take": "Take this boon, which lasts until the mission ends.",
    "band": "Pick this band for the next bout.",
    "fight": "Command the bout, turn by turn.",
    "auto": "Simulate the bout, for half XP.",
    "cash out": "End here, and keep all that is at stake.",
    "reroll": "Send this hireling away, and roll another.",
    "hire": "Spend a contract on a fourth for the party.",
    choices.PACK: "Use, wear or drop a thing.",
}


def stage(mission: Mission, target: int | None) -> RenderableType:
    arena = _arena(mission)
    if arena.bands:
        return _two_bands(mission)
    allies = [
        sides.Card(
            number, each.name, each.hit_points, each.max_hit_points,
            [_calling(each), _rerolls(each), _figures(each)],
        )
        for number, each in enumerate(mission.party, 1)
    ]  # fmt: skip
    villains = [
        sides.Card(
            each.number, each.name, each.hit_points, each.max_hit_points,
            [_figures(each), each.status],
        )
        for each in arena.villains
    ]  # fmt: skip
    return Group(
        Text(arena.story, "italic"),
        sides.draw(allies, villains, _ROWS_ABOVE_A_FIND if mission.loot else _ROWS),
        Text(party.at_stake(mission), "yellow"),
    )


def _two_bands(mission: Mission) -> RenderableType:
    table = Table.grid(padding=(0, 2), expand=True)
    for _ in _arena(mission).bands:
        table.add_column(ratio=1, no_wrap=True, overflow="ellipsis")
    table.add_row(*(_band(n, band) for n, band in enumerate(_arena(mission).bands, 1)))
    return Group(table, party.panel(mission))


def _band(number: int, band: Band) -> Text:
    lines = [
        Text(f"Band {number} looks {band.rating}: {band.prize:,} gold", "bold red"),
        Text(band.award_text, "yellow"),
        *(Text(f"{it.name}, {it.hit_points} HP, attack {it.attack}") for it in band.villains),
    ]
    return Text("\n").join(lines)


def caption(mission: Mission) -> str:
    arena = _arena(mission)
    if arena.bands:
        return f"Bout {arena.bout}: pick a band. Fighting takes the first."
    if mission.mode == "challenge":
        return f"The bout looks {arena.rating}."
    return f"Bout {arena.bout} looks {arena.rating}. {_prize(arena)}"


def _prize(band: Arena | Band) -> str:
    award = f" {band.award_text}." if band.award_text else ""
    return f"The prize is {band.prize:,} gold.{award}"


def options(mission: Mission, aim: int | None) -> list[Choice]:
    return [
        each._replace(note=_NOTES.get(each.command.rstrip(" 0123456789"), ""))
        for each in choices.plain(mission)
    ]


def in_words(mission: Mission) -> str:
    lines = [caption(mission)]
    for number, each in enumerate(mission.party, 1):
        health = f"{each.hit_points}/{each.max_hit_points} hit points"
        facts = [each.name, _calling(each), health, _figures(each).lower(), _rerolls(each)]
        lines.append(f"Ally {number}: {', '.join(filter(None, facts))}.")
    arena = _arena(mission)
    for number, band in enumerate(arena.bands, 1):
        lines += [f"Band {number} looks {band.rating}. {_prize(band)}", *_villains(band)]
    lines += [] if arena.bands else _villains(arena)
    return "\n".join([*lines, f"{party.at_stake(mission)}."])


def _villains(band: Arena | Band) -> list[str]:
    return [battle.describe(each, _figures(each).lower()) for each in band.villains]


def _arena(mission: Mission) -> Arena:
    assert mission.arena
    return mission.arena


def _calling(member: Member) -> str:
    return f"{title(member.hero_class)}, mana {member.mana}"


def _rerolls(member: Member) -> str:
    return counted(member.rerolls, "re-roll") if member.rerolls else ""


def _figures(of: Member | Combatant) -> str:
    return f"Attack {of.attack}, defense {of.defense}, speed {of.speed}"
