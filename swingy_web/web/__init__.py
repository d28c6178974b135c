"""The pages, and the fragments that htmx swaps into them."""

from flask import Flask

from swingy_web.web import accounts, heroes, maps, missions, pages, sessions, shop, templating
from swingy_web.web.errors import explain

__all__ = ["attach", "explain"]


def attach(app: Flask) -> None:
    sessions.attach(app)
    templating.attach(app)
    for module in (pages, accounts, heroes, shop, maps, missions):
        app.register_blueprint(module.blueprint)
