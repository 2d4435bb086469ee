"""Choosing the language whose number and date formats are used to read a page's values."""

from pagepith.core.metadata.declared import declarations_of
from pagepith.core.metadata.site import declared_language
from pagepith.core.page.page import Page
from pagepith.core.urls import site_of

_TOLD_BY_SCRIPT = frozenset("zh ja ko ru uk bg el he ar fa th hi".split())
_ENGLISH_REGIONS = {
    "uk": "GB",
    "ie": "IE",
    "ca": "CA",
    "au": "AU",
    "nz": "NZ",
    "in": "IN",
    "sg": "SG",
    "hk": "HK",
}
"""The region of English for each top-level domain."""


def language_of_values(page: Page, language: str | None) -> str | None:
    """Return `language` if it is reliable, or else None. English gets the region of the site's domain."""
    if language in ("en", "en-US"):
        region = _ENGLISH_REGIONS.get(site_of(page.source.url).rpartition(".")[2])
        return f"en-{region}" if region else language
    # The language detector mistakes tables of English names for French, Catalan or Afrikaans.
    is_reliable = language in _TOLD_BY_SCRIPT or language == declared_language(page, declarations_of(page))
    return language if is_reliable else None
