"""Finding the role and label rules that were added or removed after a page was accepted, and affect it."""

from dataclasses import replace

import numpy as np

from pagepith.core.content.listing import annotation_lines
from pagepith.core.document import Document
from pagepith.core.edits.actions import SetRole, subject_of
from pagepith.core.edits.annotating import with_annotation_from
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import LIKE_EXAMPLES
from pagepith.core.page.selection import Selection
from pagepith.core.project.learning.annotations import unannotated
from pagepith.core.review.extractor import Extractor, Facts


def disputed_rules(extractor: Extractor, accepted: Document, facts: Facts) -> list[Rule]:
    template, acceptance = extractor.templates.get(facts.template or 0), facts.acceptance
    if template is None or acceptance is None:
        return []
    later = [rule for rule in extractor.annotation_rules(facts) if rule not in acceptance.seen]
    withdrawn = [
        rule for rule, pages in template.taught.withdrawn if rule.is_annotation and facts.page_id in pages
    ]
    if not (later or withdrawn):
        return []
    selection = accepted.selection
    live = annotated_afresh(extractor, accepted, facts)
    disputed = []
    # Written and clicked rules are tried first, because they explain a difference better than learned ones.
    for rule in (*reversed(later), *withdrawn):
        followed = following(accepted, selection, live, rule)
        if annotation_lines(followed) != annotation_lines(selection):
            disputed.append(rule)
            selection = followed
    return disputed


def annotated_afresh(extractor: Extractor, accepted: Document, facts: Facts) -> Selection:
    """Return the accepted selection with the roles and labels that the page would get now."""
    without_rule = tuple(each for each in facts.review.corrections if each.rule is None)
    facts = replace(facts, review=replace(facts.review, corrections=without_rule))
    template = extractor.templates.get(facts.template or 0)
    return extractor.annotated(accepted.page, unannotated(accepted.selection), template, facts)


def following(accepted: Document, selection: Selection, live: Selection, rule: Rule) -> Selection:
    """Return `selection` with the rule's role or label copied from `live`, wherever the rule applies."""
    everywhere = np.ones(len(selection.kept_runs), np.bool_)
    runs = everywhere if rule.target == LIKE_EXAMPLES else rule.runs(accepted.page)
    # A rule for a role also takes away whatever role its blocks had.
    is_any_role = isinstance(rule.action, SetRole) and rule.target != LIKE_EXAMPLES
    return with_annotation_from(selection, live, SetRole if is_any_role else subject_of(rule.action), runs)
