"""These achievements are earned on a Quest."""

from swingy_web.game.core.achievement import Achievement, Moment
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.view_types import QuestMissionView, QuestView


def _won(moment: Moment) -> QuestView | None:
    view = moment.view
    return view.quest if moment.won and isinstance(view, QuestMissionView) else None


# fmt: off
ACHIEVEMENTS = (
    Achievement("dragonslayer", "Dragonslayer", "Rescue Zelba with no companion.",
        "dragon", lambda m: m.won and len(m.view.party) == 1, place=9),
    Achievement("fellowship", "Fellowship", "Rescue Zelba together with another player.",
        "knight", lambda m: m.won and m.mode == "coop" and len(m.before.heroes) > 1, place=10),
    Achievement("diplomat", "Diplomat", "Rescue Zelba with all three guardians left alive.",
        "key", lambda m: (quest := _won(m)) and len(quest.spared) == len(KEYS), place=10),
    Achievement("sightseer", "Sightseer", "Do the deeds of four landmarks, and rescue Zelba.",
        "reveal", lambda m: (quest := _won(m)) and len(quest.visited) >= 4, place=10),
    Achievement("just-cause", "Just cause", "Rescue Zelba before the hour of the wedding.",
        "heart", lambda m: (quest := _won(m)) and quest.hours, place=10),
)
# fmt: on
