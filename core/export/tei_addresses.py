"""Addresses in the form that TEI takes."""

from urllib.parse import quote

from pagepith.core.content.result import Result
from pagepith.core.regex import regex
from pagepith.core.text import writable

_SAFE = "!$&'()*+,/:;=?@%"
_LONE_PERCENT = regex("%(?![0-9A-Fa-f]{2})")
_NO_URI = regex(
    r"(?![A-Za-z][A-Za-z0-9+.-]*:)[^/?]*:"  # A colon after something that is not a scheme.
    r"|(?:[^/?]*:|(?:[^/?]*:)?//)\Z"  # Nothing after the scheme.
    r"|(?:[^/?]*:)?//(?![^/?:@]*(?::[0-9]*)?(?:[/?]|\Z))"  # No host and port.
)
_IPV6_HOST = regex(r"https?://\[[0-9A-Fa-f:.]+\](?::[0-9]+)?(?=[/?]|\Z)")


def page_addresses(result: Result) -> dict[str, str]:
    """Return the address of each page by its number. A page that was not joined has the number ""."""
    pages = {str(page.number): page.url or page.source for page in result.pages}
    pages = pages or {"": result.url or result.source}
    return {number: pointer(address).partition("#")[0] for number, address in pages.items()}


def pointer(address: str) -> str:
    """An address as a URI. TEI reads a space as the start of another pointer."""
    place, mark, fragment = writable(address).partition("#")
    host = match[0] if (match := _IPV6_HOST.match(place)) else ""
    rest = quote(place[len(host) :], _SAFE)
    if not host and _NO_URI.match(rest):
        rest = quote(rest, "%")
    return _LONE_PERCENT.sub("%25", host + rest + mark + quote(fragment, _SAFE))


def path_pointer(xpath: str, page: str) -> str:
    """Return a pointer to an XPath, with the prefix that the header declares for the page."""
    return f"html{page}:{quote(writable(xpath), _SAFE.replace('%', ''))}"
