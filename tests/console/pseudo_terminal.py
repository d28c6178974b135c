"""`swingy console` in a real 80x24 pseudo-terminal, with an emulator to read the screen."""

import os
import select
import subprocess
import sys

import pyte
import pytest

from tests.rigs.ports import wait_until

termios = pytest.importorskip("termios", reason="There is no pseudo-terminal here")

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
ENTER, ESCAPE, CTRL_C, CTRL_D, BACKSPACE = "\r", "\x1b", "\x03", "\x04", "\x7f"

# A play-by-play stands still until it is skipped, so that no test races it.
_SWINGY = """
from swingy_web.cli import main
from swingy_web.console.drawing import fight

fight._SECONDS_A_LINE = fight._LONGEST_SECONDS = 100_000
main()
"""


class PseudoTerminal:
    def __init__(self, database_url, home, prelude="", **environment):
        self.screen, self.received = pyte.Screen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)
        self._ours, self._theirs = os.openpty()
        termios.tcsetwinsize(self._theirs, (24, 80))
        settings = {"TERM": "xterm", "NO_COLOR": "", "PYTHONIOENCODING": "utf-8"} | environment
        places = {"HOME": home, "XDG_DATA_HOME": home, "SWINGY_DATABASE_URL": database_url}
        self._process = subprocess.Popen(
            [sys.executable, "-c", prelude + _SWINGY, "console"],
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            cwd=home,
            env=os.environ | settings | {name: str(each) for name, each in places.items()},
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    @property
    def text(self):
        while select.select([self._ours], [], [], 0.02)[0]:
            self.received += (chunk := os.read(self._ours, 65536))
            self._stream.feed(chunk)
        return "\n".join(self.screen.display)

    @property
    def colours(self):
        return {cell.fg for row in self.screen.buffer.values() for cell in row.values()}

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self._theirs)[3] & termios.ECHO)

    def press(self, keys, *awaited):
        """Gives the first of the awaited texts that the screen then shows."""
        os.write(self._ours, keys.encode())
        found = []

        def shows_one():
            text = self.text
            found.extend(each for each in awaited if each in text)
            return found

        try:
            wait_until(shows_one, " or ".join(awaited), 30)
        except TimeoutError as error:
            raise AssertionError(f"{error}. The screen:\n{self.text}") from None
        return found[0]

    def leave(self, keys):
        self.press(keys, "Farewell")
        return self._process.wait(30)
