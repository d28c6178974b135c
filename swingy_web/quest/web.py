"""The shared screens and services need this much more to show and start a Quest."""

from swingy_web.game.content.landmarks import LANDMARKS
from swingy_web.game.core.commands import Action
from swingy_web.game.quest import narration, place_words
from swingy_web.game.quest.regions import KEYS, REGIONS
from swingy_web.game.quest.view_types import QuestMissionView
from swingy_web.missions.web_sides import WebSide
from swingy_web.quest import maps, replies, tokens


def _shop_rows(view: QuestMissionView) -> int:
    village = view.quest.village
    return len(view.party) + sum(map(len, village.shelves)) if village else 0


WEB_SIDE = WebSide(
    template_names={
        "KEYS": KEYS,
        "LANDMARKS": LANDMARKS,
        "REGIONS": REGIONS,
        "place_words": place_words,
        "quest_words": narration,
        "quest_tokens": tokens.drawn,
        "shipped_maps": maps.shipped,
    },
    looked_up=maps.looked_up,
    reply_fields=replies.fields,
    recalled=Action.RUMOUR,
    shop_rows=_shop_rows,
)
