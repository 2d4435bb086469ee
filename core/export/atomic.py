"""Files that appear whole or not at all."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO

from pagepith.core.errors import OutputError
from pagepith.core.export.targets import check_output
from pagepith.core.phrase import Phrase

_UNFINISHED = ".pagepith-{target}-{run}.part"

_LOCKS_OPEN_FILES = sys.platform == "win32"
_PAUSES_WHILE_IN_USE = (0.1, 0.3, 0.6)
"""Seconds. A virus scanner or a sync client holds a file only for a moment."""


@contextmanager
def writing(place: object) -> Iterator[None]:
    """Turn a failure to write into an OutputError. A closed pipe is left for the command to end quietly."""
    try:
        yield
    except OSError as error:
        if isinstance(error, BrokenPipeError) or (is_closed_pipe(error) and not isinstance(place, Path)):
            raise
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            message = Phrase("Cannot write {place}: the disk is full. Make room and try again.", place=place)
        else:
            message = Phrase("Cannot write {place}: {cause}.", place=place, cause=error.strerror or error)
        raise OutputError(message) from error


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of a pipe has gone. Windows reports that as an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return True
    return isinstance(error, BrokenPipeError)


def check_writable(path: Path) -> None:
    """Raise OutputError if a file of this name must not or cannot be written. This writes nothing."""
    check_output(path)
    with writing(path):
        target = path if path.exists() else Path(os.path.realpath(path))
        nearest = next(place for place in (target, *target.parents) if place.exists())
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if nearest != target and not nearest.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
        if not os.access(nearest, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if target.is_file():
            _when_not_in_use(target, lambda: target.open("r+b").close())


def _when_not_in_use(path: Path, change: Callable[[], object]) -> None:
    """Call `change`, and try again while another program has the file open. Windows locks such files."""
    for pause in (*_PAUSES_WHILE_IN_USE, None):
        try:
            change()
            return
        except PermissionError:
            if not (_LOCKS_OPEN_FILES and path.is_file() and os.access(path, os.W_OK)):
                raise
            if pause is not None:
                time.sleep(pause)
    raise OutputError(
        Phrase("{path} is open in another program, such as Excel. Close it and try again.", path=str(path))
    )


def delete_file(path: Path) -> None:
    with writing(path):
        _when_not_in_use(path, lambda: path.unlink(missing_ok=True))


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """Open a new file that replaces `path` only if the block ends without an error."""
    check_writable(path)
    with writing(path):
        if path.exists() and not path.is_file():
            # A pipe or a device has no content to keep, and must not be replaced.
            with path.open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        remove_unfinished(target.parent, target)
        with replacing(target) as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    with unfinished_file(path) as unfinished, unfinished.open("xb") as stream:
        with suppress(OSError):
            unfinished.chmod(stat.S_IMODE(path.stat().st_mode))
        yield stream


@contextmanager
def unfinished_file(path: Path) -> Iterator[Path]:
    """Yield a hidden path for a new file, and rename it to `path` if the block ends without an error."""
    unfinished = path.with_name(_UNFINISHED.format(target=_key(path), run=os.urandom(4).hex()))
    try:
        yield unfinished
        _when_not_in_use(path, lambda: unfinished.replace(path))
    except BaseException:
        with suppress(OSError):
            unfinished.unlink()
        raise


def remove_unfinished(folder: Path, target: Path | None = None) -> None:
    """Delete the unfinished files that a killed run left: those for `target`, or else all of them."""
    for leftover in folder.glob(_UNFINISHED.format(target=_key(target) if target else "*", run="*") + "*"):
        with suppress(OSError):
            leftover.unlink()


def _key(path: Path) -> str:
    return blake2b(os.fsencode(path.name), digest_size=8).hexdigest()
