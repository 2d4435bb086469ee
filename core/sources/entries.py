"""What reading yields: pages, things that were left out, and entries that have yet to be opened."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pagepith.core.errors import InputError
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.urls import without_password


@dataclass(frozen=True)
class Skipped:
    """Something in an input that gave no page."""

    name: str
    reason: str
    failed: bool = False
    """True if a page may have been lost. False if the item was never a page, such as a PDF."""

    def __post_init__(self) -> None:
        for member in ("name", "reason"):
            object.__setattr__(self, member, _without_passwords(getattr(self, member)))


def _without_passwords(value: object) -> object:
    if isinstance(value, Phrase):
        return Phrase(value.pattern, **{key: _without_passwords(each) for key, each in value.values.items()})
    return without_password(value) if isinstance(value, str) else value


class NotAPageError(InputError):
    """An input is not damaged, but it gives no web page."""


class Entry(ABC):
    """A file, or a part of an archive, that has not been read. Cheap to send to another process."""

    name: str
    """Its name in messages. For a file, this is the path as the user gave it."""

    @property
    def holds_many(self) -> bool:
        """Whether opening it may give work for more than one process."""
        return False

    @property
    def size(self) -> int:
        """How many bytes of HTML the entry holds in memory."""
        return 0

    @abstractmethod
    def _contents(self) -> Iterable["Found"]: ...

    def open(self) -> Iterator["Found"]:
        """Yield what is directly inside. An error ends only this entry, and is yielded as `Skipped`."""
        try:
            yield from self._contents()
        except InputError as error:
            yield skipped(self.name, error)
        except OSError as error:
            reason = Phrase("It cannot be read: {cause}.", cause=error.strerror or str(error))
            yield Skipped(self.name, reason, failed=True)


Found = Entry | Source | Skipped


def unpack(items: Iterable[Found]) -> Iterator[Source | Skipped]:
    """Open every entry, and the entries inside it."""
    for item in items:
        if isinstance(item, Entry):
            yield from unpack(item.open())
        else:
            yield item


def skipped(name: str, error: InputError) -> Skipped:
    return Skipped(name, error.args[0], failed=not isinstance(error, NotAPageError))


def damaged(cause: object) -> InputError:
    return InputError(
        Phrase(
            "The file is damaged or cut short ({cause}).",
            cause=cause if isinstance(cause, Phrase) else str(cause)[:200],
        )
    )
