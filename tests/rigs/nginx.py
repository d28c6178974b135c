"""nginx on the site file that hosts are given, with only its ports and paths replaced."""

import socket
import ssl
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tests.rigs.mariadb import program
from tests.rigs.ports import free_port, wait_until

SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def is_installed() -> bool:
    return all(map(program, ["nginx", "openssl"]))


class Nginx:
    def __init__(self, folder: Path, upstreams: Sequence[int], prefix: str = "") -> None:
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}{prefix}"
        self.log = folder / "swingy.log"
        self._changes = {
            "127.0.0.1:8001 ": f"127.0.0.1:{upstreams[0]} ",
            "127.0.0.1:8002 ": f"127.0.0.1:{upstreams[1]} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "$host:443$": f"$host:{self.port}$",
            "location / {": f"location {prefix}/ {{",
            'X-Forwarded-Prefix ""': f'X-Forwarded-Prefix "{prefix}"',
            "/etc/ssl/swingy": str(folder),
            "/var/log/nginx": str(folder),
        }

    def __enter__(self) -> "Nginx":
        self._certify()
        site = SITE.read_text()
        for old, new in self._changes.items():
            assert old in site, old
            site = site.replace(old, new)
        paths = "".join(f"{name}_temp_path {self.folder / name};" for name in _TEMPORARY)
        main = self.folder / "nginx.conf"
        main.write_text(
            f"daemon off; master_process off; pid {self.folder / 'nginx.pid'}; \n"
            "events { worker_connections 768; }\n"  # This is Debian's.
            f"http {{ {paths} access_log off;\n{site}}}"
        )
        errors = self.folder / "nginx-errors.log"
        self._process = subprocess.Popen([str(program("nginx")), "-c", main, "-e", errors])
        wait_until(self._listens, "nginx")
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        self._process.wait()

    def trust(self) -> ssl.SSLContext:
        return ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def _certify(self) -> None:
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=swingy "
            "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        command = [str(program("openssl")), *request.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def _listens(self) -> bool:
        if self._process.poll() is not None:
            raise RuntimeError("nginx ended")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
