"""Each new thing of a Quest is introduced once, by one of these lines."""

from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.core.introduction import Introduction
from swingy_web.game.quest.plots import RESCUE

# fmt: off
INTRODUCTIONS = (
    Introduction("landmarks",
        "Landmarks help against the Dragon. “Places” lists them, and sets your goal.",
        lambda view: any(it.task == "landmark" and it.id != GRAVE.id for it in view.quest.places)),
    Introduction("second-ways",
        "A guardian's second way gives its key and boon without a fight, but no spoils.",
        lambda view: any(place.key and place.terms for place in view.quest.places)),
    Introduction("plots",
        "This Quest has a plot, which changes one rule. “Places” repeats it.",
        lambda view: view.quest.plot != RESCUE.id),
    Introduction("waiting-boons",
        "You are owed a boon. It comes with the first fight that you win on this Quest.",
        lambda view: view.quest.boons_waiting and not (view.offer or view.battle)),
)
# fmt: on
