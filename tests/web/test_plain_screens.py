"""A screen offers what can be done, and leaves out what it need not say."""

from swingy_web.game.content.hazards import HAZARDS
from swingy_web.game.core.events.battle import Resumed
from swingy_web.game.core.events.effects import Triggered
from swingy_web.game.core.events.land import Walked
from swingy_web.game.narration.sentences import tell
from tests.clients import words
from tests.game.fought import NAMES
from tests.game.scenes import fought
from tests.rows import endowed_sheet


def test_the_button_that_bought_gear_puts_it_on(app, visitor):
    shop = f"{endowed_sheet(app, visitor, gold=100)}/shop"
    assert "Wear it now" not in visitor.read(shop)
    visitor.submit(shop, {"revision": 1, "command": "buy felt-hood"})
    page = visitor.get(shop)
    assert "Wear it now Felt hood" in words(page) and 'value="buy felt-hood"' not in page.text
    visitor.submit(shop, {"revision": 2, "command": "wear felt-hood"})
    page = visitor.get(shop)
    assert "Wear it now" not in words(page) and 'value="buy felt-hood" disabled' in page.text


def test_it_does_so_in_a_quests_village_too(app, visitor):
    quest = visitor.start(endowed_sheet(app, visitor, gold=100), "quest")
    assert "Wear it now Felt hood" in words(visitor.play(quest, 0, "buy felt-hood", htmx=True))


def test_an_ending_takes_the_buttons_out_of_the_pack(app, visitor):
    mission = visitor.start(endowed_sheet(app, visitor, pack=["felt-hood"]))
    assert 'value="wear felt-hood 1"' in visitor.get(mission).text
    ending = visitor.play(mission, 0, "abandon", htmx=True).text
    assert 'hx-target="#things"' in ending and "wear felt-hood" not in ending


def test_a_rule_of_peril_is_named_once_a_turn_and_a_talent_each_time():
    fighters = fought("wizard", against="demon, demon").battle.fighters
    rule = HAZARDS["arena-rusty-blades"].powers["villains"].id
    events = [Resumed(tuple(each.as_fighter() for each in fighters), 1)]
    events += [Triggered(1, rule), Triggered(0, "kindling"), Triggered(2, rule)]
    events += [Triggered(0, "kindling")]
    assert [line.text for line in tell(events, NAMES, ()) if not line.quiet] == [
        "Demon 1 sets off “Rusty blades”.",
        *["Ann sets off “Kindling”."] * 2,
    ]


def test_a_journey_that_ends_where_it_began_says_so():
    [line] = tell([Walked(((1, 1), (2, 1), (1, 1)))], NAMES, ())
    assert line.text == "You set out, and turn back."
