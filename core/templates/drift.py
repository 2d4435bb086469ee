"""Whether a page has drifted from its template, and how far a page that has not is trusted."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from pagepith.core.edits.actions import DROP, KEEP
from pagepith.core.edits.edit import Rule
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import FieldRule, RecordRule, ValueRule
from pagepith.core.fields.values import Values
from pagepith.core.locators import candidates, evaluation
from pagepith.core.locators.locator import from_steps
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.templates import url_patterns
from pagepith.core.templates.matching import FITS_ON_SITE, Match
from pagepith.core.templates.template import Template

# The highest confidence that a drifted page can have.
_DRIFTED_CONFIDENCE = 0.3
# With fewer of its key nodes than this, a page that lacks an expected part was probably redesigned.
_UNCHANGED_FIT = 0.8
# These tags are suspect if they have a new name. Paragraphs and lists with a new class are still content.
_CONTAINER_TAGS = frozenset({"aside", "div", "footer", "form", "header", "nav", "section"})
# A page's confidence is multiplied by this if a part is missing, which is enough to bring it up for review.
_IF_MISSING = 0.7


def has_layout(match: Match | None) -> bool:
    """Whether a page has enough of its template's key nodes. If not, only its URL fits."""
    return match is not None and match.fit >= FITS_ON_SITE


def is_redesign(template: Template, url: str | None, sample_urls: Iterable[str | None]) -> bool:
    """Whether a page with an unknown layout has the same kind of URL as the template's pages."""
    matches = any(url_patterns.matches(pattern, url) for pattern in template.url_patterns)
    return matches and url_patterns.url_group(url) in map(url_patterns.url_group, sample_urls)


def lacks_values(rules: Sequence[ValueRule], values: Values) -> bool:
    """Whether records or fields that the sample pages had are missing, more than by chance."""
    if values.error or values.incomplete:
        return True
    if any(r.required and not values.record_starts.get(r.name) for r in rules if isinstance(r, RecordRule)):
        return True
    required = {r.name: r.record or "" for r in rules if isinstance(r, FieldRule) and r.required}
    if any(
        values.record_matches.get(kind, 0) > 1 and not values.fields[name] for name, kind in required.items()
    ):
        return True
    # One field may be absent by chance, but not all of several.
    of_page = sum(kind not in values.record_matches for kind in required.values())
    return of_page > 1 and not any(values.fields.values())


def without_false_alarms(
    learned: Iterable[ValueRule], written: Sequence[ValueRule], pages: Iterable[Page]
) -> tuple[ValueRule, ...]:
    """Return the learned rules. Make them all optional if a page that taught them would count as drifted."""
    learned = tuple(learned)
    rules = (*written, *learned)
    if any(lacks_values(rules, read_fields(page, rules)) for page in pages):
        return tuple(replace(rule, required=False) for rule in learned)
    return learned


def without_settled_alternatives(template: Template, accepted: Iterable[Page]) -> Template:
    """Return the template without the alternative readings that raised doubts on accepted pages.

    Accepting a page settles its doubts, for the template's other pages too.
    """
    if not any(rule.alternatives for rule in template.fields):
        return template
    settled = set()
    for page in accepted:
        for name, doubts in read_fields(page, template.value_rules).doubts.items():
            settled |= {(name, doubt.raised_by) for doubt in doubts}

    def pruned(rule: ValueRule) -> ValueRule:
        if isinstance(rule, RecordRule):
            return rule
        return replace(
            rule, alternatives=tuple(each for each in rule.alternatives if (rule.name, each) not in settled)
        )

    taught = replace(template.taught, written_fields=tuple(map(pruned, template.taught.written_fields)))
    return replace(template, taught=taught, learned_fields=tuple(map(pruned, template.learned_fields)))


def flagged(automatic: Selection) -> Selection:
    """Return the automatic result with the notice and the low confidence of a drifted page."""
    confidence = min(automatic.confidence, _DRIFTED_CONFIDENCE)
    return replace(automatic, confidence=confidence, notice=automatic.notice or "drifted")


def doubted_if_part_is_missing(
    selection: Selection, template: Template, values: Values, lacking: Sequence[Rule]
) -> Selection:
    """Lower the confidence if a usual field or an included part is missing.

    It may be absent by chance or renamed, and only the analyst can tell which. The confidence is also lowered
    if the likely rules for a field disagree.
    """
    no_field = any(rule.required and not values.fields[rule.name] for rule in template.fields)
    if no_field or values.doubts or any(rule.action == KEEP for rule in lacking):
        return replace(selection, confidence=selection.confidence * _IF_MISSING)
    return selection


def newcomers(selection: Selection, template: Template) -> list[int]:
    """The containers with kept text that none of the template's pages had."""
    return _with_text(selection, _unseen(selection, template, _CONTAINER_TAGS))


def has_drifted(
    page: Page, selection: Selection, template: Template, fit: float, lacking: Sequence[Rule]
) -> bool:
    """Whether the page has drifted.

    `lacking` are the rules that matched every sample page but not this one.
    """
    for rule in lacking:
        if fit < (1 if rule.action == KEEP else _UNCHANGED_FIT):
            return True
        if _was_changed(page, selection, template, rule):
            return True
    return False


def _unseen(selection: Selection, template: Template, tags: Container[str]) -> list[int]:
    """The nodes in the region whose class or id none of the template's pages had there."""
    if not template.known_names:
        return []
    outline = selection.outline
    unseen = []
    for root in selection.roots:
        for node in range(root + 1, outline.ends[root]):
            if outline.tags[node] not in tags:
                continue
            element = outline.elements[node]
            names = candidates.names(element)
            if not names or not template.known_names.isdisjoint(names):
                continue
            # An id on a section is made from its heading, and is new on every page.
            if outline.tags[node] == "section" and candidates.by_name(element)[0].has_id:
                continue
            unseen.append(node)
    return unseen


def _with_text(selection: Selection, nodes: Iterable[int]) -> list[int]:
    outline, texts = selection.outline, selection.texts
    return [
        node for node in outline.outermost(nodes) if any(block in texts for block in outline.blocks_in(node))
    ]


def _was_changed(page: Page, selection: Selection, template: Template, lacking: Rule) -> bool:
    """Whether a part that the analyst excluded is missing because it was renamed or moved."""
    target = lacking.target
    by_text = target.starts_with or target.lines or target.group
    if lacking.origin != "correction" or lacking.action != DROP or by_text:
        return False
    steps = target.locator.steps
    if _with_text(selection, _unseen(selection, template, {target.locator.last.tag})):
        return True
    # A wrapper that was added breaks a chain of children, but not one of descendants.
    by_names = all(test.kind in ("class", "id") for step in steps for test in step.tests)
    if not (by_names and 0 < target.locator.joins(" > ") == len(steps) - 1):
        return False
    descendants = from_steps([steps[0], *(step._replace(relation=" ") for step in steps[1:])])
    return bool(evaluation.find(page, descendants.text))
