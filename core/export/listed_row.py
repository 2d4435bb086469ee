"""A row of a collected list that has no document. The row itself is exported as a document."""

from typing import NamedTuple

from pagepith.core.content.result import Result

_BYTES_A_FIELD = 200


class ListedRow(NamedTuple):
    line: int
    """Its id in the ledger."""
    address: str
    """The row's file in a folder is named after this, so the name is the same in every export."""
    result: Result
    cause: str | None
    """Why its document is missing, if it should have one."""
    missing_files: int

    @property
    def name(self) -> str:
        return self.result.source

    @property
    def size(self) -> int:
        return _BYTES_A_FIELD * len(self.result.values.fields)
