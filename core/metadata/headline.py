"""The title: the headline over the kept text, checked against the titles that the page declares."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.metadata.declared import PageDeclarations
from pagepith.core.metadata.titles import (
    SAME,
    declared_titles,
    ends_in_host,
    similarity,
    title_parts,
    window_title,
    without_site,
    words,
)
from pagepith.core.page.outline import Outline, tidy
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection

TITLE_LENGTH = 250
HEADING_LINES = 6
"""Text with more characters or lines than these is not a headline."""
PROSE_LENGTH = 80
"""A block this long is a paragraph, not a label."""
STORY_LENGTH = 200
"""This much prose under a heading is a story."""
NEAR = 10
"""How many blocks above the text a headline with no heading tag is looked for."""
MOST_IN_SAME_STYLE = 5
"""More blocks than this in one style are labels or values."""
PART = 0.7
"""The agreement of a heading that is one part of a declared title."""
UNRELATED = 0.3
"""Two titles with less than this in common share only small words."""
CONVINCING = 0.62
"""The least score with which a visible heading beats the declared title."""

# A candidate's score is its agreement with the declared titles, 0 to 1, plus this and its placement.
_RANK_SCORES = {"h1": 0.45, "h2": 0.1, "h3": 0.0}
_TERM = re.compile(r"(?=([\u3040-\u9fff]{2}))|([^\W\d_\u3040-\u9fff]{3,})")
_NAMED_TITLE = ":is(h2,h3,h4,[class*=title i],[class*=headline i],[id*=title i],[class~=tit]):not(body)"
_PITCH = re.compile(r"[.!]\Z|\byour?\b", re.IGNORECASE)
_EDIT_LINK = re.compile(r"\s*\[(?:edit|编辑|編輯)[^\]]*\]\Z")
_DECORATION = " ¶#§🔗|/"


class Headline(NamedTuple):
    title: str | None
    block: int | None
    """Where the page shows it."""
    own: bool = True
    """False where the page's declared metadata is about another of its stories."""


def body_start(selection: Selection) -> int:
    """The first kept paragraph, or failing that the first kept block."""
    kept = selection.texts
    return next((block for block, text in kept.items() if len(text) >= PROSE_LENGTH), next(iter(kept), 0))


class _Candidate(NamedTuple):
    score: float
    agreement: float
    tag: str
    text: str
    block: int


def find_headline(selection: Selection, declared: PageDeclarations, site: str | None) -> Headline:
    outline, start = selection.outline, body_start(selection)
    whole, name = declared_titles(declared, site), words(site or "")
    titles = [without_site(title, site) for title in whole]
    known = {words(title) for title in (*whole, *titles)} - {name}
    parts = {words(part) for title in whole for part in title_parts(title)} - {name}

    headings = list(_headings(outline))
    candidates = []
    for tag, blocks in (*headings, *_title_repeats(outline, {*titles, *whole})):
        shown = _shown(outline, blocks, known)
        found = words(shown)
        agreement = max([similarity(found, title) for title in known] + [PART * (found in parts)])
        if found and len(shown) <= TITLE_LENGTH and (tag == "h1" or agreement >= SAME or not titles):
            score = agreement + _RANK_SCORES.get(tag, 0.0) + _placement(blocks[0], start) - (found == name)
            candidates.append(_Candidate(score, agreement, tag, shown, blocks[0]))

    candidates = _without_masthead(candidates, window_title(declared.page), start)
    if best := max(candidates, key=lambda candidate: candidate.score, default=None):
        if rival := _own_heading(selection, best.block, best.tag, headings, start):
            return Headline(_shown(outline, rival, known), rival[-1], own=best.agreement < SAME)
        if _is_slogan(best, declared, outline):
            return Headline(without_site(window_title(declared.page), site), best.block)
        if best.score >= CONVINCING or (not titles and best.score > 0):
            *story, last = best.text.split(" | ")
            return Headline(" | ".join(story) if story and words(last) == name else best.text, best.block)
    title = titles[0] if titles else None
    trusted = title and (declared.meta("og:title") or ends_in_host(whole[0]) or _describes(title, selection))
    block = None if trusted else _boldest(declared.page, selection, start)
    return Headline(title if block is None else outline.texts[block], block)


def _without_masthead(candidates: list[_Candidate], window: str, start: int) -> list[_Candidate]:
    """Under "Story - Site", a heading "Site" that has the heading "Story" below it is no headline."""
    story, *rest = map(words, title_parts(window) or [""])
    headlines = [
        one.block for one in candidates if one.tag and one.block <= start and words(one.text) == story
    ]
    last = max(headlines, default=-1)
    return [one for one in candidates if one.block >= last or words(one.text) not in rest]


def _describes(title: str, selection: Selection) -> bool:
    """Whether a title is about the text. Many older sites give all their pages the same one."""
    body = " ".join(selection.texts.values()).lower()
    terms = _TERM.findall(title.lower())
    return 3 * sum((han or word) in body for han, word in terms) > len(terms) > 1


def _boldest(page: Page, selection: Selection, start: int) -> int | None:
    """The line just above the text that is set like a headline, in markup or by name."""
    from pagepith.core.styles import markup_styles

    outline = selection.outline
    if outline.partial or not selection.texts:
        return None
    styles, lines = markup_styles(page), []
    for block in range(max(start - NEAR, 0), start):
        style, usual = styles.of_block(block), styles.of_block(start)
        element = outline.elements[outline.run_nodes[outline.starts[block]]]
        signs = (style.font_size > usual.font_size) + (style.weight > usual.weight)
        signs += element.closest(_NAMED_TITLE) is not None
        text = outline.texts[block]
        is_line = (
            sum(map(str.isalpha, words(text))) > 1
            and len(text) < PROSE_LENGTH
            and not text.endswith((":", "："))
        )
        # A headline is set like nothing else, where the prices of a listing are all set alike.
        is_single = (styles.block_ids == styles.block_ids[block]).sum() <= MOST_IN_SAME_STYLE
        if signs and is_line and (is_single or signs > 1) and not element.closest("a,nav,li"):
            lines.append((signs, style.font_size, -block))
    return -max(lines)[2] if lines else None


def _is_slogan(heading: _Candidate, declared: PageDeclarations, outline: Outline) -> bool:
    """Whether a heading is an advertising line on a page that is no story, and has a better window title."""
    in_article = outline.elements[outline.boxes[heading.block]].closest("article")
    if (
        in_article
        or declared.stories
        or declared.meta("article:published_time")
        or not declared.meta("og:title")
    ):
        return False
    if _PITCH.search(heading.text):
        return heading.agreement < SAME and bool(window_title(declared.page))
    return heading.agreement < UNRELATED and len(title_parts(window_title(declared.page))) > 1


def _headings(outline: Outline) -> Iterator[tuple[str, range]]:
    """The tag and blocks of each heading that has text, the highest rank first."""
    found = [node for node, tag in enumerate(outline.tags) if tag in _RANK_SCORES]
    for node in sorted(found, key=outline.tags.__getitem__):
        if blocks := outline.blocks_in(node):
            yield outline.tags[node], blocks


def _title_repeats(outline: Outline, titles: set[str]) -> Iterator[tuple[str, range]]:
    """Blocks that repeat a declared title, since older pages set their headlines in `td` or `div`."""
    return (("", range(block, block + 1)) for block, shown in enumerate(outline.texts) if shown in titles)


def _shown(outline: Outline, blocks: range, known: set[frozenset[str]]) -> str:
    """A heading's text. Of one in several pieces, only the piece that is a declared title, if any is."""
    lines = [
        outline.texts[block][: TITLE_LENGTH + 1]
        for block in blocks[:HEADING_LINES]
        if outline.tags[outline.boxes[block]] != "button"
    ]
    shown = _EDIT_LINK.sub("", " ".join(lines).replace("\xad", ""))
    if words(shown) not in known:
        runs = outline.runs[outline.starts[blocks[0]] : outline.stops[blocks[-1]]][:HEADING_LINES]
        pieces = (*lines, *(tidy(run[:TITLE_LENGTH]) for run in runs if " " in run.strip()))
        shown = next((piece for piece in pieces if words(piece) in known), shown)
    return shown if shown.endswith(("C#", "F#")) else shown.rstrip(_DECORATION)


def _placement(block: int, start: int) -> float:
    """A headline stands shortly before its text."""
    if block > start:
        return -0.1 - min((block - start) / 200, 0.2)
    return 0.2 - min((start - block) / 300, 0.2)


def _own_heading(
    selection: Selection, block: int, tag: str, headings: list[tuple[str, range]], start: int
) -> range | None:
    """The heading of the kept text, if the heading at `block` has a different story under it."""
    outline, kept = selection.outline, selection.texts
    peers = sorted((blocks for name, blocks in headings if name <= (tag or "h2")), key=lambda b: b.start)
    before = [blocks for blocks in peers if blocks.start <= start]
    if not kept or not before or block in before[-1]:
        return None
    stop = next((blocks.start for blocks in peers if blocks.start > block), len(outline.texts))
    story = range(block + 1, stop)
    if any(member in kept for member in story):
        return None
    # Stories side by side are built alike; a heading of another kind is a section of the page.
    rival = before[-1]
    if _heading_structure(outline, rival.start) != _heading_structure(outline, block):
        return None
    prose = sum(size for member in story if (size := len(outline.texts[member])) >= PROSE_LENGTH)
    return rival if prose >= STORY_LENGTH else None


def _heading_structure(outline: Outline, block: int) -> tuple[str, int]:
    """What the headings of two stories have in common: an `article` around each, or their tag and depth."""
    above = list(outline.ancestors(outline.boxes[block]))
    in_article = any(outline.tags[node] == "article" for node in above)
    return ("article", 0) if in_article else (outline.tags[outline.boxes[block]], len(above))
