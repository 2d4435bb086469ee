"""The two jobs. Each is a generator of steps; closing it cancels the job and leaves no half-written file."""

import logging
import pickle
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

from pagepith.core.batch.delivery import Delivery, Destination, PageDone, Tally
from pagepith.core.batch.export_record import ExportRecord
from pagepith.core.batch.runner import Runner
from pagepith.core.batch.task import Task, WorkUnit, failure
from pagepith.core.document import Document
from pagepith.core.errors import InputError, ProjectError
from pagepith.core.export.formats import format_named
from pagepith.core.export.shape import BODY, LABEL_PREFIX, Shape
from pagepith.core.export.table import PARTS, field_of
from pagepith.core.page.source import Source
from pagepith.core.parallel.tuning import IN_THIS_PROCESS
from pagepith.core.phrase import Phrase
from pagepith.core.sources import Fetching, locate
from pagepith.core.sources.entries import Found, Skipped
from pagepith.core.urls import without_password

if TYPE_CHECKING:
    from pagepith.core.project.project import Project
    from pagepith.core.storage.deliveries import Recipient

_STORED_PAGES_WORTH_WORKERS = 2000
"""Below this many stored results, writing them here is faster than starting workers."""


def extract_inputs(
    inputs: Iterable[str | Path],
    extract: Callable[[Source], Document],
    destination: Destination,
    jobs: int | None = None,
    scheduler: str | None = None,
    encoding: str | None = None,
) -> Generator[PageDone, None, None]:
    """`extract` has to be picklable. With no `jobs`, every core is used."""
    destination.check()
    delivery = Delivery(destination, blake2b(pickle.dumps((extract, encoding))).hexdigest())

    def wanted(url: str) -> bool:
        done = bool(delivery.journal and delivery.journal.has_fetched(without_password(url)))
        if done:
            delivery.tally.resumed += 1
        return not done

    task = Task(delivery.rendering, extract, delivery.progress)
    entries = located(inputs, Fetching(images=False, wanted=wanted), encoding)
    with closing(delivery), closing(Runner(task, jobs, scheduler)) as runner:
        yield from delivery.steps(runner.run(entries), runner.run, even_if_empty=False)
    _warn(delivery.tally.warnings(wants_files=False))


def export_pages(
    project: "Project",
    page_ids: Iterable[int],
    destination: Destination,
    jobs: int | None = None,
    scheduler: str | None = None,
    only_changed: bool = False,
) -> Generator[PageDone, None, None]:
    """An interrupted export resumes only if the project has not been written to since."""
    from pagepith.core.storage.packed_page import document_of_packed

    destination.check()
    page_ids = list(page_ids)
    extracted = 0
    # A cluster extracts the pages itself, and stores nothing.
    with closing(project.exports.preparing([] if scheduler else page_ids, jobs)) as steps:
        for step in steps:
            extracted = max(extracted, step.done)
            yield PageDone(Tally(extracted=extracted), None)
    page_ids, warnings = plan_export(project, page_ids, destination.shape)
    _warn(warnings)
    saved = project.path.stat()
    exports = project.exports
    recipient = _recipient(destination, only_changed)
    record = ExportRecord(exports.sent_to(recipient) if only_changed else {})
    job = f"{saved.st_ino} {saved.st_size} {saved.st_mtime_ns} {only_changed}"
    has_report = format_named(destination.format).report_writer and not destination.folder
    delivery = Delivery(
        destination, job, record, exports, exports.report_tables(page_ids) if has_report else ()
    )
    task = Task(delivery.rendering, partial(document_of_packed, project.extractor()), delivery.progress)
    delivery.tally.extracted = extracted
    units = export_units(project, page_ids)
    if len(page_ids) < _STORED_PAGES_WORTH_WORKERS and exports.are_stored(page_ids):
        jobs = IN_THIS_PROCESS
    # The user may not have sent the last delivery yet, so an empty delivery must not replace it.
    is_kept = only_changed and isinstance(destination.place, Path) and destination.place.is_file()
    with closing(delivery), closing(Runner(task, jobs, scheduler)) as runner:
        yield from delivery.steps(runner.run(units), runner.run, even_if_empty=not is_kept)
    _warn(delivery.tally.warnings(exports.wants_files()))
    if is_kept and not delivery.tally.written:
        _warn([Phrase("Nothing has changed, so the file still holds the last delivery.")])
    exports.note(recipient, record.versions)


def _recipient(destination: Destination, only_changed: bool) -> "Recipient":
    from pagepith.core.storage.deliveries import Recipient

    def digest(*values: object) -> str:
        return blake2b(ascii(values).encode(), digest_size=12).hexdigest()

    place, shape = destination.place, destination.shape
    output = str(place.resolve()) if isinstance(place, Path) and not destination.name else ""
    return Recipient(
        digest(destination.name, output),
        digest(shape.shown, shape.mapping, shape.xslt),
        only_changed,
        bool(destination.name),
    )


def export_units(project: "Project", page_ids: list[int]) -> Iterator[WorkUnit]:
    """Yield the units to export. A list page is replaced by those of its rows that have no document."""
    rows = project.exports.rows_by_page()
    for page in project.exports.packed_pages(page_ids):
        if isinstance(page, Skipped):
            yield page
        elif page.row.list_of:
            yield from project.exports.listed_rows(page.row, rows.get(page.row.id, []))
        else:
            yield page


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        logging.getLogger("pagepith").warning("%s", warning)


def plan_export(project: "Project", page_ids: Iterable[int], shape: Shape) -> tuple[list[int], list[str]]:
    """Return the pages that the export will write, and its warnings, such as how many are not reviewed."""
    from pagepith.core.batch.whole_documents import with_other_parts

    # A read-only project cannot be rechecked, but knows the conflicts that were found before.
    with suppress(ProjectError):
        project.conflicts()
    chosen, left_out = with_other_parts(project, list(page_ids))
    page_ids = project.exports.documents_among(chosen)
    wanted = set(page_ids)
    warnings: list[str] = []
    for report in project.exports.reports(chosen):
        if problems := report.problems():
            warnings.append(
                Phrase("The last run of {url} is incomplete. {cause}", url=report.start, cause=problems[0])
            )
    if count := project.exports.rows_left_out(chosen):
        warnings.append(
            Phrase("Rows with no document, left out with their list pages: {count:,}.", count=count)
        )
    if left_out:
        warnings.append(
            Phrase(
                "Pages left out until all parts of their document are accepted: {count:,}.", count=left_out
            )
        )
    if count := len(wanted & {conflict.page_id for conflict in project.conflicts(recheck=False)}):
        warnings.append(Phrase("Pages with an open conflict: {count:,}. They stay as accepted.", count=count))
    if count := len(wanted.difference(project.page_ids("accepted"))):
        warnings.append(Phrase("Pages not reviewed: {count:,} of {total:,}.", count=count, total=len(wanted)))
    fields = {
        rule.name for template in project.templates(with_lists=True) for rule in template.value.value_rules
    }
    parts = {*PARTS, *(LABEL_PREFIX + label.name for label in project.labels())}
    if shape.mapping:
        parts.add(BODY)
    for source in shape.sources():
        if source.removeprefix("page:") not in parts and not field_of(source, fields):
            warnings.append(Phrase("No template has a field named {name}.", name=source))
    return page_ids, warnings


def located(
    inputs: Iterable[str | Path], fetching: Fetching | None = None, encoding: str | None = None
) -> Iterator[Found]:
    """Yield an entry for each input. A missing input counts as a failed page, and the others continue."""
    for given in inputs:
        try:
            yield locate(given, fetching, encoding)
        except InputError as error:
            yield failure("", error)
