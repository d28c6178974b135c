"""A player finds in their inbox what the host has done to their account."""

from swingy_web.inbox.topics import Topic, register

RENAMED = register(Topic("renamed", "hire", "The host has renamed you {detail}."))
HERO_RENAMED = register(
    Topic("hero-renamed", "hire", "The host has renamed a hero of yours {detail}.")
)
PASSWORD_RESET = register(
    Topic(
        "password-reset",
        "key",
        "The host has reset your password.",
        "Change it",
        "accounts.account",
    )
)
UNBANNED = register(Topic("unbanned", "flag", "The host has lifted your ban."))
UNLOCKED = register(Topic("unlocked", "key", "The host has lifted the lock on your password."))
NAMES_FREED = register(Topic("names-freed", "hire", "The host lets you choose names again."))
GUILD_RENAMED = register(
    Topic("guild-renamed", "flag", "The host has renamed your guild {detail}.")
)
MESSAGE_REMOVED = register(
    Topic("message-removed", "silence", "The host has removed a message of yours.")
)
HOSTED = register(Topic("hosted", "key", "You are now a host.", "Have a look", "host.players"))
UNHOSTED = register(Topic("unhosted", "key", "You are no longer a host."))
