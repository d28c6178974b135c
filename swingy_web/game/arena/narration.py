"""The Arena between its bouts is put into words here."""

from collections.abc import Sequence

from swingy_web.game.arena.view_types import ArenaMissionView
from swingy_web.game.core.introduction import Introduction
from swingy_web.game.core.views.battle import ArenaView, BandView
from swingy_web.game.narration import battle
from swingy_web.game.narration.narrator import Narrator

INTRODUCTIONS = (
    Introduction(
        "bands",
        "Pick either band. The second is harder and pays better. Fight takes the first.",
        lambda view: view.arena.bands and not view.offer,
    ),
)


class ArenaNarrator(Narrator[ArenaMissionView]):
    help = (
        "Between bouts: take N for a boon, band N to pick a band, fight, auto to simulate the "
        "bout for less experience, or cash out. Before the first: "
        "reroll N for another hireling, and hire for a fourth, with a contract."
    )

    def progress(self, view: ArenaMissionView) -> str:
        return f"Bout {view.arena.bout}."

    def question(self, view: ArenaMissionView, names: Sequence[str]) -> list[str]:
        arena = view.arena
        if not arena.bands:
            return _told(f"Bout {arena.bout}", arena, names) if arena.villains else []
        numbered = enumerate(arena.bands, 1)
        return [line for n, band in numbered for line in _told(f"Band {n}", band, names)]


def _told(name: str, band: ArenaView | BandView, names: Sequence[str]) -> list[str]:
    prize = [f"It pays {band.prize:,} gold. {band.award_text}."] if band.award_text else []
    villains = (battle.describe(villain, names) for villain in band.villains)
    return [f"{name} looks {band.rating}.", *prize, *villains]
