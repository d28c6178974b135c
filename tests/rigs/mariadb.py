"""A throwaway MariaDB. With no option files, its default character set is latin1."""

import getpass
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import pymysql
from sqlalchemy import URL

from tests.rigs.ports import free_port, wait_until


def program(name: str) -> str | None:
    return shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))


def is_installed() -> bool:
    return os.name == "posix" and all(map(program, ["mariadbd", "mariadb-install-db"]))


class MariaDB:
    def __init__(self, *options: str) -> None:
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="swingy-db-"))
        self.socket = self._folder / "socket"
        self._options = options
        self._shared = [
            "--no-defaults",
            f"--datadir={self._folder / 'data'}",
            f"--tmpdir={self._folder}",
            f"--user={getpass.getuser()}",
        ]

    def __enter__(self) -> "MariaDB":
        install = ["--auth-root-authentication-method=normal", "--skip-test-db"]
        command = [str(program("mariadb-install-db")), *self._shared, *install]
        subprocess.run(command, check=True, capture_output=True)
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self._folder)

    def start(self, *options: str) -> None:
        """These options hold for this run alone."""
        self._process = subprocess.Popen(
            [
                str(program("mariadbd")),
                *self._shared,
                "--bind-address=127.0.0.1",
                f"--port={self.port}",
                f"--socket={self.socket}",
                *self._options,
                *options,
            ],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(self._answers, "MariaDB")

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def new_url(self) -> URL:
        """Of a database that does not exist yet."""
        name = f"game_{secrets.token_hex(4)}"
        return URL.create("mysql+pymysql", "root", "", "127.0.0.1", self.port, name)

    def _answers(self) -> bool:
        try:
            pymysql.connect(host="127.0.0.1", port=self.port, user="root").close()
        except pymysql.OperationalError:
            return False
        return True
