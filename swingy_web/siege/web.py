"""The Siege has names for its templates, and its own part of the API's reply."""

from swingy_web.game.siege.content import ABSURD, ARMS, MARKS, PRIZES
from swingy_web.missions.web_sides import WebSide
from swingy_web.siege import field, replies

WEB_SIDE = WebSide(
    template_names={
        "ABSURD": ABSURD,
        "ARMS": ARMS,
        "MARKS": MARKS,
        "PRIZES": PRIZES,
        "drawn_field": field,
    },
    reply_fields=replies.fields,
)
