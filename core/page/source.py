"""A page as it was collected."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from pagepith.core.urls import without_password

DECODED = "utf-8-sig"
"""The encoding of a page that was given as text. Pagepith encoded its bytes, so they are not the site's."""


class Resource(NamedTuple):
    """A stylesheet, image or font that a page refers to."""

    data: bytes
    media_type: str


@dataclass(frozen=True)
class Source:
    """A page's bytes, with its address and resources."""

    html: bytes
    url: str | None = None
    """Where the page is on the web, if that is known."""
    name: str = ""
    """Where it was read from: a path, an archive and its member, or a URL."""
    encoding: str | None = None
    """The encoding that the server, the container or the analyst states. If None, it is detected."""
    base: str | None = None
    """What references to resources resolve against, where that is not `url`, as in a saved file."""
    resources: Mapping[str, Resource] = field(default_factory=dict)
    """The resources by absolute address, as `Page.address` gives it. They may be loaded on first use."""
    partial: bool = False
    """The archive or the server gave only a part of the page's bytes."""
    fetched: str | None = None
    """When `collect` fetched it, in UTC, as ISO 8601."""
    unstyled: bool = False
    """One of its stylesheets could not be fetched, though the site has it."""

    def __post_init__(self) -> None:
        for member in ("url", "name", "base"):
            if address := getattr(self, member):
                object.__setattr__(self, member, without_password(address))

    def read_as(self, encoding: str | None) -> Self:
        """Return the source with the analyst's encoding.

        It is unchanged if that is None or it came as text.
        """
        return replace(self, encoding=encoding) if encoding and self.encoding != DECODED else self

    @classmethod
    def of(cls, html: bytes | str, url: str | None = None, name: str = "") -> Self:
        if isinstance(html, str):
            return cls(html.encode("utf-8", "replace"), url, name, DECODED)
        if not isinstance(html, bytes | bytearray | memoryview):
            raise TypeError(f"A page is bytes or str, not {type(html).__name__}.")
        return cls(bytes(html), url, name)
