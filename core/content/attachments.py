"""The files that a document's body points to."""

import re
from typing import NamedTuple

from pagepith.core.content.parts import Part
from pagepith.core.regex import regex
from pagepith.core.sources.resources.addresses import is_attachment
from pagepith.core.urls import web_url

_LONGEST_ADDRESS = 500
"""Addresses are cut to this many characters. An image that is embedded in its address can have millions."""
_DOWNLOAD_ADDRESS = regex(r"down_?(?:load|file)|attach|get_?file|file_?(?:id|name)=", re.IGNORECASE)
_STATIC_PAGE = regex(r"[^?]*\.html?", re.IGNORECASE)
_DOWNLOAD_WORDS = regex(r"\b(?:download|pdf|docx?|xlsx?)\b|附件|下[载載]", re.IGNORECASE)


class FileLink(NamedTuple):
    words: str
    is_sure: bool
    """Whether the link names a file. For any other link, only the server's reply can tell."""


def attachment_links(body: Part) -> dict[str, FileLink]:
    """The links that may lead to files to download, by their addresses."""
    links: dict[str, FileLink] = {}
    for part in body.descendants():
        address = part.attributes.get("href", "").partition("#")[0]
        is_sure = link_to_file(address, part.text) if web_url(address) else None
        if is_sure or (is_sure is not None and address not in links):
            links[address] = FileLink(part.text.strip(), is_sure)
    return links


def link_to_file(address: str, words: str) -> bool | None:
    """True if the link names a file, False if it only may lead to one, and None if nothing says so."""
    if is_attachment(address):
        return True
    if _DOWNLOAD_ADDRESS.search(address):
        return is_attachment(words.strip())
    offers_download = _DOWNLOAD_WORDS.search(words) and not _STATIC_PAGE.fullmatch(address)
    if is_attachment(words.strip()) or offers_download:
        return False
    return None


def files_of(body: Part) -> list[str]:
    """The addresses of its attachments, then of its images."""
    images = (part.attributes["src"] for part in body.descendants() if part.kind == "image")
    return list(dict.fromkeys([*attachment_links(body), *filter(web_url, images)]))


def pictures_of(body: Part) -> list[str]:
    """What plain text does not show: the address of each picture and player, and each figure's caption."""
    lines = []
    for part in body.descendants():
        if part.kind in ("image", "media"):
            lines.append(part.attributes["src"][:_LONGEST_ADDRESS])
        elif part.kind == "figure":
            lines += (inner.text for inner in part.parts if inner.kind == "caption")
    return lines
