"""These rules say who comes in each wave, how strong they are, and what clearing it pays."""

from swingy_web.game.content.villains import VILLAINS, Foe, top_rank
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.stats import Stats
from swingy_web.game.siege import parts
from swingy_web.game.siege.content import (
    ABSURD,
    BODY,
    DRAGON,
    FIRST_WAVES,
    NAMES,
    PATIENCE,
    SIDE,
    STONES,
    Mark,
)
from swingy_web.game.siege.events import Arrived, Impatient, Repelled, Stormed, Warned
from swingy_web.game.siege.parts import Effects
from swingy_web.game.siege.state import Field, Pay, Raider, Siege
from swingy_web.game.siege.step import Tick
from swingy_web.game.siege.ways import NEWCOMERS, WAYS_OF

MOST_VILLAINS = 10
LAST_LINEAR_WAVE = 10
FIRST_PERCENT, PERCENT_A_WAVE, LATE_GROWTH_PERCENT = 60, 12, 19
HEALTH_A_WAVE = 14
"""Hit points grow by this besides, on a base of 200, since each wave brings a boon."""
BOSS_EVERY, BOSS_WARNING, BOSS_HEALTH = 5, 24, 6
STONES_MENDED = 1
BREATHER = 14
RUNNERS_FROM_WAVE, RUNNER_PERCENT = 4, 30
BLUE_PERCENT, NAMED_PERCENT = 18, 10
NEWCOMERS_FROM_WAVE, NEWCOMER_PERCENT = 3, 30
_ATTRIBUTES: dict[Mark, int] = {"dodging": 12, "relentless": 20, "approaching": 25, "melee": 20}


def size(wave: int, effects: Effects) -> int:
    return min(4 + wave, 18) + effects.dials[parts.Crowds]


def might(wave: int) -> int:
    """This gives villains' attack and hit points, in percent of the usual."""
    late = max(0, wave - LAST_LINEAR_WAVE)
    linear = FIRST_PERCENT + PERCENT_A_WAVE * (wave - late - 1)
    return int(linear * (100 + LATE_GROWTH_PERCENT) ** late // 100**late)


def frenzy_percent(wave: int) -> int:
    return min(80, 10 + 4 * wave)


def boss_of(field: Field, wave: int) -> str | None:
    if wave % BOSS_EVERY:
        return None
    round_, is_between = divmod(wave // BOSS_EVERY, 2)
    return field.bosses[round_ % len(field.bosses)] if is_between else DRAGON


def pay(wave: int, party: Party, stones: int) -> Pay:
    """A whole wall doubles it. The first waves risk little, and so they pay little."""
    share = (min(wave, 14) + 1) * (STONES + stones)
    if wave % BOSS_EVERY == 0:
        share = share * 3 // 2
    return Pay((450 + party.level // 2) * share // 175, max(1, _treasure(party) * share // 3000))


def purse(party: Party) -> int:
    return _treasure(party) // 16


def _treasure(party: Party) -> int:
    return party.enriched(Foe("demon", top_rank(party.level)).stats.hit_points)


def owed(siege: Siege) -> Pay:
    """A Siege that was saved before the wall had stones keeps what it had been promised."""
    if siege.owed:
        return siege.owed
    level, sizes = siege.party.level, [min(4 + wave, 18) for wave in range(1, siege.wave)]
    demon = Foe("demon", top_rank(level))
    experience = level // 2 + 450 * (100 + 33 * (demon.rank - 1)) // 100
    return Pay(
        sum(experience * each // 5 for each in sizes),
        sum(demon.stats.hit_points * each // 40 for each in sizes),
    )


def owe(siege: Siege, experience: int, gold: int) -> None:
    before = owed(siege)
    siege.owed = Pay(before.experience + experience, before.gold + gold)


def send_in(field: Field, tick: Tick) -> bool:
    """The next villain enters when it is due. This says whether the wave has been cleared."""
    siege = tick.siege
    siege.next_in = max(0, siege.next_in - 1)
    if siege.lasted == PATIENCE and siege.villains:
        tick.events.append(Impatient())
    coming = size(siege.wave, tick.effects) - siege.entered
    if coming <= 0:
        return not siege.villains
    if coming == 1 and (boss := boss_of(field, siege.wave)):
        _herald(tick, boss)
    elif not siege.next_in and len(siege.villains) < MOST_VILLAINS:
        _enter(tick, spawn(field, tick))
        siege.next_in = max(4, 10 - siege.wave // 2) - min(2, tick.dials[parts.Crowds])
    return False


def begin_next(tick: Tick) -> None:
    """The cleared wave pays by the stones that stand, and then one is put back."""
    siege = tick.siege
    paid = pay(siege.wave, siege.party, siege.stones)
    owe(siege, paid.experience, paid.gold)
    tick.events.append(Repelled(siege.wave, paid.experience, paid.gold, siege.stones))
    if siege.wave % BOSS_EVERY == 0 and not tick.dials[parts.Heartless]:
        siege.party = siege.party.with_member(0, siege.party.members[0].thirsty_again())
    siege.stones = min(STONES, siege.stones + STONES_MENDED)
    siege.hostile_shots, siege.zones = [], []
    tick.fire(parts.CLEARED)
    siege.wave, siege.entered, siege.next_in, siege.lasted = siege.wave + 1, 0, BREATHER, 0
    tick.events.append(Stormed(siege.wave, size(siege.wave, tick.effects)))


def strength(kind: str, tick: Tick) -> Stats:
    """Villains keep up with the hero's level, and with the gear that is usual by then."""
    level, percent = tick.siege.party.level, might(tick.siege.wave + tick.dials[parts.Veterans])
    base = VILLAINS[kind].stats.scaled((level + 2) * (100 + min(20, 3 * (level - 1))), 300)
    health = percent * (200 + HEALTH_A_WAVE * (tick.siege.wave - 1))
    return Stats(base.attack * percent // 100, base.defense, base.hit_points * health // 100**2)


def spawn(field: Field, tick: Tick) -> Raider:
    siege, dice, wave = tick.siege, tick.dice, tick.siege.wave
    is_captain = siege.entered == size(wave, tick.effects) - 1
    kind = _kind(wave, siege.party.level, dice)
    marks = _marks(field, tick)
    if kind in NEWCOMERS:  # Its own ways take the place of those that were rolled.
        marks = [*(mark for mark in marks if mark not in _ATTRIBUTES), *NEWCOMERS[kind].marks]
    if is_captain:  # No wave may be cleared by hiding from it.
        marks = list(dict.fromkeys([*marks, "relentless"]))
    attack, defense, hit_points = strength(kind, tick)

    def varied(stat: int, absurd: Mark, times: int) -> int:
        return stat * dice.between(88, 112) * (times if absurd in marks else 1) // 100

    hit_points = varied(hit_points, "giant", 5)
    pace = varied(8 + VILLAINS[kind].speed // 2, "swift", 3)
    if "melee" in marks:  # In the end no hero outruns them, however well they dodge.
        pace = 2 * pace + 3 * max(0, wave - LAST_LINEAR_WAVE)
    reload = max(10, 18 - wave * 2 // 3) // (4 if "rapid" in marks else 1)
    is_named = dice.chance(NAMED_PERCENT * (5 if is_captain else 1))
    may_run = kind in FIRST_WAVES and {"melee", "relentless"}.isdisjoint(marks)
    may_run &= wave >= RUNNERS_FROM_WAVE
    runs = WAYS_OF[kind].gait == "runner" or (may_run and dice.chance(RUNNER_PERCENT))
    hit_points *= 2 if runs else 1
    return Raider(
        siege.new_id(), kind, dice.between(2 * BODY, SIDE - 2 * BODY), 0,
        varied(attack, "brutal", 4), defense, hit_points, hit_points,
        dice.pick(NAMES) if is_named else None,
        marks=tuple(marks), pace=pace, reload=reload, attacks_in=dice.between(3, 7),
        drift=dice.between(-6, 6), entering=True, runs=runs,
    )  # fmt: skip


def _herald(tick: Tick, kind: str) -> None:
    """A boss is announced once the field is nearly clear."""
    siege = tick.siege
    if siege.boss_in == 1:
        attack, defense, hit_points = strength(kind, tick)
        hit_points *= BOSS_HEALTH
        boss = Raider(
            siege.new_id(), kind, SIDE // 2, 0, attack, defense, hit_points, hit_points,
            pace=12, reload=16, drift=tick.dice.pick((-9, 9)), entering=True,
        )  # fmt: skip
        _enter(tick, boss)
        siege.lasted = 0
    if siege.boss_in:
        siege.boss_in -= 1
    elif len(siege.villains) <= 2:
        siege.boss_in = BOSS_WARNING
        tick.events.append(Warned(kind))


def _enter(tick: Tick, villain: Raider) -> None:
    tick.siege.villains.append(villain)
    tick.siege.entered += 1
    tick.events.append(Arrived(villain.kind, villain.marks, villain.name))


def _kind(wave: int, level: int, dice: Dice) -> str:
    if level > 1 and wave >= NEWCOMERS_FROM_WAVE and dice.chance(NEWCOMER_PERCENT):
        # Those that have only just joined come most often, so that a new level shows.
        joined = {kind: VILLAINS[kind].from_level for kind in NEWCOMERS}
        return dice.weighted(
            {k: 3 if at > level - 5 else 1 for k, at in joined.items() if at <= level}
        )
    return dice.pick([kind for kind, first in FIRST_WAVES.items() if first <= wave])


def _marks(field: Field, tick: Tick) -> list[Mark]:
    """The first wave teaches: it has one villain that dodges, one that is blue, and no more."""
    siege, dice = tick.siege, tick.dice
    marks: list[Mark]
    if siege.wave == 1:
        firsts: dict[Mark, int] = {"blue": field.recruit, "dodging": field.dodger}
        marks = [mark for mark, number in firsts.items() if number == siege.entered]
    else:
        marks = ["blue"] if dice.chance(BLUE_PERCENT + tick.dials[parts.Blues]) else []
        more = min(15, siege.wave)
        marks += [mark for mark, percent in _ATTRIBUTES.items() if dice.chance(percent + more)]
    if field.frenzy and dice.chance(percent := frenzy_percent(siege.wave)):
        first, *others = dice.shuffled(ABSURD)
        marks += [first, *(mark for mark in others if dice.chance(percent // 2))]
    return marks
