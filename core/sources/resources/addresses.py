"""Where links, images and media really point."""

import re

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.sources.resources.references import LAZY_SOURCES, image_and_sources, parse_srcset
from pagepith.core.urls import scheme_of

_IGNORED_IN_ADDRESS = regex(r"[\x00-\x1f\ufffe\uffff]")
_HARMLESS_SCHEMES = frozenset(
    "doi ftp ftps geo http https irc ircs magnet mailto news sftp sms tel urn".split()
)

_SOURCE_SETS = ("data-srcset", "data-lazy-srcset", "srcset")
_IMAGE_FILE = regex(r"\S+\.(?:avif|gif|jpe?g|png|svg|webp)(?:[?#]\S*)?\Z", re.IGNORECASE)
_PLACEHOLDER = regex(
    r"(?:\A|/)(?:(?:img|image)[-_])?(?:1x1|1px|blank|clear|empty|gr[ae]y|lazy(?:[-_]?load)?|load(?:er|ing)|none"
    r"|pixel|spacer|spinner|trans(?:parent)?)[-_0-9x]*\.(?:gif|png|svg)|placeholder[^/]*\Z|\Aabout:|\A#",
    re.IGNORECASE,
)
_FILE_TO_DOWNLOAD = regex(
    r"[^/]\.(?:7z|csv|docx?|epub|gz|od[pst]|ofd|pdf|pptx?|rar|rtf|wps|xlsx?|xz|zip)(?:[?#&]|\Z)",
    re.IGNORECASE,
)
_THUMBNAIL = regex(r"thumb|small|preview", re.IGNORECASE)
_SAVED_COPY = regex(r"(?:\./)?[^/:]+[_.]files/")
_EMBEDDED = regex(r"data:image/(?:avif|gif|jpeg|png|webp)[;,]")

_EMBEDDED_SIZES = range(400, 2_000_000)
"""The lengths of `data:` images that are kept. Shorter ones are placeholders; longer strain XML parsers."""


def link_address(page: Page, reference: str | None) -> str | None:
    """The absolute address, or None for one that would run a script or read a file when it is followed."""
    if not reference or not (reference := _IGNORED_IN_ADDRESS.sub("", reference).strip()):
        return None
    address = page.link(reference)
    scheme = scheme_of(_IGNORED_IN_ADDRESS.sub("", address).strip())
    return address if scheme is None or scheme in _HARMLESS_SCHEMES else None


def is_attachment(address: str) -> bool:
    """Whether an address names a document or archive to download."""
    return bool(_FILE_TO_DOWNLOAD.search(address)) and not address.startswith("mailto:")


def attachment_suffix(address: str) -> str:
    match = _FILE_TO_DOWNLOAD.search(address)
    return match[0][1:].rstrip("?#&").lower() if match else ""


def media_address(page: Page, element: Element) -> str | None:
    """The address of what a player or frame shows."""
    if element.tag.endswith("-youtube") and (
        video := element.attr("data-videoid") or element.attr("videoid")
    ):
        return link_address(page, f"https://www.youtube.com/embed/{video}")
    names = (*LAZY_SOURCES, "src", "data")
    for holder in (element, *element.select("source")):
        for name in names:
            reference = holder.attr(name) or ""
            if _is_real(reference) and (address := link_address(page, reference)):
                return address
    return None


def image_address(page: Page, image: Element) -> str | None:
    """The address of the picture that a reader ends up seeing, or None for a spacer."""
    source = (image.attr("src") or "").strip()
    has_real_source = _is_real(source)
    for name in LAZY_SOURCES:
        lazy = (image.attr(name) or "").strip()
        if (
            _is_real(lazy)
            and ("." in lazy or "/" in lazy)
            and not (has_real_source and _THUMBNAIL.search(lazy))
        ):
            return link_address(page, lazy)
    is_saved_copy = has_real_source and _SAVED_COPY.match(source)
    if has_real_source and not is_saved_copy:
        return link_address(page, source)
    other = _largest_candidate(image)
    if not other and not is_saved_copy:
        other = _any_image_attribute(image)
    if other:
        return link_address(page, other)
    # A browser's saved copy lies beside the file, not under the page's URL.
    if is_saved_copy:
        return source
    return source if len(source) in _EMBEDDED_SIZES and _EMBEDDED.match(source) else None


def _is_real(reference: str) -> bool:
    return bool(reference) and not reference.startswith("data:") and not _PLACEHOLDER.search(reference)


def _largest_candidate(image: Element) -> str | None:
    for element in image_and_sources(image):
        for name in _SOURCE_SETS:
            candidates = [(size, url) for url, size in parse_srcset(element.attr(name)) if _is_real(url)]
            if candidates:
                return max(candidates)[1]
    return None


def _any_image_attribute(image: Element) -> str | None:
    values = {name: (image.attr(name) or "").strip() for name in image.attrs if name not in ("alt", "title")}
    names = [name for name, value in values.items() if _is_real(value) and _IMAGE_FILE.match(value)]
    return values[min(names, key=lambda name: bool(_THUMBNAIL.search(name)))] if names else None
