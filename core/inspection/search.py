"""Finding nodes by XPath, CSS selector or text."""

from pagepith.core.errors import RuleError
from pagepith.core.inspection.pick import Pick
from pagepith.core.locators import evaluation
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.text import one_line


def find_in_page(page: Page, wanted: str) -> list[Pick] | RuleError:
    """What an XPath or selector finds; failing that, the blocks that have these words.

    Returns the error of an XPath that is not valid, unless it is also text of the page.
    """
    outline = page.outline
    by_text = blocks_with(outline, wanted)
    try:
        found = evaluation.find(page, wanted)
    except RuleError as error:
        return error if evaluation.is_xpath(wanted) and not by_text else by_text
    return [Pick(outline.nodes[element]) for element in found if element in outline.nodes] or by_text


def blocks_with(outline: Outline, words: str) -> list[Pick]:
    wanted = one_line(words).casefold()
    return [
        Pick.of_block(outline, block) for block, text in enumerate(outline.texts) if wanted in text.casefold()
    ]
