"""What a template learns from its stored pages. The cost is bounded, however large the group is."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from pagepith.core import cleanup
from pagepith.core.errors import InputError
from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.rules import AnyMark
from pagepith.core.page.masks import Mask, blocks_with, kept_blocks, kept_mask
from pagepith.core.page.page import Page, cached_on_page
from pagepith.core.page.selection import Selection
from pagepith.core.project.learning.usual_pages import with_usual_page
from pagepith.core.storage.pages import REPLACED, PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates import drift
from pagepith.core.templates.applying import apply
from pagepith.core.templates.matching import Match
from pagepith.core.templates.rule_from_correction import PageWithResult
from pagepith.core.templates.site_model.learning import LESSON_PAGES, learn
from pagepith.core.templates.site_model.samples import Sample
from pagepith.core.templates.template import Template

# A correction is tried on this many other pages before it becomes a rule.
_TRIAL_PAGES = 6
_MARKED_PAGES = 12
_LESSONS_READ = 200


def rows_of(store: Store, template: Template, page_ids: Iterable[int]) -> list[PageRow]:
    """Return the rows of those pages that still belong to the template and have not failed.

    A version that a later one has replaced is included, since the template still learns from it.
    """
    rows = store.pages.rows(dict.fromkeys(page_ids))
    return [
        row
        for row in rows
        if row.template == template.id and row.removed in (0, REPLACED) and not row.failure
    ]


def parsed(store: Store, rows: Iterable[PageRow]) -> Iterator[tuple[PageRow, Page]]:
    """Yield each row with its parsed page. A damaged page is left out, so that work on the others goes on."""
    for row in rows:
        try:
            page = store.page(row)
            store.facts(row)
        except InputError:
            continue
        yield row, page


def sample_pages(store: Store, template: Template) -> list[Page]:
    return [page for _, page in parsed(store, rows_of(store, template, template.samples))]


def trial_pages(store: Store, template: Template, apart_from: int) -> tuple[PageWithResult, ...]:
    """Other pages of the template, each with the template's result."""
    others = (page_id for page_id in template.samples if page_id != apart_from)
    pages = [page for _, page in parsed(store, rows_of(store, template, others)[:_TRIAL_PAGES])]
    fallback = store.extractor.fallback(template)

    def outcome(page: Page) -> Selection:
        return apply(page, Match(template, 1.0), fallback).selection

    return tuple(
        PageWithResult(page, cached_on_page(page, trial_pages, (template, fallback), partial(outcome, page)))
        for page in pages
    )


def lesson_rows(store: Store, template: Template) -> list[PageRow]:
    """The template's pages that were accepted one by one, the latest first."""
    rows = rows_of(store, template, template.taught.lessons[: -_LESSONS_READ - 1 : -1])
    return [row for row in rows if row.status == "accepted"]


def lesson_of(store: Store, template: Template, row: PageRow, page: Page) -> tuple[Mask, Mask]:
    """Return two masks for an accepted page's blocks: which are kept, and which can teach other pages."""
    facts = store.facts(row)
    accepted = facts.acceptance.selection(page) if facts.acceptance else cleanup.select(page)
    wanted = kept_mask(accepted)
    exceptions = np.zeros(len(wanted), np.bool_)
    for correction in facts.review.corrections:
        if correction.scope == "page":
            exceptions |= correction.decided_and_kept(page)[0]
    for rule, page_ids in template.withdrawn_to_ignore:
        if row.id in page_ids:
            decided, kept = rule.decided_and_kept(page)
            exceptions |= decided & (kept == wanted) & (kept != kept_mask(cleanup.select(page)))
    return kept_blocks(accepted), ~blocks_with(page.outline, exceptions)


def pages_to_learn_from(store: Store, template: Template) -> list[tuple[PageRow, Page]]:
    """Return the template's latest accepted pages, and then its sample pages.

    The list is empty if the template has only one page, and that is not accepted.
    """
    lessons = lesson_rows(store, template)[:LESSON_PAGES]
    others = [row for row in rows_of(store, template, template.samples) if row not in lessons]
    return list(parsed(store, lessons + others)) if lessons or len(others) > 1 else []


def relearned(store: Store, template: Template) -> Template:
    """The template with its constant text, its paths and its usual page learned afresh."""
    pages = pages_to_learn_from(store, template)
    samples = []
    for row, page in pages:
        is_lesson = row.status == "accepted" and row.id in template.taught.lessons
        wanted = kept_blocks(cleanup.select(page))
        if is_lesson:
            accepted, teaches = lesson_of(store, template, row, page)
            wanted = np.where(teaches, accepted, wanted)
        samples.append(Sample(page, np.flatnonzero(wanted).tolist(), is_lesson))
    if not samples:
        return replace(template, learned=None)
    return with_usual_page(store, replace(template, learned=learn(samples)), pages)


def with_marks(store: Store, template: Template, marks: tuple[tuple[int, AnyMark], ...]) -> Template:
    """The template with these marks, and the field rules that follow from them."""
    changed = {mark.subject for _, mark in set(marks) ^ set(template.taught.marks)}
    known = [rule for rule in template.learned_fields if rule.subject not in changed]
    template = replace(template, taught=replace(template.taught, marks=marks))
    by_page = template.marks_by_page
    # Use the latest pages, and also the latest page of each field, so that no field is forgotten.
    latest_by_subject = {mark.subject: page_id for page_id, mark in marks}
    latest = {*list(by_page)[-_MARKED_PAGES:], *latest_by_subject.values()}
    rows = store.pages.rows(page_id for page_id in by_page if page_id in latest)
    examples = [(page, by_page[row.id]) for row, page in parsed(store, rows)]
    unmarked = rows_of(store, template, (page_id for page_id in template.samples if page_id not in by_page))
    others = [page for _, page in parsed(store, unmarked[: _TRIAL_PAGES + 2])]
    written = template.taught.written_fields
    rules = learn_fields(examples, others, written, known) if examples else ()
    marked = drift.without_false_alarms(rules[len(written) :], written, (page for page, _ in examples))
    accepted = (page for _, page in parsed(store, lesson_rows(store, template)[:_TRIAL_PAGES]))
    return drift.without_settled_alternatives(replace(template, learned_fields=marked), accepted)
