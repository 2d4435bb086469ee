"""The files that a document's body points to."""

from collections.abc import Iterator

from pagepith.core.content.parts import Part
from pagepith.core.sources.resources.addresses import is_attachment


def attachments_of(body: Part) -> list[str]:
    """The addresses of the files to download that it links to."""
    links = (part.attributes.get("href", "") for part in _parts(body))
    return list(dict.fromkeys(address.partition("#")[0] for address in links if is_attachment(address)))


def _parts(body: Part) -> Iterator[Part]:
    waiting = [body]
    while waiting:
        yield (part := waiting.pop())
        waiting += reversed(part.parts)
