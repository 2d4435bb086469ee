"""Notes and warnings: boxes that the page names as such."""

from functools import lru_cache

from pagepith.core.content.parts import Part
from pagepith.core.content.roles import NOTE
from pagepith.core.content.structure import Structure, class_words
from pagepith.core.regex import regex

_TYPES = {
    word: kind
    for kind, words in {
        "warning": "warning warn danger",
        "caution": "caution attention",
        "important": "important",
        "tip": "tip hint",
        "note": "note info seealso admonition",
    }.items()
    for word in words.split()
}
"""The type of note for each class name.

The most serious come first, as a box may also have the class `note`.
"""

_BOX = regex("admonition|alert|block|box|callout|notecard|notice|panel")
_TITLES = frozenset({"title", "heading", "header", "label"})
_LONGEST_TITLE = 80


@lru_cache(maxsize=4096)
def _type_of(classes: str, role: str | None) -> str | None:
    """Return the type of note that the classes or the role name, or None.

    A class may be the type itself. If any class has a word for a box, such as `alert`, the type may also be
    the start or the end of a class.
    """
    names = set(classes.lower().split())
    if "footnote" in names:
        return None
    if _BOX.search(classes.lower()):
        names.update(_BOX.sub("", name).strip("-_") for name in list(names))
        names.update(name.rpartition("-")[2] for name in list(names) if not name.endswith("info"))
    else:
        # Without a word for a box, `info` is just as often a byline.
        names.discard("info")
    return next((_TYPES[word] for word in _TYPES if word in names), "note" if role == "note" else None)


def find_notes(structure: Structure) -> None:
    outline, texts = structure.outline, structure.selection.texts
    done = 0
    for node in structure.select(":is(div, aside, section, blockquote, p):is([class], [role=note])"):
        element = outline.elements[node]
        kind = _type_of(element.attr("class") or "", element.attr("role"))
        if not kind or node < done or node in structure.containers or structure.is_recast(node, NOTE):
            continue
        blocks = [block for block in outline.blocks_in(node) if block in texts]
        if not blocks or (len(blocks) == len(texts) and node <= structure.selection.roots[0]):
            continue
        note = structure.containers[node] = Part("note", {"type": kind}, [])
        done = outline.ends[node]
        box, title = outline.boxes[blocks[0]], texts[blocks[0]]
        if len(blocks) > 1 and len(outline.blocks_in(box)) == 1 and len(title) <= _LONGEST_TITLE:
            first = outline.elements[box]
            named = first.matches("h1, h2, h3, h4, h5, h6, summary, header") or _TITLES & class_words(first)
            is_title = named or title.lower().strip(":") in _TYPES
            # The title becomes an attribute, which cannot carry a role or a label.
            is_annotated = blocks[0] in structure.selection.block_roles or structure.annotations.labels_over(
                structure.runs(box)
            )
            if is_title and not is_annotated and box not in structure.holding:
                note.attributes["title"] = title
                for run in list(structure.kept_runs(box)):
                    structure.take(slice(run, run + 1))
