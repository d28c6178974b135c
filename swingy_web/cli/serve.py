"""`swingy gui` and `swingy serve`."""

import os
import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread

import click

from swingy_web import server
from swingy_web.app import create_app
from swingy_web.cli.options import config_option, load_config
from swingy_web.config import Config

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
        config = load_config(config_path)
        address = server.claim(host, port)
        make_app = partial(create_app, config, server.apart(partial(_prepare, config)))
        click.echo(f"The game lives in the {config.place}.")
        local = _EVERYWHERE.get(address, address)
        announcer = Thread(target=_announce, args=[local, port, opens_browser], daemon=True)
        server.run(make_app, address, port, workers or min(4, os.cpu_count() or 1), announcer.start)

    return command


def _prepare(config: Config) -> str:
    from swingy_web.store.prepare import prepare  # Here, so that no worker inherits Alembic.

    return prepare(config)


def _announce(address: str, port: int, opens_browser: bool) -> None:
    server.wait_until_listening(address, port)
    url = f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
    click.echo(f"Swingy is at {url} (Ctrl-C stops it)")
    if opens_browser and not _open(url):
        click.echo("Open that address in a browser to play.")


def _open(url: str) -> bool:
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return False
    return browser.name not in _TEXT_BROWSERS and browser.open(url)


gui = _command("gui", "Serve the game, and open it in a browser.", opens_browser=True)
serve = _command("serve", "Serve the game.", opens_browser=False)
