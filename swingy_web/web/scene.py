"""A mission's screen, arranged for the templates."""

from collections.abc import Sequence

from swingy_web.game.events import Engaged, Event, Walked
from swingy_web.game.grid import distance
from swingy_web.game.views import SHRINE, Threat
from swingy_web.services.missions import Screen
from swingy_web.telling import asides
from swingy_web.telling.events import Line, tell

_MOST_THREATS = 5


class Scene:
    def __init__(
        self, screen: Screen, history: Sequence[list[Event]] = (), notice: str = ""
    ) -> None:
        """With a `history` the chronicle is told afresh; without, this turn is added to it."""
        view = screen.view
        assert view.map
        self.screen, self.view, self.land, self.notice = screen, view, view.map, notice
        self.hero, self.name = view.party[screen.seat], screen.names[screen.seat]
        self.answer = asides.answer(screen.aside, view) if screen.aside else ""
        self.lines = tell(screen.events, screen.names)
        self.afresh = bool(history)
        self.chronicle = [
            (screen.turn - age, notable[::-1])
            for age, lines in enumerate(self._told(history))
            if (notable := [line for line in lines if not isinstance(line.event, Walked)])
        ]
        self.path = next((e.path for e in screen.events if isinstance(e, Walked)), ())
        self.fighters = next((e.fighters for e in screen.events if isinstance(e, Engaged)), ())

    def _told(self, history: Sequence[list[Event]]) -> list[list[Line]]:
        return [tell(events, self.screen.names) for events in history[::-1]] or [self.lines]

    def spoken(self) -> str:
        """The turn for a screen reader, with what the next step would meet."""
        if self.notice or self.answer:
            return ""
        told = [line.text for line in self.lines]
        if self.view.encounter:
            told.append(asides.odds(self.view.encounter))
        elif self.view.status == "playing":
            if self.fighters:
                told.append(f"{self.hero.hit_points} hit points left.")
            told += [f"To the {way}, {what}." for way, what in asides.next_steps(self.land).items()]
            told.append(asides.way_out(self.land))
        return " ".join(told)

    def threats(self) -> list[Threat]:
        """The nearest kinds of villain, the easiest first."""
        villains = self.land.villains()
        villains.sort(key=lambda each: distance((each[0].x, each[0].y), self.land.hero))
        nearest = list({id(threat): threat for _, threat in villains}.values())[:_MOST_THREATS]
        return sorted(nearest, key=lambda threat: (-threat.win_chance, threat.wounds))

    def hint(self) -> str:
        """What a hero of level 1 has yet to learn."""
        hero, tally = self.hero, self.view.tally
        if hero.level > 1 or self.view.status != "playing":
            return ""
        if self.view.encounter:
            return "" if hero.experience else "fight"
        wounded = hero.hit_points * 2 < hero.max_hit_points
        if wounded and any(thing.kind == SHRINE for thing in self.land.things):
            return "shrine"
        if hero.experience > tally.experience:
            return ""
        return "greed" if tally.beaten else "choose" if self.screen.turn else "move"
