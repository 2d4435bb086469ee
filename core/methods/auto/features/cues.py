"""Short lines and links that tell what a part of a page is, such as "Read more" or a dated signature."""

from enum import IntEnum
from functools import lru_cache

import numpy as np

from pagepith.core.locators.labels import COLONS
from pagepith.core.methods.auto.features.parts import Parts
from pagepith.core.methods.counts import Floats
from pagepith.core.page.page import Page
from pagepith.core.regex import regex

_LONGEST_LINE = 60
"""Only this many characters at the start of a block are searched for a cue."""


class Cue(IntEnum):
    RELATED = 0
    REFERENCES = 1
    ATTACHMENTS = 2
    CALLOUT = 3
    DATE = 4
    CLOCK = 5
    CREDIT = 6
    FILE = 7
    COLON = 8


_SUFFIXES = "pdf doc docx xls xlsx ppt pptx odt ods odp ofd wps rtf csv zip rar 7z".split()
_PATTERNS = {
    Cue.RELATED: (
        r"(?:related|read (?:more|next|also)|see (?:more|also:)|also (?:read|see)|recommended|don.t miss"
        r"|more (?:on|from|stories|news|like|coverage)|you (?:may|might) (?:also )?(?:like|be interested)"
        r"|most (?:read|popular)|trending|lesen sie (?:auch|mehr)|mehr zum thema|auch interessant"
        r"|(?:[aà] )?lire aussi|sur le même sujet|le[ea] también|te puede interesar|leia (?:também|mais)"
        r"|leggi anche|lees ook|читайте также|関連記事|관련 ?기사|(?:相[关關]|更多|延伸|推[荐薦]|往期|热门)"
        r"(?:报道|報導|新[闻聞]|[阅閱][读讀]|文章|链接|推荐|内容|回顾|资讯))"
    ),
    Cue.REFERENCES: (
        r"(?:bibliogra\w+|references|works cited|literatur(?:verzeichnis)?|références|referencias|литература"
        r"|[参參]考(?:文献|文獻|资料|資料))\W*\Z"
    ),
    Cue.ATTACHMENTS: (
        r"(?:相关)?(?:附件|附錄|添付|첨부|attach|annex|enclos|appendi|anlage"
        r"|anh[aä]ng|pièces? jointe|anexo|adjunto|allegat|bijlage|приложени)"
    ),
    Cue.CALLOUT: (
        r"(?:note|tip|hint|info|important|warning|caution|danger|hinweis|achtung|remarque|attention|nota"
        r"|примечание|внимание|注意|提示|警告|[说說]明|[备備][注註]|[注註])(?:\W*\Z|\s?[:：])"
    ),
    Cue.DATE: (
        r"(?:[0-9〇○零一二三四五六七八九]{2,4} ?年.{1,4}月.{1,5}日"
        r"|(?:\w+, )?(?:[0-9]{1,2}\w{0,2}\.? \w+|\w+ [0-9]{1,2}\w{0,2},) [0-9]{4})\Z"
    ),
    Cue.CLOCK: r"(?:\w+ )?[0-2]?[0-9][:.h][0-5][0-9](?![0-9.]).{0,12}\Z",
    Cue.CREDIT: (
        r"(?:(?:责任|責任|本文|值班)?(?:编辑|編輯|作者|来源|來源)|责编|撰稿人?|供稿|审核|校对|摄影)\s?[:：|丨/／]"
        r"|(?:photos?|fotos?|images?|bild|credits?|фото)\s?[:©]|fot\.|.{2,20}供稿\W*\Z"
    ),
}
_OPENING = regex(r"\W*(?:" + "|".join(f"({pattern})" for pattern in _PATTERNS.values()) + ")")
_FILE_NAMES = tuple(f".{suffix}" for suffix in _SUFFIXES)
_FILE_LINKS = "a:is(" + ", ".join(f"[href$='{ending}' i]" for ending in _FILE_NAMES) + ")"


def opening_cue(text: str) -> Cue | None:
    """The cue that a block opens with, if any."""
    return _cue_at_start(text[:_LONGEST_LINE])


@lru_cache(maxsize=4096)  # The same menu texts are on many pages.
def _cue_at_start(line: str) -> Cue | None:
    opening = _OPENING.match(line.lower())
    return Cue(opening.lastindex - 1) if opening and opening.lastindex else None


def cues_of(page: Page, parts: Parts) -> Floats:
    """A row for each `Cue`, with a 1 for each block that has it."""
    outline = page.outline
    cues = np.zeros((len(Cue), parts.blocks))
    for block, text in enumerate(outline.texts):
        if (cue := opening_cue(text)) is not None:
            cues[cue, block] = 1
        if text.endswith(COLONS):
            cues[Cue.COLON, block] = 1
        elif text.endswith(_FILE_NAMES):
            cues[Cue.FILE, block] = 1
    links = (outline.nodes.get(link) for link in page.root.select(_FILE_LINKS))
    cues[Cue.FILE, parts.node_blocks[[node for node in links if node]]] = 1
    return cues
