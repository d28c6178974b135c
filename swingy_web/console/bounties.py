"""These lines tell of the day's bounties and the week's Warlord."""

from swingy_web.console.text import counted
from swingy_web.schemas.bounties import Bounty
from swingy_web.schemas.town import Town
from swingy_web.schemas.warlord import Warlord

_AN_HOUR, _A_DAY = 3600, 86_400


def summary(town: Town) -> str:
    return f"{sum(each.paid is None for each in town.bounties)} open"


def board(town: Town) -> str:
    posted = [*map(_bounty, town.bounties)] or ["Win a fight, and bounties will be posted for you."]
    return "\n".join([*posted, "", *_warlord(town.warlord)])


def _bounty(bounty: Bounty) -> str:
    if bounty.paid:
        return f"[x] {bounty.text}: paid {bounty.paid:,} gold."
    carried = f" and {bounty.carried} to bank" * bool(bounty.carried)
    return f"[ ] {bounty.text}: {bounty.progress} of {bounty.need}{carried}, {bounty.gold:,} gold."


def _warlord(it: Warlord) -> list[str]:
    days, seconds = divmod(it.seconds_left, _A_DAY)
    left = counted(days, "day") if days else counted(seconds // _AN_HOUR + 1, "hour")
    lines = [f"The Warlord, {it.name}, has fallen. The next is due in {left}."]
    if it.health:
        lines = [
            f"The Warlord, {it.name}, has {it.health:,} of {it.max_health:,} health.",
            f"Every mission won strikes him, for {left} more. {it.rule.text}",
        ]
    if it.blows:
        lines.append(f"Your blows: {it.blows:,}, worth {it.share:,} gold at his fall.")
    if it.waiting:
        lines.append(f"{it.waiting:,} gold waits for a hero to come home.")
    return lines
