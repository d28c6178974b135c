"""All can be seen and reached: at 400% zoom, on a phone and with a full party."""

import re
from dataclasses import replace as replace_field
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.traits import Keen
from swingy_web.game.core.heroes import Hireling
from swingy_web.game.core.kit import PACK_SIZE
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.stats import Stats
from swingy_web.game.kinds import KINDS
from tests.browser.test_battles import with_finds
from tests.browser.test_quest_screens import set_out as on_a_quest
from tests.browser.test_siege import safe_at
from tests.browser.test_together_screens import honour
from tests.browser.together import enter, signed_in  # noqa: F401
from tests.browser.visitor import DESKTOP, PHONE
from tests.contesting import call
from tests.game.drawn import Drawn
from tests.game.fought import Staged, hero, villain
from tests.graveyard import lay_grave
from tests.quests import seeded, winning
from tests.rows import endow, sql
from tests.together import found_guild, gather, into_battle, set_out, share, stand, try_challenge

ZOOMED = {"width": 320, "height": 256}
SIDEWAYS = {"width": 740, "height": 360}
MISFITS = (Path(__file__).parent / "misfits.js").read_text(encoding="utf-8")
STYLES = Path(__file__).parents[2] / "static"
NOT_PAGES = re.compile(
    r"^/(api|static|healthz|live)|/(again|clock|lines|news|packs|places|turns|minimap\.svg)$|^/town/"
    r"|/summons$"
    r"|^/host"  # test_host_pages.py walks these.
)
FULL_PACK = list(ITEMS)[-PACK_SIZE:]
FOUR = "Ann", "Bartholomew the Unready", "Cy", "Di"


class Walk:
    """It looks at each screen in every size, and gathers what does not fit."""

    def __init__(self, visitor):
        self.visitor, self.found, self.paths = visitor, [], set()

    def look(self, screen, *in_view):
        """What is `in_view` needs no scrolling on an upright phone or a desktop."""
        page = self.visitor.page
        self.paths.add(urlsplit(page.url).path)
        page.evaluate("document.fonts.ready")
        for size in ZOOMED, SIDEWAYS, PHONE, DESKTOP:
            page.set_viewport_size(size)
            page.evaluate("scrollTo(0, 0)")
            faults = page.evaluate(MISFITS, size != DESKTOP)
            if size in (PHONE, DESKTOP):
                faults += [f"Out of view: {it}" for it in in_view if not self.visitor.fits(it)]
            self.found += [f"{screen} at {size['width']}: {fault}" for fault in faults]

    def visit(self, *paths):
        for path in paths:
            self.visitor.go(path)
            self.look(path)

    def open(self, screen, opener):
        self.visitor.page.set_viewport_size(PHONE)
        opener.press("Enter")
        self.visitor.page.locator(":popover-open, details[open]").wait_for()
        self.look(screen)
        self.visitor.page.reload()

    def unseen_pages(self):
        routes = self.visitor.app.url_map
        seen = {routes.bind("").match(path)[0] for path in self.paths - {"/nowhere"}}
        pages = (each for each in routes.iter_rules() if "GET" in each.methods)
        return [
            it.rule for it in pages if it.endpoint not in seen and not NOT_PAGES.search(it.rule)
        ]


@pytest.fixture
def walk(visit):
    walk = Walk(visit(reduced_motion="reduce"))
    yield walk
    if walk.found:
        pytest.fail("\n".join(walk.found), pytrace=False)


def order(visitor, *commands):
    """Each is typed, and its telling skipped."""
    for command in commands:
        turn = visitor.screen.turn
        visitor.type(command)
        visitor.sees_turn(turn + 1)
        visitor.page.keyboard.press("Shift")


def boxes(visitor, selector):
    return [each.bounding_box() for each in visitor.page.locator(selector).all()]


def bout(heroes, villains):
    """Past four heroes, hirelings fill the side."""
    kinds = ["wizard", "knight", "alchemist", "king", "ranger", "assassin"][:heroes]
    party = [hero(kind, 30) for kind in kinds]
    party[0] = hero("wizard", 30, party[0].hit_points * 11 // 20, pack=("healing-flask",))
    party[4:] = [replace(it, hireling=Hireling("Osric", Stats(99, 99, 99), 0)) for it in party[4:]]
    band = [villain("dragon", Keen(35), rank=4)]
    band += [villain(kind, rank=4) for kind in ["vampire", "skeleton", "skeleton"] * 2]
    return Staged(party, band[:villains], bout=5)


def four_on_a_quest(visitor, api):
    """Each carries all that a pack holds."""
    ids = [api.create(name)["id"] for name in FOUR]
    for hero_id in ids:
        endow(api.app, {"id": hero_id}, 12, gold=12_345, pack=FULL_PACK)
    with seeded("a"):
        body = {"kind": "quest", "companions": ids[1:]}
        quest = api.do("POST", f"/heroes/{ids[0]}/missions", body)
    signed_in(visitor, api).go(f"/missions/{quest['id']}")
    return quest


def test_every_page_fits(walk, enter):  # noqa: F811
    visitor, page = walk.visitor, walk.visitor.page
    walk.visit("/", "/?start", "/how-to-play", "/credits", "/login", "/signup", "/recover")
    walk.visit("/nowhere")
    ada, bob = enter("Ada"), enter("Bob")
    for api in ada, bob:
        stand(api)
        with api.app.app_context():
            owner = "SELECT player_id FROM swingy_heroes WHERE id = :id"
            honour(sql(api.app, owner, id=api.hero["id"])[0][0], api.hero["id"])
    ada.play(try_challenge(ada, bob.name).json, "auto")
    sheet, quest = f"/heroes/{ada.hero['id']}", set_out(bob, ada)
    mission = f"/missions/{into_battle(bob, quest)['id']}"
    ada.hero = ada.create("W" * 60)
    endow(ada.app, ada.hero, 12, gold=12_345, pack=FULL_PACK)
    rested = f"/heroes/{ada.hero['id']}"
    signed_in(visitor, ada)
    walk.visit("/?start", "/heroes", sheet, rested, f"{rested}/shop", f"{rested}/map")
    walk.visit(f"{rested}/delete", "/account", "/account/delete", "/logout", "/bestiary")
    walk.visit("/guilds")
    guild = found_guild(ada, bob, name=ada.name)
    for room in ada.get("/chat")["rooms"]:
        bob.do("POST", f"/chat/{room['id']}", {"text": "W" * 300})
    walk.visit(f"/guilds/{guild['id']}", f"/join/{guild['code']}", "/chat/town")
    contest = call(ada.app, guild, ada.name)
    walk.visit(f"/missions/{contest.begin(ada)['id']}", "/contests", contest.path, contest.board)
    walk.visit(f"/guilds/{guild['id']}", "/town", mission)
    contest.do("delete")
    walk.visit(gather(ada, enter("Cy")))
    walk.visit("/town", *(f"/players/{it.get('/town')['online'][0]['id']}" for it in (ada, bob)))
    for each in ada, bob:
        lay_grave(ada.app, each, level=12)
    walk.visit(f"/graves?hero={ada.hero['id']}")
    walk.visit("/daily", "/challenges", "/hall-of-fame", "/tavern", f"{mission}/map")
    walk.visit(share(ada, quest), f"{mission}/replay?turn=1", mission)
    expect(page.locator(".fighter:has(.yours)")).to_contain_text("Hero of Ada")
    walk.open("signals", page.get_by_text("Signal", exact=True))
    walk.open("talk", page.locator("#talking > summary"))
    walk.open("abandoning", page.locator("#giving-up summary"))
    walk.open("menu", page.locator(".menu summary"))
    walk.open("sound", page.locator("#sound summary"))
    assert walk.unseen_pages() == []


def test_an_escape_fits(walk):
    visitor = walk.visitor
    visitor.start_drawn(". . . . . .\n. . + V V .\n. H V G . .\n. . . . . .")
    walk.look("roaming", "#map", "#choice", ".hero .stats")
    order(visitor, "east")
    walk.look("encounter", "#map", "#encounter")
    order(visitor, "abandon")
    walk.look("escape's ending", "#ending")


def test_a_siege_fits(walk):
    visitor = safe_at(walk.visitor, 12)
    walk.look("siege", "#map", "#live", "#arms")
    order(visitor, "abandon")
    walk.look("siege's ending", "#ending")


def test_a_quest_of_four_with_full_packs_fits(walk, enter):  # noqa: F811
    visitor, ada = walk.visitor, enter("Ada")
    quest = four_on_a_quest(visitor, ada)
    walk.look("village", "#map", "#roaming", ".hero .stats")
    for size in DESKTOP, {"width": 1280, "height": 800}:
        visitor.page.set_viewport_size(size)
        assert visitor.fits(".carried") and visitor.fits(".minimap")
        assert boxes(visitor, ".carried")[0]["height"] >= 160
    for stall in "shop", "games", "hirelings":
        walk.open(stall, visitor.page.locator(f"#to-{stall}"))
    for step in range(200):
        if "fight" in quest["commands"]:
            break
        wanted = [
            each
            for each in ("no", "answer 3", "hunt", "east", "south")
            if each in quest["commands"]
        ]
        quest = ada.play(quest, wanted[0])
        if step == 0:
            visitor.page.reload()
            walk.look("first step", "#map", "#choice")
    visitor.page.reload()
    walk.look("meeting", "#map", "#encounter")
    order(visitor, "fight")
    walk.look("quest's battle", "#map", "#orders")


def test_a_quests_finds_risks_and_ending_fit(walk, enter):  # noqa: F811
    ada, (seed, commands) = enter("Ada"), winning()
    with seeded(seed):
        quest = ada.start(ada.create("Tam"), "quest")
    signed_in(walk.visitor, ada)
    unseen = {"answer 3": "#dilemma", "leave": "#loot"}
    for command in commands:
        quest = ada.play(quest, command)
        for offered in unseen.keys() & quest["commands"]:
            walk.visitor.go(f"/missions/{quest['id']}")
            walk.look(offered, "#map", unseen.pop(offered))
    walk.visitor.go(f"/missions/{quest['id']}")
    walk.look("rescue", "#ending .portrait", "#ending .epilogue", "#ending .actions")
    assert unseen == {}


def test_the_arena_fits_with_one_to_six_a_side(walk):
    visitor = walk.visitor
    visitor.start_staged(Staged([hero("wizard", pack=("hirelings-contract",))]).play("hire"))
    walk.look("hirelings", "#map", "#wager")
    for count in 1, 3, 4, 6:
        names = [f"{name} {count}" for name in FOUR[:count]]
        visitor.start_staged(with_finds(bout(count, count), "lion-mask"), *names)
        walk.look(f"line-up of {count}", "#map", "#loot")
        order(visitor, "leave", "fight")
        expect(visitor.page.locator(".fighter")).to_have_count(2 * count)
        walk.look(f"battle of {count}", "#map", "#orders")


def test_a_sieges_tools_are_in_view_on_a_short_laptop(visit):
    visitor = visit({"width": 1366, "height": 625}).start_siege()
    assert all(map(visitor.fits, ["#map", "#arms", "#typed", ".tools"]))
    assert visitor.page.evaluate(MISFITS, False) == []


def test_the_start_dialog_lies_over_the_top_bar(visit):
    page = visit(PHONE).create_hero("Ann").create_hero("Ben").create_hero("Cy").go("/?start").page
    on_top = (
        "(it, { x, y } = it.getBoundingClientRect()) => document.elementFromPoint(x + 9, y + 9)"
    )
    assert page.locator("#start-title").evaluate(f"(it) => ({on_top})(it) === it")


@pytest.mark.parametrize("kind", ["escape", "quest"])
def test_a_phone_shows_level_purse_attack_and_defense(visit, kind):
    visitor = visit(PHONE)
    on_a_quest(visitor, "a") if kind == "quest" else visitor.start_drawn(". . .\n. H .\n. . .")
    card = visitor.page.locator(".hero")
    expect(card.get_by_text("Level 1 Wizard")).to_be_in_viewport(ratio=1)
    for figure in "Attack", "Defense", "Gold":
        expect(card.get_by_title(figure)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("steps", [[], ["east"]], ids=["roaming", "encounter"])
def test_an_escape_offers_a_drink_and_nothing_moves_when_it_is_drunk(walk, steps):
    visitor = walk.visitor
    visitor.create_hero().endow(pack=["healing-flask"])
    game = Drawn(". . . . .\n. H V . .\n. . . . .")
    party = replace(game.state.party, members=(hero("wizard", 1, 50, pack=("healing-flask",)),))
    begun = game.board, Outcome(replace(game.state, party=party), [])
    visitor._set_out("escape", replace_field(KINDS["escape"], start=lambda *_: begun))
    order(visitor, *steps)
    walk.look("wounded", "#first-aid")
    visitor.page.set_viewport_size(PHONE)
    others = "#choice button:not(#first-aid)"
    before = boxes(visitor, others)
    visitor.button("Drink").press("Enter")
    expect(visitor.page.locator(".hero .health")).to_contain_text("80 / 80")
    assert boxes(visitor, others) == before


def test_an_ending_comes_into_view_after_a_typed_command(visit):
    visitor = visit(PHONE, reduced_motion="reduce").start_drawn(". . . . .\n. . . H .")
    visitor.type("help")
    expect(visitor.page.locator("#chronicle .answer")).to_be_visible()
    visitor.page.locator(".tools").scroll_into_view_if_needed()
    order(visitor, "east")
    for part in ".portrait", ".actions":
        expect(visitor.page.locator(f"#ending {part}")).to_be_in_viewport(ratio=1)


def test_a_new_share_link_is_in_view_on_a_phone(visit):
    visitor = visit(PHONE).start_drawn(". . . . .\n. H . . .")
    visitor.go(f"/missions/{visitor.screen.id}/replay").button("Share a link").press("Enter")
    expect(visitor.page.get_by_label("Anyone with this link")).to_be_in_viewport(ratio=1)


def test_the_pack_stands_still_when_a_battles_telling_ends_on_a_phone(visit):
    visitor = visit(PHONE).start_drawn(". . . . .\n. H V . .\n. . . . .", experience=3000)
    order(visitor, "east")
    places = [visitor.page.evaluate("document.querySelector('.carried').offsetTop")]
    visitor.type("fight")
    for state in "#game.ended", "#game:not(.replaying)":
        expect(visitor.page.locator(state)).to_be_attached()
        places.append(visitor.page.evaluate("document.querySelector('.carried').offsetTop"))
        visitor.page.keyboard.press("Shift")
    assert len(set(places)) == 1


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_targets_and_orders_stay_where_they_were_pressed(visit, size):
    visitor = visit(size, reduced_motion="reduce").start_staged(bout(4, 5), *FOUR)
    visitor.play("fight").page.keyboard.press("Shift")
    controls = ".fighter, #orders > div, #orders [value=auto], #orders [value=flee]"
    before = boxes(visitor, controls)
    visitor.page.get_by_role("radio", name="Vampire").last.check()
    assert boxes(visitor, controls) == before
    visitor.page.keyboard.press("u")
    expect(visitor.button("Drink")).to_have_count(0)
    visitor.page.keyboard.press("Shift")
    assert boxes(visitor, controls) == before


def test_webkit_is_told_what_cannot_be_selected():
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in STYLES.rglob("*.css"))
    plain, prefixed = (re.findall(rf"{it}user-select: (\w+)", styles) for it in (" ", "-webkit-"))
    assert plain and prefixed == plain
