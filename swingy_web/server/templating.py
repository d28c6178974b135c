"""Templates may use these names."""

import random
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

from flask import Flask
from jinja2 import StrictUndefined

from swingy_web import bidi
from swingy_web.accounts import admission, credentials, names
from swingy_web.coop.mode import PATIENCE
from swingy_web.database import clock
from swingy_web.game.achievements import TRIUMPHS
from swingy_web.game.content.catalog import BOONS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS, SLOTS
from swingy_web.game.content.talents import ORDERS
from swingy_web.game.content.terrain import TERRAIN
from swingy_web.game.content.villains import RANK_PERCENT, VILLAINS
from swingy_web.game.core.heroes import MOST_FLASKS, experience_to_reach
from swingy_web.game.core.kit import PACK_SIZE
from swingy_web.game.kinds import KINDS, STORED
from swingy_web.game.narration import battle, marks, things, words
from swingy_web.heroes.service import MOST_HEROES
from swingy_web.host import herald
from swingy_web.missions import battlefield, drawing, peril_replies, web_sides
from swingy_web.missions.service import most_heroes
from swingy_web.missions.signals import PHRASES
from swingy_web.schemas.heroes import Hero
from swingy_web.server import pictures, sessions

_NAMES = ("Merlin", "Brienne", "Tam", "Isolde", "Rowan", "Sigrun", "Kofi", "Mei", "Osric", "Yara")


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined = StrictUndefined
    jinja.finalize = bidi.defused  # No text can end the element that isolates it.
    jinja.globals.update(
        CLASSES=CLASSES,
        ITEMS=ITEMS,
        SLOTS=SLOTS,
        PACK_SIZE=PACK_SIZE,
        KINDS=KINDS,
        TRIUMPHS=TRIUMPHS,
        battle_words=battle,
        battlefield=battlefield,
        marks=marks,
        ORDERS=ORDERS,
        MOST_FLASKS=MOST_FLASKS,
        thing_words=things,
        VILLAINS=VILLAINS,
        RANKS=list(RANK_PERCENT),
        TERRAIN=TERRAIN,
        MOST_HEROES=MOST_HEROES,
        SHORTEST_PASSWORD=credentials.SHORTEST_PASSWORD,
        picture_at=pictures.address,
        place_at=pictures.place,
        drawing=drawing,
        experience_to_reach=experience_to_reach,
        form_token=sessions.form_token,
        most_heroes=most_heroes,
        peril_ladder=peril_replies.ladder,
        hazards_in_force=peril_replies.in_force,
        PATIENCE=PATIENCE,
        PHRASES=PHRASES,
        door=admission.door,
        why_barred=sessions.why_barred,
        this_server=herald.current_or_plain,
        suggest_name=_suggest_name,
        villain_title=words.villain_title,
    )
    for kind in STORED:
        jinja.globals.update(web_sides.of(kind).template_names)
    jinja.filters.update(
        number="{:,}".format,
        boon=BOONS.__getitem__,
        percent=words.percent,
        counted=words.counted,
        day=_day,
        minute=_minute,
        ago=_ago,
        isolated=bidi.isolated,
        stacked=Counter,
    )


def _suggest_name(roster: Sequence[Hero]) -> str:
    return names.unlike(random.choice(_NAMES), {names.key(hero.name) for hero in roster})


def _day(moment: int) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def _minute(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M}"


def _ago(moment: int) -> str:
    for unit, seconds in ("day", clock.DAY), ("hour", clock.HOUR), ("minute", clock.MINUTE):
        if (count := (clock.now() - moment) // seconds) > 0:
            return f"{words.counted(count, unit)} ago"
    return "just now"
