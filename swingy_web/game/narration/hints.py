"""Hints teach a hero of level 1, and go away as they learn."""

from swingy_web.game.content.items import ITEMS
from swingy_web.game.core.views import View
from swingy_web.game.core.views.party import MemberView

_DRINKS = [f"use {item.id}" for item in ITEMS.values() if item.kind == "heal"]


def is_learning(view: View) -> bool:
    return view.party[0].level == 1 and view.status == "playing" and not view.loot


def first_aid(view: View) -> str:
    """This uses the weakest healing flask at hand, once one of the party is badly hurt."""
    if not any(map(is_badly_hurt, view.party)):
        return ""
    return next((command for command in _DRINKS if command in view.commands), "")


def is_badly_hurt(member: MemberView) -> bool:
    return 0 < member.hit_points * 2 < member.max_hit_points
