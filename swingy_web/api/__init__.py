"""The services as JSON. Importing a module registers its operations."""

from swingy_web.api import fame, heroes, missions, openapi, parties, players, things, watching
from swingy_web.api.routing import blueprint, problem

__all__ = [
    "blueprint",
    "fame",
    "heroes",
    "missions",
    "openapi",
    "parties",
    "players",
    "problem",
    "things",
    "watching",
]
