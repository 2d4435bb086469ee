"""Finding the prices that a page shows, and telling what the buyer pays from the others."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import islice, pairwise

from price_parser import Price

from pagepith.core.fields.texts import text_in
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import Outline, tidy
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.tables.cents import joined_price
from pagepith.core.tables.hiding import hidden_elements
from pagepith.core.tables.struck import is_struck

_LONGEST = 60
"""In characters. A longer text is a sentence that mentions a price, and not a price."""
_WORDS_OF_A_PRICE = 4
_WRAPPERS = 3
"""How many elements around a price may say what kind it is."""
_LATIN = regex("[A-Za-z]")
_FOR_SEVERAL = regex(r"\d+/")
"""What stands before the amount in "3/$7", which is not the price of one."""
_NOT_PAID = regex(
    r"(?<![a-z])(?:old|was|regular|compare|list[-_]?price|strike|line-through|origin|rrp|msrp|previous|before"
    r"|sav(?:e|ing)|shipping|delivery|unit[-_]|instal|excl\b|ex\W*(?:vat|tax)|price-tax(?!-inc)"
    r"|market)|原价|市场价"
)


def price_in(text: str) -> str | None:
    """The first amount of a short text with the currency beside it, as the text writes them."""
    if len(text) > _LONGEST or not any(map(str.isdigit, text)):
        return None
    price = Price.fromstring(text)
    if not price.amount or not price.amount_text:
        return None
    # The library finds a currency anywhere in the text, and knows 元 only as a hint.
    amount = price.amount_text
    currency = price.currency or "元"
    if currency.islower() and len(text.split()) > _WORDS_OF_A_PRICE:
        # Among other words, a short one such as "fl" or "ft" is more likely a unit.
        return None
    forms = (f"{currency}{gap}{amount}" for gap in ("", " ", ".", ". "))
    for written in (*forms, amount + currency, f"{amount} {currency}"):
        before, found, after = text.partition(written)
        beside_currency = after[:1] if written.startswith(amount) else before[-1:]
        if found and not _LATIN.match(beside_currency):
            return written
    return None


def is_one_price(text: str) -> bool:
    """Whether a text is a price and nothing else. It may be the price of several items, as "3/$7" is."""
    amount = _FOR_SEVERAL.sub("", joined_price(text), count=1)
    return amount == price_in(amount)


def prices_under(page: Page, node: int) -> list[int]:
    """The innermost nodes that show a price, in reading order."""
    nodes = _price_nodes(page)
    return nodes[bisect_left(nodes, node) : bisect_left(nodes, page.outline.ends[node])]


def paid_price(page: Page, elements: Iterable[Element]) -> Element | None:
    """Return the element of the price that the buyer pays, among the prices in these elements."""
    outline = page.outline
    nodes = []
    for element in elements:
        if element in outline.nodes:
            nodes += prices_under(page, outline.nodes[element])
    paid = max(nodes, key=lambda node: (is_paid(page, node), plainness(outline, node)), default=None)
    return None if paid is None else outline.elements[paid]


def is_paid(page: Page, node: int) -> bool:
    """Whether nothing says that this is a former price, a saving or a charge."""
    outline, element = page.outline, page.outline.elements[node]
    classes = (outline.elements[each].attr("class") or "" for each in (node, outline.parents[node]))
    words = " ".join([text_in(page, element), *classes]).lower()
    is_unseen = element in hidden_elements(page)
    return not (is_unseen or is_struck(page, element) or _NOT_PAID.search(words))


def plainness(outline: Outline, node: int) -> int:
    """2 for a price alone, 1 for one among words, and 0 for one whose digits are in several elements."""
    runs = outline.runs[outline.run_starts[node] : outline.run_stops[node]]
    if any(a[-1:].isdigit() and b[:1].isdigit() for a, b in pairwise(runs)):
        return 0
    text = tidy("".join(runs))
    return 1 if any(map(str.isalnum, text.replace(price_in(text) or "", ""))) else 2


@per_page
def _price_nodes(page: Page) -> list[int]:
    outline = page.outline
    price_nodes = set()
    for run, text in enumerate(outline.runs):
        is_for_several = run > 0 and _FOR_SEVERAL.search(outline.runs[run - 1][-2:])
        if len(text.strip()) <= _LONGEST and any(map(str.isdigit, text)) and not is_for_several:
            # The currency and the cents often have elements of their own.
            holder = outline.run_nodes[run]
            for node in (holder, *islice(outline.ancestors(holder), _WRAPPERS - 1)):
                if outline.run_stops[node] - outline.run_starts[node] > _LONGEST:
                    break
                if price_in(tidy(outline.text_in(node))):
                    price_nodes.add(node)
                    break
    nodes = sorted(price_nodes)
    return [
        node
        for node, after in zip(nodes, [*nodes[1:], -1], strict=False)
        if not outline.contains(node, after)
    ]
