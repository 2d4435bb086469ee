"""CommonMark with GitHub's extensions. Whatever the page's text says, it is read back as text."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from pagepith.core.content.markers import BULLET, marker_of
from pagepith.core.content.parts import ANNOTATIONS, CONTAINERS, Part
from pagepith.core.content.result import Result
from pagepith.core.export.links import Links
from pagepith.core.export.markdown_inline import InlineWriter, backticks, escape, is_plain_tex
from pagepith.core.export.writers import PageWriter
from pagepith.core.regex import regex
from pagepith.core.text import writable

_BLOCK_START = regex(r"\A(?:[0-9]+(?=[.)](?:\s|\Z))|(?=[-+#=:|]))")
_LIST_START = regex(r"(?:-|[0-9]+[.)]) ")
_LIST_END = regex(r"(?:-|[0-9]+[.)]| ) ")
_FOOTNOTE_LABEL = regex("[0-9a-z]{1,20}")
_ALSO_INLINE = ("image", "media", "formula")


def _write(result: Result, links: Links) -> bytes:
    metadata = result.metadata
    facts = {
        "Author": metadata.author,
        "Date": metadata.date,
        "Source": result.url or result.source,
        "Fetched": result.fetched,
        "Files": "; ".join(file.path for file in result.files),
        "Gone": "yes" if result.gone else None,
        "Missing pages": result.missing_parts,
        "Review status": result.review_status,
        "Note": result.note,
        "Tags": "; ".join(result.tags),
    }
    pairs = [(name, str(value)) for name, value in facts.items() if value]
    for name, values in result.fields.items():
        if not _is_record_field(result, name):
            pairs.append((name, "; ".join(values)))
    lines = [escape(f"{name}: {value}", at < len(pairs)) for at, (name, value) in enumerate(pairs, 1)]
    body = _without_annotations(result.body)
    writer = _Writer(body, links)
    blocks = [
        _heading(1, escape(metadata.title)) if metadata.title else "",
        _paragraph("\n".join(lines)),
        writer.blocks(body),
    ]
    if result.records:
        names = list(dict.fromkeys(name for record in result.records for name in record))
        rows = [names, *([record.get(name, "") for name in names] for record in result.records)]
        blocks.append(_grid([[escape(value) for value in row] for row in rows]))
    top = f'<a id="{links.page_name}"></a>\n\n' if links.page_name else ""
    return writable(f"{top}{_joined([*blocks, *writer.footnotes()])}\n").encode()


def _without_annotations(body: Part) -> Part:
    """Remove annotations, which Markdown lacks. A typed bullet or number becomes a Markdown list marker."""
    if not body.holds(*ANNOTATIONS):
        return body
    return _with_markdown_markers(body).unwrapped(lambda part: part.kind in ANNOTATIONS)


def _with_markdown_markers(part: Part) -> Part:
    if part.kind not in CONTAINERS:
        return part
    blocks = list(map(_with_markdown_markers, part.parts))
    attributes = part.attributes
    has_marker = part.kind == "item" and blocks and blocks[0].holds("marker")
    marker = marker_of(blocks[0].text) if has_marker else None
    if marker and marker.style in (BULLET, "1."):
        blocks[0] = blocks[0].without(lambda inner: inner.kind == "marker")
        if marker.style != BULLET:
            attributes = attributes | {"number": str(marker.number)}
    return Part(part.kind, attributes, [*blocks])


def _is_record_field(result: Result, field: str) -> bool:
    return bool(result.records) and field in result.records[0]


def _anchors(body: Part) -> Iterator[str]:
    """The ids that `_Writer` writes. A cited footnote has none, and neither has what is inside code."""
    footnotes = _cited_footnotes(body.descendants())
    blocks = body.parts
    while blocks:
        block = blocks.pop()
        if "id" in block.attributes and footnotes.get(block.attributes["id"]) is not block:
            yield block.attributes["id"]
        if block.kind in CONTAINERS:
            blocks += block.parts
        elif block.kind != "code":
            yield from (part.attributes["id"] for part in block.descendants() if part.kind == "anchor")


def _cited_footnotes(parts: list[Part]) -> dict[str, Part]:
    """Return the cited footnotes by id. The others stay in the text, since Markdown readers drop them."""
    cited = {part.attributes["target"] for part in parts if part.kind == "footnote-ref"}
    return {
        part.attributes["id"]: part
        for part in parts
        if part.kind == "footnote" and part.attributes.get("id") in cited
    }


class _Writer:
    def __init__(self, body: Part, links: Links) -> None:
        self._footnotes = _cited_footnotes(body.descendants())
        markers = [part.attributes.get("label", "") for part in self._footnotes.values()]
        if len({marker for marker in markers if _FOOTNOTE_LABEL.fullmatch(marker)}) < len(markers):
            markers = [str(number + 1) for number in range(len(markers))]
        self._labels = {id: links.unique(marker) for id, marker in zip(self._footnotes, markers, strict=True)}
        self._inline = InlineWriter(links, self._labels)

    def footnotes(self) -> Iterator[str]:
        for id, footnote in self._footnotes.items():
            yield _indented(f"[^{self._labels[id]}]:", self.blocks(footnote), 4)

    def blocks(self, container: Part) -> str:
        return _joined(map(self._anchored, self._shown(container)))

    def _shown(self, container: Part) -> list[Part]:
        return [
            part for part in container.parts if self._footnotes.get(part.attributes.get("id", "")) is not part
        ]

    def _anchored(self, part: Part) -> str:
        anchor, block = self._inline.anchor(part), self._block(part)
        return _joined([anchor, block]) if part.kind == "note" else _led(anchor, "", part, block)

    def _block(self, part: Part) -> str:
        attributes = part.attributes
        match part.kind:
            case "heading":
                return _heading(int(attributes["level"]), self._inline.text(part.children))
            case "code":
                return _fenced(part.text, attributes.get("language", ""))
            case "formula" if attributes["notation"] == "tex" and "display" in attributes:
                tex = writable("".join(map(str, part.children))).strip()
                plain = tex and is_plain_tex(tex) and _paragraph(tex) == tex and not tex.startswith(">")
                return f"$$\n{tex}\n$$" if plain else _fenced(tex, "math")
            case "quote":
                return _quoted(self.blocks(part))
            case "note":
                kind, title = attributes["type"], attributes.get("title", "")
                head = f"[!{kind.upper()}]"
                if title.strip(" :").lower() not in ("", kind):
                    title = self._inline.text([Part("strong", {}, [title])])
                    return _quoted(_joined([f"{head}\n{title}", self.blocks(part)]))
                return _quoted(_led(head, "\n", part, self.blocks(part)))
            case "footnote":
                return _led(_footnote_label(part), " ", part, self.blocks(part))
            case "list":
                return self._list(part)
            case "table":
                return self._table(part)
            case kind if kind in CONTAINERS:
                return self.blocks(part)
            case kind:
                return _paragraph(self._inline.text([part] if kind in _ALSO_INLINE else part.children))

    def _list(self, part: Part) -> str:
        if part.attributes["type"] == "definitions":
            return _joined(
                _joined(map(self._anchored, run))
                if is_term
                else "\n\n".join(_indented("-", self._anchored(item)) for item in run)
                for is_term, run in groupby(part.parts, lambda item: item.kind == "term")
            )
        items = []
        expected = None
        delimiter = "."
        for item in part.parts:
            number, content = item.attributes.get("number", ""), self._anchored(item)
            if "label" in item.attributes or not number.isdigit() or len(number) > 9:
                # Markdown counts only in positive digits, so any other number is written as text.
                label = item.attributes.get("label", number)
                lead = _paragraph(f"{label}.") if label else ""
                items.append(_indented("-", _led(lead, " ", item, content)))
                continue
            # Readers count on from a list's first number. Another delimiter starts another list.
            if expected not in (None, int(number)):
                delimiter = ")" if delimiter == "." else "."
            expected = int(number) + 1
            items.append(_indented(number + delimiter, content))
        return "\n".join(items)

    def _table(self, table: Part) -> str:
        captions = [self._anchored(part) for part in table.parts if part.kind == "caption"]
        rows = [part for part in table.parts if part.kind == "row"]
        grid = []
        for row in rows:
            values = {int(cell.attributes["column"]): self._lines(cell) for cell in row.parts}
            values[1] = self._inline.anchor(row) + values.get(1, "")
            grid.append([values.get(column, "") for column in range(1, max(values) + 1)])
        if not all("header" in cell.attributes or not cell.children for cell in rows[0].parts):
            grid.insert(0, [])
        return _joined([*captions, _grid(grid)])

    def _lines(self, part: Part) -> str:
        """Write a block as the content of a table cell, which can hold only lines of text."""
        attributes = part.attributes
        lead = self._inline.anchor(part)
        if part.kind == "code":
            return lead + "\n".join(map(self._code_line, part.text.expandtabs().splitlines()))
        if part.kind not in CONTAINERS:
            return lead + self._inline.text([part] if part.kind in _ALSO_INLINE else part.children)
        if part.kind == "note":
            lead += escape(attributes.get("title") or attributes["type"].title()) + "\n"
        elif number := attributes.get("label") or attributes.get("number"):
            lead += f"{escape(number)}. "
        return lead + "\n".join(filter(None, map(self._lines, self._shown(part))))

    def _code_line(self, line: str) -> str:
        code = line.lstrip()
        if not code:
            return ""
        return "&nbsp;" * (len(line) - len(code)) + self._inline.text([Part("literal", {}, [code])])


def _footnote_label(footnote: Part) -> str:
    label = footnote.attributes.get("label")
    return f"<sup>{escape(label)}</sup>" if label else ""


def _joined(blocks: Iterable[str]) -> str:
    joined: list[str] = []
    for block in filter(None, blocks):
        # Only another block keeps two lists from being read as one.
        if joined and _LIST_START.match(block) and _LIST_END.match(joined[-1], joined[-1].rfind("\n") + 1):
            joined.append("<!-- -->")
        joined.append(block)
    return "\n\n".join(joined)


def _led(lead: str, gap: str, part: Part, content: str) -> str:
    """Put `lead` before a part's content. They share a paragraph if the content starts with one."""
    first = part.parts[0] if part.kind in CONTAINERS - {"quote"} and part.parts else part
    return lead + gap + content if lead and content and first.kind == "p" else _joined([lead, content])


def _paragraph(text: str) -> str:
    return "\\\n".join(
        _BLOCK_START.sub(r"\g<0>\\", line) for line in map(str.strip, text.split("\n")) if line
    )


def _heading(level: int, text: str) -> str:
    line = text.strip().replace("\n", "<br>")
    return f"{'#' * level} {line[:-1]}\\#" if line.endswith("#") else f"{'#' * level} {line}"


def _fenced(code: str, language: str) -> str:
    code = writable(code).replace("\r", "\n")
    fence = backticks(code, 3)
    return f"{fence}{language}\n{code}\n{fence}"


def _quoted(content: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in content.split("\n"))


def _indented(marker: str, content: str, width: int = 0) -> str:
    first, *rest = content.split("\n")
    indent = " " * (width or len(marker) + 1)
    return "\n".join([f"{marker} {first}", *(indent + line if line else "" for line in rest)])


def _grid(rows: list[list[str]]) -> str:
    width = max(map(len, rows))
    cells = [[cell.replace("|", "\\|").replace("\n", "<br>") for cell in row] for row in rows]
    lines = [cells[0], ["---"] * width, *cells[1:]]
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in lines)


WRITER = PageWriter(_write, _anchors)
