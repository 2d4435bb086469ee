"""Copies of articles with parts put into their story, and with the story's own paragraphs laid out anew."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from pagepith.core.page.dom import Element, parse_fragment
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.training.corpus import SITE_BUCKETS, Labelled
from pagepith.core.training.examples import TrainingExample
from pagepith.core.training.story_parts import PARTS, Writer, sentences_of

COLLECTION = "insertions"

LARGEST_PAGE = 200
"""Blocks. In a larger page, one part is too little of the loss to teach anything."""

_LAID_OUT = 0.2
"""The share of copies whose paragraphs are laid out anew."""


def pages_with_insertions(examples: Iterable[TrainingExample]) -> Iterator[Labelled]:
    """Each keeps its page's site, and borrows sentences only from a site that is held out with it."""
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
        own = sentences_of(texts)
        others = [text for text in borrowed.get(labelled.fold(SITE_BUCKETS), ()) if text not in texts]
        borrowed[labelled.fold(SITE_BUCKETS)] = [*others[-20:], *own[:4]]
        others = [text for text in others if text.isascii() == texts[0].isascii()] if texts else []
        paragraphs = [outline.elements[outline.boxes[block]] for block in wanted]
        paragraphs = [each for each in dict.fromkeys(paragraphs) if each.tag == "p"]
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
            container = last.parent if part.place == "beside" else None
            is_inner = isinstance(container, Element) and container.tag not in ("body", "td", "li")
            (container if isinstance(container, Element) and is_inner else last).insert_adjacent_html(
                "afterend", markup
            )
        if part.is_wanted:
            gained += Outline(parse_fragment(markup)).texts
    return gained


def _as_timed_entries(paragraphs: list[Element], writer: Writer) -> list[str]:
    """As in a live blog."""
    if len(paragraphs) < 3:
        return []
    zone, sign = writer.label(" GMT| BST| am| Uhr||", "|"), writer.random.choice(":.")
    entry, stamp = (
        writer.element(*each, "{}")
        for each in (("div article li", "entry|post|update"), ("div time span", "time|meta|stamp"))
    )
    times = [f"{at % 24}{sign}{writer.random.randrange(60):02}{zone}" for at in range(9, 9 + len(paragraphs))]
    for paragraph, time in zip(paragraphs, times, strict=True):
        _replace(paragraph, entry.format(stamp.format(time) + paragraph.html))
    return times


def _as_halves(paragraphs: list[Element], writer: Writer) -> list[str]:
    """In two like containers, with an advertisement between them."""
    container, cut = (
        writer.element("div section", "text|body|story|a", "{}"),
        writer.random.randrange(1, len(paragraphs)),
    )
    halves = ("".join(each.html for each in half) for half in (paragraphs[:cut], paragraphs[cut:]))
    between = writer.element("div", "ad|advert|slot", writer.label("Advertisement|Anzeige", "广告"))
    _replace_all(paragraphs, between.join(map(container.format, halves)))
    return []


def _as_two_layouts(paragraphs: list[Element], writer: Writer) -> list[str]:
    """Once for wide screens and once for phones. Only the first is wanted."""
    story = "".join(each.html for each in paragraphs)
    first, second = (
        writer.element("div", "desktop|wide|lg", story),
        writer.element("div", "mobile|narrow|sm", story),
    )
    _replace_all(paragraphs, first + second)
    return []


def _replace(element: Element, markup: str) -> None:
    element.insert_adjacent_html("afterend", markup)
    element.extract()


def _replace_all(elements: list[Element], markup: str) -> None:
    _replace(elements[0], markup)
    for element in elements[1:]:
        element.extract()
