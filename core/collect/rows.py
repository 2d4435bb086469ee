"""The rows of a list page, as its template reads them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pagepith.core.collect.addresses import unsigned, without_tracking
from pagepith.core.content.attachments import link_to_file
from pagepith.core.content.counters import is_counting_column
from pagepith.core.fields.link_marks import FOLLOW, without_links
from pagepith.core.fields.reading import find_records, read_fields
from pagepith.core.fields.types import Reader
from pagepith.core.fields.values import Value
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.templates.template import Template
from pagepith.core.text import one_line, storable, unused_name
from pagepith.core.urls import web_url

Cells = dict[str, list[Value]]


class ListRow(NamedTuple):
    place: str
    """Identifies the row in its page, whichever columns are read."""
    element: Element
    cells: Cells
    link: str | None
    """The address to follow."""
    files: tuple[str, ...]
    """The addresses of the attachments that it links to."""


class ListRows(NamedTuple):
    rows: list[ListRow]
    is_incomplete: bool
    """The page shows rows or columns that were not read."""


def read_rows(page: Page, template: Template, language: str | None) -> ListRows:
    """Read the rows of a list page.

    A link to follow that is outside every record is a row of its own. If all such links are outside, the
    records are not rows.
    """
    values = read_fields(page, template.value_rules)
    kind = template.first_kind
    if values.error:
        raise values.error
    tree = Reader(language, page.link, values.fields).record(
        without_links(values).tree(), template.conversions
    )
    scopes = find_records(page, [rule for rule in template.records if rule.name == kind])
    followed: dict[int, str] = {}
    rows = []
    counts: Counter[str] = Counter()

    def add(elements: Sequence[Element], cells: Cells, link: str | None) -> None:
        path = page.paths.of(elements[0])
        counts[path] += 1
        link = link and web_url(storable(page.link(link)))
        files = _files_in(page, elements)
        rows.append(ListRow(f"{path} {counts[path]}", elements[0], _with_files(cells, files), link, files))

    strays = []
    for link in values.fields.get(FOLLOW, ()):
        if (scope := scopes.holding(link.element, link.text)) is None:
            strays.append(link)
        else:
            followed.setdefault(scope, link.text)
    scope_of = {start: scope for scope, start in enumerate(scopes.starts)}
    shared = tree.own_fields()
    starts = [] if strays and not followed else values.record_starts.get(kind, [])
    for start, record in zip(starts, tree.records.get(kind, ()), strict=False):
        scope = scope_of[start]
        add(scopes.elements(scope), record.fields | shared, followed.get(scope))
    for link in strays:
        add([link.element], {"name": [Value(one_line(link.element.text))]} | shared, link.text)
    return ListRows(rows, kind in values.incomplete)


def title_of(cells: Mapping[str, list[Value]]) -> str | None:
    """What a report calls a row: its name or title, or else its first words."""
    texts = {name.lower(): cell[0].text for name, cell in cells.items() if cell and cell[0].type == "text"}
    worded = (text for text in texts.values() if any(map(str.isalpha, text)) and not web_url(text))
    return texts.get("name") or texts.get("title") or next(worded, None)


def key_column(rows: Sequence[ListRow]) -> str:
    """The column that best tells rows apart, and is least likely to change. Figures come last."""

    def rank(name: str) -> tuple[bool, int]:
        cells = [row.cells.get(name, []) for row in rows]
        is_figure = any(
            value.type in ("money", "date") or "." in (value.value or "") for cell in cells for value in cell
        )
        return not is_figure, len({tuple(value.text for value in cell) for cell in cells if cell})

    return max((name for name in rows[0].cells if not is_counting_column(name)), key=rank, default="")


def as_fields(cells: Cells, url: str | None) -> Cells:
    """A row's cells as fields of the page that it links to. The link itself is left out."""
    page_url = unsigned(url or "")
    return {
        _field_name(name, values): values
        for name, values in cells.items()
        if not (values and web_url(values[0].best) and unsigned(values[0].best) == page_url)
    }


def _field_name(column: str, values: list[Value]) -> str:
    """Return a column's name as a field of the linked page.

    A list's title is often cut short, so it must not replace the page's own title. The same holds for a date
    that could not be parsed.
    """
    is_read = bool(values) and values[0].type == "date" and values[0].value is not None
    is_lesser = column.lower() == "title" or (column.lower() == "date" and not is_read)
    return f"listed {column}" if is_lesser else column


def _files_in(page: Page, elements: Iterable[Element]) -> tuple[str, ...]:
    nested = (inner for element in elements for inner in (element, *element.select("a[href]")))
    links = (element for element in nested if element.tag == "a")
    targets = ((storable(page.link(link.attr("href") or "")).partition("#")[0], link.text) for link in links)
    return tuple(dict.fromkeys(url for url, words in targets if web_url(url) and link_to_file(url, words)))


def _with_files(cells: Cells, files: Sequence[str]) -> Cells:
    """An attachment that no column holds gets a column, so that its document can name it."""
    if not files:
        return cells
    in_columns = {without_tracking(value.best) for cell in cells.values() for value in cell}
    others = [Value(url, "address", url) for url in files if without_tracking(url) not in in_columns]
    return cells | {unused_name("attachments", cells): others} if others else cells
