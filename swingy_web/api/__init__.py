"""The services as JSON. Importing a module registers its operations."""

from swingy_web.api import heroes, missions, openapi, players, things
from swingy_web.api.routing import blueprint, problem

__all__ = ["blueprint", "heroes", "missions", "openapi", "players", "problem", "things"]
