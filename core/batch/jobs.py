"""The two jobs. Each is a generator of steps; closing it cancels the job and leaves no half-written file."""

import logging
import pickle
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from hashlib import blake2b
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from pagepith.core.batch.delivery import Delivery, Destination, PageDone
from pagepith.core.batch.export_record import ExportRecord
from pagepith.core.batch.task import Outcome, Task, WorkUnit, failure, spread
from pagepith.core.batch.tuning import cores
from pagepith.core.document import Document
from pagepith.core.errors import InputError, ProjectError
from pagepith.core.export.shape import Shape
from pagepith.core.export.table import PARTS, field_of
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources import Fetching, locate
from pagepith.core.sources.entries import Found
from pagepith.core.urls import without_password

if TYPE_CHECKING:
    from pagepith.core.project.project import Project

IN_THIS_PROCESS = 0
"""As `jobs`: start no worker."""


def extract_inputs(
    inputs: Iterable[str | Path],
    extract: Callable[[Source], Document],
    destination: Destination,
    jobs: int | None = None,
    scheduler: str | None = None,
    encoding: str | None = None,
) -> Generator[PageDone, None, None]:
    """`extract` has to be picklable. With no `jobs`, every core is used."""
    delivery = Delivery(destination, blake2b(pickle.dumps((extract, encoding))).hexdigest())

    def wanted(url: str) -> bool:
        done = bool(delivery.journal and delivery.journal.has_fetched(without_password(url)))
        delivery.tally.resumed += done
        return not done

    task = Task(destination.format, extract, delivery.progress, destination.piece_format)
    found = located(inputs, Fetching(images=False, wanted=wanted), encoding)
    with closing(_outcomes(task, found, jobs, scheduler)) as outcomes:
        yield from delivery.steps(outcomes, even_if_empty=False)
    _warn(delivery.tally.unread.warnings())


def export_pages(
    project: "Project",
    page_ids: Iterable[int],
    destination: Destination,
    jobs: int | None = None,
    scheduler: str | None = None,
    only_changed: bool = False,
) -> Generator[PageDone, None, None]:
    """An interrupted export resumes only if the project has not been written to since."""
    from pagepith.core.storage.packed_page import extract_packed

    project.settle_formats()
    page_ids, warnings = plan_export(project, project.exports.documents_among(page_ids), destination.shape)
    _warn(warnings)
    saved = project.path.stat()
    record = ExportRecord(project.exports.versions() if only_changed else {})
    job = f"{saved.st_ino} {saved.st_size} {saved.st_mtime_ns} {only_changed}"
    delivery = Delivery(destination, job, record, project.exports.file)
    task = Task(
        destination.format,
        partial(extract_packed, project.extractor()),
        delivery.progress,
        destination.piece_format,
        isinstance(destination.place, Path),
    )
    with closing(_outcomes(task, project.packed_pages(page_ids), jobs, scheduler)) as outcomes:
        yield from delivery.steps(outcomes, even_if_empty=True)
    _warn(delivery.tally.unread.warnings())
    project.exports.note(record.versions)


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        logging.getLogger("pagepith").warning("%s", warning)


def plan_export(project: "Project", page_ids: Iterable[int], shape: Shape) -> tuple[list[int], list[str]]:
    """The pages that an export of these writes, and its warnings, such as how many are not reviewed."""
    from pagepith.core.batch.whole_documents import with_fellow_parts

    # A read-only project cannot be rechecked, but knows the conflicts that were found before.
    with suppress(ProjectError):
        project.conflicts()
    page_ids, left_out = with_fellow_parts(project, list(page_ids))
    wanted, warnings = set(page_ids), list[str]()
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
    fields = {rule.name for template in project.templates() for rule in template.value.value_rules}
    for source in shape.sources():
        if source.removeprefix("page:") not in PARTS and not field_of(source, fields):
            warnings.append(Phrase("No template has a field named {name}.", name=source))
    return page_ids, warnings


def located(
    inputs: Iterable[str | Path], fetching: Fetching | None = None, encoding: str | None = None
) -> Iterator[Found]:
    """The entries for the inputs. One that is missing fails like a page, and the rest go on."""
    for given in inputs:
        try:
            yield locate(given, fetching, encoding)
        except InputError as error:
            yield failure("", error)


def _outcomes(
    task: Task, found: Iterable[WorkUnit], jobs: int | None, scheduler: str | None
) -> Generator[Outcome, None, None]:
    if scheduler:
        from pagepith.core.batch.cluster import Cluster

        with closing(Cluster(task, scheduler)) as cluster:
            yield from cluster.run(cluster.portable(found))
        return
    units = spread(found)
    first = list(islice(units, 2))
    if jobs == IN_THIS_PROCESS:
        yield from (outcome for unit in chain(first, units) for outcome in task.outcomes(unit))
        return
    if len(first) < 2:
        # A single page takes less time than starting a worker.
        yield from task(first)
        return

    from pagepith.core.batch.processes import Processes

    with closing(Processes(task, jobs or cores())) as processes:
        yield from processes.run(chain(first, units))
