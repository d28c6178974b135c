"""Keeps a worker's heap near the size of what it holds. Only glibc needs, or takes, this."""

import ctypes
import platform
from threading import Thread
from time import sleep

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_TRIM_SECONDS = 5


def keep_small() -> None:
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    # Threads take turns under the GIL, so a heap for each would only leave more gaps.
    libc.mallopt(_M_ARENA_MAX, 1)
    # Left to itself, glibc would learn to keep scrypt's 16 MB blocks in the heap for good.
    libc.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
    libc.mallopt(_M_TRIM_THRESHOLD, 2 << 20)  # Else every compression would shrink and regrow it.
    Thread(target=_trim, args=[libc], daemon=True).start()


def _trim(libc: ctypes.CDLL) -> None:
    """Boards come and go, and glibc gives back the gaps between the rest only when asked."""
    while True:
        sleep(_TRIM_SECONDS)
        libc.malloc_trim(0)
