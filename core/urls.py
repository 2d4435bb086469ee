"""Parsing, resolving and comparing URLs, by the WHATWG URL Standard that browsers follow."""

import os
import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urljoin, urlsplit

import ada_url

from pagepith.core.regex import regex

SAVED_BASE = "http://saved.invalid/"
"""Where a page with no address of its own is taken to live, so that its relative links resolve."""

DEFAULT_PORTS = {"http": 80, "https": 443}

_WEB = regex(r"https?://(?![/?#])", re.IGNORECASE)
_PLAIN_ABSOLUTE = regex(r"https?://[^\\\t\r\n]*")
_SCHEME = regex(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
_PASSWORD = regex(r"(?<=://)(?:[^/\\?#\s:]*+:[^/\\?#\n]*|[^/\\?#\s]*)@")
_LOCAL_PATH = regex(r"(?:mhtml:)?file:[/\\]*|(?=[a-z]:[/\\])|\\\\", re.IGNORECASE)
_NOT_ASCII = regex(r"[^\0-\x7f]+")
_BEFORE_SITE = regex(r"\A(?:\w+://)?(?:www\.)?")


class UrlParts(NamedTuple):
    host: str = ""
    path: str = ""
    query: str = ""


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int


@lru_cache(maxsize=64)
def split(url: str | None) -> UrlParts:
    """The parts of an absolute URL, or empty ones. What the URL writes in Unicode stays in Unicode."""
    url = url or ""
    try:
        parsed = ada_url.URL(url)
    except ValueError:
        return UrlParts()
    host, path, query = parsed.hostname.strip("[]").lower(), parsed.pathname or "/", parsed.search[1:]
    return UrlParts(
        ada_url.idna_to_unicode(host) if "xn--" in host and host not in url.lower() else host,
        path if path in url else unquote(path),
        query if query in url else unquote(query),
    )


def web_url(text: str | None) -> str | None:
    """The text, if it is an http or https URL."""
    text = (text or "").strip()
    return text if _WEB.match(text) and split(text).host else None


def site_of(url: str | None) -> str:
    """The host without `www.`, or "" where there is none."""
    return split(url).host.removeprefix("www.")


def site_named(name: str) -> str:
    """The site that a host name or a URL means."""
    return site_of(name if "//" in name else f"http://{name}")


def scheme_of(reference: str) -> str | None:
    """Return the scheme in lower case, or None for a relative reference."""
    match = _SCHEME.match(reference)
    return match[1].lower() if match else None


def query_keys(url: str | None) -> set[str]:
    return set(query_values(url))


def query_values(url: str | None) -> dict[str, str]:
    return dict(parse_qsl(split(url).query))


def origin(url: str | None) -> Origin | None:
    """Return where a request for a web URL goes. httpx parses it, since httpx makes the request.

    It reads some URLs differently from browsers.
    """
    import httpx

    try:
        parsed = httpx.URL(web_url(url) or "")
        port = parsed.port or DEFAULT_PORTS[parsed.scheme]
    except (httpx.InvalidURL, KeyError, ValueError):
        return None
    return Origin(parsed.scheme, parsed.raw_host.decode().lower(), port)


def without_password(text: str) -> str:
    """Remove the `name:password@` from each URL in the text, even from a malformed one."""
    return _PASSWORD.sub("", text) if "@" in text else text


def without_scheme(url: str) -> str:
    """A URL, or a pattern for URLs, from its site on: without the scheme and `www.`."""
    return _BEFORE_SITE.sub("", url)


def file_label(url: str) -> str:
    """A URL's site and path as readable text, for a file's name."""
    return without_scheme(unquote(url.partition("?")[0]).lower())


def file_path(url: str) -> str:
    """Return the path that a `file://` URL names. With a host, it is a path on the network."""
    from urllib.request import url2pathname

    parts = urlsplit(url.replace(os.sep, "/"))
    if parts.netloc in ("", "localhost"):
        return url2pathname(parts.path)
    if re.fullmatch("[a-zA-Z]:", parts.netloc):
        return url2pathname(f"/{parts.netloc}{parts.path}")
    return f"{os.sep * 2}{parts.netloc}{url2pathname(parts.path)}"


def resolve(base: str, reference: str) -> str:
    """Where a browser goes for a reference, in the characters that the base and the reference use.

    A relative reference stays relative if the base is. One that is no URL at all is left as it is.
    """
    reference = reference.strip()
    if _PLAIN_ABSOLUTE.fullmatch(reference):
        return reference
    try:
        # Each % is escaped first, so that `unquote` undoes only the escapes that the parser adds.
        url = unquote(ada_url.join_url(base.replace("%", "%25"), reference.replace("%", "%25")))
    except ValueError:
        return _join_by_rfc_3986(base, reference)
    url = url if url.partition("#")[2] else url.removesuffix("#")
    if "xn--" in url and "xn--" not in (base + reference).lower():
        host = split(url).host
        return url.replace(host, ada_url.idna_to_unicode(host), 1)
    return url


def with_encoded_query(reference: str, codec: str) -> str:
    """A web reference whose query has its non-ASCII letters escaped, as on a page in that encoding."""

    def escaped(letters: re.Match[str]) -> str:
        return quote(letters[0].encode(codec, "xmlcharrefreplace"), safe="")

    address, hash_sign, fragment = reference.strip().partition("#")
    path, question_mark, query = address.partition("?")
    if scheme_of(path) not in (None, *DEFAULT_PORTS):
        return reference
    return path + question_mark + _NOT_ASCII.sub(escaped, query) + hash_sign + fragment


def resource_address(base: str, reference: str) -> str:
    """The key, among a page's resources, of a reference made by the page or stylesheet at `base`.

    Project files hold these keys, so their spelling is part of the file format and cannot follow `resolve`.
    """
    reference = reference.strip().partition("#")[0]
    path, _, query = reference.partition("?")
    # Python 3.14 keeps an empty query where earlier versions drop it.
    if not query and base and scheme_of(path) in (None, scheme_of(base)):
        reference = path
    return without_password(_join_by_rfc_3986(base, reference).partition("#")[0])


def _join_by_rfc_3986(base: str, reference: str) -> str:
    try:
        return urljoin(base, reference.strip())
    except ValueError:
        return reference


def local_as_saved(address: str) -> str:
    """A path on someone's computer as an address under SAVED_BASE. Any other address stays as it is."""
    local = _LOCAL_PATH.match(address)
    return SAVED_BASE + re.sub(r"(?i:\\|%5c|%2f)", "/", address[local.end() :]) if local else address


@lru_cache(maxsize=64)
def lookup_key(address: str) -> str:
    """Return a normalised address. Archives hold it as it was requested, and pages as it was typed."""
    address = without_password(local_as_saved(address.partition("#")[0]))
    try:
        address = ada_url.normalize_url(address)
    except ValueError:
        return unquote(address)
    host, _, rest = _WEB.sub("", address, count=1).partition("/")
    # Escapes that are not UTF-8, as in a query from a GBK page, must not all become the same character.
    rest = unquote(rest, errors="backslashreplace")
    return host.lower().removesuffix(":80").removesuffix(":443") + "/" + rest
