"""From a group's sample pages to its constant text, its feature paths and the names in its main region."""

from collections.abc import Iterator, Sequence

from pagepith.core.locators import candidates
from pagepith.core.templates.grouping.merged_tree import MergedTree
from pagepith.core.templates.site_model.samples import Sample, boilerplate_of, distinct
from pagepith.core.templates.template import Learned, text_digest

SAMPLE_PAGES = 12
"""How many pages of a group a template learns from, besides the accepted ones. This limits the cost."""

LESSON_PAGES = 12
"""How many of the latest accepted pages a template learns from."""

# With fewer pages than this, the automatic results cannot outvote one another's mistakes.
_LEAST_UNACCEPTED = 3
# Link targets, which are named after each page's own headings.
_LINK_TARGETS = frozenset({"a", "dt", "h2", "h3", "h4", "section", "span"})


def learn(samples: Sequence[Sample]) -> Learned:
    """Accepted samples should come first."""
    samples = distinct(samples)
    tree = MergedTree([sample.page for sample in samples])
    enough = len(samples) >= _LEAST_UNACCEPTED
    constant = tree.constant_blocks() if enough else [set() for _ in samples]
    return Learned(
        boilerplate=tuple(sorted(map(text_digest, boilerplate_of(samples, constant)))),
        known_names=tuple(sorted({name for sample in samples for name in _names_in(sample)})),
        paths=tree.feature_paths(),
    )


def _names_in(sample: Sample) -> Iterator[str]:
    """The names of the elements around the wanted text."""
    outline = sample.page.outline
    nodes: set[int] = set()
    for block in sample.wanted:
        for node in outline.run_nodes[outline.starts[block] : outline.stops[block]]:
            while node > 0 and node not in nodes:
                nodes.add(node)
                node = outline.parents[node]
    names = (name for node in nodes for name in candidates.by_name(outline.elements[node])[:1])
    return (name.text for name in names if not (name.has_id and name.last.tag in _LINK_TARGETS))
