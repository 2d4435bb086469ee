"""CommonMark with GitHub's tables. Whatever the page's text says, it is read back as text."""

import re
from itertools import groupby

from pagepith.core.content.parts import CONTAINERS, Part
from pagepith.core.content.result import Result
from pagepith.core.text import writable

_MARKUP = re.compile(r"[\\`*\[\]<>|~$]|&(?=#?\w+;|#?\w*\Z)|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"\A(?:[0-9]+(?=[.)](?:\s|\Z))|(?=[-+#=:]))")
_NOT_IN_ADDRESS = re.compile(r"[\s<>()\\|`]|&(?=#?\w+;)")
_BACKTICKS = re.compile("`+")
_TAGS = {
    "strong": "strong",
    "emphasis": "em",
    "deleted": "del",
    "sub": "sub",
    "sup": "sup",
    "literal": "code",
}
_DELIMITERS = {"strong": "**", "emphasis": "*"}


def piece(result: Result) -> bytes:
    metadata = result.metadata
    facts = {"Author": metadata.author, "Date": metadata.date, "Source": result.url or result.source}
    pairs = [(name, str(value)) for name, value in facts.items() if value]
    pairs += [(name, "; ".join(values)) for name, values in result.fields.items() if not _in(result, name)]
    blocks = [
        _heading(1, _escape(metadata.title)) if metadata.title else "",
        "\\\n".join(_paragraph(_escape(f"{name}: {value}".strip())) for name, value in pairs),
        _blocks(result.body),
    ]
    if result.records:
        names = list(dict.fromkeys(name for record in result.records for name in record))
        rows = [names, *([record.get(name, "") for name in names] for record in result.records)]
        blocks.append(_grid([[_escape(value) for value in row] for row in rows]))
    return writable("\n\n".join(filter(None, blocks)) + "\n").encode()


def _in(result: Result, field: str) -> bool:
    return bool(result.records) and field in result.records[0]


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", writable(text)))


def _paragraph(line: str) -> str:
    return _BLOCK_START.sub(r"\g<0>\\", line.strip())


def _heading(level: int, line: str) -> str:
    line = line.strip()
    return f"{'#' * level} {line[:-1]}\\#" if line.endswith("#") else f"{'#' * level} {line}"


def _blocks(container: Part) -> str:
    return "\n\n".join(filter(None, map(_block, container.parts)))


def _block(part: Part) -> str:
    match part.kind:
        case "heading":
            return _heading(int(part.attributes["level"]), _inline(part.children))
        case "code":
            code = writable(part.text).replace("\r", "\n")
            fence = "`" * max(3, _longest_backticks(code) + 1)
            return f"{fence}{part.attributes.get('language', '')}\n{code}\n{fence}"
        case "quote":
            return "\n".join(f"> {line}" if line else ">" for line in _blocks(part).split("\n"))
        case "list":
            return _list(part)
        case "table":
            return _table(part)
        case "image":
            return _inline([part])
        case _:
            return _paragraph(_inline(part.children))


def _list(part: Part) -> str:
    if part.attributes["type"] == "definitions":
        runs = groupby(part.parts, lambda item: item.kind == "term")
        return "\n\n".join(
            _blocks(item) if is_term else _item("-", _blocks(item)) for is_term, run in runs for item in run
        )
    items, expected, delimiter = [], None, "."
    for item in part.parts:
        number, content = item.attributes.get("number", ""), _blocks(item)
        if "label" in item.attributes or not number.isdigit() or len(number) > 9:
            # Markdown counts only in positive digits, so any other number is written as text.
            if label := item.attributes.get("label", number):
                gap = " " if item.parts and item.parts[0].kind == "p" else "\n\n"
                content = f"{_paragraph(label + '.')}{gap}{content}"
            items.append(_item("-", content))
            continue
        # Readers count on from a list's first number. Another delimiter starts another list.
        if expected not in (None, int(number)):
            delimiter = ")" if delimiter == "." else "."
        expected = int(number) + 1
        items.append(_item(number + delimiter, content))
    return "\n".join(items)


def _item(marker: str, content: str) -> str:
    first, *rest = content.split("\n")
    indent = " " * (len(marker) + 1)
    return "\n".join([f"{marker} {first}", *(line and indent + line for line in rest)])


def _table(table: Part) -> str:
    captions = [_blocks(part) for part in table.parts if part.kind == "caption"]
    rows = [part.parts for part in table.parts if part.kind == "row"]
    grid = []
    for cells in rows:
        values = {int(cell.attributes["column"]): _one_line(cell) for cell in cells}
        grid.append([values.get(column, "") for column in range(1, max(values) + 1)])
    if not all("header" in cell.attributes or not cell.children for cell in rows[0]):
        grid.insert(0, [])
    return "\n\n".join([*captions, _grid(grid)])


def _grid(rows: list[list[str]]) -> str:
    width = max(map(len, rows))
    lines = [rows[0], ["---"] * width, *rows[1:]]
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in lines)


def _one_line(part: Part) -> str:
    """Any block as the content of a table's cell."""
    if part.kind == "code":
        return "<br>".join(_inline([Part("literal", {}, [line])]) for line in part.text.splitlines() if line)
    if part.kind not in CONTAINERS:
        return _inline([part] if part.kind == "image" else part.children)
    number = part.attributes.get("label") or part.attributes.get("number")
    return (f"{number}. " if number else "") + "<br>".join(filter(None, map(_one_line, part.parts)))


def _inline(children: list[Part | str]) -> str:
    pieces: list[str] = []
    for child in children:
        if isinstance(child, str):
            pieces.append(_escape(child))
            continue
        before = pieces[-1][-1:] if pieces else ""
        if before == "!":
            # It would turn a link into an image.
            pieces[-1] = pieces[-1][:-1] + "\\!"
        pieces.append(_marked(child, before))
    return "".join(pieces)


def _marked(part: Part, before: str) -> str:
    attributes = part.attributes
    if part.kind == "image":
        image = f"![{_escape(attributes.get('alt', ''))}]({_address(attributes['src'])})"
        return f"[{image}]({_address(attributes['href'])})" if "href" in attributes else image
    if part.kind == "literal" and not part.parts and before != "`" and part.text.isprintable():
        code = part.text.strip()
        if code and not {"`", "|", "]"} & set(code):
            return f"`{code}`"
    inner = _inline(part.children)
    if part.kind == "link":
        return f"[{inner}]({_address(attributes['href'])})"
    # Asterisks work only against letters, which Chinese punctuation often rules out. Tags always work.
    if part.kind in _DELIMITERS and before != "*" and inner[:1].isalnum() and inner[-1:].isalnum():
        return f"{_DELIMITERS[part.kind]}{inner}{_DELIMITERS[part.kind]}"
    return f"<{_TAGS[part.kind]}>{inner}</{_TAGS[part.kind]}>"


def _address(address: str) -> str:
    return _NOT_IN_ADDRESS.sub(
        lambda found: "&amp;" if found[0] == "&" else "".join(f"%{b:02X}" for b in found[0].encode()), address
    )


def _longest_backticks(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text)), default=0)
