"""A result as bytes, so that it can wait in a spool and go to a worker."""

import datetime
import io
import pickle
from dataclasses import is_dataclass
from enum import Enum
from typing import Any

from pagepith.core.content.result import Result
from pagepith.core.metadata.dates import date_from_iso


def pack(page: Result | bytes) -> bytes:
    """Takes a result, or a page that is written already."""
    return pickle.dumps(page, pickle.HIGHEST_PROTOCOL)


def unpack(packed: bytes) -> Result | bytes:
    page: Result | bytes = _DataUnpickler(io.BytesIO(packed)).load()
    return page


class _DataUnpickler(pickle.Unpickler):
    """Builds only plain values. A run resumes from a spool in the output folder, which may be shared."""

    def find_class(self, module: str, name: str) -> Any:
        if (module == "datetime" or module.startswith("pagepith.core.")) and "." not in name:
            found = super().find_class(module, name)
            if found is date_from_iso or _is_plain_value(found):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not part of a result.")


def _is_plain_value(kind: object) -> bool:
    if not isinstance(kind, type) or any("__call__" in vars(base) for base in kind.__mro__):
        return False
    return is_dataclass(kind) or issubclass(kind, tuple | str | Enum | datetime.date)
