"""Adds to a parsed tree what a browser shows from outside it: frames, shadow roots, streamed parts and JSON.

Each addition is wrapped in an element with a tag of our own, and no element of the page is moved. So the
page's own elements have the same XPath with and without the additions.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import dropwhile
from typing import NamedTuple

from turbohtml import Comment, Element, Namespace, Node, parse_fragment

from pagepith.core.page.json_story import json_story
from pagepith.core.page.outline import ADDED_BLOCKS, ADDED_WORDS, BLOCK_TAGS, Outline, lineage
from pagepith.core.page.paths import is_plain_tag
from pagepith.core.regex import regex
from pagepith.core.urls import resolve

ORIGIN = "data-pith-origin"
"""The attribute that says where an addition came from: `frame`, `shadow`, `stream` or `json`."""

REPLACED = "data-pith-replaced"
"""The attribute that marks an element which an addition replaces.

A browser would have moved or removed it.
"""

DEEPEST = 8
"""How deep additions may nest."""

FRAMES = (
    ":is(frame, iframe):not([hidden], [width='0'], [width='1'], [height='0'], [height='1'],"
    " [style*='display:none' i], [style*='display: none' i])"
)
"""The frames that a reader sees."""

FrameReader = Callable[[str], Element | None]
"""Gives the root of the stored page that a frame refers to."""

# The styles of a frame or shadow root apply only inside it, so they must not join those of the page.
_NOT_CONTENT = "base, link, meta, script, style, title"
_TWO_NAMES = regex(r"""\(\s*["']([^"'\s]{1,80})["']\s*,\s*["']([^"'\s]{1,80})["']""")
_SHADOW = "template[shadowrootmode], template[shadowroot]"
_BLOCKS = ",".join(sorted(BLOCK_TAGS))


class _Addition(NamedTuple):
    after: Element
    content: list[Node]
    origin: str


def reveal(root: Element, read_frame: FrameReader) -> None:
    streamed = _streamed_parts(root)
    hosts = _hosts(root)
    for _ in range(DEEPEST):
        additions = [addition for host in hosts if (addition := _addition(host, streamed, read_frame))]
        if not additions:
            break
        hosts = [host for wrapper in _insert(root, additions) for host in _hosts(wrapper)]
    if story := json_story(root):
        wrapper = Element(ADDED_BLOCKS, {ORIGIN: "json", "style": "display:block"})
        wrapper.append(Element("article", None, _content(parse_fragment(story, positions=False))))
        shown = (place for place in root.select("main, article") if not place.closest("template, [hidden]"))
        next(shown, root.select_one("body") or root).append(wrapper)


def _hosts(root: Element) -> list[Element]:
    """Return the frames and templates that may give an addition.

    Those inside a template are left out. They are found when that template is revealed.
    """
    return [
        element
        for element in root.iter_elements(("frame", "iframe", "template"))
        if element.matches(f"{FRAMES}, {_SHADOW}, template[id]")
        and not any(
            above.tag in ("template", "head") or REPLACED in above.attrs for above in lineage(element)[1:]
        )
    ]


def _addition(host: Element, streamed: dict[str, Element], read_frame: FrameReader) -> _Addition | None:
    if host.tag != "template":
        return _frame(host, read_frame)
    if part := streamed.pop(host.attr("id") or "", None):
        for waiting in _placeholders(host):
            _mark_replaced(waiting)
        return _Addition(host, _content(deepcopy(part)), "stream")
    if not host.matches(_SHADOW):
        return None
    # An element has one shadow root.
    if any(isinstance(sibling, Element) and sibling.matches(_SHADOW) for sibling in host.previous_siblings):
        return None
    shadow = parse_fragment(host.inner_html, positions=False)
    # The children that fill the slots stay where they are, which is after the shadow root.
    filled = {
        (child.attr("slot") or "") if isinstance(child, Element) else ""
        for child in host.parent or ()
        if child != host and child.text.strip()
    }
    for slot in shadow.select("slot"):
        if (slot.attr("name") or "") in filled:
            slot.clear()
    return _Addition(host, _content(shadow), "shadow")


def _frame(frame: Element, read_frame: FrameReader) -> _Addition | None:
    if markup := frame.attr("srcdoc"):
        return _Addition(frame, _content(parse_fragment(markup, positions=False)), "frame")
    address = frame.attr("src") or ""
    if not (address and (root := read_frame(address)) and (body := root.select_one("body, frameset"))):
        return None
    if not address.startswith("cid:"):
        body.rewrite_links(lambda link: link if link.startswith("#") else resolve(address, link))
    return _Addition(frame, _content(body), "frame")


def _mark_replaced(element: Element) -> None:
    element.attrs[REPLACED] = ""
    element.attrs["style"] = "display:none!important"


def _content(holder: Element) -> list[Node]:
    for element in holder.select(_NOT_CONTENT):
        element.extract()
    return list(holder)


def _streamed_parts(root: Element) -> dict[str, Element]:
    """Return the hidden parts that a script would move into place, by the id of the template they replace.

    The script's call has both ids as its arguments. Each part that is found is marked as replaced.
    """
    places = {template.attr("id") for template in root.iter_elements("template") if not template.inner_html}
    if not places:
        return {}
    parts = {part.attr("id"): part for part in root.select("[hidden][id], [hidden] > [id]")}
    if not parts:
        return {}
    streamed = {}
    for script in root.iter_elements("script"):
        for names in _TWO_NAMES.findall(script.text):
            for place, part in (names, names[::-1]):
                if place in places and part in parts:
                    streamed[place] = parts[part]
                    _mark_replaced(parts[part])
    return streamed


def _placeholders(template: Element) -> Iterator[Element]:
    """What shows until a streamed part arrives: the elements up to the comment that ends the boundary."""
    if not isinstance(template.previous_sibling, Comment) or template.previous_sibling.data != "$?":
        return
    depth = 1
    for node in template.next_siblings:
        if isinstance(node, Element):
            yield node
        elif isinstance(node, Comment):
            if node.data.startswith("$"):
                depth += 1
            elif node.data == "/$":
                depth -= 1
            if depth == 0:
                return


def _insert(root: Element, additions: list[_Addition]) -> Iterator[Element]:
    """Put each addition after its host, and yield its wrapper.

    If that would split a block or change a sibling's XPath, the addition goes last in the block element
    around the host.
    """
    outline = Outline(root, [addition.after for addition in additions])
    crowded = {
        sibling
        for parent in {addition.after.parent for addition in additions}
        for sibling in dropwhile(_has_named_step, reversed(list(parent or ())))
    }
    for after, content, origin in additions:
        wrapper = Element(ADDED_BLOCKS, {ORIGIN: origin, "style": "display:block"}, content)
        if not (wrapper.text.strip() or wrapper.select_one("img, frame, iframe, template")):
            continue
        renumbers = after in crowded
        splits = _is_inside_block(outline, after)
        if splits and not renumbers and not wrapper.select_one(_BLOCKS):
            wrapper = Element(ADDED_WORDS, {ORIGIN: origin}, list(wrapper))
            splits = False
        if splits or renumbers:
            (after.closest(_BLOCKS) or root).append(wrapper)
        else:
            after.insert_after(wrapper)
        if origin == "frame":
            _mark_replaced(after)
        yield wrapper


def _is_inside_block(outline: Outline, element: Element) -> bool:
    """Whether one block has text both before and after an element."""
    run = outline.run_starts[outline.nodes.get(element, 0)]
    return any(
        outline.starts[block] < run and any(map(str.strip, outline.runs[run : outline.stops[block]]))
        for block in outline.blocks_between(run, run + 1)
    )


def _has_named_step(node: Node) -> bool:
    """Return False for an element whose XPath step is `*[n]`, which counts siblings of every tag."""
    return not isinstance(node, Element) or (
        node.namespace is Namespace.HTML and is_plain_tag(node.tag) is not None
    )
