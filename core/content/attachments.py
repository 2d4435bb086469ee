"""The files that a document's body points to."""

from pagepith.core.content.parts import Part
from pagepith.core.sources.resources.addresses import is_attachment
from pagepith.core.urls import web_url

_LONGEST_ADDRESS = 500
"""Characters. An image that is embedded in its address can have millions."""


def attachments_of(body: Part) -> list[str]:
    """The addresses of the files to download that it links to."""
    links = (part.attributes.get("href", "") for part in body.descendants())
    return list(
        dict.fromkeys(
            address.partition("#")[0] for address in links if web_url(address) and is_attachment(address)
        )
    )


def files_of(body: Part) -> list[str]:
    """The addresses of its attachments, then of its images."""
    images = (part.attributes["src"] for part in body.descendants() if part.kind == "image")
    return list(dict.fromkeys([*attachments_of(body), *filter(web_url, images)]))


def pictures_of(body: Part) -> list[str]:
    """What plain text does not show: the address of each picture and player, and each figure's caption."""
    found = []
    for part in body.descendants():
        if part.kind in ("image", "media"):
            found.append(part.attributes["src"][:_LONGEST_ADDRESS])
        elif part.kind == "figure":
            found += (inner.text for inner in part.parts if inner.kind == "caption")
    return found
