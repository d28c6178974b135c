"""The host decides what may be said on the server, and can mute a player."""

from typing import Literal

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import players
from swingy_web.accounts.models import PlayerRow
from swingy_web.database import settings
from swingy_web.inbox import service as inbox
from swingy_web.inbox import topics
from swingy_web.inbox.topics import Topic
from swingy_web.news import channels
from swingy_web.news import service as news
from swingy_web.schemas.chat import Voice

Rule = Literal["on", "phrases", "off"]

CHANNEL, EVENT = "settings", "voice"
MUTED = topics.register(Topic("muted", "silence", "The host has muted you in chat."))
UNMUTED = topics.register(Topic("unmuted", "sound", "The host lets you chat again."))

_SETTING = "chat"

channels.register(
    channels.Family(CHANNEL, lambda _: channels.PLAYERS, own=lambda _: [CHANNEL], paced=True)
)


def rule() -> Rule:
    setting = settings.read(_SETTING)
    return "off" if setting == "off" else "phrases" if setting == "phrases" else "on"


def set_rule(new: Rule) -> None:
    settings.write(_SETTING, new)
    news.publish(CHANNEL, EVENT)


def of_player(player: PlayerRow, in_force: Rule) -> tuple[Voice, str]:
    """This gives what the player may send, and why that is not everything."""
    if in_force == "off":
        return "none", "The host has switched chat off."
    if player.muted:
        return "none", "The host has muted you. You can read, but not write."
    if in_force == "phrases":
        return "phrases", "The host allows only the set phrases."
    if player.name is None:
        return "phrases", "Guests use the set phrases. Sign up to write your own."
    return "words", ""


def set_muted(player: PlayerRow, muted: bool) -> None:
    """The player must be locked."""
    if player.muted == muted:
        return
    player.muted = int(muted)
    inbox.withdraw(UNMUTED if muted else MUTED, player_id=player.id)
    inbox.post(player.id, MUTED if muted else UNMUTED)
    news.publish(channels.of_player(player.id), EVENT)


@account_hooks.merging.subscribe(order=59)
def _stay_muted(merger: account_hooks.Merger) -> None:
    """A host may sign in at a muted guest's browser, and is spared the mute and its notice."""
    if (heir := players.get(merger.heir_id)).host:
        inbox.withdraw(MUTED, player_id=merger.guest_id)
    else:
        heir.muted |= players.get(merger.guest_id).muted
