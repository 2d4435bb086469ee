"""Which addresses belong to a site, and which are one page."""

import re

from pagepith.core.urls import lookup_key, site_of, without_password

_TRACKING = re.compile(
    r"(?:utm_\w+|(?:fb|g|d|ms|y)clid|[gw]braid|mc_[ce]id|_ga|_gl|igshid|spm|phpsessid|jsessionid)=",
    re.IGNORECASE,
)
_SESSION_IN_PATH = re.compile(r";jsessionid=[^/]*", re.IGNORECASE)


def plain(url: str) -> str:
    """Without its password, its fragment, and the parameters that only track a visitor."""
    path, _, query = without_password(url).partition("#")[0].partition("?")
    query = "&".join(each for each in query.split("&") if not _TRACKING.match(each))
    return _SESSION_IN_PATH.sub("", path) + (query and f"?{query}")


def page_key(url: str) -> str:
    """Equal for addresses that differ only in scheme, escapes, tracking or the order of parameters."""
    path, _, query = lookup_key(plain(url)).partition("?")
    return f"{path}?{'&'.join(sorted(query.split('&')))}"


def is_on_site(url: str, site: str) -> bool:
    """A site includes its subdomains."""
    return f".{site_of(url)}".endswith(f".{site}")
