"""The window's operations that need `batch`: adding files and exporting. See `project.operations`."""

import csv
import io
import re
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pagepith.core import export, sources
from pagepith.core.batch.delivery import Destination, PageDone, Tally
from pagepith.core.batch.jobs import export_pages, export_units, located, plan_export
from pagepith.core.batch.named_export import chosen_pages
from pagepith.core.batch.task import PageOutput, output_of, row_output
from pagepith.core.batch.waiting import WaitingPages
from pagepith.core.batch.whole_documents import with_other_parts
from pagepith.core.content.result import Result
from pagepith.core.errors import InputError, OutputError, PagepithError
from pagepith.core.export.body_names import DEFAULT_NAMES
from pagepith.core.export.formats import FORMATS, format_named
from pagepith.core.export.listed_row import ListedRow
from pagepith.core.export.shape import (
    BODY,
    EACH_PAGE,
    LABEL_PREFIX,
    OUR_SHAPE,
    Column,
    MappingEntry,
    Shape,
    XmlMapping,
)
from pagepith.core.export.sinks import check_shape, to_preview
from pagepith.core.export.table import PARTS
from pagepith.core.fields.link_marks import LINK_FIELDS
from pagepith.core.inspection.preview import opening_of
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.project.background import Steps, each_in_background, in_background
from pagepith.core.project.batches import Progress
from pagepith.core.project.operations.adding import Added, OnFirstPage, adding_pages
from pagepith.core.project.operations.columns import arranged, read_columns
from pagepith.core.project.project import Project
from pagepith.core.project.saved_exports import Export
from pagepith.core.sources import Fetching, Skipped
from pagepith.core.sources.entries import unpack
from pagepith.core.storage.packed_page import PackedPage

_PAGES_PREVIEWED = 3
_ROWS_PREVIEWED = 200


class Exported(NamedTuple):
    written: int
    skipped: list[Skipped]
    warnings: list[str]


class ExportChoices(NamedTuple):
    """What the export dialog can offer."""

    sites: list[str]
    templates: dict[int, str]
    columns: list[Column]
    """Every source. The fields and the address are shown, unless the grid's arrangement says otherwise."""
    is_arranged: bool
    mapping: XmlMapping
    """A mapping to start from, with an element for each field."""
    repeats: list[str]
    """What an element can be repeated for."""
    saved: dict[str, Export]
    tags: list[str]


class ExportTrial(NamedTuple):
    page_ids: list[int]
    preview: str | PagepithError
    warnings: list[str]
    cells: list[list[str]]
    """The cells of a workbook's first sheet, headings first. It is empty for a text format."""


def adding_inputs(project: Project, on_first: OnFirstPage, inputs: Sequence[str | Path]) -> Steps[Added]:
    """Add the pages of files, folders, archives and URLs to the project."""
    total = yield from in_background(lambda: sources.count_files(inputs))
    return (
        yield from adding_pages(project, lambda: unpack(located(inputs, Fetching())), total or 0, on_first)
    )


def export_choices(project: Project) -> ExportChoices:
    templates = [template.value for template in project.templates(with_lists=True)]
    grid_columns = read_columns(project)
    fields = {rule.name: rule.record for template in templates for rule in template.fields}
    kinds = {rule.name: rule.inside for template in templates for rule in template.records}
    shown = {*METADATA_FIELDS, "url", "page:url", *fields, *(column.source for column in grid_columns)}
    if not fields:
        shown.add("text")
    columns = [
        column if column.source in shown else Column(column.source, hidden=True)
        for column in arranged(export_sources(project), grid_columns)
    ]
    columns.sort(key=lambda column: column.hidden)

    def path(kind: str | None) -> str:
        return f"{path(kinds[kind])}/{_xml_name(kind)}" if kind and kind in kinds else "pages/page"

    entries = [
        MappingEntry(path(None), each=EACH_PAGE),
        *(MappingEntry(path(kind), each=kind) for kind in kinds),
    ]
    for column in columns:
        if column.hidden:
            continue
        place = f"{path(fields.get(column.source))}/{_xml_name(column.heading)}"
        same = sum(entry.path.partition("[")[0] == place for entry in entries)
        source = BODY if column.source == "text" and "text" not in fields else column.source
        entries.append(MappingEntry(f"{place}[{same + 1}]" if same else place, source))
    names = {kind: DEFAULT_NAMES[kind] for kind in ("section", "heading", "paragraph")}
    labels = {label.name: _xml_name(label.name) for label in project.labels()}
    return ExportChoices(
        list(dict.fromkeys(section.site for section in project.queue.sections() if section.site)),
        {template.id: template.name for template in project.templates(with_lists=True)},
        columns,
        bool(grid_columns),
        XmlMapping(tuple(entries), body=names, labels=labels),
        [EACH_PAGE, *kinds, *fields],
        project.saved_exports.all(),
        sorted({tag for page in project.queue.rows() for tag in page.tags}),
    )


def _xml_name(name: str) -> str:
    return re.sub(r"^(?=\d)|\W+", "_", name)


def try_export(project: Project, choices: Export, file_a_page: bool) -> ExportTrial:
    try:
        page_ids = chosen_pages(project, choices)
    except PagepithError as error:
        return ExportTrial([], error, [], [])
    documents, warnings = plan_export(project, page_ids, choices)
    preview = export_preview(project, documents, choices.format, file_a_page, choices) if documents else ""
    is_sheet = isinstance(preview, str) and not format_named(choices.format).is_text
    return ExportTrial(page_ids, preview, warnings, _cells_of(str(preview)) if is_sheet else [])


def _cells_of(sheet: str) -> list[list[str]]:
    # A cell may hold a page's whole text, which is more than the reader takes by default.
    csv.field_size_limit(max(csv.field_size_limit(), len(sheet)))
    return list(islice(csv.reader(io.StringIO(sheet, newline="")), _ROWS_PREVIEWED))


def save_export(project: Project, name: str, choices: Export | None) -> dict[str, Export]:
    """Save the export under this name, or remove it if `choices` is None. Return all saved exports."""
    if choices is None:
        project.saved_exports.remove(name)
    else:
        project.saved_exports.save(name, choices)
    return project.saved_exports.all()


def export_sources(project: Project) -> list[str]:
    """What a column or a mapping's entry can show: the fields with their details, then the page's parts."""
    sources = []
    for template in project.templates(with_lists=True):
        for name, type in template.field_types().items():
            if name in LINK_FIELDS:
                continue
            sources.append(name)
            if type != "text":
                sources.append(f"{name}.text")
            if type == "money":
                sources.append(f"{name}.currency")
    sources += [LABEL_PREFIX + label.name for label in project.labels()]
    return list(dict.fromkeys([*sources, *(f"page:{part}" if part in sources else part for part in PARTS)]))


def export_preview(
    project: Project, page_ids: list[int], format: str, file_a_page: bool, shape: Shape = OUR_SHAPE
) -> str | InputError | OutputError:
    """The start of what would be written. A workbook's first sheet is shown as CSV."""

    def fill(output: PageOutput, result: Result) -> PageOutput:
        return output._replace(data=export.render(replace(result, files=()), format, shape))

    most = 1 if file_a_page else _PAGES_PREVIEWED
    outputs = []
    try:
        check_shape(shape, format_named(format))
        with closing(WaitingPages(fill)) as waiting:
            shown = with_other_parts(project, page_ids[:most]).page_ids
            for unit in islice(export_units(project, shown), max(most, len(shown))):
                if isinstance(unit, Skipped):
                    return InputError(unit.reason)
                if isinstance(unit, ListedRow):
                    waiting.add(row_output(unit, fill, ""))
                elif isinstance(unit, PackedPage):
                    waiting.add(output_of(opening_of(project.page(unit.row.id).document()), fill, "", unit))
            for outcome, _ in waiting.documents():
                if isinstance(outcome, Skipped):
                    return InputError(outcome.reason)
                outputs.append(outcome.data or b"")
        collection = shape.is_own_xml and not file_a_page
        return to_preview(outputs, format, collection, shape)
    except (InputError, OutputError) as error:
        return error


def with_suffix(name: str, format: str, folder: bool) -> str:
    """An export's name with the suffix of this format in place of another's. A folder gets none."""
    if old := export.format_of(Path(name)):
        name = name[: -len(FORMATS[old].suffix)]
    return name if folder else name + FORMATS[format].suffix


def would_replace(place: Path, format: str, folder: bool) -> bool:
    """Whether an export there could take the place of a file."""
    try:
        return any(place.glob(f"*{FORMATS[format].suffix}")) if folder else place.exists()
    except OSError:
        return False


def exporting(
    project: Project, page_ids: list[int], destination: Destination, only_changed: bool = False
) -> Steps[Exported]:
    tally = Tally()
    skipped: list[Skipped] = []

    def steps() -> Generator[PageDone, None, None]:
        # An export waits on its processes, so it reads through a connection of its own, off the worker.
        with Project(project.path) as reopened:
            yield from export_pages(reopened, page_ids, destination, only_changed=only_changed)

    def count(step: PageDone) -> Progress:
        nonlocal tally
        tally = step.tally
        if step.skipped:
            skipped.append(step.skipped)
        return Progress(tally.progress, max(tally.progress, len(page_ids)))

    destination.check()
    # This runs on the worker, so that the window's own checking finds the results stored.
    yield from project.exports.preparing(page_ids, jobs=None)
    yield from each_in_background(steps(), count)
    return Exported(tally.written + tally.resumed, skipped, tally.warnings(project.exports.wants_files()))
