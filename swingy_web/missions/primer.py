"""What is kept for good is compressed with a primer, which zlib calls a preset dictionary.

A short mission would otherwise spend a quarter of its bytes on the names of its fields. The primer
is a sample of each kind's events, board, state and view. Stored games need it to be read, so it
must never change. A field that it lacks only costs a few bytes more.
"""

import zlib
from importlib.resources import files

PRIMER = b"".join(files(__package__).joinpath("primer.txt").read_bytes().splitlines())


def compress(data: bytes) -> bytes:
    """zlib lets other threads run meanwhile."""
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=PRIMER)
    return packer.compress(data) + packer.flush()


def decompress(data: bytes) -> bytes:
    """This also reads what was compressed with no primer."""
    reader = zlib.decompressobj(zdict=PRIMER)
    whole = reader.decompress(data)
    if not reader.eof:
        raise zlib.error("The compressed data is cut short.")
    return whole
