"""How well a page still fits its template: what is new in it, what it lacks, and what is unusual."""

import re
from collections.abc import Container, Iterable, Sequence

from pagepith.core.locators import candidates
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.templates.rules import Rule
from pagepith.core.templates.template import Learned, Template

# With fewer of its key nodes than this, a page that lacks an expected part was probably redesigned.
_UNCHANGED_FIT = 0.8
# Containers that the template has never seen. Paragraphs and lists with a new class are still content.
_CONTAINER_TAGS = frozenset({"aside", "div", "footer", "form", "header", "nav", "section"})
# A result this much shorter than the shortest sample is more likely a broken rule than a short story.
_BROKEN = 0.1
# A result is unusual when it is this many times shorter or longer than any sample, or this much more links.
_UNUSUAL_LENGTH = 2
_UNUSUAL_LINKS = 0.15
# What each unusual thing leaves of a page's confidence: enough to bring it up for review.
IF_UNUSUAL = 0.7


def newcomers(selection: Selection, template: Template) -> list[int]:
    """The containers with kept text that none of the template's pages had."""
    return _with_text(selection, _unseen(selection, template, _CONTAINER_TAGS))


def has_drifted(
    page: Page, selection: Selection, template: Template, fit: float, lacking: Sequence[Rule]
) -> bool:
    """`lacking` are the rules that matched every sample page, and nothing here."""
    for rule in lacking:
        if fit < (1 if rule.action == "include" and rule.origin != "learned" else _UNCHANGED_FIT):
            return True
        if _was_changed(page, selection, template, rule):
            return True
    shortest = 0 if template.taught.rules else (template.learned or Learned()).lengths[0]
    return length_of(selection) <= _BROKEN * shortest


def confidence_in(selection: Selection, template: Template, fit: float, lacking: Sequence[Rule]) -> float:
    """The template's own confidence, less what is unusual about this page."""
    learned, length = template.learned or Learned(), length_of(selection)
    shortest, longest = learned.lengths
    unusual = [
        length * _UNUSUAL_LENGTH < shortest or 0 < longest * _UNUSUAL_LENGTH < length,
        link_share(selection) > learned.most_links + _UNUSUAL_LINKS,
        any(rule.action == "include" for rule in lacking),
    ]
    return round(template.confidence * (1 + fit) / 2 * IF_UNUSUAL ** sum(unusual), 3)


def length_of(selection: Selection) -> int:
    return sum(map(len, selection.texts.values()))


def link_share(selection: Selection) -> float:
    outline, kept = selection.outline, selection.kept_runs
    links = (n for root in selection.roots for n in range(root, outline.ends[root]) if outline.tags[n] == "a")
    runs = (run for node in links for run in range(outline.run_starts[node], outline.run_stops[node]))
    return min(
        sum(len(outline.runs[run].strip()) for run in runs if kept[run]) / (length_of(selection) or 1), 1
    )


def _unseen(selection: Selection, template: Template, tags: Container[str]) -> list[int]:
    """The nodes in the region whose class or id none of the template's pages had there."""
    outline, found = selection.outline, []
    for root in selection.roots if template.known_names else ():
        for node in range(root + 1, outline.ends[root]):
            if outline.tags[node] in tags:
                names = candidates.names(outline.elements[node])
                # An id on a section is made from its heading, and is new on every page.
                if names and template.known_names.isdisjoint(names) and not names[0].startswith("section#"):
                    found.append(node)
    return found


def _with_text(selection: Selection, nodes: Iterable[int]) -> list[int]:
    outline, texts = selection.outline, selection.texts
    return [
        node for node in outline.outermost(nodes) if any(block in texts for block in outline.blocks_in(node))
    ]


def _was_changed(page: Page, selection: Selection, template: Template, lacking: Rule) -> bool:
    """Whether a part that the analyst excluded is missing because it was renamed or moved."""
    by_text = lacking.starts_with or lacking.lines or lacking.group
    if lacking.origin != "correction" or lacking.action != "exclude" or by_text:
        return False
    # Learned selectors are chains of simple steps, so the last word outside brackets starts with the tag.
    last = re.sub(r"\[.*?\]|\(.*?\)", "", lacking.expression).split()[-1]
    if _with_text(selection, _unseen(selection, template, {re.split(r"[.#:]", last)[0]})):
        return True
    # A wrapper that was added breaks a chain of children, but not one of descendants.
    is_chain = re.fullmatch(r"[\w.#-]+(?: > [\w.#-]+)+", lacking.expression)
    return bool(is_chain and page.tree.select_one(lacking.expression.replace(" > ", " ")))
