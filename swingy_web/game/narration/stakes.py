"""One reader is told here what is at stake, what giving up costs and what an ending brought.

The pages, the API and the console all show these, and work out nothing of their own.
"""

from collections.abc import Callable
from typing import NamedTuple

from swingy_web.game.content.missions import Billing, Wager
from swingy_web.game.core.views import View
from swingy_web.game.core.views.party import Portion, Tally
from swingy_web.game.core.views.stakes import Amount, Reader, Stakes, Terms
from swingy_web.game.narration.words import counted

_OWN_MAP = "On a player's own map, nothing is at stake."


class Account(NamedTuple):
    """An account is of a mission as one `seat` sees it, whose hero is called `name`."""

    view: View
    billing: Billing
    terms: Terms
    seat: int
    name: str
    reader: Reader

    def says(self, to_the_player: str, to_others: str) -> str:
        """This gives a sentence's opening, as in "You bank" or "Merlin banks"."""
        return f"You {to_the_player}" if self.reader == "player" else f"{self.name} {to_others}"


_Telling = Callable[[Account], Stakes]


def tell(account: Account) -> Stakes:
    while_playing, at_the_end = _BY_WAGER[account.billing.wager]
    return (while_playing if account.view.status == "playing" else at_the_end)(account)


def _finds_at_stake(account: Account) -> Stakes:
    view, terms = account.view, account.terms
    tally, forfeit = view.tally, view.battle.forfeit if view.battle else None
    others = " The others go on without this hero." if terms.others_go_on else ""
    if not tally.ranked:
        return Stakes("Not ranked", text=_OWN_MAP, abandon=f"{_OWN_MAP}{others}")
    score, gold = Amount("score", tally.score), Amount("gold", tally.gold)
    finds = Amount("finds", len(tally.finds))
    if terms.pooled:
        return Stakes("At stake for the party", (score, gold, finds))
    figures = score, Amount("bonus XP", tally.bonus), gold, finds
    own = tally.shares[account.seat] if terms.others_go_on else tally
    abandon = (
        f"You lose {_haul(own)}, with {own.bonus:,} bonus XP and the score of {tally.score:,}. "
        f"You keep your experience.{_refund(own)}{others}"
    )
    if forfeit is None:
        return Stakes("At stake", figures, _borrowing(account), abandon)
    price = f"half the gold: {forfeit:,}"
    return Stakes(
        "At stake", figures, f"Fleeing or smoke costs {price}.", abandon, f"Costs {price}"
    )


def _borrowing(account: Account) -> str:
    hero = account.view.party[account.seat]
    if hero.borrowed_level <= hero.level:
        return ""
    borrows = account.says("borrow", "borrows")
    return f"{borrows} level {hero.borrowed_level} and its gear. Rewards follow level {hero.level}."


def _finds_settled(account: Account) -> Stakes:
    tally, heading = account.view.tally, final_heading(account)
    if not tally.ranked:
        whose = "your" if account.reader == "player" else "the player's"
        text = f"This was {whose} own map, so nothing is banked, and {whose} hero is as before."
        return Stakes(heading, text=text)
    figures = earnings(tally)
    if account.view.status == "won":
        banks = "The party banks" if account.terms.pooled else account.says("bank", "banks")
        return Stakes(heading, figures, f"{banks} {_haul(tally)}.")
    lost = tally.lost
    if lost is None:  # The log of this turn does not say what was lost.
        return Stakes(heading, figures, "The gold and things found are lost. The experience stays.")
    loss = _haul(lost) if lost.gold or lost.finds else "no gold and no finds"
    return Stakes(
        heading,
        figures,
        f"{account.says('lose', 'loses')} {loss}.{_refund(lost)} The experience stays.",
    )


def _rating_at_stake(account: Account) -> Stakes:
    gain, loss = account.terms.rating_if_won, account.terms.rating_if_lost
    if gain is None or loss is None:
        return Stakes("At stake", text="Rating, and nothing else.")
    return Stakes(
        "At stake",
        (Amount("rating to win", gain), Amount("rating to lose", -loss)),
        "Fleeing or smoke gives up the bout." if account.view.battle else "",
        f"This counts as a lost challenge, and costs you {-loss} rating.",
        f"A loss: −{-loss} rating" if account.view.battle else "",
    )


def _rating_settled(account: Account) -> Stakes:
    moved, won, name = account.terms.rating_moved or 0, account.view.status == "won", account.name
    heading, says = final_heading(account), account.says
    if account.reader == "defender":
        heading = f"{name} has beaten your party" if won else "Your party holds the sand"
        moved, says = -moved, account._replace(reader="player").says
    if not moved:
        return Stakes(heading, text="No rating changes hands.")
    opening = says("gain", "gains") if moved > 0 else says("lose", "loses")
    return Stakes(heading, text=f"{opening} {abs(moved)} rating.")


def _try_at_stake(account: Account) -> Stakes:
    score = (Amount("score", account.view.tally.score),)
    if account.terms.unranked:
        why = _UNRANKED[account.terms.unranked]
        return Stakes("Not ranked", score, why, f"{why} Giving it up costs nothing.")
    return Stakes(
        "At stake",
        score,
        "The day's one ranked try, until midnight UTC.",
        "This is your one ranked try today. It ends with no score, and later tries are practice.",
    )


def _try_settled(account: Account) -> Stakes:
    tally = account.view.tally
    if account.terms.unranked:
        text = _UNRANKED[account.terms.unranked]
    elif account.view.status == "won":
        text = "This was the day's ranked try, and its score counts."
    else:
        text = "The day's one ranked try is spent, with no score."
    figures = Amount("beaten", tally.beaten), Amount("score", tally.score)
    return Stakes(
        final_heading(account), figures, f"{text} The hero was lent, so nothing is banked."
    )


def _place_at_stake(account: Account) -> Stakes:
    score = (Amount("score", account.view.tally.score),)
    abandon = "This is your one try. It is ranked by how far it has come."
    return Stakes("At stake", score, "One try, against the clock.", abandon)


def _place_settled(account: Account) -> Stakes:
    terms = account.terms
    if terms.placing is None:
        text = "Its player has left the guild, or has an earlier try that counts."
        return Stakes("This try is out of the contest", text=text)
    place, entrants = terms.placing.place, terms.placing.entrants
    holds = account.says("hold", "holds") if terms.seconds_left else account.says("take", "takes")
    so_far = ", so far" * bool(terms.seconds_left)
    return Stakes(
        "Time is up" if terms.stopped else final_heading(account),
        text=f"{holds} place {place} of {entrants}{so_far}. Result: {terms.placing.result}.",
    )


def final_heading(account: Account) -> str:
    status, billing = account.view.status, account.billing
    if status == "won":
        return billing.victory if account.reader == "player" else billing.news.format(account.name)
    return account.says("have fallen", "has fallen") if status == "lost" else "Mission abandoned"


def _haul(share: Portion | Tally) -> str:
    finds = f" and {counted(len(share.finds), 'find')}" if share.finds else ""
    return f"{share.gold:,} gold{finds}"


def _refund(share: Portion | Tally) -> str:
    return f" The {share.refund:,} gold from home that paid for finds comes back." * bool(
        share.refund
    )


def earnings(tally: Tally) -> tuple[Amount, ...]:
    return (
        Amount("beaten", tally.beaten),
        Amount("experience", tally.experience + tally.bonus),
        Amount("score", tally.score),
    )


_UNRANKED = {
    "practice": "This is a practice try, so it is not ranked.",
    "late": "This try ran past midnight UTC, so it is not ranked.",
}
_BY_WAGER: dict[Wager, tuple[_Telling, _Telling]] = {
    "finds": (_finds_at_stake, _finds_settled),
    "rating": (_rating_at_stake, _rating_settled),
    "try": (_try_at_stake, _try_settled),
    "place": (_place_at_stake, _place_settled),
}
