"""Rules that drop what stands in the story and is no part of it: navigation, offers and related links."""

import re
from collections import Counter
from collections.abc import Iterator

from pagepith.core.methods.auto.choice_so_far import ChoiceSoFar
from pagepith.core.styles.selectors import nodes_matching

LONGEST_LABEL = 40
"""Characters beyond which a line is a sentence, and no label of a box."""

LONGEST_OFFER = 150
"""Words beyond which a box is more than an offer."""

LONGEST_TITLE = 16
"""Words beyond which a block is more than the title of another page."""

LAST_BLOCKS = 6
"""The kept blocks among which an offer is looked for: a paywall ends the text."""

RELATED = re.compile(
    r"\W*(?:related|read (?:more|next|also)|see (?:more|also:)|also (?:read|see)|recommended|don.t miss"
    r"|more (?:on|from|stories|news|like|coverage)|you (?:may|might) (?:also )?(?:like|be interested)"
    r"|most (?:read|popular)|trending|lesen sie (?:auch|mehr)|mehr zum thema|auch interessant"
    r"|(?:[aà] )?lire aussi|sur le même sujet|le[ea] también|te puede interesar|leia (?:também|mais)"
    r"|leggi anche|lees ook|читайте также|関連記事|관련 ?기사|(?:相[关關]|更多|延伸|推[荐薦]|往期|热门)"
    r"(?:报道|報導|新[闻聞]|[阅閱][读讀]|文章|链接|推荐|内容|回顾|资讯))",
    re.IGNORECASE,
)
_TURNS_PAGE = "a:is([rel~=prev], [rel~=next], [accesskey])"
_OFFER = re.compile(
    r"subscri|(?:sign|log) ?(?:in|up)\b|unlimited|free trial|cancel (?:at )?any ?time|members?\b|premium"
    r"|(?:keep|continue) reading|(?:per|a|/) ?month|abonn|\babo\b|anmelden|weiterlesen|kündbar|suscr[ií]"
    r"|assinante|abbona|подписк|订阅|訂閱|会员|會員|付费|登录|会員|購読",
    re.IGNORECASE,
)


def navigation(so_far: ChoiceSoFar) -> Iterator[int]:
    """Navigation boxes that are mostly links, in a text that is mostly outside them."""
    outline = so_far.outline
    for node in nodes_matching(outline, "nav, [role=navigation]") if so_far.is_text else ():
        blocks = outline.blocks_in(node)
        if so_far.first < blocks.start and so_far.any_kept(blocks) and so_far.linked(blocks) >= 0.3:
            yield from blocks


def pagers(so_far: ChoiceSoFar) -> Iterator[int]:
    """A small table or list with several links that turn the page, and the titles that it gives for them."""
    outline = so_far.outline
    boxes = Counter(link.closest("table, ul, div") for link in so_far.page.root.select(_TURNS_PAGE))
    for box, links in boxes.items():
        if box is not None and links > 1 and box in outline.nodes:
            blocks = outline.blocks_in(outline.nodes[box])
            if len(blocks) <= 2 * links and all(so_far.length(block) <= LONGEST_TITLE for block in blocks):
                yield from blocks


def offers(so_far: ChoiceSoFar) -> Iterator[int]:
    """A box at the story's end that has a link or button, and speaks of subscribing throughout."""
    outline, boxes = so_far.outline, set()
    for block in so_far.blocks[-LAST_BLOCKS:] if so_far.kind not in ("forum", "product", "service") else ():
        node = outline.boxes[block]
        while outline.run_starts[node] >= outline.stops[so_far.first]:
            boxes.add(node)
            node = outline.parents[node]
    for node in boxes:
        blocks = outline.blocks_in(node)
        if len(blocks) > 1 and so_far.words(blocks) <= LONGEST_OFFER:
            signs = [set(_OFFER.findall(outline.texts[block].lower())) for block in blocks]
            actions = (
                f"{each.text} {each.attr('href')}" for each in outline.elements[node].select("a, button")
            )
            is_offer = len(set().union(*signs)) > 1 and 2 * sum(map(bool, signs)) >= len(blocks)
            if is_offer and any(map(_OFFER.search, actions)):
                yield from blocks


def related_links(so_far: ChoiceSoFar) -> Iterator[int]:
    """A label such as "Read more" with the links after it, in its own block or in the next ones."""
    texts, linked = so_far.outline.texts, so_far.features.linked
    for block in range(so_far.first + 1, so_far.last + 1) if so_far.kind == "article" else ():
        if (linked[block] >= 0.6 or len(texts[block]) <= LONGEST_LABEL) and RELATED.match(texts[block]):
            stop = block + 1
            while linked[block] < 0.6 and stop < len(texts) and linked[stop] >= 0.8:
                stop += 1
            if linked[block] >= 0.6 or stop > block + 1:
                yield from range(block, stop)
