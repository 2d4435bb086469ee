"""A result as bytes, so that it can wait in a spool and go to a worker."""

import datetime
import io
import pickle
from contextlib import suppress
from dataclasses import is_dataclass, replace
from enum import Enum
from typing import Any

import msgspec

from pagepith.core.content.parts import Part
from pagepith.core.content.result import Result
from pagepith.core.metadata.dates import date_from_iso

_NO_BODY = Part("body", {}, [])


def pack(page: Result | bytes) -> bytes:
    """Takes a result, or a page that is written already."""
    if isinstance(page, Result):
        # The body is most of a result, and MessagePack is six times as fast. It refuses lone surrogates.
        with suppress(UnicodeEncodeError, TypeError):
            body = msgspec.msgpack.encode(page.body)
            return pickle.dumps((replace(page, body=_NO_BODY), body))
    return pickle.dumps((page, None))


def unpack(packed: bytes) -> Result | bytes:
    loaded: tuple[Result | bytes, bytes | None] = _DataUnpickler(io.BytesIO(packed)).load()
    page, body = loaded
    if body is not None and isinstance(page, Result):
        return replace(page, body=msgspec.msgpack.decode(body, type=Part))
    return page


class _DataUnpickler(pickle.Unpickler):
    """Builds only plain values. A run resumes from a spool in the output folder, which may be shared."""

    def find_class(self, module: str, name: str) -> Any:
        if (module == "datetime" or module.startswith("pagepith.core.")) and "." not in name:
            member = super().find_class(module, name)
            if member is date_from_iso or _is_plain_value(member):
                return member
        raise pickle.UnpicklingError(f"{module}.{name} is not part of a result.")


def _is_plain_value(kind: object) -> bool:
    if not isinstance(kind, type) or any("__call__" in vars(base) for base in kind.__mro__):
        return False
    return is_dataclass(kind) or issubclass(kind, tuple | str | Enum | datetime.date)
