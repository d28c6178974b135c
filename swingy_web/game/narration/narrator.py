"""A narrator puts a mission's view into words, for the pages, the API and the console alike."""

from collections.abc import Sequence
from typing import Generic

from swingy_web.game.content.catalog import BOONS
from swingy_web.game.core.views import Seen
from swingy_web.game.core.views.stakes import Stakes
from swingy_web.game.narration import battle, things
from swingy_web.game.narration.stakes import Account, tell


class Narrator(Generic[Seen]):
    """This tells what all missions share. A kind overrides whatever it has more to say about."""

    help = ""
    """`help` begins with this, which explains the kind's own commands."""
    speaks_quiet_lines = False
    """A screen reader hears even the events that the chronicle leaves out."""

    def progress(self, view: Seen) -> str:
        """The screen's heading says in these few words how far the party has come."""
        return ""

    def question(self, view: Seen, names: Sequence[str]) -> list[str]:
        """These sentences say what the kind asks the player to decide, outside a battle."""
        return []

    def surroundings(self, view: Seen) -> list[str]:
        """`look` ends with these sentences, which tell the nearest things first."""
        return []

    def next_steps(self, view: Seen, *, fought: bool) -> list[str]:
        """A screen reader hears these sentences last, after each turn outside a battle."""
        return []

    def picture(self, view: Seen) -> list[str]:
        """The console prints these lines of plain text, if it has no drawing of its own."""
        return []

    def hint(self, view: Seen, turn: int) -> str:
        """The screen shows this advice below the buttons."""
        return ""

    def stakes(self, view: Seen, account: Account) -> Stakes:
        return tell(account)

    def decision(self, view: Seen, names: Sequence[str]) -> list[str]:
        """A find and boons are offered before the kind's own question is asked."""
        find = [things.offer(view.loot, view.party)] if view.loot else []
        boons = [f"Boon {n}: {it.name}. {it.text}" for n, it in enumerate(view.offer or (), 1)]
        return find + boons + self.question(view, names)

    def look(self, view: Seen, names: Sequence[str]) -> str:
        if view.battle:
            return "\n".join(battle.look(view.battle, names))
        health = [
            f"{name} has {member.hit_points} of {member.max_hit_points} hit points."
            for member, name in zip(view.party, names, strict=True)
        ]
        return "\n".join(health + self.decision(view, names) + self.surroundings(view))

    def map(self, view: Seen, names: Sequence[str]) -> str:
        return "This is all that you know of the land." if view.map else "There is no map here."

    def inventory(self, view: Seen, names: Sequence[str]) -> str:
        boons = (f"Boon: {BOONS[each].name}. {BOONS[each].text}" for each in view.boons)
        return "\n".join([things.inventory(view.party, names), *boons])

    def wares(self, view: Seen) -> str:
        return "There is no shop here. One is open in a Quest's Village, and between missions."
