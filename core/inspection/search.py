"""Finding nodes by XPath, CSS selector or text, and the words that a search of all pages found."""

from pagepith.core.document import Document
from pagepith.core.errors import RuleError
from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.locators import evaluation
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.page.words import NodeText
from pagepith.core.search import Search
from pagepith.core.text import one_line

_MOST_RANGES = 1000


def find_in_page(page: Page, wanted: str) -> list[Pick] | RuleError:
    """Return what an XPath or selector finds. If it finds nothing, return the blocks that have these words.

    Return the error of an invalid XPath, unless the page has it as text.
    """
    outline = page.outline
    by_text = blocks_with(outline, wanted)
    try:
        elements = evaluation.find(page, wanted)
    except RuleError as error:
        return error if evaluation.is_xpath(wanted) and not by_text else by_text
    return [Pick(outline.nodes[element]) for element in elements if element in outline.nodes] or by_text


def blocks_with(outline: Outline, words: str) -> list[Pick]:
    wanted = one_line(words).casefold()
    return [
        Pick.of_block(outline, block) for block, text in enumerate(outline.texts) if wanted in text.casefold()
    ]


def search_area(document: Document, query: str) -> PageArea:
    """The words of a page that a search finds. Those that are kept come first."""
    outline, kept = document.page.outline, document.selection.texts
    search = Search(query)
    text = NodeText(outline, 0)
    ranges: list[tuple[int, int, int]] = []
    for block in sorted(range(len(outline.texts)), key=lambda block: block not in kept):
        start, stop = text.offset(outline.starts[block], 0), text.offset(outline.stops[block], 0)
        # A line break in the markup is a space to the reader.
        for first, last in search.spans(text.text[start:stop].replace("\n", " ")):
            ranges += text.ranges(start + first, start + last)
        if len(ranges) >= _MOST_RANGES:
            break
    return PageArea(ranges=ranges[:_MOST_RANGES])
