"""Copies of articles with parts put into their story, and with the story's own paragraphs laid out anew."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from pagepith.core.page.dom import Element, parse_fragment
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.training.corpus import SITE_BUCKETS, LabelledText
from pagepith.core.training.examples import TrainingExample
from pagepith.core.training.story_parts import PARTS, Writer, sentences_of

COLLECTION = "insertions"

LARGEST_PAGE = 200
"""Pages with more blocks are skipped: one inserted part would be too little of the loss to teach anything."""

_LAID_OUT = 0.2
"""The share of copies whose paragraphs are laid out anew."""


def pages_with_insertions(examples: Iterable[TrainingExample]) -> Iterator[LabelledText]:
    """Yield the copies. Each keeps its page's site, and takes sentences only from sites held out with it."""
    random, borrowed = Random(0), dict[int, list[str]]()
    for example in examples:
        labelled = example.labelled
        if labelled.kind not in ("article", "documentation") or labelled.passages:
            continue
        if len(example.wanted) > LARGEST_PAGE:
            continue
        # The page is parsed for this alone, so its tree may change.
        page = Page(Source.of(labelled.html))
        outline, wanted = page.outline, (example.wanted > 0.5).nonzero()[0].tolist()
        texts = [outline.texts[block] for block in wanted]
        sentences = sentences_of(texts)
        others = [text for text in borrowed.get(labelled.fold(SITE_BUCKETS), ()) if text not in texts]
        borrowed[labelled.fold(SITE_BUCKETS)] = [*others[-20:], *sentences[:4]]
        others = [text for text in others if text.isascii() == texts[0].isascii()] if texts else []
        paragraphs = [outline.elements[outline.boxes[block]] for block in wanted]
        paragraphs = [element for element in dict.fromkeys(paragraphs) if element.tag == "p"]
        if paragraphs and len(others) > 2:
            texts += _changed(paragraphs, Writer(others, random))
            html = page.root.html.encode("utf-8-sig", "replace")
            yield replace(
                labelled, collection=COLLECTION, html=html, text="\n".join(texts), headline_first=False
            )


def _changed(paragraphs: list[Element], writer: Writer) -> list[str]:
    """Change the story. Returns the lines that it gains."""
    random = writer.random
    if len(paragraphs) > 1 and random.random() < _LAID_OUT:
        return random.choice([_as_timed_entries, _as_halves, _as_two_layouts])(paragraphs, writer)
    gained: list[str] = []
    parts = [part for part in PARTS if part.place != "amid" or len(paragraphs) > 1]
    for part in random.sample(parts, random.randint(1, 2)):
        markup, last = part.markup(writer), paragraphs[-1]
        if part.place == "before":
            paragraphs[0].insert_adjacent_html("beforebegin", markup)
        elif part.place == "amid":
            random.choice(paragraphs[:-1]).insert_adjacent_html("afterend", markup)
        else:
            anchor = last
            container = last.parent if part.place == "beside" else None
            if isinstance(container, Element) and container.tag not in ("body", "td", "li"):
                anchor = container
            anchor.insert_adjacent_html("afterend", markup)
        if part.is_wanted:
            gained += Outline(parse_fragment(markup)).texts
    return gained


def _as_timed_entries(paragraphs: list[Element], writer: Writer) -> list[str]:
    """Give each paragraph a time, as in a live blog. Return the times."""
    if len(paragraphs) < 3:
        return []
    zone = writer.label(" GMT| BST| am| Uhr||", "|")
    sign = writer.random.choice(":.")
    entry = writer.element("div article li", "entry|post|update", "{}")
    time_element = writer.element("div time span", "time|meta|stamp", "{}")
    times = [f"{at % 24}{sign}{writer.random.randrange(60):02}{zone}" for at in range(9, 9 + len(paragraphs))]
    for paragraph, time in zip(paragraphs, times, strict=True):
        _replace(paragraph, entry.format(time_element.format(time) + paragraph.html))
    return times


def _as_halves(paragraphs: list[Element], writer: Writer) -> list[str]:
    """Split the story into two containers with the same markup, and put an advertisement between them."""
    container = writer.element("div section", "text|body|story|a", "{}")
    cut = writer.random.randrange(1, len(paragraphs))
    halves = ("".join(paragraph.html for paragraph in half) for half in (paragraphs[:cut], paragraphs[cut:]))
    between = writer.element("div", "ad|advert|slot", writer.label("Advertisement|Anzeige", "广告"))
    _replace_all(paragraphs, between.join(map(container.format, halves)))
    return []


def _as_two_layouts(paragraphs: list[Element], writer: Writer) -> list[str]:
    """Write the story once for wide screens and once for phones. Only the first copy is wanted."""
    story = "".join(paragraph.html for paragraph in paragraphs)
    desktop = writer.element("div", "desktop|wide|lg", story)
    mobile = writer.element("div", "mobile|narrow|sm", story)
    _replace_all(paragraphs, desktop + mobile)
    return []


def _replace(element: Element, markup: str) -> None:
    element.insert_adjacent_html("afterend", markup)
    element.extract()


def _replace_all(elements: list[Element], markup: str) -> None:
    _replace(elements[0], markup)
    for element in elements[1:]:
        element.extract()
