"""Everything that a project file holds, for searching."""

import sqlite3
import zlib
from contextlib import closing, suppress


def stored_bytes(path):
    """The file as it is, then each of its blobs unpacked."""
    parts = [path.read_bytes()]
    with closing(sqlite3.connect(path)) as connection:
        for (blob,) in connection.execute("SELECT data FROM blobs"):
            with suppress(zlib.error):
                parts.append(zlib.decompress(blob))
    return b"\n".join(parts)
