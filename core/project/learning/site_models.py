"""Fitting the model that a site's templates share, and saying what it has learned."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from pagepith.core import cleanup
from pagepith.core.edits.actions import DROP, KEEP
from pagepith.core.errors import RuleError
from pagepith.core.page.masks import blocks_with, kept_blocks, mask_of
from pagepith.core.page.page import Page
from pagepith.core.project.learning import annotations
from pagepith.core.project.learning.relearn import lesson_of, lesson_rows, parsed, rows_of
from pagepith.core.review.extractor import Facts
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates.applying import start_of
from pagepith.core.templates.site_model.adjusting import Start
from pagepith.core.templates.site_model.findings import PageOutcome, findings_in
from pagepith.core.templates.site_model.fitting import AcceptedPage, fit
from pagepith.core.templates.site_model.learning import SAMPLE_PAGES
from pagepith.core.templates.site_model.model import Finding, SiteModel
from pagepith.core.templates.site_model.rule_weights import CheckedPage
from pagepith.core.templates.template import Template

# To bound the cost, a model is fitted to at most `_ACCEPTED_PAGES` of the latest accepted pages.
# Corrected pages are taken first, up to `_CORRECTED_PAGES` of them.
_CORRECTED_PAGES = 20
_ACCEPTED_PAGES = 24


def inputs_of(template: Template | None) -> object:
    """What a site's model takes from a template. While this stays equal, it need not be fitted again.

    A main region is no part of it, so setting one changes nothing for the site's other templates.
    """
    if template is None or not (template.taught.lessons or template.model):
        return None
    return (
        template.learned,
        template.identity.sites,
        template.imported_model,
        template.taught.lessons,
        template.withdrawn_to_ignore,
        template.taught.enabled,
        template.model is None,
    )


def refitted(store: Store, changed: Iterable[Template]) -> list[Template]:
    """The templates of the same sites as these, each with the model that it should now have."""
    updated: dict[int, Template] = {}
    by_id = {each.id: each for each in changed}
    for template in by_id.values():
        if template.id not in updated:
            sites, templates = set(template.identity.sites), store.templates.all.values()
            siblings = [
                each for each in templates if each.id == template.id or sites & set(each.identity.sites)
            ]
            updated |= {each.id: each for each in _with_site_model(store, siblings)}
    return [with_region_refitted(store, each) if each.id in by_id else each for each in updated.values()]


def with_region_refitted(store: Store, template: Template) -> Template:
    """The template with the weights for its main region fitted to its own accepted pages."""
    if template.model is None:
        return template
    base = template.imported_model and template.imported_model.in_region
    fitted = _fitted(store, [template], _start_in_region, base) if template.regions else None
    model = fitted or base
    return replace(template, model=replace(template.model, region_weights=model.weights if model else b""))


def refit(store: Store, changed: Iterable[Template]) -> None:
    """Refit and store the site models, and the models of the roles and labels, outside any action."""
    changed = list(changed)
    for template in refitted(store, changed):
        store.templates.put(template.id, template)
    for template in annotations.refitted(store, changed):
        store.templates.put(template.id, template)


def findings(store: Store, template: Template) -> list[Finding]:
    """Return the findings of an imported model, and those on the template's accepted and sample pages."""
    rows = rows_of(store, template, (*template.taught.lessons[-SAMPLE_PAGES:], *template.samples))
    outcomes = [each for _, page in parsed(store, rows) for each in _outcome(store, template, page)]
    imported = template.imported_model.findings if template.imported_model else ()
    decided = {rule.plain for rule in (*template.taught.rules, *template.taught.removed_rules)}
    by_rule = {each.rule.plain: each for each in (*imported, *findings_in(outcomes))}
    return [finding for edit, finding in by_rule.items() if edit not in decided]


def _with_site_model(store: Store, templates: list[Template]) -> Iterator[Template]:
    """Yield the templates with the site model fitted to their accepted pages.

    Only those with lessons store the model. The others share it, which keeps a site of many templates cheap.
    """
    teaching = [each for each in templates if each.taught.enabled]
    base = next(filter(None, (each.imported_model for each in teaching)), None)
    model = _fitted(store, teaching, _automatic_start, base)
    for template in templates:
        if model and template.taught.lessons:
            region_weights = (template.model or model).region_weights
            yield replace(template, model=replace(model, region_weights=region_weights))
        else:
            yield replace(template, model=template.imported_model)


def _fitted(
    store: Store,
    templates: list[Template],
    start: Callable[[Page, Template], Iterator[Start]],
    base: SiteModel | None,
) -> SiteModel | None:
    """Return a model fitted to the templates' accepted pages, or None if there is none to learn from."""
    by_id = {template.id: template for template in templates}
    examples: list[AcceptedPage] = []
    for row, page in parsed(store, _latest_lessons(store, templates)):
        template = by_id[row.template or 0]
        checked = CheckedPage(page, *lesson_of(store, template, row, page), store.review(row).corrections)
        order = template.taught.lessons.index(row.id)
        examples += (AcceptedPage(each, checked, order) for each in start(page, template))
    seen = {example.start.page for example in examples}

    def others() -> Iterator[Start]:
        for template in templates:
            if not template.taught.lessons:
                continue
            for _, page in parsed(store, rows_of(store, template, template.samples)):
                if page not in seen:
                    yield from start(page, template)

    return fit(examples, others(), base) if examples else None


def _latest_lessons(store: Store, templates: Iterable[Template]) -> list[PageRow]:
    """Return the latest lessons, taken from each template in turn so that no template crowds out others."""
    ranked = [pair for each in templates for pair in enumerate(lesson_rows(store, each))]
    rows = [row for _, row in sorted(ranked, key=lambda pair: pair[0])]
    corrected = [row for row in rows if row.review][:_CORRECTED_PAGES]
    return list(dict.fromkeys(corrected + rows))[:_ACCEPTED_PAGES]


def _start(page: Page, template: Template) -> Iterator[Start]:
    """Yield the page's starting point for the model, or nothing if it has no block to learn from."""
    with suppress(RuleError):
        if page.outline.texts and (begun := start_of(page, template)) and len(begun[0].blocks):
            yield begun[0]


def _start_in_region(page: Page, template: Template) -> Iterator[Start]:
    return (start for start in _start(page, template) if start.in_region)


def _automatic_start(page: Page, template: Template) -> Iterator[Start]:
    start = Start(page, cleanup.select(page), template)
    if len(start.blocks):
        yield start


def _outcome(store: Store, template: Template, page: Page) -> Iterator[PageOutcome]:
    for start in _start(page, template):
        selection = store.extractor.outcome(page, Facts(template.id)).selection
        rules = (rule for rule in template.taught.rules if rule.action in (KEEP, DROP))
        ruled_spots = (spot for rule in rules for spot in rule.target.spots(page))
        kept = kept_blocks(selection)
        decided = blocks_with(page.outline, mask_of(page.outline, ruled_spots))
        if selection.notice is None:
            yield PageOutcome(page, kept, (kept != kept_blocks(start.selection)) & ~decided)
