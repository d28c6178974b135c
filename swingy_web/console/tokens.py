"""The player's token, remembered in a file for each game."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from swingy_web.errors import SetupError


class TokenFile:
    """It is read for each request, so two consoles stay one player, as a browser's tabs do."""

    def __init__(self, folder: Path, game: str) -> None:
        self._path = folder / f"{sha256(game.encode()).hexdigest()[:32]}.token"

    def read(self) -> str:
        with self._trouble_in_words(), suppress(FileNotFoundError):
            # Whatever a damaged file holds must fit a header, and then be refused by the server.
            return re.sub("[^!-~]", "?", self._path.read_text("latin1").strip())
        return ""

    def write(self, token: str) -> None:
        with self._trouble_in_words():
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A temporary file is the user's alone from the start, and is swapped in whole.
            with NamedTemporaryFile(dir=self._path.parent, delete=False) as file:
                file.write(token.encode())
            Path(file.name).replace(self._path)

    def forget(self) -> None:
        with self._trouble_in_words():
            self._path.unlink(missing_ok=True)

    @contextmanager
    def _trouble_in_words(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SetupError(
                f"Cannot keep your sign-in in {self._path.parent}: {error.strerror}. "
                "Check that folder's rights."
            ) from None
