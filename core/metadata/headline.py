"""The title: the headline over the kept text, checked against the titles that the page declares."""

import re
from typing import NamedTuple

from pagepith.core.metadata.choice import Candidates, scale
from pagepith.core.metadata.declared import PageDeclarations, declarations_of
from pagepith.core.metadata.titles import (
    SAME,
    beginnings,
    declared_titles,
    ends_in_host,
    similarity,
    title_parts,
    without_permalink,
    without_site,
    words,
)
from pagepith.core.page.outline import Outline, tidy
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.regex import regex
from pagepith.core.text import SOFT_HYPHEN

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

_TERM = regex(r"(?=([\u3040-\u9fff]{2}))|([^\W\d_\u3040-\u9fff]{3,})")
_NAMED_TITLE = ":is(h2,h3,h4,[class*=title i],[class*=headline i],[id*=title i],[class~=tit]):not(body)"
_LOGO = "h1:is([class*=logo i], [id*=logo i], [class*=site-title], [id*=site-title], .blog-title)"
_HOME = regex(r"(?:https?:)?//[^/]+/?|/")
_AGREED = {"only h1", "above text", "shown agrees with window >= 0.9", "shown words >= 2"}
_HOST = regex(r"[\w-]+(?:\.[a-z]{2,})+")
_PITCH = regex(r"[.!]\Z|\byour?\b", re.IGNORECASE)

Headings = list[tuple[str, range]]


class Headline(NamedTuple):
    title: str | None
    block: int | None
    """Where the page shows it."""
    is_declared_story: bool = True
    """False where the page's declared metadata is about another of its stories."""


class Title(NamedTuple):
    text: str
    block: int | None = None
    """Where the page shows it; None for one that is declared."""


def body_start(selection: Selection) -> int:
    """The first kept paragraph, or failing that the first kept block."""
    kept = selection.texts
    return next((block for block, text in kept.items() if len(text) >= PROSE_LENGTH), next(iter(kept), 0))


def find_headline(
    page: Page, selection: Selection, candidates: Candidates[Title], ranked: list[Title]
) -> Headline:
    """Return the story's title and its block. `ranked` has the possible titles, the likeliest first."""
    outline, start, declared = selection.outline, body_start(selection), declarations_of(page)
    headings = headings_of(outline)
    title = ranked[0].text if ranked else None
    # The byline stands by the visible headline, even where a declared title is better worded.
    for shown in ranked:
        agrees = similarity(words(shown.text), words(title or "")) >= SAME
        if shown.block is not None and (agrees or {"tag h1", "above text"} <= candidates[shown]):
            if heading := _heading_of_kept_text(selection, shown.block, headings, start):
                is_declared_story = "agrees >= 0.75" not in candidates[shown]
                return Headline(_shown(outline, heading, set()), heading[-1], is_declared_story)
            return Headline(title, shown.block)
    hosted = ends_in_host(declared.window_title)
    trusted = title and (declared.meta("og:title") or hosted or _describes(title, selection))
    block = None if trusted else _boldest(page, selection, start)
    return Headline(title if block is None else without_permalink(outline.texts[block]), block)


def title_candidates(selection: Selection, declared: PageDeclarations, site: str | None) -> Candidates[Title]:
    """The headings, the blocks that repeat a declared title, and the declared titles."""
    outline, start, site_words = selection.outline, body_start(selection), words(site or "")
    whole, headings = declared_titles(declared, site), headings_of(outline)
    short = {source: without_site(title, site) for source, title in whole.items()}
    forms = {source: {short[source], *beginnings(title)} for source, title in whole.items()}
    known = {source: set(map(words, variants)) - {site_words} for source, variants in forms.items()}
    all_forms = set[str]().union(*forms.values())
    all_known = set[frozenset[str]]().union(*known.values())
    parts = [words(part) for part in title_parts(whole.get("window", ""))]
    is_story = bool(declared.stories or declared.meta("article:published_time"))
    opening = words(" ".join(outline.texts[start : start + 2])[:400])

    def is_declared(text: str) -> bool:
        text_words = words(text[:TITLE_LENGTH])
        return any(similarity(text_words, form) >= SAME for form in all_known)

    def wording(text: str, origin: str) -> set[str]:
        text_words = words(text)
        agreements = {
            source: 1
            if text_words in variants
            else max([0, *(similarity(text_words, form) for form in variants)])
            for source, variants in known.items()
        }
        features = scale("agrees", max(agreements.values(), default=0), 0.15, 0.3, 0.5, 0.75, 1)
        features |= scale(f"{origin} words", len(text_words), 2, 3, 5, 8, 16)
        features |= scale("in the text", len(text_words & opening) / len(text_words), 0.2, 0.5)
        for source, agreement in agreements.items():
            features |= scale(f"{origin} agrees with {source}", agreement, 0, 0.4, 0.9)
        facts = {
            "in a story": is_story,
            "is the site": similarity(text_words, site_words) >= SAME,
            "names the site": bool(site_words) and site_words < text_words,
            "starts the window title": text_words in parts[:1],
            "is inside the window title": text_words in parts[1:-1],
            "ends the window title": text_words in parts[1:][-1:],
            "is a host": _HOST.fullmatch(text),
            "has a bar": "|" in text,
            "has parts": len(title_parts(text)) > 1,
            "advertises": not is_story and bool(_PITCH.search(text)),
        }
        return features | {origin} | {f"{origin} {fact}" for fact, holds in facts.items() if holds}

    candidates: Candidates[Title] = {}
    main = [blocks for tag, blocks in headings if tag == "h1" and not _is_logo(outline, blocks[0])]
    near = [blocks for _, blocks in headings if blocks.start <= start][-2:]
    repeats = [
        ("", range(block, block + 1))
        for block, text in enumerate(outline.texts[: start + 3 * NEAR])
        if text in all_forms
    ]
    for tag, blocks in (*headings, *repeats):
        block = blocks[0]
        likely = tag in ("h1", "") or (not main and blocks in near)
        if not likely and (block > start + NEAR or not is_declared(outline.texts[block])):
            continue
        text = _shown(outline, blocks, all_known)
        *story, last = text.split(" | ")
        text = " | ".join(story) if story and words(last) == site_words else text
        if words(text) and len(text) <= TITLE_LENGTH and Title(text, block) not in candidates:
            element = outline.elements[outline.run_nodes[outline.starts[block]]]
            facts = {
                f"tag {tag}": True,
                f"tag {tag} with no h1": not main,
                "only h1": main == [blocks],
                "last heading above text": blocks in near[-1:],
                "above text": block <= start,
                "in an article": element.closest("article"),
                "in a link": element.closest("a"),
                "is a logo": _is_logo(outline, block),
                "in a menu": element.closest("nav,aside,footer,li"),
                "named a title": element.closest(".entry-title,.post-title,[itemprop~=headline]"),
            }
            candidates[Title(text, block)] = (
                wording(text, "shown")
                | {fact for fact, holds in facts.items() if holds}
                | scale("blocks above text", start - block, 4, 12, 30, 80)
                | scale("blocks into text", block - start, 4, 20)
            )
    visible = [words(title.text) for title, features in candidates.items() if "tag h1" in features]
    for source, title in short.items():
        if words(title := without_permalink(title)):
            if Title(title) not in candidates:
                candidates[Title(title)] = wording(title, "declared")
                if any(heading < words(title) for heading in visible):
                    candidates[Title(title)].add("extends the h1")
            candidates[Title(title)].add(f"from {source}")
    return candidates


def summaries_among(candidates: Candidates[Title]) -> set[str]:
    """Return the headings that only summarise the story, and so rank last as titles.

    These are the other headings below a page's only `h1`, if the window title agrees with that `h1`.
    JSON-LD's headline never counts as a summary.
    """
    headlines = {title.text for title, features in candidates.items() if "from json-ld" in features}
    for title, features in candidates.items():
        if title.block is not None and features >= _AGREED and "shown is the site" not in features:
            below = (
                other.text for other in candidates if other.block is not None and other.block > title.block
            )
            return {text for text in below if similarity(words(text), words(title.text)) < SAME} - headlines
    return set()


def _is_logo(outline: Outline, block: int) -> bool:
    """Whether a heading is named as the site's own, or links to its home page."""
    element = outline.elements[outline.run_nodes[outline.starts[block]]]
    link = element.closest("a[href]") or outline.elements[outline.boxes[block]].select_one("a[href]")
    return bool(element.closest(_LOGO) or (link and _HOME.fullmatch(link.attr("href") or "")))


def _describes(title: str, selection: Selection) -> bool:
    """Whether a title is about the text. Many older sites give all their pages the same one."""
    body = " ".join(selection.texts.values()).lower()
    terms = _TERM.findall(title.lower())
    return 3 * sum((han or word) in body for han, word in terms) > len(terms) > 1


def _boldest(page: Page, selection: Selection, start: int) -> int | None:
    """Return the block just above the text that looks most like a headline, by its style or its markup."""
    from pagepith.core.styles import markup_styles

    outline = selection.outline
    if not selection.texts:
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
        # Few other blocks share a headline's style, whereas all the prices of a listing share one.
        is_single = (styles.block_ids == styles.block_ids[block]).sum() <= MOST_IN_SAME_STYLE
        if signs and is_line and (is_single or signs > 1) and not element.closest("a,nav,li"):
            lines.append((signs, style.font_size, -block))
    return -max(lines)[2] if lines else None


def headings_of(outline: Outline) -> Headings:
    """The tag and blocks of each heading that has text, in reading order."""
    nodes = sorted(outline.tagged("h1", "h2", "h3"))
    return [(outline.tags[node], blocks) for node in nodes if (blocks := outline.blocks_in(node))]


def _shown(outline: Outline, blocks: range, known: set[frozenset[str]]) -> str:
    """Return a heading's text. If one of its lines or runs is a declared title, return only that."""
    lines = [
        _without_readings(outline, block)[: TITLE_LENGTH + 1]
        for block in blocks[:HEADING_LINES]
        if outline.tags[outline.boxes[block]] != "button"
    ]
    shown = without_permalink(" ".join(lines).replace(SOFT_HYPHEN, ""))
    if words(shown) not in known:
        runs = outline.runs[outline.starts[blocks[0]] : outline.stops[blocks[-1]]][:HEADING_LINES]
        fragments = (*lines, *(tidy(run[:TITLE_LENGTH]) for run in runs if " " in run.strip()))
        shown = next((fragment for fragment in fragments if words(fragment) in known), shown)
    return without_permalink(shown)


def _without_readings(outline: Outline, block: int) -> str:
    """Return a block's text without its ruby annotations, which give the pronunciation."""
    runs = range(outline.starts[block], outline.stops[block])
    base = [outline.runs[run] for run in runs if outline.tags[outline.run_nodes[run]] != "rt"]
    return outline.texts[block] if len(base) == len(runs) else tidy("".join(base))


def _heading_of_kept_text(selection: Selection, block: int, headings: Headings, start: int) -> range | None:
    """The heading of the kept text, if the heading at `block` has a different story under it."""
    outline, kept = selection.outline, selection.texts
    if not kept or block in kept or block + 1 in kept:
        return None
    tag = next((name for name, blocks in headings if block in blocks), "h2")
    peers = [blocks for name, blocks in headings if name <= tag]
    before = [blocks for blocks in peers if blocks.start <= start]
    if not before or block in before[-1]:
        return None
    stop = next((blocks.start for blocks in peers if blocks.start > block), len(outline.texts))
    story = range(block + 1, stop)
    if any(member in kept for member in story):
        return None
    # Two stories on one page have similar markup. A heading with other markup starts a section of the page.
    heading = before[-1]
    if _heading_structure(outline, heading.start) != _heading_structure(outline, block):
        return None
    prose = sum(size for member in story if (size := len(outline.texts[member])) >= PROSE_LENGTH)
    return heading if prose >= STORY_LENGTH else None


def _heading_structure(outline: Outline, block: int) -> tuple[str, int]:
    """Return a key that is equal for the headings of two stories on one page.

    Either each is in an `article`, or they have the same tag and depth.
    """
    above = list(outline.ancestors(outline.boxes[block]))
    in_article = any(outline.tags[node] == "article" for node in above)
    return ("article", 0) if in_article else (outline.tags[outline.boxes[block]], len(above))
