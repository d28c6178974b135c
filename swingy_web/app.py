"""The application factory puts the extensions, the shared parts and the features together."""

from flask import Flask, request
from flask.typing import ResponseReturnValue
from werkzeug.middleware.proxy_fix import ProxyFix

# Importing these adds their operations to the API, or their subscribers to the hooks.
import swingy_web.accounts.api
import swingy_web.bestiary.api
import swingy_web.challenges.api
import swingy_web.chat.api
import swingy_web.chat.deeds
import swingy_web.contests.api
import swingy_web.contests.stopping
import swingy_web.coop.api
import swingy_web.daily.api
import swingy_web.fame.api
import swingy_web.fame.deeds
import swingy_web.graves.api
import swingy_web.guilds.api
import swingy_web.heroes.api
import swingy_web.host.api
import swingy_web.host.cleanup
import swingy_web.missions.api
import swingy_web.missions.leaving
import swingy_web.news.api
import swingy_web.quest.api
import swingy_web.reports.api
import swingy_web.server.openapi
import swingy_web.shop.api
import swingy_web.talents.api
import swingy_web.town.api
import swingy_web.watching.api  # noqa: F401
from swingy_web import caches
from swingy_web.accounts import pages as accounts
from swingy_web.accounts import rate_limits
from swingy_web.bestiary import pages as bestiary
from swingy_web.challenges import pages as challenges
from swingy_web.chat import pages as chat
from swingy_web.config import Config
from swingy_web.contests import pages as contests
from swingy_web.coop import pages as coop
from swingy_web.daily import pages as daily
from swingy_web.database import transactions
from swingy_web.extensions import csrf
from swingy_web.fame import pages as fame
from swingy_web.folders import STATIC, TEMPLATES
from swingy_web.graves import pages as graves
from swingy_web.guilds import pages as guilds
from swingy_web.heroes import pages as heroes
from swingy_web.host import pages as host
from swingy_web.missions import pages as missions
from swingy_web.news import hub
from swingy_web.news import pages as news
from swingy_web.quest import pages as quest
from swingy_web.reports import pages as reports
from swingy_web.server import (
    error_pages,
    hosts_only,
    links,
    logs,
    operations,
    requests,
    responses,
    sessions,
    templating,
)
from swingy_web.server.failures import BROKEN
from swingy_web.shop import pages as shop
from swingy_web.site import pages as site
from swingy_web.talents import pages as talents
from swingy_web.town import pages as town
from swingy_web.watching import pages as watching


def create_app(config: Config, secret_key: str) -> Flask:
    """`migrate.prepare` makes the database ready, and gives the key."""
    app = Flask(
        __name__, template_folder=TEMPLATES, static_folder=STATIC, static_url_path="/static"
    )
    app.secret_key = secret_key
    if hops := config.proxies:
        # Only one proxy names the path, however many there are.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops, x_prefix=1)  # type: ignore[method-assign]

    transactions.init_app(app, config.database)
    caches.init_app(app)
    requests.init_app(app, config.limits)
    rate_limits.init_app(app, config.limits)
    hub.init_app(app, config.limits)
    responses.init_app(app)
    hosts_only.init_app(app)
    sessions.init_app(app)
    templating.init_app(app)
    app.add_template_global(links.outside_url)

    app.register_blueprint(site.blueprint)
    app.register_blueprint(accounts.blueprint)
    app.register_blueprint(heroes.blueprint)
    app.register_blueprint(shop.blueprint)
    app.register_blueprint(talents.blueprint)
    app.register_blueprint(bestiary.blueprint)
    app.register_blueprint(missions.blueprint)
    app.register_blueprint(quest.blueprint)
    app.register_blueprint(coop.blueprint)
    app.register_blueprint(daily.blueprint)
    app.register_blueprint(challenges.blueprint)
    app.register_blueprint(watching.blueprint)
    app.register_blueprint(fame.blueprint)
    app.register_blueprint(town.blueprint)
    app.register_blueprint(graves.blueprint)
    app.register_blueprint(guilds.blueprint)
    app.register_blueprint(contests.blueprint)
    app.register_blueprint(chat.blueprint)
    app.register_blueprint(reports.blueprint)
    app.register_blueprint(host.blueprint)
    app.register_blueprint(news.blueprint)
    app.register_blueprint(operations.blueprint)
    csrf.exempt(operations.blueprint)  # The API takes no cookies.

    app.register_error_handler(Exception, _explain)
    return app


def _explain(error: Exception) -> ResponseReturnValue:
    try:
        if request.path.startswith("/api/"):
            return operations.problem(error)
        return error_pages.explain(error)
    except Exception as second_error:  # Flask would log this one whole, secrets and all.
        logs.failure(second_error)
        return BROKEN, 500, {"Content-Type": "text/plain"}
