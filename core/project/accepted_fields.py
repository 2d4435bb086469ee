"""Keeping the fields of accepted pages in step with their template."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from pagepith.core.errors import InputError
from pagepith.core.metadata.marked import with_gaps_filled
from pagepith.core.project.undo import UndoStep
from pagepith.core.review.extractor import Facts
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.stored_types import ReviewStatus

T = TypeVar("T")

ACCEPTED: tuple[ReviewStatus, ...] = ("accepted", "accepted-unseen")


def keep_added_fields(step: UndoStep, page_ids: Collection[int]) -> None:
    """Store the fields that were marked after these pages were accepted, before they lose their template.

    Until then, such a field is extracted again each time, so that further marks can still improve it.
    """
    store = step.store
    for row, facts in _readable(step, store.pages.ids(among=page_ids, statuses=ACCEPTED)):
        if facts.acceptance and store.extractor.lacks_fields(facts):
            with suppress(InputError):
                if (document := store.extractor.document(store.uncached_page(row), facts)).is_accepted:
                    acceptance = replace(facts.acceptance, result=document.result)
                    step.set_review(row.id, facts.review, row.status, acceptance)


def rename_field(step: UndoStep, template_id: int, name: str, new_name: str) -> None:
    """Rename a field in the accepted results and the typed values of a template's pages."""

    def renamed(values: dict[str, T]) -> dict[str, T]:
        kept = {key: value for key, value in values.items() if key != new_name or name not in values}
        return {new_name if key == name else key: value for key, value in kept.items()}

    for row, facts in _readable(step, step.store.pages.ids(templates=[template_id])):
        review, acceptance = facts.review, facts.acceptance
        if acceptance and name in (result := acceptance.result).fields:
            values = result.values.with_fields(renamed)
            new_texts = {key: texts for key, texts in values.own_texts().items() if key == new_name}
            result = replace(result, metadata=with_gaps_filled(result.metadata, new_texts), values=values)
            acceptance = replace(acceptance, result=result)
        review = replace(review, typed=tuple(renamed(dict(review.typed)).items()))
        if (review, acceptance) != (facts.review, facts.acceptance):
            step.set_review(row.id, review, row.status, acceptance)


def _readable(step: UndoStep, page_ids: list[int]) -> Iterator[tuple[PageRow, Facts]]:
    for row in step.store.pages.rows(page_ids):
        try:
            facts = step.store.facts(row)
        except InputError:
            continue
        yield row, facts
