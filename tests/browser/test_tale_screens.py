"""A tale's question, on the screen."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from swingy_web.game.quest.tales import TALES
from tests.browser.visitor import DESKTOP, PHONE
from tests.game.quest.lands import VALE, Land, hero


def asked(tale, level=1):
    return Land(VALE, hero(level=level, gold=50_000), position=(3, 1), dilemma=tale)


def show(player, land):
    kind = replace(KINDS["quest"], start=lambda *_: (land.realm, Outcome(land.state, [])))
    return player.create_hero(experience=land.hero.experience)._set_out("quest", kind)


def lines_on_a_phone(tale):
    dilemma = asked(tale, 50).view.quest.dilemma
    said = [dilemma.text, *(each.barred or each.terms for each in dilemma.answers)]
    return sum(len(each) // 50 + 1 for each in said), len("".join(said))


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_longest_question_fits_with_its_answers(visit, size):
    longest = max((tale.id for tale in TALES.values() if tale.choices), key=lines_on_a_phone)
    player = show(visit(size), asked(longest, 50))
    assert player.fits("#map") and player.fits("#dilemma") and player.barriers() == []


def test_a_digit_answers_but_not_for_a_barred_answer(visit):
    page = (player := show(visit(), asked("cart"))).page
    expect(player.button("Lift it out")).to_be_disabled()
    expect(player.button("Lift it out")).to_contain_text("Needs a Warrior or a Knight.")
    page.keyboard.press("2")
    page.keyboard.press("3")
    player.sees_turn(1)
    expect(page.locator("#chronicle")).to_contain_text("a large omelette")


def test_a_question_is_answered_without_javascript(visit):
    player = show(visit(java_script_enabled=False), asked("genie"))
    player.button("Wish for wealth").click()
    player.sees_turn(1)
    expect(player.page.locator("#chronicle")).to_contain_text("its own pockets")
