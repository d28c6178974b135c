"""Someone at a browser, and a look behind the screen for the tests."""

import time
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import expect
from sqlalchemy import select

from swingy_web.accounts.sign_ins import Player
from swingy_web.app import create_app
from swingy_web.config import Config, Limits
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.game.arena.state import Sand
from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from swingy_web.heroes import ledger
from swingy_web.missions import service as missions
from tests.game.besieged import Besieged
from tests.game.drawn import Drawn
from tests.quests import seeded
from tests.rigs import tables
from tests.rows import endow

DESKTOP, PHONE = {"width": 1280, "height": 720}, {"width": 360, "height": 640}
AXE = Path(__file__).parent.parent / "vendor" / "axe.min.js"
KEYS = {
    "north": "ArrowUp",
    "east": "d",
    "south": "s",
    "west": "ArrowLeft",
    "fight": "f",
    "run": "r",
    "light": "1",
    "defend": "3",
    "auto": "o",
    "cash out": "c",
    "wear": "e",
    "keep": "k",
    "leave": "x",
}

# Without scripts there is no guard, and every control is ready.
READY = "(control) => typeof presses === 'undefined' || presses.isReady(control)"
PATIENCE = 20
# Hundreds of tests share one game, and all their players come from one address.
ROOM_FOR_ALL = {"new_players_per_hour": 10_000}

expect.set_options(timeout=PATIENCE * 1000)


class Visitor:
    def __init__(self, page, server):
        self.page, self.server, self.faults = page, server, []
        self.app = create_app(Config(server.database, Limits(**ROOM_FOR_ALL)), "unused")
        self.backstage = self.app.app_context
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda m: "Security Policy" in m.text and self.faults.append(m.text))

    def close(self):
        self.page.context.close()
        with self.backstage():
            db.engine.dispose()

    def go(self, path):
        self.page.goto(self.server.url + path)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def ready(self, control):
        """Waits until a person has had time to see a control, and gives its middle."""
        control = self.button(control) if isinstance(control, str) else control
        control.scroll_into_view_if_needed()
        deadline = time.monotonic() + PATIENCE
        while not control.evaluate(READY):
            assert time.monotonic() < deadline, f"{control} never became ready"
            self.page.wait_for_timeout(40)
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, control, touch=False):
        """A person's click or tap, on a locator or on the button of that name."""
        control = self.button(control) if isinstance(control, str) else control
        self.ready(control)
        control.tap() if touch else control.click()
        return self

    def press_twice(self, control, gap=0.3, touch=False, between=None, double=False):
        """Two presses on one spot, `gap` seconds apart by their own clock however busy the machine.

        `between` may wait for what the first press brings, so that the second surely meets it.
        With `double`, the system counts the second as a double click's.
        """
        place, first = self.ready(control), time.time()
        self.press_at(place, touch, first)
        if between:
            between()
        self.page.wait_for_timeout(max(0, first + gap - time.time()) * 1000)
        return self.press_at(place, touch, first + gap, 2 if double else 1)

    def press_at(self, place, touch=False, when=None, count=1):
        """A press on a spot of the screen, whatever is there."""
        spot, stamp = {"x": place[0], "y": place[1]}, {"timestamp": when or time.time()}
        if touch:
            for kind, points in ("touchStart", [spot]), ("touchEnd", []):
                event = {"type": kind, "touchPoints": points}
                self.devtools.send("Input.dispatchTouchEvent", event | stamp)
        else:
            for kind in "mousePressed", "mouseReleased":
                event = {"type": kind, "button": "left", "clickCount": count}
                self.devtools.send("Input.dispatchMouseEvent", event | spot | stamp)
        return self

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def start_game(self, name="Merlin", hero_class="Wizard"):
        self.go("/").button("Start game").click()
        self.page.get_by_role("radio", name=hero_class).check()
        self.page.get_by_label("Name").fill(name)
        self.press("Begin")
        self.page.wait_for_url("**/missions/*")
        return self

    def create_hero(self, name="Merlin", experience=0, hero_class="Wizard"):
        self.go("/heroes").page.get_by_label("Name").fill(name)
        self.page.get_by_role("radio", name=hero_class).check()
        self.page.get_by_label("Name").press("Enter")
        self.page.wait_for_url("**/heroes/*")
        self.hero_id = int(self.page.url.rpartition("/")[2])
        with self.backstage():
            transaction(ledger.add_experience)(self.hero_id, experience, "test")
        return self

    def start_drawn(self, picture, experience=0, wounds=0):
        """An Escape on a drawn map."""
        game = Drawn(picture, experience=experience, wounds=wounds)
        kind = replace(KINDS["escape"], start=lambda *_: (game.board, Outcome(game.state, [])))
        self.create_hero(experience=experience)
        return self._set_out("escape", kind)

    def start_siege(self, seed="1", state=None):
        """A King's, with known dice, and from a given state or else the beginning."""
        siege = Besieged("king", seed, waves=True)
        begun = siege.field, Outcome(state or siege.state, [])
        self.create_hero(hero_class="King")
        with seeded(seed):
            return self._set_out("siege", replace(KINDS["siege"], start=lambda *_: begun))

    def _set_out(self, name, kind):
        with self.backstage(), patch.dict(KINDS, {name: kind}):
            player = self._player(tables.heroes, tables.heroes.c.id == self.hero_id)
            return self.go(f"/missions/{missions.start(player, self.hero_id, name)}")

    def start_staged(self, staged, *names):
        """An Arena as it was set up by hand, with a name for each of its heroes."""
        kind = replace(KINDS["arena"], start=lambda *_: (Sand(), Outcome(staged.state, [])))
        ids = [self.create_hero(name).hero_id for name in names or ["Merlin"]]
        with self.backstage(), patch.dict(KINDS, arena=kind), seeded("staged"):
            player = self._player(tables.heroes, tables.heroes.c.id == self.hero_id)
            return self.go(f"/missions/{missions.start(player, ids[0], 'arena', ids[1:])}")

    def endow(self, **things):
        endow(self.app, {"id": self.hero_id}, **things)
        return self

    @property
    def screen(self):
        """The open mission as the database has it."""
        mission_id = self.page.url.split("/")[4]
        with self.backstage():
            player = self._player(tables.seats, tables.seats.c.mission_id == mission_id)
            return missions.show(player, mission_id)

    def _player(self, table, where):
        return Player(db.session.execute(select(table.c.player_id).where(where)).scalar(), None, 0)

    def sees_turn(self, turn):
        expect(self.page.locator("#turn-number")).to_have_value(str(turn))

    def play(self, *commands):
        """By key, or by a click on the map."""
        self.page.wait_for_load_state()  # A screen can be seen before its scripts listen.
        for command in commands:
            turn = int(self.page.locator("#turn-number").input_value())
            self.page.keyboard.press("Shift")  # Skips a battle that is still being told.
            if command.startswith("travel"):
                self.ready(self.page.locator("#land"))
                self.page.mouse.click(*self.cell(*map(int, command.split()[1:])))
            else:
                self.page.keyboard.press(KEYS[command])
            self.sees_turn(turn + 1)
        return self

    def type(self, line):
        self.page.get_by_label("Command", exact=True).fill(line)
        self.page.get_by_label("Command", exact=True).press("Enter")

    def cell(self, x, y):
        """Where a cell is on the screen, once the map has stopped sliding."""
        return self.page.evaluate(
            """async ([x, y]) => {
                await Promise.all(world.getAnimations().map((each) => each.finished));
                const middle = new DOMPoint(x * 40 + 20, y * 40 + 20);
                const at = middle.matrixTransform(land.getScreenCTM());
                return [at.x, at.y];
            }""",
            [x, y],
        )

    def barriers(self):
        """What axe-core finds at WCAG 2.2 AA."""
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
        found = self.page.evaluate("(tags) => axe.run({runOnly: tags})", tags)["violations"]
        return [(self.page.url, each["id"], each["nodes"][0]["html"]) for each in found]

    def fits(self, selector):
        """Whether all of it is on the screen with no scrolling."""
        box, size = self.page.locator(selector).bounding_box(), self.page.viewport_size
        right, bottom = box["x"] + box["width"], box["y"] + box["height"]
        return min(box["x"], box["y"]) >= 0 and right <= size["width"] and bottom <= size["height"]
