"""Three browsers on two servers: a newcomer is greeted, is of use on a Quest, and is avenged."""

import re
from contextlib import ExitStack

from msgspec.structs import replace
from playwright.sync_api import expect

from swingy_web.database import clock
from swingy_web.game.content.items import typical_gear
from swingy_web.game.core.events.battle import Struck
from swingy_web.game.quest.state import Monster
from swingy_web.missions import log, saved, saves, screens
from tests import graveyard
from tests.browser.together import signed_in
from tests.browser.visitor import PHONE
from tests.quests import seeded
from tests.rigs import tables
from tests.rigs.server import Server
from tests.rows import sql
from tests.together import player

dealing = graveyard.dealing


def stage(browser, change):
    """Changes the open mission's state behind the game's back, and loads it again."""
    mission_id = browser.screen.id
    with browser.backstage():
        state = saves.dump(change(*screens.opened(saved.load(mission_id))))
        tables.write(tables.missions.update().filter_by(id=mission_id).values(state=state))
    browser.page.reload()


def a_ghost_comes(realm, quest):
    """Its pack is met just outside the Village, by a party that has found some gold."""
    cell = quest.position[0] + 1, quest.position[1]
    members = [replace(it, kit=it.kit.earn(400, found=True)) for it in quest.party.members]
    party = replace(quest.party, members=tuple(members))
    return replace(quest, party=party, position=cell, monsters=(Monster(cell, "ghost"),))


def the_dragon_comes(realm, quest):
    members = tuple(replace(it, wounds=it.stats.hit_points - 1) for it in quest.party.members)
    party, keys = replace(quest.party, members=members), tuple(realm.lairs)
    return replace(quest, party=party, position=realm.zelba, keys=keys, keys_opened=len(keys))


def beside_the_grave(realm, quest):
    """The walk there is skipped, and nothing else is about."""
    [guard] = [it for it in quest.monsters if it.posted and it.kind == realm.grave.killer]
    x, y = guard.cell
    return replace(quest, position=(x + (1 if x < 11 else -1), y), monsters=(guard,), quiet_until=9)


def nearly_won(realm, quest):
    fighters = (replace(it, hit_points=1) if it.rank else it for it in quest.battle.fighters)
    return replace(quest, battle=replace(quest.battle, fighters=tuple(fighters)))


def fight_it_out(seats, key):
    """Each presses the key when the battle waits for their own hero."""
    seats[0].play("fight")
    while (screen := seats[0].screen).view.battle:
        actor = seats[screen.view.waiting_for or 0]
        actor.sees_turn(screen.turn)
        actor.play(key)
    for each in seats:
        each.sees_turn(screen.turn)
    return screen


def test_a_newcomer_is_greeted_is_of_use_and_is_avenged(visit, mariadb, tmp_path, dealing):
    url = mariadb.new_url()
    with ExitStack() as stack:
        north, south = (stack.enter_context(Server(url, tmp_path, 1)) for _ in range(2))
        nell, ada, cy = visit(PHONE, on=north), visit(on=south), visit(on=south)
        for browser, name, level in (ada, "Ada", 25), (cy, "Cy", 4):
            api = player(browser.app, name, level, worn=typical_gear(level))
            api.name, browser.api = name, api
            signed_in(browser, api)
        ada.go("/town")
        nell.create_hero("Nell", hero_class="Warrior").go("/town")

        ada.page.get_by_label("Message", exact=True).fill("Welcome! Come on a Quest?")
        ada.page.get_by_label("Message", exact=True).press("Enter")
        expect(nell.page.locator("#talk")).to_contain_text("Welcome! Come on a Quest?")
        ada.press(ada.page.get_by_role("link", name="A guest Warrior"))
        ada.press("Invite to a party")
        nell.press(nell.page.get_by_role("link", name="See the party"))
        nell.press("Join with Nell")
        for each in nell, ada:
            expect(each.page.locator("#lending")).to_contain_text("borrow level 25")
        ada.press("Set out")
        for each in nell, ada:
            each.page.wait_for_url("**/missions/*")
        expect(nell.page.locator("#hero")).to_contain_text("You borrow level 25 and its gear")

        stage(ada, a_ghost_comes)
        won = fight_it_out([ada, nell], "light")
        with ada.backstage():
            records = log.records(won.id, won.kind, 0, won.turn).values()
        blows = [it for record in records for it in record.events if isinstance(it, Struck)]
        adas, nells = ([it.damage for it in blows if it.striker == seat] for seat in (0, 1))
        assert won.view.status == "playing" and max(nells) > max(20, 0.4 * min(adas))

        stage(ada, the_dragon_comes)
        assert fight_it_out([ada, nell], "light").view.status == "lost"
        nell.page.keyboard.press("Shift")
        nell.page.get_by_label("Epitaph").select_option("resting")
        nell.press("Carve it")
        expect(nell.page.locator("#ending")).to_contain_text("Carved: “Not dead. Regrouping.”")
        expect(ada.page.locator("#notice")).to_be_empty()
        before = ada.screen.view.party[1]
        assert before.level < 5
        nell.go("/credits")

        cy.go("/town")
        cy.press(cy.page.get_by_role("link", name="1 to avenge"))
        expect(cy.page.locator(".stone")).to_contain_text("A guest Warrior")
        assert cy.barriers() == []
        with seeded("1"):
            cy.go(f"/missions/{cy.api.start(cy.api.hero, 'quest')['id']}")
        stage(cy, beside_the_grave)
        [grave] = [it for it in cy.screen.view.quest.places if it.id == "grave"]
        cy.play("travel {} {}".format(*grave.cell))
        plaque = cy.page.locator(".plaque")
        expect(plaque).to_contain_text(re.compile("a guest Warrior.?: “Not dead. Regrouping.”"))
        share = int(re.search(r"gets (\d+) gold", plaque.inner_text())[1])
        stage(cy.play("fight"), nearly_won)
        cy.play("auto")
        expect(cy.page.locator("#chronicle")).to_contain_text("The grave is avenged")

        for table in "swingy_notices", "swingy_graves":  # A day goes by.
            sql(nell.app, f"UPDATE {table} SET created_at = created_at - :day", day=clock.DAY)
        nell.go("/town")
        notice = re.compile(f"Cy.? avenged your grave: {share} gold")
        expect(nell.page.locator(".inbox")).to_contain_text(notice)
        expect(nell.page.locator(".place.smith")).to_contain_text(f"{before.gold + share} gold")
        assert share >= 100
