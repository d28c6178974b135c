"""The kinds of mission, by the id that they are stored and asked for under."""

from typing import Any

from swingy_web.game.escape import rules, view
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.state import Escape
from swingy_web.game.mission import Kind

KINDS: dict[str, Kind[Any, Any]] = {
    "escape": Kind(Board, Escape, rules.start, rules.play, view.view, view.chart),
}
