"""The table of pages, and what is kept beside each: its layout and its latest result."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import to_builtins

from pagepith.core.edits.edit import Rule
from pagepith.core.errors import ProjectError
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.storage.changes import ChangeLog
from pagepith.core.storage.database import Database
from pagepith.core.storage.serialization import decode, dump_layout, dump_phrase, encode, load_layout
from pagepith.core.storage.stored_types import PageEdit, ReviewStatus
from pagepith.core.storage.templates import Templates
from pagepith.core.templates.files.stored_rules import StoredRule, dump_rule, load_rule
from pagepith.core.templates.grouping.groups import GroupedPage
from pagepith.core.templates.grouping.layout_signature import LayoutSignature

State = Literal["new", "accepted", "corrected", "skipped", "drifted", "failed"]

NOTE_AND_TAGS = ", ".join(
    f"CASE WHEN json_valid(review) THEN json_extract(review, '$.{name}') END" for name in ("note", "tags")
)
"""SQL for a page's note and tags. Both are NULL for a damaged review, so that it cannot fail the query."""
AMONG = "IN (SELECT value FROM json_each(?))"
"""Tests for one of any number of values, given as a JSON array."""

REMOVED = 1
"""In the column `removed`: the analyst took the page out of the project."""

REPLACED = 2
"""The value of the column `removed` for a page that a later collected version has replaced."""


class PageRow(NamedTuple):
    id: int
    html: str
    """The hash of the markup's blob. `resources` and `acceptance` are hashes of blobs too."""
    url: str | None
    site: str
    name: str
    encoding: str | None
    """The encoding that the source stated."""
    base: str | None
    resources: str | None
    partial: int
    fetched: str | None
    linking_row: str | None
    list_of: int | None
    """For a list page, its collection."""
    list_number: int | None
    gone: int
    unstyled: int
    removed: int
    status: ReviewStatus
    review: str | None
    acceptance: str | None
    template: int | None
    pinned: int
    chosen_encoding: str | None
    judged_wrong: int
    checked: str | None
    """The key under which `state` and its result were stored. See `ResultKeys`."""
    failure: str | None
    state: State
    site_encoding: str | None


class CheckedResult(NamedTuple):
    """What is kept of a page's latest result, to list it and to tell what an action changed."""

    text: str
    fields: dict[str, list[str]]
    """The title, author and date, then the other fields."""
    records: dict[str, list[str]]
    """The records of each kind, each as one line."""
    pictures: list[str]
    """The pictures with their captions, which `text` leaves out."""
    annotations: dict[str, list[str]]
    """As `annotation_lines` gives them."""


class Check(NamedTuple):
    """What a page's document was found to be."""

    key: str
    title: str | None = None
    confidence: float | None = None
    notice: str | None = None
    failure: str | None = None
    lapsed: bool = False
    conflicts: tuple[Rule | str, ...] = ()
    """The rules, and the names of the fields, that contradict the accepted result."""
    result: CheckedResult | None = None
    doubts: dict[int, float] | None = None
    """The doubt about each kind of block."""
    rows: dict[str, list[dict[str, list[Value]]]] | None = None
    """The typed cells of the records of each kind, and under "" those of the page."""
    document: bytes | None = None
    """As `dump_document` gives it."""


_ROW = ", ".join([*PageRow._fields[:-1], "(SELECT encoding FROM sites WHERE sites.site = pages.site)"])


def array(values: Iterable[object]) -> str:
    return encode(list(values)).decode()


class Pages:
    def __init__(self, database: Database, log: ChangeLog, templates: Templates) -> None:
        self._database, self._log, self._templates = database, log, templates

    def row(self, page_id: int) -> PageRow:
        for row in self._database.rows(f"SELECT {_ROW} FROM pages WHERE id = ?", page_id):
            return PageRow._make(row)
        raise ProjectError(Phrase("The project has no page {number}.", number=page_id))

    def rows(self, page_ids: Iterable[int]) -> Iterator[PageRow]:
        """Yield the pages' rows. Each is read when it is needed, and is left out if it is erased by then."""
        for page_id in page_ids:
            yield from map(
                PageRow._make, self._database.rows(f"SELECT {_ROW} FROM pages WHERE id = ?", page_id)
            )

    def ids(
        self,
        *,
        templates: Collection[int] | None = None,
        site: str | None = None,
        state: State | None = None,
        statuses: Collection[ReviewStatus] | None = None,
        among: Collection[int] | None = None,
        stale: bool | None = None,
        unread: bool = False,
        reviewed: bool | None = None,
        judged_wrong: bool | None = None,
        ungrouped: bool = False,
        removed: bool = False,
        of_lists: bool | None = None,
    ) -> list[int]:
        """The pages that pass every test that is given, in the order that they were added.

        A page is `stale` if its stored result is missing or out of date, and `unread` if its layout
        is yet to be stored. An `ungrouped` one gets whichever template fits it when it is extracted.
        """
        tests = {
            "removed = ?": removed,
            f"template {AMONG}": None if templates is None else array(templates),
            "site = ?": site,
            "state = ?": state,
            f"status {AMONG}": None if statuses is None else array(statuses),
            f"id {AMONG}": None if among is None else array(among),
            "(review NOT NULL OR chosen_encoding NOT NULL) = ?": reviewed,
            "judged_wrong = ?": judged_wrong,
            "(list_of NOT NULL) = ?": of_lists,
            "(template IS NULL) = ?": ungrouped or None,
            "(failure IS NULL AND id NOT IN (SELECT page FROM layouts)) = ?": unread or None,
        }
        given = {test: value for test, value in tests.items() if value is not None}
        if stale is not None:
            given[f"{self._templates.stale_test()} = ?"] = stale
        rows = self._database.rows(
            f"SELECT id FROM pages WHERE {' AND '.join(given)} ORDER BY id", *given.values()
        )
        return [row[0] for row in rows]

    def templates_and_sites(self, statuses: Collection[ReviewStatus]) -> list[tuple[int, int | None, str]]:
        """Return the id, template and site of each page with one of these statuses."""
        sql = f"SELECT id, template, site FROM pages WHERE removed = 0 AND status {AMONG} ORDER BY id"
        return self._database.rows(sql, array(statuses))

    def packed_size(self, page_ids: Collection[int]) -> int:
        """Return the bytes that these pages' markup takes in the file."""
        sql = f"SELECT total(length(data)) FROM pages JOIN blobs ON hash = html WHERE id {AMONG}"
        return int(self._database.value(sql, array(page_ids)))

    def ids_with_review(self) -> list[int]:
        """The pages that have a review or an accepted result, also if they are removed or replaced."""
        rows = self._database.rows(
            "SELECT id FROM pages WHERE coalesce(review, acceptance) NOT NULL ORDER BY id"
        )
        return [row[0] for row in rows]

    def annotated(self, templates: Collection[int], also: Collection[int]) -> list[int]:
        """Return the templates' pages that have a click on a role or a label.

        Pages in `also` are considered too, even if a later version has replaced them.
        """
        rows = self._database.rows(
            f"SELECT id FROM pages WHERE (removed = 0 AND template {AMONG} OR id {AMONG}) "
            "AND json_valid(review) AND EXISTS (SELECT 1 FROM json_each(review, '$.corrections') "
            "WHERE json_extract(value, '$.action') IN ('role', 'label', 'unlabel') "
            "AND NOT json_extract(value, '$.page_only')) ORDER BY id",
            array(templates),
            array(also),
        )
        return [row[0] for row in rows]

    def edit(self, page_id: int, edit: PageEdit) -> None:
        columns = to_builtins(edit)
        settings = "".join(f"{name} = ?, " for name in columns)
        self._database.run(
            f"UPDATE pages SET {settings}checked = NULL, lapsed = 0, conflicts = NULL WHERE id = ?",
            *columns.values(),
            page_id,
        )
        if "chosen_encoding" in columns:
            self._database.run("DELETE FROM layouts WHERE page = ?", page_id)
        self._log.pages.add(page_id)

    # Sites

    def site_encodings(self) -> dict[str, str]:
        return dict(self._database.rows("SELECT site, encoding FROM sites WHERE encoding IS NOT NULL"))

    def set_site_encoding(self, site: str, encoding: str | None) -> None:
        self._database.run("REPLACE INTO sites VALUES (?, ?)", site, encoding)
        self._database.run("UPDATE pages SET checked = NULL WHERE site = ?", site)
        self._database.run("DELETE FROM layouts WHERE page IN (SELECT id FROM pages WHERE site = ?)", site)
        self._log.pages.update(self.ids(site=site))

    # Grouping

    def assignments(self) -> dict[int, tuple[int, bool]]:
        """The template of each page that has one, removed or not, and whether the analyst put it there."""
        rows = self._database.rows("SELECT id, template, pinned FROM pages WHERE template IS NOT NULL")
        return {page_id: (template_id, bool(pinned)) for page_id, template_id, pinned in rows}

    def assign(self, assignments: Iterable[tuple[int, int, bool]]) -> None:
        """Store the result of grouping. Each item is a page, its template, and whether it is an outlier."""
        for page_id, template_id, outlier in assignments:
            if self._database.changes(
                "UPDATE pages SET template = ?2, outlier = ?3 "
                "WHERE id = ?1 AND (template IS NOT ?2 OR outlier != ?3)",
                page_id,
                template_id,
                outlier,
            ):
                self._log.pages.add(page_id)

    def set_layout(self, page_id: int, layout: LayoutSignature) -> None:
        self._database.run(
            "REPLACE INTO layouts SELECT id, ? FROM pages WHERE id = ?", dump_layout(layout), page_id
        )

    def members(self, page_ids: Collection[int]) -> list[GroupedPage]:
        """Return those of the pages whose layout is stored, except list pages, which are never grouped."""
        sql = f"SELECT id, url, site, layout FROM pages JOIN layouts ON page = id WHERE id {AMONG}"
        rows = self._database.rows(f"{sql} AND list_of IS NULL ORDER BY id", array(page_ids))
        return [GroupedPage(page_id, url, site, load_layout(layout)) for page_id, url, site, layout in rows]

    # Checking

    def set_failure(self, page_id: int, cause: str) -> None:
        self._database.run("UPDATE pages SET failure = ? WHERE id = ?", dump_phrase(cause), page_id)
        self._log.pages.add(page_id)

    def set_check(self, page_id: int, check: Check) -> None:
        conflicts = [
            conflict if isinstance(conflict, str) else dump_rule(conflict) for conflict in check.conflicts
        ]
        self._database.run(
            "UPDATE pages SET checked = ?, title = ?, confidence = ?, notice = ?, failure = ?, lapsed = ?, "
            "conflicts = ?, doubts = ? WHERE id = ?",
            check.key,
            check.title,
            check.confidence,
            check.notice,
            check.failure and dump_phrase(check.failure),
            check.lapsed,
            array(conflicts) if conflicts else None,
            encode(check.doubts).decode() if check.doubts else None,
            page_id,
        )
        if result := check.result:
            fields = array((name, list(map(str, texts))) for name, texts in result.fields.items())
            self._database.run(
                "REPLACE INTO results (page, fields, text, records, pictures, annotations, kept) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                *(page_id, fields, result.text, array(result.records.items()), array(result.pictures)),
                *(array(result.annotations.items()), check.document),
            )
        self._database.run("DELETE FROM result_rows WHERE page = ?", page_id)
        rows = [(page_id, kind, encode(cells)) for kind, cells in (check.rows or {}).items()]
        self._database.run_many("INSERT INTO result_rows (page, kind, rows) VALUES (?, ?, ?)", rows)
        self._log.pages.add(page_id)

    def checked_result(self, page_id: int) -> CheckedResult | None:
        sql = "SELECT text, fields, records, pictures, annotations FROM results WHERE page = ?"
        pairs = list[tuple[str, list[str]]]
        for text, fields, records, pictures, annotations in self._database.rows(sql, page_id):
            values = dict(decode(fields, pairs)), dict(decode(records, pairs))
            return CheckedResult(text, *values, decode(pictures, list[str]), dict(decode(annotations, pairs)))
        return None

    def conflicts(self) -> Iterator[tuple[int, int, Rule | str]]:
        """Each accepted page, its template, and a rule or the name of a field that contradicts it."""
        sql = "SELECT id, template, conflicts FROM pages WHERE conflicts NOT NULL AND removed = 0 ORDER BY id"
        for page_id, template_id, rules in self._database.rows(sql):
            for stored in decode(rules, list[StoredRule | str]):
                yield page_id, template_id, stored if isinstance(stored, str) else load_rule(stored)
