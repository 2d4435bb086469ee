"""The list of all that the analyst did to the pages of a project."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from pagepith.core.edits.edit import Correction
from pagepith.core.errors import InputError, RuleError
from pagepith.core.fields.marks import examples_of
from pagepith.core.fields.rules import AnyMark, Mark
from pagepith.core.phrase import Phrase
from pagepith.core.project.action_labels import label_of_action
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import ActionKind
from pagepith.core.text import one_line

_LISTED_LENGTH = 80
_PAGE_ONLY = Phrase("(this page only)")
_WAITING = Phrase("(waits until the page has this part again)")


@dataclass(frozen=True)
class TypedValue:
    name: str
    text: str


@dataclass(frozen=True)
class ChosenMethod:
    method: str


@dataclass(frozen=True)
class ChosenEncoding:
    encoding: str


AnyCorrection = Correction | AnyMark | TypedValue | ChosenMethod | ChosenEncoding


class ListedCorrection(NamedTuple):
    page_id: int
    correction: AnyCorrection
    time: datetime | None
    """None where an earlier release did not store it."""
    kind: str
    """Such as "Drop" or "Mark author"."""
    words: str
    """The first few words of the corrected part, or of the value."""
    effect: str
    """What it does for the template's other pages."""
    is_waiting: bool = False
    """Whether the site has changed the page so that the corrected part is missing for now."""


def listed(store: Store) -> list[ListedCorrection]:
    """Return all corrections, the latest first. Those with no time come last."""
    times = store.actions.times()

    def entry(
        page_id: int, made: AnyCorrection, kind: ActionKind, name: str, words: str, effect: str
    ) -> ListedCorrection:
        taken = times.get((page_id, kind, name))
        label = label_of_action(kind, name)
        words = one_line(words)[:_LISTED_LENGTH]
        return ListedCorrection(page_id, made, taken.pop() if taken else None, label, words, effect)

    entries = []
    for row in store.pages.rows(store.pages.ids(reviewed=True)):
        review = store.review(row)
        for correction in reversed(review.corrections):
            entries.append(_listed_edit(row.id, correction))
        for correction in reversed(review.waiting):
            entries.append(_listed_edit(row.id, correction)._replace(effect=_WAITING, is_waiting=True))
        for name, text in review.typed:
            entries.append(entry(row.id, TypedValue(name, text), "type-value", name, text, _PAGE_ONLY))
        if review.method != "auto":
            entries.append(
                entry(row.id, ChosenMethod(review.method), "method", "", review.method, _PAGE_ONLY)
            )
        if encoding := row.chosen_encoding:
            entries.append(entry(row.id, ChosenEncoding(encoding), "encoding", "", encoding, _PAGE_ONLY))
    for row, mark, rule in _marks(store):
        kind: ActionKind = "mark" if isinstance(mark, Mark) else "mark-record"
        name = mark.name if isinstance(mark, Mark) else ""
        entries.append(entry(row.id, mark, kind, name, _marked_words(store, row, mark), rule))
    return sorted(entries, key=lambda each: -each.time.timestamp() if each.time else 0)


def _listed_edit(page_id: int, edit: Correction) -> ListedCorrection:
    if edit.rule:
        effect = edit.rule.target.description
    elif edit.is_annotation and edit.scope == "template":
        effect = Phrase("(the site learns from it)")
    else:
        effect = _PAGE_ONLY if edit.scope == "page" else Phrase("(none)")
    words = one_line(edit.target.words)[:_LISTED_LENGTH] or edit.words or edit.target.description
    return ListedCorrection(page_id, edit, edit.time, edit.action.noun, words, effect)


def _marks(store: Store) -> Iterator[tuple[PageRow, AnyMark, str]]:
    """Yield each template's marks, the latest first, with the mark's page and its rule's expression."""
    present = set(store.pages.ids())
    for template in store.templates.all.values():
        expressions = {rule.subject: rule.expression for rule in reversed(template.value_rules)}
        for page_id, mark in reversed(template.taught.marks):
            if page_id in present and (row := store.pages.row(page_id)).template == template.id:
                yield row, mark, expressions.get(mark.subject, Phrase("(none)"))


def _marked_words(store: Store, row: PageRow, mark: AnyMark) -> str:
    with suppress(InputError, RuleError):
        example = examples_of(store.page(row), mark)[0]
        return example.text or example.element.text
    return mark.xpath
