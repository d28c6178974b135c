"""The Escape draws its own tokens, and has its own part of the API's reply."""

from swingy_web.escape import replies, tokens
from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.content.map_powers import MAP_POWERS
from swingy_web.game.content.wardens import WARDENS
from swingy_web.game.escape import narration, sentences
from swingy_web.game.escape.themes import THEMES
from swingy_web.missions.web_sides import WebSide

WEB_SIDE = WebSide(
    reply_fields=replies.fields,
    template_names={
        "escape_tokens": tokens.draw,
        "escape_words": narration,
        "altar_price": sentences.price,
        "GRAVE": GRAVE,
        "MAP_POWERS": MAP_POWERS,
        "THEMES": THEMES,
        "GREETINGS": {each.title: each.greeting for each in WARDENS.values()},
    },
)
