"""Rules that keep what belongs to the kept text and looks unlike it, such as notes, lists and signatures."""

import re
from collections.abc import Iterator
from itertools import chain
from urllib.parse import unquote

from pagepith.core.locators.labels import COLONS
from pagepith.core.methods.auto.choice_so_far import HEADINGS, ChoiceSoFar
from pagepith.core.methods.auto.unrelated import LONGEST_LABEL, RELATED
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import ADDED_BLOCKS
from pagepith.core.page.revealing import ORIGIN
from pagepith.core.styles import panels
from pagepith.core.styles.selectors import nodes_matching, nodes_of

LONGEST_LINE = 12
"""Words beyond which a block is no label, time or name. A Chinese character counts as half a word."""

LONGEST_NOTE = 12
"""Blocks beyond which the target of a link is a section, and no note."""

LEAST_ENTRIES = 3

LONGEST_ROW = 80
"""Words beyond which a row of a table lays the page out."""

_MARKER = re.compile(r"\W?(?:\w{0,4} ?[0-9]{1,3}|[a-z]|[ivx]{1,4}|[*†‡]{1,3})\W?")
_CLOCK = re.compile(r"(?<![0-9])[0-2]?[0-9][:.h][0-5][0-9](?![0-9.])")
_DATE_LINE = re.compile(
    r"[0-9〇○零一二三四五六七八九]{2,4} ?年.{1,4}月.{1,5}日"
    r"|(?:\w+, )?(?:[0-9]{1,2}\w{0,2}\.? \w+|\w+ [0-9]{1,2}\w{0,2},) [0-9]{4}"
)
_FILE = re.compile(
    r"\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|ofd|wps|rtf|csv|zip|rar|7z)(?:$|[?#&\s])", re.IGNORECASE
)
_ATTACHMENTS = re.compile(
    r"\W*(?:相关)?(?:附件|附錄|添付|첨부|attach|annex|enclos|appendi|anlage"
    r"|anh[aä]ng|pièces? jointe|anexo|adjunto|allegat|bijlage|приложени)",
    re.IGNORECASE,
)
_REFERENCES = re.compile(
    r"\W*(?:bibliogra\w+|references|works cited|literatur(?:verzeichnis)?|références|referencias|литература"
    r"|[参參]考(?:文献|文獻|资料|資料))\W*",
    re.IGNORECASE,
)
_SECTIONS = "section, div[class*=sect]"
_BESIDE_TEXT = "nav, aside, footer, form, button, [role=navigation], [class*=toc]"


def json_story(so_far: ChoiceSoFar) -> Iterator[int]:
    """It is added only to a page whose markup has no story."""
    for node in so_far.outline.tagged(ADDED_BLOCKS):
        if so_far.outline.elements[node].attr(ORIGIN) == "json":
            yield from so_far.outline.blocks_in(node)


def closed_panels(so_far: ChoiceSoFar) -> Iterator[int]:
    """Tabs, accordions and `details` within the story, with the label that stands before each."""
    outline = so_far.outline
    found = panels(so_far.page) | dict.fromkeys(so_far.outline.tagged("details")) if so_far.is_text else {}
    for node, control in found.items():
        blocks = outline.blocks_in(node)
        if so_far.belongs(node) and so_far.linked(blocks) < 0.5 and not outline.elements[node].closest("td"):
            yield from (block for block in blocks if so_far.tag(block) != "button")
            label = outline.blocks_in(outline.nodes.get(control, 0)) if control else range(0)
            if label.stop == blocks.start:
                yield from label


def section_headings(so_far: ChoiceSoFar) -> Iterator[int]:
    """A heading of any rank that has kept text straight after it, and before it in the same container."""
    outline = so_far.outline
    for block in so_far.last_of_gaps() if so_far.is_text else ():
        if so_far.tag(block) in HEADINGS and so_far.features.linked[block] < 0.5:
            around = outline.blocks_in(outline.parents[outline.boxes[block]])
            if so_far.tag(block) == "h1" or (so_far.kept[block - 1] and block - 1 in around):
                yield block


def last_subsection(so_far: ChoiceSoFar) -> Iterator[int]:
    """A section at the story's end that has the same markup as the kept section that it is in."""
    outline = so_far.outline
    for block in range(so_far.last + 1, min(so_far.last + 3, len(outline.texts))) if so_far.is_text else ():
        section = outline.parents[outline.boxes[block]]
        if so_far.tag(block) in HEADINGS and section > 0:
            inner, outer = outline.elements[section], outline.elements[outline.parents[section]]
            blocks, around = outline.blocks_in(section), outline.blocks_in(outline.parents[section])
            is_alike = (inner.tag, inner.attr("class")) == (outer.tag, outer.attr("class"))
            is_nested = (
                so_far.last in around and so_far.kept[around.start] and so_far.tag(around.start) in HEADINGS
            )
            if is_alike and is_nested and blocks.start == block and so_far.linked(blocks) < 0.3:
                yield from blocks


def whole_sections(so_far: ChoiceSoFar) -> Iterator[int]:
    """The rest of a manual's section that is mostly kept, and of one that follows it with the same markup."""
    if so_far.kind != "documentation":
        return
    outline, words = so_far.outline, so_far.features.words
    kept_words, stops, sections = words * so_far.kept, dict[object, int](), []
    for node in nodes_matching(outline, _SECTIONS):
        blocks, markup = outline.blocks_in(node), (outline.tags[node], outline.elements[node].attr("class"))
        if len(blocks) > 1 and so_far.tag(blocks.start) in HEADINGS:
            is_kept = 2 * kept_words[blocks.start : blocks.stop].sum() > so_far.words(blocks)
            if is_kept or (markup[1] and stops.get(markup) == blocks.start):
                sections.append(node)
                stops[markup] = blocks.stop
    for node in outline.outermost(sections):
        boxes = nodes_of(outline, outline.elements[node].select(_BESIDE_TEXT))
        yield from set(outline.blocks_in(node)).difference(*map(outline.blocks_in, boxes))


def loose_text(so_far: ChoiceSoFar) -> Iterator[int]:
    """Words that stand between two kept blocks, in no element but the one that holds both."""
    outline = so_far.outline
    for block in so_far.last_of_gaps() if so_far.is_text else ():
        around = outline.blocks_in(outline.run_nodes[outline.starts[block]])
        if (
            so_far.kept[block - 1]
            and block - 1 in around
            and block + 1 in around
            and not so_far.features.linked[block]
        ):
            yield block


def quotations(so_far: ChoiceSoFar) -> Iterator[int]:
    """A quotation or embedded post within the story is kept whole, with the line that says whose it is."""
    for node in so_far.outline.tagged("blockquote") if so_far.is_text else ():
        blocks = so_far.outline.blocks_in(node)
        if so_far.belongs(node) and so_far.linked(blocks) < 0.9:
            yield from blocks


def introduced_lists(so_far: ChoiceSoFar) -> Iterator[int]:
    """A list straight after a sentence of the story that ends in a colon."""
    for node in so_far.outline.tagged("ul", "ol") if so_far.is_text else ():
        blocks = so_far.outline.blocks_in(node)
        lead = blocks.start - 1
        if blocks and so_far.first <= lead and (text := so_far.outline.texts[lead]).endswith(COLONS):
            is_story = so_far.kept[lead] or (so_far.tag(lead) == "p" and so_far.kept[lead - 1])
            if is_story and so_far.length(lead) >= 4 and not RELATED.match(text) and so_far.belongs(node):
                yield from range(lead, blocks.stop)


def footnotes(so_far: ChoiceSoFar) -> Iterator[int]:
    """The notes to which markers in the kept text lead."""
    outline, root = so_far.outline, so_far.page.root
    marked: dict[str | None, int] = {}
    for link in root.select("a[href*='#']:not([href$='#'])") if so_far.is_text else ():
        if _MARKER.fullmatch(marker := link.text.strip()) and link in outline.nodes:
            blocks = outline.blocks_in(outline.nodes[link])
            if so_far.any_kept(blocks) and outline.texts[blocks[0]] != marker:
                marked.setdefault(unquote((link.attr("href") or "").partition("#")[2]), blocks.stop)
    for target in root.select("[id], a[name]") if marked else ():
        after = marked.get(target.attr("id")) or marked.get(target.attr("name"))
        if after and (node := outline.nodes.get(target)):
            start = outline.run_starts[node]
            blocks = outline.blocks_in(node) or outline.blocks_between(start, start + 1)
            if after <= blocks.start and len(blocks) <= LONGEST_NOTE:
                yield from blocks


def references(so_far: ChoiceSoFar) -> Iterator[int]:
    """A heading such as "References" straight after the text, with the list under it."""
    outline, heading = so_far.outline, so_far.last + 1
    if so_far.is_text and heading + 1 < len(outline.texts) and _REFERENCES.fullmatch(outline.texts[heading]):
        entries = outline.elements[outline.boxes[heading + 1]].closest("ul, ol, dl")
        if entries and (blocks := outline.blocks_in(outline.nodes[entries])).start == heading + 1:
            yield from range(heading, blocks.stop)


def entry_times(so_far: ChoiceSoFar) -> Iterator[int]:
    """The times and headings that open the entries of a live blog, where those are most of the text."""
    outline, texts = so_far.outline, so_far.outline.texts
    feeds: dict[int, dict[int, list[int]]] = {}
    for block in range(max(so_far.first - 3, 0), so_far.last) if so_far.kind != "forum" else ():
        if len(texts[block]) < 40 and (_CLOCK.search(texts[block]) or _is_time(so_far, block)):
            following = range(block + 1, min(block + 5, so_far.last + 1))
            body = [each for each in following if so_far.kept[each] and so_far.tag(each) not in HEADINGS]
            if body:
                entry = outline.node_around(outline.starts[block], outline.stops[body[0]])
                opening = range(max(outline.blocks_in(entry).start, block - 1), body[0])
                headings = [each for each in opening if so_far.tag(each) in HEADINGS]
                if not any(so_far.features.linked[headings] > 0.5):
                    feeds.setdefault(outline.parents[entry], {})[body[0]] = [block, *headings]
    words = so_far.features.words * so_far.kept
    for entries in feeds.values():
        if len(entries) >= LEAST_ENTRIES and 4 * words[: min(entries)].sum() < words.sum():
            yield from chain.from_iterable(entries.values())


def _is_time(so_far: ChoiceSoFar, block: int) -> bool:
    outline = so_far.outline
    element = outline.elements[outline.run_nodes[outline.starts[block]]]
    return element.tag == "time" and ":" in (element.attr("datetime") or "")


def notice_parts(so_far: ChoiceSoFar) -> Iterator[int]:
    """The addressee before a notice, and the signature that ends with a date after it."""
    if not so_far.is_text:
        return
    texts, before = so_far.outline.texts, so_far.first - 1
    is_addressee = texts[before].endswith((*COLONS, ",")) and so_far.tag(before) == so_far.tag(so_far.first)
    if is_addressee and before in so_far.outline.blocks_in(so_far.home):
        yield before
    for block in range(so_far.last + 1, min(so_far.last + 5, len(texts))):
        if so_far.length(block) > LONGEST_LINE or so_far.features.linked[block]:
            return
        if _DATE_LINE.fullmatch(texts[block]) and block in so_far.outline.blocks_in(so_far.home):
            yield from range(so_far.last + 1, block + 1)


def attachments(so_far: ChoiceSoFar) -> Iterator[int]:
    """Links in or just after the story that name a file, or that lead to one.

    Those need a label such as "Annex", unless they stand among the story's own paragraphs.
    """
    outline, texts = so_far.outline, so_far.outline.texts
    previous, reach = -1, so_far.last + 4
    for block in so_far.features.linked.nonzero()[0].tolist() if so_far.is_text else ():
        if block > reach:
            return
        if block <= so_far.first:
            continue
        holder = outline.elements[outline.boxes[block]]
        has_label = (
            len(texts[block - 1]) <= LONGEST_LABEL and _ATTACHMENTS.match(texts[block - 1]) is not None
        )
        is_in_story = (
            so_far.kept[block - 1] and holder.parent == outline.elements[outline.boxes[block - 1]].parent
        )
        is_listed = has_label or is_in_story or previous == block - 1 or _ATTACHMENTS.match(texts[block])
        if _FILE.search(texts[block][-20:]) or (is_listed and _FILE.search(" ".join(_addresses(holder)))):
            yield from range(block - has_label, block + 1)
            previous, reach = block, max(reach, block + 2)


def _addresses(element: Element) -> list[str]:
    return [link.attr("href") or "" for link in element.select("a[href]")]


def table_rows(so_far: ChoiceSoFar) -> Iterator[int]:
    """The rest of a row of data of which some cells are kept."""
    outline = so_far.outline
    for node in so_far.outline.tagged("tr"):
        blocks = outline.blocks_in(node)
        if so_far.any_kept(blocks) and not so_far.kept[blocks.start : blocks.stop].all():
            cells = [outline.tags[cell] for cell in outline.children(node) if outline.blocks_in(cell)]
            is_plain = len(cells) == len(blocks) < len(outline.blocks_in(outline.parents[node]))
            is_short = so_far.kind != "forum" and so_far.words(blocks) <= LONGEST_ROW
            is_data = "th" in cells or (is_plain and is_short)
            if is_data and len(cells) > 1 and "table" not in outline.tags[node : outline.ends[node]]:
                yield from blocks
