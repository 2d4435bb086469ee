"""Finding a page's template: narrow by URL, confirm by key nodes."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from pagepith.core.page.page import Page
from pagepith.core.templates import url_patterns
from pagepith.core.templates.grouping.layout_signature import LayoutSignature, layout_signature
from pagepith.core.templates.template import Template

FITS_ON_SITE = 0.5
"""The share of key nodes that a page of the template's own site needs."""

FITS_ANYWHERE = 0.75
"""The share that it needs where the page or the template has no URL to go by."""

# Searching for the key nodes of more templates than this takes longer than reading the page's whole shape.
_FEW_TEMPLATES = 12


class Match(NamedTuple):
    template: Template
    fit: float
    """The share of the template's key nodes that the page has. Under `FITS_ON_SITE`, only the URL fits."""


class TemplateMatcher:
    def __init__(self, templates: Iterable[Template]) -> None:
        # Groups that have no template yet take part too, so that their pages do not get a near miss.
        self._all = list(templates)
        self._by_site: dict[str, list[Template]] = defaultdict(list)
        for template in self._all:
            for site in template.identity.sites if template.taught.url_patterns is None else ():
                self._by_site[site].append(template)
        self._for_any_site = [
            each for each in self._all if not each.identity.sites or each.taught.url_patterns is not None
        ]

    def match(self, page: Page) -> Match | None:
        url = page.source.url
        candidates = self._candidates(url)
        if len(candidates) > _FEW_TEMPLATES:
            return self.match_shape(url, layout_signature(page))
        return _best(candidates, url, cache(partial(_has, page)))

    def match_shape(self, url: str | None, shape: LayoutSignature) -> Match | None:
        return _best(self._candidates(url), url, shape.parts.__contains__)

    def _candidates(self, url: str | None) -> list[Template]:
        site = url_patterns.site_of(url)
        if not site:
            return [template for template in self._all if template.identity.key_nodes]
        return self._by_site.get(site, []) + [
            each for each in self._for_any_site if each.taught.url_patterns is None or _url_fits(each, url)
        ]


def fit_of(template: Template, page: Page) -> float:
    return _fit(template, partial(_has, page))


def _has(page: Page, selector: str) -> bool:
    return page.tree.select_one(selector) is not None


def _fit(template: Template, has: Callable[[str], bool]) -> float:
    layouts = template.identity.key_nodes
    return max((sum(map(has, keys)) / len(keys) if keys else FITS_ON_SITE for keys in layouts), default=1.0)


def _url_fits(template: Template, url: str | None) -> bool:
    return any(url_patterns.matches(pattern, url) for pattern in template.url_patterns)


def _best(candidates: list[Template], url: str | None, has: Callable[[str], bool]) -> Match | None:
    site = url_patterns.site_of(url)
    ranked = []
    for template in candidates:
        fit, by_url = _fit(template, has), _url_fits(template, url)
        fits = fit >= (FITS_ON_SITE if by_url or site in template.identity.sites else FITS_ANYWHERE)
        # A page that only its URL ties to a template may be a redesign, which matters if work would be lost.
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
                -template.id,
            )
            ranked.append((order, Match(template, fit)))
    return max(ranked, key=lambda each: each[0])[1] if ranked else None
