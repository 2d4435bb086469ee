"""Reports as tables, for a workbook's sheets and for a file of their own."""

from collections.abc import Container, Iterator, Sequence

from pagepith.core.export.report_file import ReportTable
from pagepith.core.fields.values import Value
from pagepith.core.project.collecting.report import KINDS, Entry, Report, entries_of
from pagepith.core.storage.store import Store

_SUMMARY = (
    "Collection", "Result", "Why", "Began (UTC)", "Ended (UTC)", "Rows stated", "Rows seen", "Rows delivered",
    "List pages", "Files", "New", "Changed", "Moved", "Gone", "Held", "Failed", "Not followed",
)  # fmt: skip
_ENTRIES = (
    "Collection",
    "What",
    "Title",
    "Address",
    "Part",
    "Old",
    "New",
    "Cause",
    "First seen (UTC)",
    "Last seen (UTC)",
)


def report_tables(
    store: Store, reports: Sequence[Report], page_ids: Container[int] | None = None
) -> list[ReportTable]:
    """Return a table that sums up the reports, and a table of their entries.

    With `page_ids`, other documents are left out, and so are the new rows of a run in which all rows are new.
    """
    entries: list[list[Value]] = []
    for report in reports:
        with_new = page_ids is None or report.new < report.delivered
        for entry in entries_of(store, report.run, [kind for kind in KINDS if with_new or kind != "new"]):
            if page_ids is None or entry.page_id is None or entry.page_id in page_ids:
                entries += _rows(report, entry)
    return [
        ReportTable("collections", _SUMMARY, list(map(_summary, reports))),
        ReportTable("changes", _ENTRIES, entries),
    ]


def _summary(report: Report) -> list[Value]:
    texts = report.start, "complete" if report.is_complete else "incomplete", " ".join(report.problems())
    counts = (
        report.stated, report.seen, report.delivered, report.list_pages, report.files, report.new,
        report.changed, report.moved, report.gone, report.held, report.failed, report.skipped,
    )  # fmt: skip
    numbers = (Value("") if count is None else Value(str(count), "number", str(count)) for count in counts)
    return [*map(Value, texts), _time(report.began), _time(report.ended), *numbers]


def _rows(report: Report, entry: Entry) -> Iterator[list[Value]]:
    """Yield a table row for each difference of the entry, or a single row if it has none."""
    parts = [
        (d.name.removeprefix("#"), "\n".join(d.before).strip(), "\n".join(d.after).strip())
        for d in entry.differences
    ]
    for part in parts or [("", "", "")]:
        texts = report.start, entry.kind, entry.title or "", entry.url or "", *part, entry.cause or ""
        yield [*map(Value, texts), _time(entry.first_seen), _time(entry.last_seen)]


def _time(time: str | None) -> Value:
    return Value(time, "date", time.removesuffix("Z")) if time else Value("")
