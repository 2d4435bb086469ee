"""Which addresses belong to a site, which are one page, and which a typed range stands for."""

import re
from collections.abc import Iterator
from hashlib import blake2b
from urllib.parse import unquote

from pagepith.core.content.comparing import without_signature
from pagepith.core.errors import InputError
from pagepith.core.paging.addresses import PAGE_NUMBER
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.urls import lookup_key, site_of, web_url, without_password

WHOLE_LINK = -1
"""The `occurrence` of a row whose link differs from an earlier row's only in its position in the list."""

_TRACKING = regex(
    r"(?:utm_\w+|(?:fb|g|d|ms|y)clid|[gw]braid|mc_[ce]id|_ga|_gl|igshid|spm|phpsessid|jsessionid)=",
    re.IGNORECASE,
)
_SESSION_IN_PATH = regex(r";jsessionid=[^/]*", re.IGNORECASE)
_WAY_BACK = regex(r"(?:return|back|ref(?:err?er)?)(?:_?(?:to|url))?|qid|pos(?:ition)?", re.IGNORECASE)
_VALUE = regex(r"=[^&]*")
_RANGE = regex(r"\{(\d{1,9})\.\.(\d{1,9})(?:\.\.([1-9]\d{0,8}))?\}")


def checked_start(given: str) -> str:
    """The start address as a plan holds it. Raises InputError unless it is a URL, with one range at most."""
    name = without_password(given)[:200]
    if not web_url(next(addresses_in(given.strip()))):
        raise InputError(Phrase("“{name}” is not a URL. A URL starts with http:// or https://.", name=name))
    ranges = list(_RANGE.finditer(given))
    if ranges[1:] or (ranges and given.count("/", 0, ranges[0].start()) < 3):
        raise InputError(Phrase("“{name}” may have one range, which stands after the host.", name=name))
    return without_tracking(given.strip())


def has_range(start: str) -> bool:
    return _RANGE.search(start) is not None


def addresses_in(start: str) -> Iterator[str]:
    """The address itself or, with `{1..40}`, `{01..12}` or `{0..200..20}` in it, one for each number."""
    if not (found := _RANGE.search(start)):
        yield start
        return
    first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
    width = len(found[1]) if found[1].startswith("0") else 1
    for number in range(first, last + 1, step) if first <= last else range(first, last - 1, -step):
        yield f"{start[: found.start()]}{number:0{width}}{start[found.end() :]}"


def without_tracking(url: str) -> str:
    """Return the URL without its password, its fragment, and the parameters that only track a visitor."""
    path, _, query = without_password(url).partition("#")[0].partition("?")
    query = "&".join(each for each in query.split("&") if not _TRACKING.match(each))
    path = _SESSION_IN_PATH.sub("", path)
    return f"{path}?{query}" if query else path


def page_key(url: str) -> str:
    """Return a key for an address that ignores its scheme, escapes, tracking and order of parameters."""
    path, _, query = lookup_key(without_tracking(url)).partition("?")
    return f"{path}?{'&'.join(sorted(query.split('&')))}"


def unsigned(url: str) -> str:
    """Return the URL without tracking, a session id or a signature.

    The result may not open the page, but it identifies the page permanently.
    """
    return without_signature(without_tracking(url)).rstrip("?&")


def without_list_position(link: str, list_url: str) -> str:
    """Return the `unsigned` link without the parameters that only give its place in the list.

    An example is the page to come back to.
    """
    path, _, query = unsigned(link).partition("?")
    list_query = without_tracking(list_url).partition("?")[2]
    of_pager = {pair for pair in list_query.split("&") if PAGE_NUMBER.fullmatch(pair)}

    def is_of_list(pair: str) -> bool:
        name, _, value = pair.partition("=")
        return (
            pair in of_pager
            or bool(_WAY_BACK.fullmatch(name))
            or bool(list_query and unquote(list_query) in unquote(value))
        )

    query = "&".join(pair for pair in query.split("&") if not is_of_list(pair))
    return f"{path}?{query}" if query else path


def has_same_form(one: str, other: str) -> bool:
    """Whether two addresses differ only in the values of their parameters."""
    return _VALUE.sub("", page_key(one)) == _VALUE.sub("", page_key(other))


def key_of(*parts: str) -> str:
    """A line's key in the ledger."""
    return blake2b("\0".join(parts).encode(errors="replace"), digest_size=16).hexdigest()


def row_key(link: str, occurrence: int = 0) -> str:
    """The key of the row with this link. Several rows may have the same."""
    return key_of("link", page_key(link), str(occurrence))


def is_on_site(url: str, site: str) -> bool:
    """Whether the URL is on the site or on one of its subdomains."""
    return f".{site_of(url)}".endswith(f".{site}")
