"""Going over pages again after their template has changed. The window does this in the background."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import UNSET

from pagepith.core.content.attachments import pictures_of
from pagepith.core.content.listing import annotation_lines
from pagepith.core.document import Document
from pagepith.core.edits.actions import AddLabel, SetRole
from pagepith.core.errors import InputError, RuleError
from pagepith.core.fields.values import Record, Value
from pagepith.core.page.page import Page
from pagepith.core.paging.splitting import Split
from pagepith.core.phrase import Phrase
from pagepith.core.project.batches import Progress, batches
from pagepith.core.project.collecting.list_template import updating_cells
from pagepith.core.project.conflicts import contradicting
from pagepith.core.project.exports import result_to_keep
from pagepith.core.project.field_formats import settling, unsettled_templates
from pagepith.core.project.field_types import with_guessed_types
from pagepith.core.project.teaching_order import doubts_by_kind
from pagepith.core.review.extractor import Extractor
from pagepith.core.storage.pages import Check, CheckedResult, PageRow
from pagepith.core.storage.split_pages import SplitPages
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import ReviewStatus
from pagepith.core.storage.templates import lent_by
from pagepith.core.templates.template import Template

_NOT_SEEN: tuple[ReviewStatus, ...] = ("new", "corrected", "skipped", "accepted-unseen")


class ValueChange(NamedTuple):
    name: str
    """Of a field, a kind of record, the title, author or date, a role or a label, or the pictures."""
    before: list[str]
    after: list[str]


class _Found(NamedTuple):
    check: Check
    split: Split | None = None


class Effect(NamedTuple):
    """How an action changed another page: its text before and after, and the values that differ."""

    page_id: int
    before: str
    after: str
    values: tuple[ValueChange, ...] = ()


def rechecking(store: Store, only_accepted: bool = False) -> Generator[Progress, None, None]:
    """Bring the title, state, confidence, text and conflicts of stale pages up to date."""
    is_settled = False
    while not is_settled:
        yield from (Progress(0) for _ in updating_cells(store))
        page_ids = store.pages.ids(stale=True, statuses=["accepted"])
        page_ids += [] if only_accepted else store.pages.ids(stale=True, statuses=_NOT_SEEN)
        yield from _checking(store, page_ids)
        is_settled = only_accepted or not (yield from settling(store, Progress(len(page_ids), len(page_ids))))
    # A part may also have been removed, which makes no page stale.
    SplitPages(store).regroup()


def settling_formats(store: Store) -> Generator[Progress, None, None]:
    """Recheck just the pages that could settle a field's format, and settle it."""
    if templates := unsettled_templates(store):
        yield from _checking(store, store.pages.ids(templates=templates, stale=True))
        yield from settling(store, Progress(0))
    yield from (Progress(0) for _ in updating_cells(store))


def _checking(store: Store, page_ids: list[int]) -> Iterator[Progress]:
    done = 0
    for batch in batches((row, _check(store, row)[0]) for row in store.pages.rows(page_ids)):
        _write(store, batch)
        done += len(batch)
        yield Progress(done, len(page_ids))


def recheck(store: Store, page_ids: Iterable[int]) -> None:
    if _write(store, [(row, _check(store, row)[0]) for row in store.pages.rows(page_ids)]):
        SplitPages(store).regroup()


def effects(store: Store) -> Generator[tuple[Progress, list[Effect]], None, None]:
    """The other pages whose text or values the latest action changed. Finding them rechecks them too."""
    latest = store.actions.next(undone=False)
    if latest is None or not (edits := store.actions.edits(latest)).templates:
        return
    versions = {template_id: before for template_id, (before, _) in edits.templates.items()}
    earlier = store.templates.all | {i: store.templates.at(v) if v else None for i, v in versions.items()}
    then = Extractor({template_id: each for template_id, each in earlier.items() if each})
    reached = {*store.pages.ids(templates=versions, statuses=_NOT_SEEN)}
    reached.update(store.pages.ids(ungrouped=True, statuses=_NOT_SEEN))
    for pair in ((earlier[i], store.templates.get(i)) for i in versions):
        if lent_by(pair[0]) != lent_by(pair[1]):
            sites = {site for each in pair if each for site in each.identity.sites}
            reached.update(i for site in sites for i in store.pages.ids(site=site, statuses=_NOT_SEEN))
    page_ids = sorted(reached - {latest.page})

    def result_before(row: PageRow, page: Page) -> CheckedResult | None:
        if row.checked and row.checked == versions.get(row.template or 0) and not row.failure:
            return store.pages.checked_result(row.id)
        moved = edits.pages[row.id][0].template if row.id in edits.pages else UNSET
        facts = replace(store.facts(row), template=row.template if moved is UNSET else moved)
        try:
            return _result(then.document(page, facts))
        except (InputError, RuleError):
            return None

    def compare() -> Iterator[tuple[PageRow, _Found, CheckedResult | None]]:
        for row in store.pages.rows(page_ids):
            check, page = _check(store, row)
            yield row, check, result_before(row, page) if page else None

    done = 0
    for batch in batches(compare()):
        _write(store, ((row, check) for row, check, _ in batch))
        done += len(batch)
        found = (_effect(row.id, old, new) for row, each, old in batch if old and (new := each.check.result))
        yield Progress(done, len(page_ids)), list(filter(None, found))


def foreseen_effects(store: Store, tried: Template) -> Generator[tuple[Effect | None, bool], None, None]:
    """For each page of a template: how it would change if the template were as `tried`. Nothing is written.

    With each comes whether the page was accepted by itself, in which case it would keep its result.
    """
    old = store.templates.all[tried.id]
    then = Extractor(store.templates.all | {tried.id: with_guessed_types(store, tried, old)})
    for row in store.pages.rows(store.pages.ids(templates=[tried.id])):
        effect = None
        with suppress(InputError):
            page, facts = store.page_once(row), store.facts(row)
            is_stored = row.checked == store.templates.versions.get(tried.id) and row.status != "accepted"
            before = store.pages.checked_result(row.id) if is_stored else None
            before = before or _result(store.extractor.live(page, facts))
            effect = _effect(row.id, before, _result(then.live(page, facts)))
        yield effect, row.status == "accepted"


def _effect(page_id: int, old: CheckedResult, new: CheckedResult) -> Effect | None:
    changes = tuple(
        ValueChange(name, before.get(name, []), after.get(name, []))
        for before, after in ((old.fields, new.fields), (old.records, new.records))
        for name in before | after
        if before.get(name, []) != after.get(name, [])
    )
    if old.pictures != new.pictures:
        changes += (ValueChange(Phrase("Pictures and captions"), old.pictures, new.pictures),)
    changes += tuple(
        ValueChange(_annotation_name(key), old.annotations.get(key, []), new.annotations.get(key, []))
        for key in old.annotations | new.annotations
        if old.annotations.get(key) != new.annotations.get(key)
    )
    return Effect(page_id, old.text, new.text, changes) if changes or old.text != new.text else None


def _annotation_name(key: str) -> str:
    kind, _, name = key.partition(":")
    return SetRole(name).noun if kind == "role" else AddLabel(name).noun


def _result(document: Document) -> CheckedResult:
    records = {kind: list(map(_line, own)) for kind, own in document.value_tree.records.items()}
    return CheckedResult(
        document.text,
        document.metadata_and_fields(),
        records,
        pictures_of(document.result.body),
        annotation_lines(document.read_selection),
    )


def _rows(document: Document) -> dict[str, list[dict[str, list[Value]]]]:
    day = document.date.isoformat() if document.date else None
    named = {"title": Value(document.title or ""), "author": Value(document.author or "")}
    own = {
        name: [v] if v.text else [] for name, v in (named | {"date": Value(day or "", "date", day)}).items()
    }
    rows = {"": [own | document.value_tree.own_fields()]}
    for *_, record in document.value_tree.numbered():
        rows.setdefault(record.kind, []).append(record.fields)
    return rows


def _line(record: Record) -> str:
    inner = (f"[{_line(each)}]" for own in record.records.values() for each in own)
    return " | ".join([*filter(None, record.row().values()), *inner])


def _check(store: Store, row: PageRow) -> tuple[_Found, Page | None]:
    extractor, version = store.extractor, store.templates.versions.get(row.template or 0, "")
    try:
        facts = store.facts(row)
        document = extractor.document(store.page_once(row), facts)
        check = Check(
            version,
            document.title,
            document.confidence,
            document.notice,
            lapsed=facts.acceptance is not None and not document.is_accepted,
            conflicts=contradicting(extractor, document, facts) if row.status == "accepted" else (),
            result=_result(document),
            rows=_rows(document),
            kept=result_to_keep(store, row, document),
            doubts=doubts_by_kind(document.read_selection),
        )
    except (InputError, RuleError) as error:
        return _Found(Check(version, failure=error.args[0])), None
    return _Found(check, None if row.list_of else document.split), document.page


def _write(store: Store, checks: Iterable[tuple[PageRow, _Found]]) -> bool:
    """True if the parts of a document may have changed."""
    changed = False
    with store.writing():
        for row, (check, split) in checks:
            # Another process may have changed the page while it was checked.
            if [row] == list(store.pages.rows([row.id])):
                store.pages.set_check(row.id, check)
                changed |= SplitPages(store).note(row.id, split)
    return changed
