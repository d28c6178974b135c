"""This terminal takes the whole screen, and is played with the arrow keys or by typing."""

from collections.abc import Sequence

from rich.text import Text

from swingy_web.console import scenes
from swingy_web.console.display import Display, Key
from swingy_web.console.drawing import fight, frames, land
from swingy_web.console.drawing.choices import Choice
from swingy_web.console.kinds import kind_of
from swingy_web.console.reading import aloud
from swingy_web.console.terminal import MENU, Menu, News, Watch, leave_on
from swingy_web.schemas.missions import Event, Mission

_WAYS: dict[str, str] = {Key.UP: "north", Key.RIGHT: "east", Key.DOWN: "south", Key.LEFT: "west"}
_STEPS: dict[str, int] = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1}
_FREE = ["look", "map", "pack", "inventory", "stakes", "bestiary", "log", "help", "back", "exit"]
_CELLS_A_SCROLL = 4
_LONGEST_CHRONICLE = 200


class Screen:
    def __init__(self) -> None:
        self._display = Display()
        self.run = self._display.run
        self._notice = ""
        self._chronicle: list[Event] = []
        # News redraws the screen, but should not move the mark from under the player's finger.
        self._marked = ""
        self._aimed: dict[tuple[str, int], tuple[int, int | None]] = {}

    def say(self, text: str) -> None:
        self._notice = text

    def page(self, title: str, text: str) -> None:
        self._scroll(title, frames.Scroll(Text(text)))

    def choose(self, menu: Menu, watch: Watch | None = None) -> int | None:
        words, notice = [each.word for each in menu.options], self._take_notice()
        marked, self._marked = (self._marked if watch else "") or menu.marked, ""
        chosen = words.index(marked) if marked in words else 0
        while True:
            self._display.show(frames.menu(menu, chosen, notice))
            try:
                entered = self._display.read(watch=watch)
            except News:
                self._marked = words[chosen]
                raise
            if entered is Key.ESC:
                return None
            if isinstance(entered, Key):
                chosen = (chosen + _STEPS[entered]) % len(menu.options)
                continue
            try:
                return menu.pick(entered) if entered.strip() else chosen
            except LookupError as error:
                notice = str(error)

    def wait(self, watch: Watch) -> None:
        """A screen that has others to wait for is watching already."""

    def ask(self, title: str, question: str, *, secret: bool = False) -> str:
        hint = "Enter goes on · Esc goes back"
        self._display.show(frames.framed(title, Text(""), hint, self._take_notice()))
        while isinstance(entered := self._display.read(f"{question}: ", secret=secret), Key):
            if entered is Key.ESC:
                return ""
        return entered

    def open(self, mission: Mission) -> None:
        self._chronicle = aloud(mission.events)

    def tell(self, mission: Mission) -> None:
        if not mission.is_coop:  # The others would play on meanwhile.
            self._display.pace(fight.play_by_play(mission))
        self.recount(mission.events)

    def recount(self, events: Sequence[Event]) -> None:
        self._chronicle = self._chronicle[-_LONGEST_CHRONICLE:] + aloud(events)

    def chart(self, mission: Mission) -> None:
        if not mission.map:
            self.page("The field", kind_of(mission.kind).chart(mission))
            return
        x, y = mission.map.hero
        known = land.known(mission.map)
        while True:
            hint = f"Arrows scroll · Enter goes back · {land.LEGEND}"
            self._display.show(frames.framed("The map", land.Chart(mission, (x, y)), hint))
            if (key := self._arrow()) is None:
                return
            step = _STEPS[key] * _CELLS_A_SCROLL
            x, y = known.nearest((x, y + step) if key in (Key.UP, Key.DOWN) else (x + step, y))

    def command(self, mission: Mission, watch: Watch | None = None) -> str:
        chosen, aim = self._aimed.pop((mission.id, mission.turn), (0, None))
        words = [*mission.commands, *_FREE, *["signal"] * mission.is_coop]
        kind = kind_of(mission.kind)
        notice = self._take_notice()
        while True:
            choices = scenes.options(mission, aim)
            picture = scenes.picture(mission, self._chronicle, choices, chosen, notice)
            self._display.show(picture)
            try:
                entered = self._display.read(words=words, watch=watch)
            except News:
                self._aimed = {(mission.id, mission.turn): (chosen, aim)}
                raise
            if entered is Key.ESC:
                return MENU
            if kind.offer_is_typed(mission) and (isinstance(entered, Key) or not entered.strip()):
                continue
            if isinstance(entered, Key):
                if not choices:
                    return kind.step(_WAYS[entered])
                aimed = [each for each in (choices[chosen], *choices) if each.targets]
                if aimed and choices[chosen].text and entered in (Key.LEFT, Key.RIGHT):
                    aim = _next_target(aimed[0], _STEPS[entered])
                else:
                    chosen = max(0, min(chosen + _STEPS[entered], len(choices) - 1))
            elif entered.strip().casefold() == "log":
                self._scroll("So far", frames.Scroll(frames.told(self._chronicle), frames.END))
            elif entered.strip():
                return entered
            else:
                return choices[chosen].command if choices else kind.bare_enter

    def _scroll(self, title: str, scroll: frames.Scroll) -> None:
        while True:
            self._display.show(frames.framed(title, scroll, "Arrows scroll · Enter goes on"))
            if (key := self._arrow()) is None:
                return
            scroll.first += _STEPS[key]

    def _arrow(self) -> Key | None:
        entered = self._display.read()
        if isinstance(entered, Key):
            return None if entered is Key.ESC else entered
        leave_on(entered.strip().casefold())
        return None

    def _take_notice(self) -> str:
        notice, self._notice = self._notice, ""
        return notice


def _next_target(choice: Choice, step: int) -> int:
    return choice.targets[(choice.targets.index(choice.target) + step) % len(choice.targets)]
