"""A throwaway CA signs a certificate for a database at 127.0.0.1."""

import subprocess
from pathlib import Path

from tests.rigs.mariadb import program

_REQUEST = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30"
_OF_THE_CA = "-subj /CN=authority -keyout ca-key.pem -out ca.pem"
_OF_THE_SERVER = (
    "-subj /CN=database -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca-key.pem "
    "-addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1"
)


def certify(folder: Path) -> list[str]:
    """The CA's file is ca.pem in the folder. The result is the options for MariaDB or MySQL."""
    for whose in _OF_THE_CA, _OF_THE_SERVER:
        command = [str(program("openssl")), *_REQUEST.split(), *whose.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return [f"--ssl-{part}={folder / part}.pem" for part in ("ca", "cert", "key")]
