"""A throwaway MySQL 8.4, from .mysql, where `.ci/mysql` installs it.

`python -m tests.rigs.mysql ARGUMENTS` runs pytest with SWINGY_TEST_MYSQL set to it.
"""

import getpass
import os
import platform
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pymysql
import pytest
from sqlalchemy import URL

from tests.rigs.certificates import certify
from tests.rigs.ports import free_port, wait_until

MYSQLD = Path(__file__).parents[2] / ".mysql" / "bin" / "mysqld"
# conda-forge builds it for x86-64 alone.
_EMULATOR = [] if platform.machine() == "x86_64" else ["qemu-x86_64", "-L", "/usr/x86_64-linux-gnu"]
_PATIENCE_SECONDS = 900


class MySQL:
    """Its root has a password, by caching_sha2_password, and its URL verifies its certificate."""

    def __init__(self) -> None:
        self.port = free_port()
        self._password = secrets.token_hex(8)
        self._cleanup = ExitStack()

    def __enter__(self) -> "MySQL":
        with ExitStack() as cleanup:
            self._folder = Path(tempfile.mkdtemp(prefix="swingy-db-"))
            cleanup.callback(shutil.rmtree, self._folder)
            self._tls = certify(self._folder)
            first = self._folder / "first.sql"
            first.write_text(f"ALTER USER root@localhost IDENTIFIED BY '{self._password}';\n")
            self._launch("--initialize-insecure", f"--init-file={first}")
            cleanup.callback(self.kill)
            if self._process.wait(_PATIENCE_SECONDS):
                raise self._ended()
            self.start()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @property
    def url(self) -> URL:
        trust = {"ssl_ca": str(self._folder / "ca.pem")}
        return URL.create(
            "mysql+pymysql", "root", self._password, "127.0.0.1", self.port, "", trust
        )

    def start(self) -> None:
        self._launch("--bind-address=127.0.0.1", f"--port={self.port}")
        wait_until(self._answers, "MySQL", _PATIENCE_SECONDS)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def ask(self, query: str) -> Sequence[tuple[Any, ...]]:
        socket = str(self._folder / "socket")
        with pymysql.connect(
            unix_socket=socket, user="root", password=self._password, ssl_disabled=True
        ) as connection:
            cursor = connection.cursor()
            cursor.execute(query)
            return cursor.fetchall()

    def _launch(self, *options: str) -> None:
        command = [
            *_EMULATOR,
            str(MYSQLD),
            "--no-defaults",
            f"--datadir={self._folder / 'data'}",
            f"--tmpdir={self._folder}",
            f"--socket={self._folder / 'socket'}",
            f"--user={getpass.getuser()}",
            "--mysqlx=0",
            "--performance-schema=0",
            "--innodb-use-native-aio=0",
            "--innodb-flush-log-at-trx-commit=2",
            "--sync-binlog=0",
            # Nobody needs RSA keys over TLS, and under emulation they take long to make.
            "--sha256-password-auto-generate-rsa-keys=0",
            "--caching-sha2-password-auto-generate-rsa-keys=0",
            *self._tls,
            *options,
        ]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)

    def _answers(self) -> bool:
        if self._process.poll() is not None:
            raise self._ended()
        try:
            return bool(self.ask("SELECT 1"))
        except pymysql.OperationalError:
            return False

    def _ended(self) -> RuntimeError:
        return RuntimeError(f"MySQL ended:\n{(self._folder / 'log').read_text()}")


def main() -> int | str:
    for ending in signal.SIGTERM, signal.SIGHUP:  # As after Ctrl-C, MySQL is then ended too.
        signal.signal(ending, signal.default_int_handler)
    with MySQL() as server:
        ((version,),) = server.ask("SELECT VERSION()")
        if not version.startswith("8.4."):
            return f"{MYSQLD} is {version}, not MySQL 8.4."
        os.environ["SWINGY_TEST_MYSQL"] = server.url.render_as_string(False)
        if failure := pytest.main(sys.argv[1:]):
            return failure
        inserts = int(server.ask("SHOW GLOBAL STATUS LIKE 'Com_insert'")[0][1])
    print(f"MySQL {version} served {inserts:,} inserts.")
    return 0 if inserts else "The tests did not use MySQL."


if __name__ == "__main__":
    sys.exit(main())
