"""Training on all the pages, and scores on sites that the weights have not seen."""

from collections.abc import Sequence
from statistics import mean
from typing import Any

from pagepith.core.metadata.authors import author_candidates
from pagepith.core.metadata.choice import Candidates, Weights, choose
from pagepith.core.metadata.declared import declarations_of
from pagepith.core.metadata.headline import headings_of, title_candidates
from pagepith.core.metadata.published import date_candidates
from pagepith.core.metadata.site import declared_site_name
from pagepith.core.metadata.story import Story
from pagepith.core.training.metadata.examples import LabelledPage
from pagepith.core.training.metadata.fitting import fit

FOLDS = 5


def train(pages: Sequence[LabelledPage]) -> tuple[dict[str, Weights], dict[str, dict[str, float]]]:
    """Each field's weights, and the share of each set's labels found, cross-validated by site."""
    weights: dict[str, Weights] = {}
    weights["title"], title_folds = _fitted("title", pages, [*map(_titles, pages)])
    found: dict[str, list[object]] = {"title": []}
    candidates: dict[str, list[Candidates[Any]]] = {"author": [], "date": []}
    for page in pages:
        # The byline depends on the headline, so that too is chosen by weights that have not seen the site.
        story = Story(*page.extracted(), title_folds[page.fold(FOLDS)])
        found["title"].append(story.headline.title)
        candidates["author"].append(author_candidates(story))
        candidates["date"].append(date_candidates(story))
    for field, offered in candidates.items():
        weights[field], folds = _fitted(field, pages, offered)
        found[field] = [
            choose(own, folds[page.fold(FOLDS)]) for page, own in zip(pages, offered, strict=True)
        ]
    return weights, {field: _accuracy(field, pages, values) for field, values in found.items()}


def _titles(labelled: LabelledPage) -> Candidates[Any]:
    page, selection = labelled.extracted()
    declared = declarations_of(page)
    return title_candidates(
        selection, declared, declared_site_name(page, declared), headings_of(selection.outline)
    )


def _fitted(
    field: str, pages: Sequence[LabelledPage], offered: Sequence[Candidates[Any]]
) -> tuple[Weights, list[Weights]]:
    """The weights from all the pages, and those from all but each fold."""
    examples = [
        (page.fold(FOLDS), example)
        for page, own in zip(pages, offered, strict=True)
        if (
            example := page.example(
                field, [one.text if field == "title" else one for one in own], [*own.values()]
            )
        )
    ]
    whole, *folds = (fit([one for fold, one in examples if fold != out]) for out in (None, *range(FOLDS)))
    return whole, [*folds]


def _accuracy(field: str, pages: Sequence[LabelledPage], values: Sequence[object]) -> dict[str, float]:
    right: dict[str, list[bool]] = {}
    for page, value in zip(pages, values, strict=True):
        if page.labels.get(field):
            right.setdefault(page.collection, []).append(page.is_right(field, value))
    shares = {name: mean(own) for name, own in right.items()}
    return shares | {"mean": mean(shares.values())}
