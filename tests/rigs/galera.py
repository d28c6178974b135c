"""Three Galera nodes behind HAProxy, on the files that hosts are given with other addresses."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import pymysql
from sqlalchemy import URL

from tests.rigs import mariadb
from tests.rigs.mariadb import program
from tests.rigs.ports import wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"
_PATIENCE = 300
# A root's rsync would write as nobody, so the nodes run as the package's own user.
_USER = "mysql" if os.name == "posix" and os.geteuid() == 0 else None


def is_installed() -> bool:
    has_galera = Path("/usr/lib/galera/libgalera_smm.so").exists()
    return has_galera and mariadb.is_installed() and all(map(program, ["haproxy", "rsync"]))


def ask(port: int, statement: str) -> list[Any]:
    """This gives the last column of each row, and no rows if the statement fails."""
    try:
        link = pymysql.connect(host="127.0.0.1", port=port, user="root", read_timeout=_PATIENCE)
        with closing(link), link.cursor() as cursor:
            cursor.execute(statement)
            return [row[-1] for row in cursor]
    except pymysql.OperationalError:
        return []


def _shipped(name: str, changes: dict[str, str]) -> str:
    text = (DEPLOY / name).read_text()
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, new)
    assert "10.0.0." not in text
    return text


def _reserve_port(stack: ExitStack) -> int:
    """A server can listen on it, and the system gives it to nobody else while that is down."""
    holder = stack.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return int(holder.getsockname()[1])


class Node:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self.folder, self.log = folder, folder.with_suffix(".log")
        self.port, group, increments, snapshots = (_reserve_port(stack) for _ in range(4))
        self.address = f"127.0.0.1:{group}"
        self._command = [
            str(program("mariadbd")),
            f"--defaults-file={folder.with_suffix('.cnf')}",
            f"--datadir={folder}",
            f"--socket={folder.with_suffix('.socket')}",
            f"--port={self.port}",
            f"--wsrep-node-name={folder.name}",
            f"--wsrep-sst-receive-address=127.0.0.1:{snapshots}",
            f"--wsrep-provider-options=gmcast.listen_addr=tcp://{self.address};"
            f"ist.recv_addr=127.0.0.1:{increments}",
        ]
        self._process: subprocess.Popen[bytes] | None = None
        stack.callback(self.kill)

    def configure(self, nodes: list["Node"]) -> None:
        changes = {
            "10.0.0.1,10.0.0.2,10.0.0.3": ",".join(each.address for each in nodes),
            "wsrep_node_address = 10.0.0.1": f"wsrep_node_address = {self.address}",
            "bind_address = 10.0.0.1": "bind_address = 127.0.0.1",
        }
        self.folder.with_suffix(".cnf").write_text(_shipped("galera.cnf", changes))

    def launch(self, *options: str) -> None:
        with self.log.open("a") as log:
            command = [*self._command, *options]
            self._process = subprocess.Popen(
                command, stdout=log, stderr=log, user=_USER, cwd=self.folder
            )

    def rejoin(self) -> None:
        """Like MariaDB's systemd unit, this first finds how far the node had come."""
        command = [*self._command, "--wsrep-recover"]
        told = subprocess.run(command, capture_output=True, text=True, user=_USER, cwd=self.folder)
        (position,) = re.findall(r"Recovered position: (\S+)", told.stderr)
        self.launch(f"--wsrep-start-position={position}")
        self.wait_until_synced()

    def wait_until_synced(self) -> None:
        wait_until(self._is_synced, f"{self.folder.name} to join", _PATIENCE)

    def stop(self) -> None:
        assert self._process
        self._process.terminate()
        self._process.wait()

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def _is_synced(self) -> bool:
        if self._process and self._process.poll() is not None:
            raise RuntimeError(f"{self.folder.name} ended: {self.log.read_text()[-5000:]}")
        return ask(self.port, "SHOW STATUS LIKE 'wsrep_local_state_comment'") == ["Synced"]


class Galera:
    def __enter__(self) -> "Galera":
        with ExitStack() as stack:
            self.folder = Path(tempfile.mkdtemp(prefix="swingy-galera-"))
            # A killed node's transfer script may still be writing there.
            stack.callback(shutil.rmtree, self.folder, ignore_errors=True)
            self.nodes = [Node(self.folder / f"node{number}", stack) for number in (1, 2, 3)]
            self.port = _reserve_port(stack)
            self._start_nodes()
            self._start_haproxy(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def new_url(self) -> URL:
        """It leads through HAProxy, to a database that does not exist yet."""
        name = f"game_{secrets.token_hex(4)}"
        return URL.create("mysql+pymysql", "root", "", "127.0.0.1", self.port, name)

    def in_use(self) -> Node:
        """This is the node that a new connection reaches."""
        ports: list[int] = []

        def is_reached() -> bool:
            ports.extend(ask(self.port, "SELECT @@port"))
            return bool(ports)

        wait_until(is_reached, "HAProxy to choose a node", _PATIENCE)
        return next(node for node in self.nodes if node.port == ports[0])

    def serving(self, url: URL) -> list[Node]:
        """These nodes have a connection to the game."""
        own = f"SELECT id FROM information_schema.processlist WHERE db = '{url.database}'"
        return [node for node in self.nodes if ask(node.port, f"{own} AND user = 'root'")]

    def _start_nodes(self) -> None:
        """The others begin as copies of the first, which spares them a transfer of its state."""
        first, *others = self.nodes
        for node in self.nodes:
            node.configure(self.nodes)
        if _USER:
            shutil.chown(self.folder, _USER)
        install = [str(program("mariadb-install-db")), "--no-defaults", f"--datadir={first.folder}"]
        install += ["--auth-root-authentication-method=normal", "--skip-test-db"]
        subprocess.run(install, check=True, capture_output=True, user=_USER, cwd=self.folder)
        first.launch("--wsrep-new-cluster")
        first.wait_until_synced()
        ask(first.port, "CREATE USER haproxy@'127.0.0.1'")
        first.stop()
        for node in others:
            subprocess.run(["cp", "-a", first.folder, node.folder], check=True)
        first.launch("--wsrep-new-cluster")
        first.wait_until_synced()
        for node in others:
            node.launch()
            node.wait_until_synced()

    def _start_haproxy(self, stack: ExitStack) -> None:
        changes = {"10.0.0.10:3306": f"127.0.0.1:{self.port}"}
        for number, node in enumerate(self.nodes, 1):
            changes[f"10.0.0.{number}:3306"] = f"127.0.0.1:{node.port}"
        if not _USER:  # Only root can become another user.
            changes |= {"user haproxy": "", "group haproxy": ""}
        (settings := self.folder / "haproxy.cfg").write_text(_shipped("haproxy.cfg", changes))
        self.log = self.folder / "haproxy.log"
        with self.log.open("a") as log:
            command = [str(program("haproxy")), "-db", "-f", str(settings)]
            process = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
        stack.callback(process.kill)
        self.in_use()
