"""This takes the manual's pictures. Bots play made-up players on a throwaway server."""

# The tests' players have no annotations.
# mypy: allow-untyped-calls

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import Page, sync_playwright

from benchmarks.game import foresee, on_sqlite
from swingy_web.app import create_app
from swingy_web.config import Config, Limits
from swingy_web.game.bots.simulation import BOTS
from swingy_web.game.content.guardians import GUARDIANS
from swingy_web.game.content.items import typical_gear
from swingy_web.game.core.views import View
from tests.clients import Api
from tests.quests import seeded
from tests.rigs.chromium import find_chromium
from tests.rows import endow
from tests.together import found_guild, gather, stand, try_challenge

DOCS = Path(__file__).parent.parent / "docs"
_FOLK = (
    ("Quillfeather", "Merlin", "wizard", 8),
    ("Mossback", "Bors", "knight", 3),
    ("Thimble", "Wren", "ranger", 4),
    ("Nettlewick", "Nix", "assassin", 12),
    ("Old Ladle", "Hob", "alchemist", 3),
    ("Bramblejack", "Ulric", "king", 14),
)
_TALK = (
    ("Mossback", "The Goblin Queen keeps calling her relatives. Any advice?"),
    ("Old Ladle", "Stun her while she raises the horn."),
    ("Thimble", "Or bring more flasks. I am told that helps."),
    ("Nettlewick", "Anyone for a Quest? Any level will do."),
    ("Quillfeather", "Coming, once I have been to the smith."),
)


class Stage:
    def __init__(self, page: Page, game: Any) -> None:
        self.page, self.game = page, game
        limits = Limits(turns_per_second=100_000, new_players_per_hour=100)
        self.app = create_app(Config(game.server.database, limits), "unused")
        self.folk: dict[str, Any] = {name: Api(self.app).sign_up(name) for name, *_ in _FOLK}
        for name, hero, hero_class, level in _FOLK:
            self.folk[name].hero = self.hero(self.folk[name], hero, hero_class, level)

    def hero(self, api: Any, name: str, hero_class: str, level: int) -> Any:
        """The hero has the gear of their level, and took the first talent of each offer."""
        with seeded(name):
            hero = api.create(name, hero_class)
        endow(self.app, hero, level, 40 * level, typical_gear(level), ["healing-flask"] * 2)
        while (hero := api.sheet(hero))["talent_offer"]:
            api.try_trade(hero, f"learn {hero['talent_offer'][0]}")
        return hero

    def play(
        self, api: Any, kind: str, *party: Any, interest: Callable[[Any], float] | None = None
    ) -> str:
        """A bot plays to the end, or else to the turn of most interest. This gives the address."""
        with seeded(f"{kind} {party[0]['name']}"):
            mission = api.start(party[0], kind, party[1:])
        turns = list(foresee(self.app, mission["id"], BOTS[kind]["careful"]))
        last = max(turns, key=lambda turn: interest(turn.view)).number if interest else len(turns)
        for turn in turns[:last]:
            mission = api.play(mission, turn.command)
        return f"/missions/{mission['id']}"

    def open(self, api: Any, path: str) -> None:
        name, _, value = self.game.cookie(api.token).partition("=")
        url = self.game.server.url
        self.page.context.add_cookies([{"name": name, "value": value, "url": url}])
        self.page.goto(url + path)

    def shoot(self, name: str) -> None:
        self.page.keyboard.press("Shift")  # This skips the telling of a battle.
        self.page.wait_for_timeout(1500)
        self.page.screenshot(path=DOCS / name)


@contextmanager
def staged() -> Iterator[Stage]:
    with on_sqlite() as game, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        yield Stage(page, game)


def town(stage: Stage) -> None:
    folk, own = stage.folk, stage.folk["Quillfeather"]
    found_guild(own, folk["Thimble"], folk["Mossback"], name="Night Owls")
    for api in folk.values():
        api.get("/town")  # This deals their bounties.
        stand(api)
    for api, kind in (own, "escape"), (own, "arena"), (folk["Thimble"], "escape"):
        stage.play(api, kind, api.hero)
    rival = folk["Nettlewick"]
    rival.play(try_challenge(rival, "Quillfeather").json, "auto")
    rival.do("PATCH", gather(rival), {"open": True})
    for name, text in _TALK:
        folk[name].do("POST", "/chat/town", {"text": text})
    for api in folk.values():  # A request to the server itself puts them in its square.
        headers = {"Authorization": f"Bearer {api.token}"}
        httpx.get(f"{stage.game.server.url}/api/v1/town", headers=headers, trust_env=False)
    stage.open(own, "/town")
    while stage.page.locator(".greeting").count():
        stage.page.reload()
    stage.shoot("town.png")


def _drama(view: View) -> float:
    if not view.battle:
        return 0
    standing = [each for each in view.battle.fighters if each.hit_points]
    return sum(
        1 + min(len(each.statuses), 2) / 2 + 3 * (each.kind in GUARDIANS) for each in standing
    )


def battle(stage: Stage) -> None:
    api = stage.folk["Old Ladle"]
    party = ("Ysolde", "wizard"), ("Gawain", "knight"), ("Tamsin", "ranger")
    heroes = [stage.hero(api, *each, 12) for each in party]
    stage.open(api, stage.play(api, "quest", *heroes, interest=_drama))
    stage.shoot("battle.png")


def _crowding(view: Any) -> float:
    field = view.siege
    arrived = sum(each.y > field.side // 8 for each in field.villains)
    busy = 4 * arrived + min(len(field.shots), 20) + 3 * len(field.zones) + len(field.army)
    return 0 if view.offer or field.wave > 10 else busy


def siege(stage: Stage) -> None:
    api = stage.folk["Bramblejack"]
    stage.open(api, stage.play(api, "siege", api.hero, interest=_crowding))
    stage.shoot("siege.png")


def _a_hard_choice(view: View) -> float:
    if not (view.encounter and view.map and view.tally.gold) or view.loot or view.offer:
        return 0
    return len(view.map.things) + 10 * len({each.kind for each in view.map.things})


def escape(stage: Stage) -> None:
    api = stage.folk["Mossback"]
    hero = stage.hero(api, "Morgana", "wizard", 7)
    stage.open(api, stage.play(api, "escape", hero, interest=_a_hard_choice))
    stage.shoot("screenshot.png")


if __name__ == "__main__":
    with staged() as set_up:
        for picture in town, battle, siege, escape:
            picture(set_up)
