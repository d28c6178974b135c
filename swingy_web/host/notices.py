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
