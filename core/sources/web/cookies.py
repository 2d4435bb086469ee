"""Cookies: those in a browser's cookies.txt, and those that a run keeps between its requests."""

import codecs
import io
import re
import time
from collections.abc import Iterable, Mapping
from email.message import Message
from http.client import HTTPResponse
from http.cookiejar import CookieJar, DefaultCookiePolicy
from os import PathLike
from pathlib import Path
from string import punctuation
from typing import NamedTuple, cast
from urllib.parse import quote, unquote_to_bytes
from urllib.request import Request
from urllib.response import addinfourl

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.streams import read_all
from pagepith.core.urls import origin

_LINE = regex(
    r"\.?(?P<domain>[\w.:\[\]-]+)\t(?P<with_subdomains>TRUE|FALSE)\t(?P<path>[^\0-\x1f]*)"
    r"\t(?P<secure>TRUE|FALSE)\t(?P<expiry>(?:-?[0-9]+(?:\.[0-9]+)?)?)"
    r"\t(?P<name>[^\0-\x1f\x7f]*)(?:\t(?P<value>[^\0-\x1f\x7f]*)\t*)?",
    re.IGNORECASE,
)
_HEADER_LINE = "HTTP Cookie File"
_NOT_ESCAPED = punctuation.replace("%", "") + " "


class Cookie(NamedTuple):
    """A cookie. In its name and value, bytes that are not UTF-8 are kept as `surrogateescape` characters."""

    name: str
    value: str
    domain: str
    """The domain, without a leading dot."""
    with_subdomains: bool
    path: str
    secure: bool
    http_only: bool = True
    """If true, a page's scripts cannot read the cookie, and so cannot write it into a stored page."""


def read_cookie_file(path: str | PathLike[str]) -> list[Cookie]:
    """The cookies in a cookies.txt that have not expired. Raises InputError, which never quotes the file.

    Python's MozillaCookieJar refuses a file with no header line, and quotes a bad line in its error.
    """
    text = _text_of(Path(path))
    if text.lstrip().startswith(("[", "{")):
        raise InputError(Phrase("The cookie file is JSON. Export the cookies in Netscape format instead."))
    cookies = []
    is_cookie_file = _HEADER_LINE in text
    for number, whole_line in enumerate(re.split(r"\r*\n|\r", text), 1):
        line = whole_line.lstrip(" ").removeprefix("#HttpOnly_")
        if not line.strip() or line.startswith("#"):
            continue
        fields = _LINE.fullmatch(line)
        if not fields:
            raise InputError(
                Phrase(
                    "Line {number} of the cookie file is not a cookie. "
                    "Export the cookies in Netscape format, which has tabs between its columns.",
                    number=number,
                )
            )
        is_cookie_file = True
        # A cookie that lasts for the browser's session has an expiry of 0, or none.
        has_expired = 0 < float(fields["expiry"] or 0) <= time.time()
        if not has_expired:
            http_only = line != whole_line.lstrip(" ")
            cookies.append(_cookie_in(fields)._replace(http_only=http_only))
    if not is_cookie_file:
        raise InputError(Phrase("The cookie file is empty."))
    return cookies


def cookies_named(url: str, values: Mapping[str, str]) -> list[Cookie]:
    """Return cookies for this URL's host and its subdomains. An https URL gives secure cookies."""
    place = origin(url)
    if not place:
        return []
    secure = place.scheme == "https"
    return [
        Cookie(name, value, place.host, with_subdomains=True, path="/", secure=secure)
        for name, value in values.items()
    ]


def for_site(cookies: Iterable[Cookie], url: str) -> list[Cookie]:
    """The cookies that belong to the URL's host, whatever their path and whether or not they are secure."""
    place = origin(url)
    if not place:
        return []
    return [
        cookie
        for cookie in cookies
        if place.host == cookie.domain
        or (cookie.with_subdomains and place.host.endswith(f".{cookie.domain}"))
    ]


def as_header(cookie: Cookie) -> str:
    """The value of a Set-Cookie header with which the cookie's own host would set it."""
    parts = [f"{cookie.name}={cookie.value}", f"Path={cookie.path}"]
    if cookie.with_subdomains:
        parts.append(f"Domain={cookie.domain}")
    if cookie.secure:
        parts.append("Secure")
    if cookie.http_only:
        parts.append("HttpOnly")
    return "; ".join(parts)


class CookieStore:
    """A cookie jar that sends each cookie with exactly the bytes that it received. Threads may share it.

    Python's jar takes text, and strips bytes such as A0 as white space, so it is given escaped cookies.
    """

    def __init__(self) -> None:
        self._jar = CookieJar(DefaultCookiePolicy(strict_ns_domain=DefaultCookiePolicy.DomainStrictNonDomain))

    def add(self, cookie: Cookie) -> None:
        host = f"[{cookie.domain}]" if ":" in cookie.domain else cookie.domain
        if "." not in host:
            # The jar would take such a name for a top-level domain, and refuse the cookie.
            cookie = cookie._replace(with_subdomains=False)
        self.receive(f"https://{host}/", [as_header(cookie).encode(errors="surrogateescape")])

    def receive(self, url: str, headers: Iterable[bytes]) -> None:
        """Keep the cookies in the Set-Cookie headers of a reply."""
        message = Message()
        for header in headers:
            pair, _, attributes = header.partition(b";")
            message["Set-Cookie"] = f"{quote(pair, _NOT_ESCAPED)};{attributes.decode(errors='replace')}"
        self._jar.extract_cookies(cast(HTTPResponse, addinfourl(io.BytesIO(), message, url)), Request(url))

    def header_for(self, url: str) -> bytes:
        """The Cookie header of a request. Empty if there is nothing to send."""
        request = Request(url)
        self._jar.add_cookie_header(request)
        return unquote_to_bytes(request.get_header("Cookie", "")).strip()


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = read_all(file, limits.RESOURCE_BYTES)
    except OSError as error:
        raise InputError(Phrase("The cookie file cannot be read: {cause}", cause=error.strerror)) from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    return data.decode("utf-8-sig", "surrogateescape")


def _cookie_in(fields: re.Match[str]) -> Cookie:
    # Some programs write the port after the host, and cookies take no notice of ports.
    domain = re.sub(r"\A([^:]+|\[.+\]):\d+\Z", r"\1", fields["domain"]).strip("[]").lower()
    return Cookie(
        name=fields["name"],
        value=fields["value"] or "",
        domain=domain,
        with_subdomains=fields["with_subdomains"].upper() == "TRUE",
        path=fields["path"] or "/",
        secure=fields["secure"].upper() == "TRUE",
    )
