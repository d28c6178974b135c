"""The Arena has a name for its templates, and its own part of the API's reply."""

from swingy_web.arena import replies
from swingy_web.game.arena.rules import ROUNDS_OF_LESS_XP
from swingy_web.missions.web_sides import WebSide

WEB_SIDE = WebSide(
    template_names={"ROUNDS_OF_LESS_XP": ROUNDS_OF_LESS_XP}, reply_fields=replies.fields
)
