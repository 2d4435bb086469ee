"""Finding a page's template: narrow by URL, confirm by key nodes."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from pagepith.core.page.page import Page
from pagepith.core.sources.origin import site_of_source
from pagepith.core.templates import url_patterns
from pagepith.core.templates.grouping.groups import GroupedPage
from pagepith.core.templates.grouping.layout_signature import layout_signature
from pagepith.core.templates.template import Template

FITS_ON_SITE = 0.5
"""The share of key nodes that a page of the template's own site needs."""

FITS_ANYWHERE = 0.75
"""The share of key nodes that a page needs if it or the template has no site."""

# Searching for the key nodes of more templates than this takes longer than reading the page's whole layout.
_FEW_TEMPLATES = 12


class Match(NamedTuple):
    template: Template
    fit: float
    """The share of the template's key nodes that the page has. Under `FITS_ON_SITE`, only the URL fits."""


class TemplateMatcher:
    def __init__(self, templates: Iterable[Template]) -> None:
        # Groups with no template yet take part too, so that their pages do not get a merely similar template.
        self._all = [each for each in templates if not each.taught.of_list]
        self._by_site: dict[str, list[Template]] = defaultdict(list)
        for template in self._all:
            if template.taught.url_patterns is None:
                for site in template.identity.sites:
                    self._by_site[site].append(template)
        self._for_any_site = [
            template
            for template in self._all
            if not template.identity.sites or template.taught.url_patterns is not None
        ]

    def match(self, page: Page, site: str = "") -> Match | None:
        """Return the page's best template, if any. `site` is the site that a stored page is filed under."""
        site, url = site or site_of_source(page.source), page.source.url
        candidates = self._candidates(site, url)
        many = len(candidates) > _FEW_TEMPLATES
        has = layout_signature(page).parts.__contains__ if many else cache(partial(_has, page))
        return _best(candidates, site, url, has)

    def match_member(self, member: GroupedPage) -> Match | None:
        _, url, site, layout = member
        return _best(self._candidates(site, url), site, url, layout.parts.__contains__)

    def _candidates(self, site: str, url: str | None) -> list[Template]:
        if not site:
            return [template for template in self._all if template.identity.key_nodes]
        return self._by_site.get(site, []) + [each for each in self._for_any_site if admits(each, site, url)]


def admits(template: Template, site: str, url: str | None) -> bool:
    """Whether the URL patterns that the analyst gave a template, if any, let a page have it."""
    patterns = template.taught.url_patterns
    return patterns is None or bool(url_patterns.fitting(patterns, site, url))


def fit_of(template: Template, page: Page) -> float:
    return _fit(template, partial(_has, page))


def _has(page: Page, selector: str) -> bool:
    return page.tree.select_one(selector) is not None


def _fit(template: Template, has: Callable[[str], bool]) -> float:
    layouts = template.identity.key_nodes
    return max((sum(map(has, keys)) / len(keys) if keys else FITS_ON_SITE for keys in layouts), default=1.0)


def _best(candidates: list[Template], site: str, url: str | None, has: Callable[[str], bool]) -> Match | None:
    ranked = []
    for template in candidates:
        fit = _fit(template, has)
        patterns = url_patterns.fitting(template.url_patterns, site, url)
        by_url = bool(patterns)
        fits = fit >= (FITS_ON_SITE if by_url or site in template.identity.sites else FITS_ANYWHERE)
        # If only the URL fits, the site may have been redesigned. That matters only if the template has
        # learned or been taught something.
        if fits or (by_url and template.exists):
            keys = max(map(len, template.identity.key_nodes), default=0)
            order = (
                fits,
                fits or template.is_taught,
                fit,
                template.exists,
                by_url,
                template.taught.imported,
                keys,
                # `news.example.com/*` comes before `*.example.com/*`.
                max((len(pattern.replace("*", "")) for pattern in patterns), default=0),
                -len(template.url_patterns),
                -template.id,
            )
            ranked.append((order, Match(template, fit)))
    return max(ranked, key=lambda each: each[0])[1] if ranked else None
