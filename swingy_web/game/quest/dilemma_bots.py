"""A bot weighs a tale's answers by what their buttons show, in percent of a flask's price."""

from swingy_web.game.content.items import best_up_to
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.core.views.party import MemberView
from swingy_web.game.quest.view_types import Consequence, QuestMissionView, TaleAnswer

_FIXED = {"find": 60, "relic": 200, "flask": -100, "hireling": 60, "boon": 110, "secret": 60}
_A_STATUS_TURN, _A_CELL_SEEN, _A_CELL_SAVED, _A_FAVOUR = 12, 2, 4, 50


def best_answer(view: QuestMissionView) -> str:
    """It never takes a risk that could kill."""
    assert view.quest.dilemma
    safe = [it for it in view.quest.dilemma.answers if not (it.barred or it.fatal)]
    return max(safe, key=lambda answer: _expected(answer, view.party[0])).command


def _expected(answer: TaleAnswer, hero: MemberView) -> float:
    well, ill = (sum(_worth(it, hero) for it in each) for each in (answer.brings, answer.risks))
    paid = _worth(answer.cost, hero) if answer.cost else 0
    now = paid + (well * answer.percent + ill * (100 - answer.percent)) / 100
    if any(it.kind == "sequel" for it in answer.brings):
        # A gain that is remembered is likely to be a debt, and a loss to be a favour.
        return now / 3 + (0 if now > 0 else _A_FAVOUR)
    return now


def _worth(it: Consequence, hero: MemberView) -> float:
    """Hit points are dearer the fewer are left, and gold is cheaper to the rich."""
    health, flask = hero.hit_points / hero.max_hit_points, best_up_to(hero.level, "heal")[0]
    a_point = (400 - 250 * health) / hero.max_hit_points
    a_coin = (100 if hero.gold < 5 * flask.price else 40) / flask.price
    match it.kind:
        case "heal":
            return min(it.amount, hero.max_hit_points - hero.hit_points) * a_point
        case "wound":
            return -it.amount * a_point * (3 if it.amount * 2 > hero.hit_points else 1)
        case "mana":
            return 60 * min(it.amount, hero.max_mana - hero.mana) / hero.max_mana
        case "drain":
            return -60 * min(it.amount, hero.mana) / hero.max_mana
        case "gold" | "toll":
            return it.amount * a_coin * (1 if it.kind == "gold" else -1)
        case "status" | "hex":
            helps = STATUSES[it.what].harmful == (it.kind == "hex")
            return it.amount * _A_STATUS_TURN * (1 if helps else -1)
        case "learn":
            return it.amount / 6
        case "reveal" | "shortcut":
            return it.amount * (_A_CELL_SEEN if it.kind == "reveal" else _A_CELL_SAVED)
        case "thirst":
            return hero.flasks_drunk * 15
        case "ambush":
            return 200 * health - 190
        case "homeward":
            return 120 - 220 * health
    return _FIXED.get(it.kind, 0)
