"""The values that describe a product or another single thing, found with no marks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from price_parser import Price

from pagepith.core.fields.prices import is_paid, plainness, price_in, prices_under
from pagepith.core.fields.proposals.labelled import Pair, labelled_values
from pagepith.core.fields.proposals.worth import about_others
from pagepith.core.fields.rules import Cut, FieldRule, Mark
from pagepith.core.fields.texts import text_in
from pagepith.core.locators.declared import PREFIX, declared_texts, own_items
from pagepith.core.locators.labels import LONGEST_LABEL
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex

_OF_SITE = regex(r"Web(?:Site|Page)|WP.*|.*(?:Organization|List|ListItem|Object|Element|Action|Page)|Person|")
"""The types of item that describe the site or the page's frame."""
_PRODUCT_PATHS = {
    "name": "name meta.og:title",
    "price": "offers.price offers.lowPrice offers.priceSpecification.price offers.offers.price price "
    "hasVariant.offers.price meta.product:sale_price:amount meta.product:price:amount meta.og:price:amount",
    "currency": "offers.priceCurrency offers.priceSpecification.priceCurrency "
    "hasVariant.offers.priceCurrency meta.product:price:currency meta.og:price:currency",
    "sku": "sku offers.sku meta.product:retailer_item_id",
    "brand": "brand manufacturer meta.product:brand meta.og:brand",
    "availability": "offers.availability meta.product:availability",
}
_OTHER_CODES = "productID mpn"
_META_PATHS = {
    "title": "meta.og:title",
    "description": "meta.og:description meta.description",
    "image": "meta.og:image",
}

_CODE = r"(?P<code>(?=[a-z./_-]{0,20}\d)[a-z\d][a-z\d./_-]{1,40}[a-z\d])"
_LABELLED_CODE = regex(
    r"(?<!\w)(?:sku|asin|(?:item|product|article|part|stock|catalog(?:ue)?)\.? ?(?:code|number|no|nr|id|#)"
    r"|art(?:ikel)?[-. ]*(?:nummer|nr)|r[eé]f(?:érence|erencia|erência)?|c[oó]d(?:igo|ice)?"
    r"|(?:c[oó]d(?:igo|ice|e)?|kod)\.? (?:d[eo]l? )?(?:prod|art)[a-zí]*|артикул|код товара"
    rf"|商品编[号码]|货号|品番|商品コード)(?![a-z])[\s.:：#-]*{_CODE}",
    re.IGNORECASE,
)
_LAST_CODE = regex(rf"\D*?(?<!\w){_CODE}", re.IGNORECASE)
_NAMED_CODE = regex(r"sku\b|(?:product|item|article)[-_]?(?:code|id|num(?:ber)?|ref(?:erence)?)\b", re.I)
_BRAND = regex(r"brand(?: name)?|manufacturer|mar(?:ke|que|ca|ka)|merk|hersteller|бренд|品牌|ブランド")
_NAMED_PRICE = "[class*=price i], [id*=price i], [itemprop=price]"
_FARTHEST_PRICE = 60
"""The most blocks between a product's heading and its price."""


@dataclass(frozen=True)
class ProposedField:
    values: list[str]
    rules: tuple[FieldRule, ...] = ()
    """The rules that read the value, if it is declared."""
    mark: Mark | None = None
    """For a value that is only shown: the example that its rules are learned from."""


@per_page
def proposed_fields(page: Page) -> dict[str, ProposedField]:
    """Return the fields to propose: first a product's, then other declared values, then labelled ones."""
    items = {
        name: of_type[0]
        for name, of_type in own_items(page).items()
        if of_type and not _OF_SITE.fullmatch(name)
    }
    kind = max(
        items, key=lambda name: ("Product" in name, "offers" in items[name], len(items[name])), default=""
    )
    labelled = labelled_values(page)
    fields = _product(page, kind or "Product", labelled)
    properties = {name: name for name in items.get(kind, ()) if name.isidentifier() and name != "offers"}
    for name, paths in (*properties.items(), *_META_PATHS.items()):
        if len(name) <= LONGEST_LABEL and (name != "title" or not fields.keys() & {"name", "headline"}):
            fields[name] = fields.get(name) or _declared(page, kind, name, paths, many=True)
    for name, pair in labelled.items():
        fields[name] = fields.get(name) or _shown(page, name, pair.node, pair.value)
    return {name: field for name, field in fields.items() if field}


def _product(page: Page, kind: str, labelled: dict[str, Pair]) -> dict[str, ProposedField | None]:
    """Return the fields of a product.

    There are none unless the page declares a product, or shows its number or a price beside its heading.
    """
    fields = {name: _declared(page, kind, name, paths) for name, paths in _PRODUCT_PATHS.items()}
    outline = page.outline
    declared = fields["price"]
    heading = _heading(page)
    code = next(_labelled_codes(page), None)
    is_product = bool(declared or fields["sku"] or (code and heading) or own_items(page).get("Product"))
    prices = _prices_near(page, heading, named_only=not is_product)
    if paid := next((node for node in prices if is_paid(page, node)), None):
        text = prices[paid]
        if not declared or _overrules(page, text, declared, prices):
            fields["price"] = _shown(page, "price", paid, text)
    if heading and not declared_texts(page, f"{PREFIX}{kind}.name"):
        fields["name"] = _shown(page, "name", heading, tidy(outline.text_in(heading)))
    # The number that the shop shows is preferred, since the declared one is often only a database key.
    fields["sku"] = code or fields["sku"] or next(_named_codes(page), None)
    fields["sku"] = fields["sku"] or _declared(page, kind, "sku", _OTHER_CODES)
    for name in filter(_BRAND.fullmatch, labelled):
        fields["brand"] = fields["brand"] or _shown(page, "brand", labelled[name].node, labelled[name].value)
    return fields if is_product or fields["price"] else {}


def _heading(page: Page) -> int:
    """The `h1` with the most words of the page's title, or else the root."""
    outline = page.outline
    title = page.tree.select_one("title")
    words = set(title.text.split() if title else ())
    headings = (n for n in outline.tagged("h1") if not about_others(page)[n])
    texts = {node: text for node in headings if (text := outline.text_in(node))}
    return max(texts, key=lambda node: len(words.intersection(texts[node].split())), default=0)


def _overrules(page: Page, shown: str, declared: ProposedField, prices: dict[int, str]) -> bool:
    """Whether the page shows the declared price as a former one, or shows another of its offers instead."""
    paid, first = _amounts([shown]), _amounts(declared.values)
    former = _amounts(text for node, text in prices.items() if not is_paid(page, node))
    offered = _amounts(text for rule in declared.rules for text in declared_texts(page, rule.expression))
    return paid != first and (first <= former or paid <= offered)


def _declared(page: Page, kind: str, name: str, paths: str, many: bool = False) -> ProposedField | None:
    """Return the declared field, with a rule for each path, since other pages may use other paths.

    A price of zero is ignored.
    """
    values: list[str] = []
    rules: list[FieldRule] = []
    cut = Cut(shape="price" if name == "price" else "any")
    for path in paths.split():
        expression = PREFIX + (path if path.startswith("meta.") else f"{kind}.{path}")
        texts = declared_texts(page, expression)[: None if many else 1]
        if name != "price" or not texts or _amounts(texts):
            values = values or texts
            rules.append(FieldRule(name, expression, many=many, cut=cut, choice=len(rules) + 1))
    return ProposedField(values, tuple(rules)) if values else None


def _shown(page: Page, name: str, node: int, text: str) -> ProposedField:
    return ProposedField([text], mark=Mark(name, page.paths.of(page.outline.elements[node]), text))


def _amounts(texts: Iterable[str]) -> set[Decimal]:
    return {amount for text in texts if (amount := Price.fromstring(text).amount)}


def _prices_near(page: Page, heading: int, named_only: bool) -> dict[int, str]:
    """The page's own prices by their node: first those that the markup calls a price, then the nearest."""
    outline, others = page.outline, about_others(page)
    ranks = {}
    for node in prices_under(page, 0):
        named = outline.elements[node].closest(_NAMED_PRICE) is not None
        distance = outline.blocks_in(node).start - outline.blocks_in(heading).start
        if not others[node] and abs(distance) <= _FARTHEST_PRICE and (named or not named_only):
            # A price follows its heading more often than not.
            ranks[node] = not named, -plainness(outline, node), max(distance, -2 * distance)
    texts = {node: text_in(page, outline.elements[node]) for node in sorted(ranks, key=ranks.__getitem__)}
    return {node: price for node, text in texts.items() if (price := price_in(tidy(text)))}


def _labelled_codes(page: Page) -> Iterator[ProposedField]:
    """The codes that follow a word for a product's number, in its block or the next."""
    outline, others = page.outline, about_others(page)
    for block, text in enumerate(outline.texts):
        pair = " ".join(outline.texts[block : block + 2] if len(text) <= LONGEST_LABEL else [text])
        match = _LABELLED_CODE.search(pair)
        if match and match.start() < len(text) and not pair[: match.start()].rstrip()[-1:].isalpha():
            is_in_next_block = match.start("code") >= len(text)
            node = outline.holders[block + 1 if is_in_next_block else block]
            if not others[node]:
                yield _shown(page, "sku", node, match["code"])


def _named_codes(page: Page) -> Iterator[ProposedField]:
    """The codes in elements whose class says that they are a product's number."""
    outline, others = page.outline, about_others(page)
    for node, element in enumerate(outline.elements):
        if (
            not others[node]
            and len(outline.blocks_in(node)) == 1
            and _NAMED_CODE.search(element.attr("class") or "")
        ):
            text = outline.text_in(node)
            if len(text) <= LONGEST_LABEL and not price_in(text) and (match := _LAST_CODE.fullmatch(text)):
                yield _shown(page, "sku", node, match["code"])
