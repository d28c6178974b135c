"""What a hero of level 1 has yet to learn. Hints go away as he does it."""

from swingy_web.game.views import View
from swingy_web.game.views.land import SHRINE
from swingy_web.telling import quest


def hint(view: View, turn: int) -> str:
    hero = view.party[0]
    if view.quest and not view.battle:  # Its goal stays, at any level.
        return quest.goal(view)
    if hero.level > 1 or view.status != "playing" or view.loot:
        return ""
    if view.siege:
        return "" if turn else "Time moves when you do, until you switch Live on. Keep moving."
    if view.battle:
        return "Villains show their next move. Defend against a heavy blow, or Annoy its owner."
    if view.encounter:
        first = not hero.experience
        return "Wounds last until the mission ends. Can you afford this one?" if first else ""
    return _on_a_map(view, turn) if view.map else ""


def _on_a_map(view: View, turn: int) -> str:
    assert view.map
    hero = view.party[0]
    wounded = hero.hit_points * 2 < hero.max_hit_points
    if wounded and any(thing.kind == SHRINE for thing in view.map.things):
        return "The shrine heals you fully, once. So does a new level."
    if hero.experience > view.tally.experience:
        return ""
    if view.tally.beaten:
        return "You could leave now. Or stay: three Demons bring a level."
    if turn:
        return "No way out is free of a fight. Step on a Demon (V): the others can kill you."
    return "Reach any golden border. Walk with the arrows, or pick a cell."
