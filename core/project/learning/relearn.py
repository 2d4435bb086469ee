"""What a template learns from its stored pages. The cost is bounded, however large the group is."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from pagepith.core.errors import InputError
from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.rules import AnyMark
from pagepith.core.methods import automatic
from pagepith.core.page.page import Page
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates import drift
from pagepith.core.templates.applying import apply
from pagepith.core.templates.corrections.correction import corrected
from pagepith.core.templates.corrections.rule_from_correction import Seen
from pagepith.core.templates.matching import Match
from pagepith.core.templates.site_model.learning import LESSON_PAGES, learn
from pagepith.core.templates.site_model.samples import Mask, Sample, kept_mask, mask_of
from pagepith.core.templates.template import Template

# A correction is tried on this many other pages before it becomes a rule.
_TRIAL_PAGES = 6
_MARKED_PAGES = 12


def rows_of(store: Store, template: Template, page_ids: Iterable[int]) -> list[PageRow]:
    """Those of the pages that are still the template's."""
    rows = store.pages.rows(dict.fromkeys(page_ids))
    return [row for row in rows if row.template == template.id and not row.removed and not row.failure]


def parsed(store: Store, rows: Iterable[PageRow]) -> Iterator[tuple[PageRow, Page]]:
    """A page that turns out to be damaged is left out, so that it stops no work on the others."""
    for row in rows:
        try:
            page = store.page(row)
            store.review(row)
        except InputError:
            continue
        yield row, page


def sample_pages(store: Store, template: Template) -> list[Page]:
    return [page for _, page in parsed(store, rows_of(store, template, template.samples))]


def trial_pages(store: Store, template: Template, apart_from: int) -> list[Seen]:
    """Other pages of the template, each with the template's result."""
    others = (page_id for page_id in template.samples if page_id != apart_from)
    pages = [page for _, page in parsed(store, rows_of(store, template, others)[:_TRIAL_PAGES])]
    outcomes = (apply(page, Match(template, 1.0)).selection.over(page.outline) for page in pages)
    return list(map(Seen, pages, outcomes))


def relearned(store: Store, template: Template) -> Template:
    """The template with its rules learned afresh from its accepted and sample pages."""
    lessons = rows_of(store, template, template.taught.lessons[: -LESSON_PAGES - 1 : -1])
    lessons = [row for row in lessons if row.status == "accepted"]
    taught = {row.id for row in lessons}
    others = [row for row in rows_of(store, template, template.samples) if row.id not in taught]
    samples = []
    for row in lessons + others if lessons or len(others) > 1 else ():
        with suppress(InputError):
            samples.append(_sample(store, template, row, row.id in taught))
    return replace(template, learned=learn(samples) if samples else None)


def with_marks(store: Store, template: Template, marks: tuple[tuple[int, AnyMark], ...]) -> Template:
    """The template with these marks, and the field rules that follow from them."""
    changed = {mark.subject for _, mark in set(marks) ^ set(template.taught.marks)}
    known = [rule for rule in template.learned_fields if rule.subject not in changed]
    template = replace(template, taught=replace(template.taught, marks=marks))
    by_page = template.marks_by_page
    # The latest pages, and besides them the latest page of each field, so that no field is forgotten.
    latest = {*list(by_page)[-_MARKED_PAGES:], *{mark.subject: page_id for page_id, mark in marks}.values()}
    rows = store.pages.rows(each for each in by_page if each in latest)
    examples = [(page, by_page[row.id]) for row, page in parsed(store, rows)]
    unmarked = rows_of(store, template, (each for each in template.samples if each not in by_page))
    others = [page for _, page in parsed(store, unmarked[: _TRIAL_PAGES + 2])]
    written = template.taught.written_fields
    found = learn_fields(examples, others, written, known) if examples else ()
    marked = drift.without_false_alarms(found[len(written) :], written, (page for page, _ in examples))
    return replace(template, learned_fields=marked)


def _settled(page: Page, template: Template) -> Mask:
    """The runs that the analyst's rules exclude, or add to the automatic result."""
    found = np.zeros(len(page.outline.runs), np.bool_)
    for rule in template.taught.rules:
        if rule.action != "region":
            matched = mask_of(page.outline, rule.spots(page, page.outline))
            found[matched] = True if rule.action == "exclude" else ~kept_mask(automatic(page))[matched]
    return found


def _sample(store: Store, template: Template, row: PageRow, accepted: bool) -> Sample:
    page, facts = store.page(row), store.facts(row)
    corrections = facts.review.corrections
    selection = facts.acceptance.selection(page) if accepted and facts.acceptance else automatic(page)
    # What the analyst's rules decide needs no learned rule, and what holds for one page must not become one.
    settled = _settled(page, template)
    limited = [each for each in corrections if each.page_only]
    if accepted and any(each.action == "region" for each in limited):
        return Sample.of(page, automatic(page), False, settled)
    if accepted and limited:
        selection = corrected(page, automatic(page), [each for each in corrections if not each.page_only])
    return Sample.of(page, selection, accepted and not limited, settled)
