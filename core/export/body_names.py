"""The recipient's elements for each kind of part and each label, as a mapping gives them."""

from collections.abc import Mapping
from typing import NamedTuple

from pagepith.core.export.shape import XmlMapping
from pagepith.core.export.xml_names import qualified_name, refusal
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.text import writable

DEFAULT_NAMES = {
    "section": "section",
    "heading": "heading",
    "paragraph": "p",
    "list": "list",
    "item": "item[@number='{number}']",
    "term": "term",
    "marker": "",
    "quote": "quote",
    "note": "note[@type='{type}']",
    "note-title": "title",
    "code": "code[@language='{language}']",
    "figure": "figure",
    "caption": "caption",
    "image": "image[@src='{src}'][@alt='{alt}']",
    "media": "media[@src='{src}']",
    "table": "table",
    "row": "row",
    "cell": "cell[@colspan='{colspan}'][@rowspan='{rowspan}']",
    "footnote": "footnote[@id='{id}'][@label='{label}']",
    "footnote-ref": "footnote-ref[@target='{target}']",
    "formula": "formula[@notation='{notation}']",
    "link": "link[@href='{href}']",
    **{kind: kind for kind in "strong emphasis literal deleted sub sup break".split()},
    "ruby": "ruby[@reading='{reading}']",
    "anchor": "",
    "label": "label[@name='{name}']",
    "mend": "mend[@original='{original}']",
    **{f"{kind}-paragraph": "" for kind in ("item", "term", "cell", "caption")},
}
SPECIAL_CASES = {
    "ordered-list": "list",
    "header-cell": "cell",
    "table-caption": "caption",
    **{f"{kind}{level}": kind for kind in ("section", "heading") for level in range(1, 7)},
}
"""The general kind of each special kind. A special kind uses its element unless the mapping names another."""

_LEFT_OUT = "-"
_ATTRIBUTE = regex(r"""\[@([^=\]]+)=(?:'([^']*)'|"([^"]*)")\]""")
_STEP = regex(rf"(?P<name>[^/\[]+)(?P<attributes>(?:{_ATTRIBUTE.pattern})*)(?:/(?!\Z)|\Z)")
_PLACEHOLDER = regex(r"\{([a-z]+)\}")


class Step(NamedTuple):
    name: str
    attributes: dict[str, str]
    """A value may name an attribute of the part, as `{href}` does."""

    def attributes_for(self, given: Mapping[str, str]) -> dict[str, str]:
        """Return the attributes with placeholders filled in. One that needs a missing value is left out."""
        return {
            name: _PLACEHOLDER.sub(lambda match: given[match[1]], value)
            for name, value in self.attributes.items()
            if all(wanted in given for wanted in _PLACEHOLDER.findall(value))
        }


class Elements(NamedTuple):
    """The nested elements that a part becomes. With no steps, only the part's content is written."""

    steps: tuple[Step, ...] = ()
    is_left_out: bool = False
    is_outside_sections: bool = False


class BodyNames:
    def __init__(self, mapping: XmlMapping) -> None:
        """Raises OutputError for a name that cannot be used."""
        if unknown := mapping.body.keys() - DEFAULT_NAMES.keys() - SPECIAL_CASES.keys():
            cause = Phrase(
                "The body has no such part. Choose from {choices}.", choices=", ".join(DEFAULT_NAMES)
            )
            raise refusal(min(unknown), cause)
        written = DEFAULT_NAMES | mapping.body
        written = {case: written[kind] for case, kind in SPECIAL_CASES.items()} | written
        self.kinds = {kind: _elements(path, mapping) for kind, path in written.items()}
        self.labels = {label: _elements(path, mapping) for label, path in mapping.labels.items()}


def _elements(path: str, mapping: XmlMapping) -> Elements:
    if path == _LEFT_OUT:
        return Elements(is_left_out=True)
    steps = []
    at = 1 if path.startswith("/") else 0
    while at < len(path):
        if not (step := _STEP.match(path, at)):
            raise refusal(path, Phrase("Write it as name, outer/inner or name[@attribute='text']."))
        attributes = {
            qualified_name(name, True, mapping, path): writable(single or double)
            for name, single, double in _ATTRIBUTE.findall(step["attributes"])
        }
        steps.append(Step(qualified_name(step["name"], False, mapping, path), attributes))
        at = step.end()
    return Elements(tuple(steps), is_outside_sections=path.startswith("/"))
