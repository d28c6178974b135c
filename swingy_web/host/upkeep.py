"""Each worker packs logs, and lets old replays go, on one thread that no request waits for."""

import random
import time
from threading import Thread

from flask import Flask

from swingy_web.database.pacing import paced
from swingy_web.errors import Unavailable
from swingy_web.missions import forgetting, packing

_SECONDS_BETWEEN_ROUNDS = 20
_REST = 4  # After each step it rests this many times as long, so that play has the machine.


def start(app: Flask, keep_replays_days: int | None) -> None:
    Thread(target=_keep_up, args=[app, keep_replays_days], daemon=True).start()


def _keep_up(app: Flask, days: int | None) -> None:
    while True:
        time.sleep(_SECONDS_BETWEEN_ROUNDS * random.uniform(0.5, 1.5))  # Workers fall out of step.
        with app.app_context():
            try:
                sum(paced(packing.steps(), _REST))
                if days:
                    sum(paced(forgetting.steps(days), _REST))
            except Unavailable:
                continue  # What is left is found again in the next round.
            except Exception:
                app.logger.exception("Packing the logs failed.")
