"""The files that a document's body points to."""

from collections.abc import Iterator

from pagepith.core.content.parts import Part
from pagepith.core.sources.resources.addresses import is_attachment
from pagepith.core.urls import web_url


def attachments_of(body: Part) -> list[str]:
    """The addresses of the files to download that it links to."""
    links = (part.attributes.get("href", "") for part in _parts(body))
    return list(
        dict.fromkeys(
            address.partition("#")[0] for address in links if web_url(address) and is_attachment(address)
        )
    )


def files_of(body: Part) -> list[str]:
    """The addresses of its attachments, then of its images."""
    images = (part.attributes["src"] for part in _parts(body) if part.kind == "image")
    return list(dict.fromkeys([*attachments_of(body), *filter(web_url, images)]))


def _parts(body: Part) -> Iterator[Part]:
    waiting = [body]
    while waiting:
        yield (part := waiting.pop())
        waiting += reversed(part.parts)
