"""Fitting the model that a site's templates share, and saying what it has learned."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from pagepith.core.errors import RuleError
from pagepith.core.page.masks import blocks_with, kept_blocks, mask_of
from pagepith.core.page.page import Page
from pagepith.core.project.learning.relearn import lesson_of, lesson_rows, parsed, rows_of
from pagepith.core.review.extractor import Facts
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates.applying import start_of
from pagepith.core.templates.site_model.adjusting import Start
from pagepith.core.templates.site_model.findings import PageOutcome, findings_in
from pagepith.core.templates.site_model.fitting import AcceptedPage, fit
from pagepith.core.templates.site_model.learning import SAMPLE_PAGES
from pagepith.core.templates.site_model.model import Finding
from pagepith.core.templates.template import Template

_CORRECTED_PAGES, _ACCEPTED_PAGES = 20, 24
"""The latest pages that a model is fitted to: those that were corrected, and all. Bounds the cost."""


def inputs_of(template: Template | None) -> object:
    """What a model takes from a template. While this stays equal, the model need not be fitted again."""
    if template is None or not (template.taught.lessons or template.model):
        return None
    taught = template.taught
    regions = [rule for rule in taught.rules if rule.action == "region"]
    own = template.learned, template.identity.sites, template.imported_model
    return *own, regions, taught.lessons, taught.withdrawn, taught.enabled, template.model is None


def refitted(store: Store, changed: Iterable[Template]) -> list[Template]:
    """The templates of the same sites as these, each with the model that it should now have."""
    found: dict[int, Template] = {}
    for one in changed:
        if one.id not in found:
            sites, templates = set(one.identity.sites), store.templates.all.values()
            fellows = [each for each in templates if each.id == one.id or sites & set(each.identity.sites)]
            found |= {each.id: each for each in _with_model(store, fellows)}
    return list(found.values())


def refit(store: Store, changed: Iterable[Template]) -> None:
    """Write those models, outside any action."""
    for template in refitted(store, changed):
        store.templates.put(template.id, template)


def findings(store: Store, template: Template) -> list[Finding]:
    """What an imported file says, and what the template changes on its accepted and sample pages."""
    rows = rows_of(store, template, (*template.taught.lessons[-SAMPLE_PAGES:], *template.samples))
    outcomes = [each for _, page in parsed(store, rows) for each in _outcome(store, template, page)]
    imported = template.imported_model.findings if template.imported_model else ()
    decided = {rule.target for rule in (*template.taught.rules, *template.taught.removed_rules)}
    by_rule = {each.rule.target: each for each in (*imported, *findings_in(outcomes))}
    return [finding for target, finding in by_rule.items() if target not in decided]


def _with_model(store: Store, templates: list[Template]) -> Iterator[Template]:
    """Only templates that were taught hold it. The others borrow it, which keeps a site of many cheap."""
    teaching = {each.id: each for each in templates if each.taught.enabled}
    examples = []
    for row, page in parsed(store, _latest_lessons(store, teaching.values())):
        template = teaching[row.template or 0]
        examples += [AcceptedPage(s, *lesson_of(store, template, row, page)) for s in _start(page, template)]
    model = next(filter(None, (each.imported_model for each in teaching.values())), None)
    if examples:
        seen = {example.start.page for example in examples}
        others = (
            start
            for each in teaching.values()
            for _, page in (parsed(store, rows_of(store, each, each.samples)) if each.taught.lessons else ())
            for start in (_start(page, each) if page not in seen else ())
        )
        model = fit(examples, others, model)
    for each in templates:
        yield replace(each, model=model if examples and each.taught.lessons else each.imported_model)


def _latest_lessons(store: Store, templates: Iterable[Template]) -> list[PageRow]:
    """The latest of each template by turns, so that a busy one does not push out the others."""
    ranked = [pair for each in templates for pair in enumerate(lesson_rows(store, each))]
    rows = [row for _, row in sorted(ranked, key=lambda pair: pair[0])]
    corrected = [row for row in rows if row.review][:_CORRECTED_PAGES]
    return list(dict.fromkeys(corrected + rows))[:_ACCEPTED_PAGES]


def _start(page: Page, template: Template) -> Iterator[Start]:
    """On the whole outline. Nothing for a page that has no block to learn from."""
    with suppress(RuleError):
        if page.outline.texts and (begun := start_of(page, template)) and len(begun[0].blocks):
            yield begun[0]


def _outcome(store: Store, template: Template, page: Page) -> Iterator[PageOutcome]:
    for start in _start(page, template):
        selection = store.extractor.outcome(page, Facts(template.id)).selection
        ruled = (
            s for r in template.taught.rules if r.action != "region" for s in r.spots(page, page.outline)
        )
        kept, decided = kept_blocks(selection), blocks_with(page.outline, mask_of(page.outline, ruled))
        if selection.notice is None:
            yield PageOutcome(page, kept, (kept != kept_blocks(start.selection)) & ~decided)
