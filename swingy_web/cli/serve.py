"""These are the commands `swingy gui` and `swingy serve`."""

import os
import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread

import click
from flask import Flask

from swingy_web import network
from swingy_web.app import create_app
from swingy_web.cli.options import config_option, load_config
from swingy_web.config import Config
from swingy_web.host import upkeep
from swingy_web.server import supervisor

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Where there is no screen, `webbrowser` would start one of these in the server's own terminal.
_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")


def _command(name: str, summary: str, *, opens_browser: bool) -> click.Command:
    @click.command(name, help=summary)
    @click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
    @click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
    @click.option("--workers", type=click.IntRange(1, 64), help="Default: one a core, up to 4.")
    @config_option
    def command(host: str, port: int, workers: int | None, config_path: Path | None) -> None:
        workers = workers or min(4, os.cpu_count() or 1)
        _serve(load_config(config_path), host, port, workers, opens_browser)

    return command


def _serve(config: Config, host: str, port: int, workers: int, opens_browser: bool) -> None:
    from swingy_web.cli.games import opened  # It is imported here, so that no worker loads Alembic.

    # A port in use is refused before a game is made, but nobody waits at it during a migration.
    supervisor.listen(host, port).close()
    with opened(config, create=True) as game, supervisor.listen(host, port) as listener:
        click.echo(f"The game lives in the {config.place}.")
        address = listener.getsockname()[0]
        network_port = port if address in _EVERYWHERE and not config.proxies else None
        make_app = partial(_make_app, config, str(game.secret_key), network_port)
        url = _url(_EVERYWHERE.get(address, address), port)
        announcer = Thread(target=_announce, args=[url, network_port, opens_browser], daemon=True)
        supervisor.run(make_app, listener, workers, announcer.start)


def _make_app(config: Config, secret_key: str, network_port: int | None) -> Flask:
    """`network_port` is where other machines reach the server directly, if they can."""
    app = create_app(config, secret_key)
    app.config["NETWORK_PORT"] = network_port
    upkeep.start(app, config.keep_replays_days)
    return app


def _announce(url: str, network_port: int | None, opens_browser: bool) -> None:
    click.echo(f"Swingy is at {url} (Ctrl-C stops it)")
    if network_port:
        urls = " or ".join(_url(each, network_port) for each in network.own_addresses())
        click.echo(f"Others can open {urls}" if urls else "This machine is on no network.")
    if opens_browser and not _open(url):
        click.echo(f"Open {url} in a browser to play.")


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def _open(url: str) -> bool:
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return False
    return browser.name not in _TEXT_BROWSERS and browser.open(url)


gui = _command("gui", "Serve the game, and open it in a browser.", opens_browser=True)
serve = _command("serve", "Serve the game.", opens_browser=False)
