"""An extractor that goes wrong on pages that ask it to. Workers import it from here."""

import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from pagepith.core.batch import Extraction


@dataclass(frozen=True)
class Hazardous:
    method: str = "auto"
    fuse: Path | None = None
    """If given, a page kills a worker only while this file is there, and removes it."""

    def __call__(self, source):
        if b"RAISES" in source.html:
            raise RuntimeError("as asked")
        if b"HANGS" in source.html:
            time.sleep(600)
        if b"KILLS" in source.html and (self.fuse is None or self.fuse.exists()):
            if self.fuse:
                self.fuse.unlink()
            psutil.Process().kill()
        return Extraction(self.method)(source)
