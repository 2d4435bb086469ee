"""Fitting the roles and labels that a site's templates share, whenever their inputs have changed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import blake2b

from pagepith.core.cleanup.plain_roles import with_plain_roles
from pagepith.core.edits.actions import subject_of
from pagepith.core.edits.annotating import annotated
from pagepith.core.edits.edit import Correction, placed
from pagepith.core.edits.target import LIKE_EXAMPLES
from pagepith.core.page.page import Page, cached_on_page
from pagepith.core.page.selection import Selection
from pagepith.core.project.learning.relearn import lesson_rows, parsed
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.review.extractor import Facts
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates.annotation.examples import Example
from pagepith.core.templates.annotation.features import features_for
from pagepith.core.templates.annotation.fitting import fit
from pagepith.core.templates.annotation.model import AnnotationModel
from pagepith.core.templates.template import Template

# To bound the cost, the model learns from at most `_PAGES` pages. Up to `_ANNOTATED_PAGES` of them are the
# latest with a click on a role or label, and the rest are accepted pages.
_ANNOTATED_PAGES = 24
_PAGES = 30


def refitted(store: Store, changed: Iterable[Template]) -> list[Template]:
    """Return the templates on the same sites as these whose roles and labels change, with the new model."""
    updated: dict[int, Template] = {}
    done: set[int] = set()
    for template in changed:
        if template.id not in done:
            sites, templates = set(template.identity.sites), store.templates.all.values()
            siblings = [
                each for each in templates if each.id == template.id or sites & set(each.identity.sites)
            ]
            done.update(each.id for each in siblings)
            updated |= {each.id: each for each in _with_annotations(store, siblings)}
    return [each for each in updated.values() if each != store.templates.get(each.id)]


def _with_annotations(store: Store, templates: list[Template]) -> Iterator[Template]:
    """Yield the templates with the model fitted to their annotated pages.

    Only those with annotated pages or imported annotations store the model. The others share it.
    """
    teaching = [each for each in templates if each.taught.enabled]
    accepted = [row for each in teaching for row in lesson_rows(store, each)]
    annotated_ids = store.pages.annotated([each.id for each in teaching], [row.id for row in accepted])
    clicked = _latest_first(store, store.pages.rows(annotated_ids))
    base = next(filter(None, (each.imported_annotations for each in teaching)), None)
    holders = {row.template for row in clicked} | {each.id for each in teaching if each.imported_annotations}
    model = None
    if holders:
        rows = list(dict.fromkeys(clicked[:_ANNOTATED_PAGES] + accepted))[:_PAGES]
        removed = tuple(rule for each in teaching for rule in each.taught.removed_rules if rule.is_annotation)
        page_inputs = [(row.id, row.review, row.acceptance, row.chosen_encoding) for row in rows]
        inputs = page_inputs, removed, base
        source = blake2b(ascii(inputs).encode(), digest_size=8).hexdigest()
        known = (each.annotations for each in teaching if each.annotations)
        model = next((each for each in known if each.source == source), None)
        if model is None:
            examples = _examples(store, rows)
            model = fit(examples, removed, base or AnnotationModel(), source)
    for template in templates:
        yield replace(template, annotations=model if template.id in holders else None)


def _latest_first(store: Store, rows: Iterable[PageRow]) -> list[PageRow]:
    def latest_click(row: PageRow) -> float:
        times = (each.time for each in store.review(row).corrections if each.is_annotation)
        return max((time.timestamp() for time in times if time), default=0)

    return sorted(rows, key=latest_click, reverse=True)


def preload(store: Store, template: Template, page_id: int) -> None:
    """Compute in advance what is needed to learn from a click on a role or label in this page."""
    for example in _examples(store, [store.pages.row(page_id), *lesson_rows(store, template)[:_PAGES]]):
        features_for(example.page, example.start)
        _ = example.start_roles, example.wanted_roles


def _examples(store: Store, rows: list[PageRow]) -> list[Example]:
    """Return an example for each of the pages that has kept text."""
    examples = (_example(store, row, page) for row, page in parsed(store, rows))
    return [each for each in examples if each.start.texts]


def _example(store: Store, row: PageRow, page: Page) -> Example:
    facts = store.facts(row)
    if row.status == "accepted" and (acceptance := facts.acceptance):
        inputs = row.acceptance, row.review
        return cached_on_page(page, _example, inputs, lambda: _accepted_example(page, facts, acceptance))
    start, corrections = _kept_part(store, page, facts), _annotations_in(facts)
    return Example(page, start, annotated(start, placed(page, corrections)), corrections, frozenset())


def _accepted_example(page: Page, facts: Facts, acceptance: Acceptance) -> Example:
    wanted = acceptance.selection(page)
    seen = (subject_of(rule.action) for rule in acceptance.seen if rule.target == LIKE_EXAMPLES)
    return Example(page, unannotated(wanted), wanted, _annotations_in(facts), frozenset(filter(None, seen)))


def _annotations_in(facts: Facts) -> tuple[Correction, ...]:
    return tuple(each for each in facts.review.corrections if each.is_annotation)


def _kept_part(store: Store, page: Page, facts: Facts) -> Selection:
    """Return the page's selection without its annotations.

    It is cached on the page, since each click on a role or label needs it for every annotated page.
    """
    choices = tuple(each for each in facts.review.corrections if not each.is_annotation)
    facts = replace(facts, review=replace(facts.review, corrections=choices))
    template = store.templates.get(facts.template)
    fallback = store.extractor.fallback(template, facts.site)
    templates = [each and replace(each, annotations=None) for each in (template, fallback)]
    return cached_on_page(
        page, _kept_part, (facts, templates), lambda: unannotated(store.extractor.live(page, facts).selection)
    )


def unannotated(selection: Selection) -> Selection:
    """Return the selection without labels and mends, and with only the roles that need no click."""
    captions = {spot: role for spot, role in selection.roles.items() if spot.line is None}
    return with_plain_roles(replace(selection, roles=captions, labels=(), mends=(), guesses=()))
