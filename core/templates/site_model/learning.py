"""From a group's sample pages to what its template knows."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median

import numpy as np

from pagepith.core.locators import candidates
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.templates import drift
from pagepith.core.templates.grouping.merged_tree import MergedTree
from pagepith.core.templates.site_model.induction import Fit, induce
from pagepith.core.templates.site_model.samples import (
    Mask,
    Sample,
    distinct,
    drop_boilerplate,
    kept_mask,
    mask_of_texts,
)
from pagepith.core.templates.template import Learned, text_digest

SAMPLE_PAGES = 12
"""How many pages of a group its rules are learned from, besides the accepted ones. Bounds the cost."""

LESSON_PAGES = 12
"""How many of the latest accepted pages they are learned from."""

# With fewer pages than this, the automatic results cannot outvote one another's mistakes.
_LEAST_UNACCEPTED = 3
# Rules replace the automatic method only where they reproduce the wanted results this well.
_AGREEMENT = 0.85
_GOOD_PAGE = 0.9
_LONGEST_BOILERPLATE = 2000
# Link targets, which are named after each page's own headings.
_LINK_TARGETS = frozenset({"a", "dt", "h2", "h3", "h4", "section", "span"})


def learn(samples: Sequence[Sample]) -> Learned:
    """Accepted samples should come first."""
    samples = distinct(samples)
    tree = MergedTree([sample.page for sample in samples])
    enough = len(samples) >= _LEAST_UNACCEPTED
    constant = tree.constant_blocks() if enough else [set() for _ in samples]
    boilerplate = {text for text in drop_boilerplate(samples, constant) if len(text) <= _LONGEST_BOILERPLATE}
    learned = Learned(paths=tree.feature_paths())
    regions = [sample.wanted for sample in samples]
    if enough or any(sample.accepted for sample in samples):
        masks = [mask_of_texts(sample.page.outline, boilerplate) for sample in samples]
        fit = induce(samples, tree.expressions(), np.concatenate(masks))
        if _is_trusted(fit, samples):
            results = [_result(sample, fit) for sample in samples]
            regions = list(map(kept_mask, results))
            lengths = [length for length in map(drift.length_of, results) if length] or [0]
            learned = replace(
                learned,
                rules=fit.rules,
                lengths=(min(lengths), max(lengths)),
                most_links=round(max(map(drift.link_share, results)), 2),
                confidence=_confidence(fit, samples),
            )
    seen = [_seen_in(sample, region) for sample, region in zip(samples, regions, strict=True)]
    if learned.rules:
        boilerplate &= {text for texts, _ in seen for text in texts}
    else:
        boilerplate &= {text for sample in samples for text in _texts_near(sample)}
    known = sorted({name for _, names in seen for name in names})
    return replace(
        learned, boilerplate=tuple(sorted(map(text_digest, boilerplate))), known_names=tuple(known)
    )


def _is_trusted(fit: Fit, samples: Sequence[Sample]) -> bool:
    accepted = [score for score, sample in zip(fit.scores, samples, strict=True) if sample.accepted]
    return bool(fit.rules) and (fmean(accepted) if accepted else median(fit.scores)) >= _AGREEMENT


def _confidence(fit: Fit, samples: Sequence[Sample]) -> float:
    """The share of pages that the rules get right, an accepted page being surer evidence than a guess."""
    right = [
        (score >= _GOOD_PAGE) * (1.0 if sample.accepted else (1 + sample.confidence) / 2)
        for score, sample in zip(fit.scores, samples, strict=True)
    ]
    weights = [4.0 if sample.accepted else 1.0 for sample in samples]
    return round(float((np.dot(right, weights) + 0.7) / (sum(weights) + 1)), 2)


def _result(sample: Sample, fit: Fit) -> Selection:
    """What the rules keep, before boilerplate is dropped."""
    page = sample.page
    decisions = (Decision(rule.spots(page, page.outline), rule.action != "exclude", "") for rule in fit.rules)
    return Selection.of_nothing(page.outline, "template", 1, "").decide(*decisions)


def _seen_in(sample: Sample, region: Mask) -> tuple[set[str], set[str]]:
    """The texts in a part of a page, and the names of the elements around them."""
    outline = sample.page.outline
    blocks = np.flatnonzero(region[outline.starts]).tolist()
    nodes: set[int] = set()
    for node in (outline.run_nodes[run] for run in np.flatnonzero(region).tolist()):
        while node > 0 and node not in nodes:
            nodes.add(node)
            node = outline.parents[node]
    names = {name for node in nodes for name in candidates.by_name(outline.elements[node])[:1]}
    shared = {name.text for name in names if not (name.has_id and name.last.tag in _LINK_TARGETS)}
    return {outline.texts[b] for b in blocks}, shared


def _texts_near(sample: Sample) -> list[str]:
    """The texts in and just around the wanted content, which the automatic method might take in."""
    blocks = sample.wanted_blocks()
    return sample.page.outline.texts[max(blocks[0] - 10, 0) : blocks[-1] + 20] if blocks else []
