"""Checking a corpus before it is signed off: the odd pages, the recurring lines, and the spot check."""

from pagepith.core.storage.store import Store


class CorpusCheck:
    def __init__(self, store: Store) -> None:
        self._store = store
