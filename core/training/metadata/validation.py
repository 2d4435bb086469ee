"""Training on all the pages, and scores on sites that the weights have not seen."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import Any, NamedTuple

from pagepith.core.metadata.authors import author_candidates
from pagepith.core.metadata.choice import Candidates, Weights
from pagepith.core.metadata.published import date_candidates
from pagepith.core.metadata.reading import suggested_byline, suggested_title
from pagepith.core.metadata.story import Story, TitleChoice
from pagepith.core.training.metadata.examples import LabelledPage
from pagepith.core.training.metadata.fitting import fit

FOLDS = 5

Figures = dict[str, dict[str, float]]


class _Outcome(NamedTuple):
    """How one labelled value was extracted."""

    right: bool
    missing: bool
    wrong: bool
    asked: bool
    wrong_unasked: bool


def train(pages: Sequence[LabelledPage]) -> tuple[dict[str, Weights], Figures]:
    """Each field's weights, and its figures cross-validated by site."""
    weights: dict[str, Weights] = {}
    folds: dict[str, list[Weights]] = {}
    titles = [TitleChoice(*page.extracted(), {}).candidates for page in pages]
    weights["title"], folds["title"] = _fitted("title", pages, titles)

    def story_of(page: LabelledPage) -> tuple[TitleChoice, Story]:
        """The byline depends on the headline, so the headline too is chosen with held-out weights."""
        choice = TitleChoice(*page.extracted(), folds["title"][page.fold(FOLDS)])
        return choice, Story(choice, choice.headline)

    offered = [(author_candidates(story), date_candidates(story)) for _, story in map(story_of, pages)]
    weights["author"], folds["author"] = _fitted("author", pages, [authors for authors, _ in offered])
    weights["date"], folds["date"] = _fitted("date", pages, [dates for _, dates in offered])

    outcomes: dict[str, dict[str, list[_Outcome]]] = {field: defaultdict(list) for field in weights}
    for page in pages:
        choice, story = story_of(page)
        held_out = {field: by_fold[page.fold(FOLDS)] for field, by_fold in folds.items()}
        suggested = {"title": suggested_title(choice)} | suggested_byline(story, held_out)
        for field, (value, is_clear, _) in suggested.items():
            if page.labels.get(field):
                is_right, is_given = page.is_right(field, value), value is not None
                is_wrong, is_asked = is_given and not is_right, is_given and not is_clear
                outcome = _Outcome(is_right, not is_given, is_wrong, is_asked, is_wrong and not is_asked)
                outcomes[field][page.collection].append(outcome)
    return weights, {field: _figures(by_set) for field, by_set in outcomes.items()}


def _fitted(
    field: str, pages: Sequence[LabelledPage], offered: Sequence[Candidates[Any]]
) -> tuple[Weights, list[Weights]]:
    """The weights from all the pages, and those from all but each fold."""
    examples = []
    for page, candidates in zip(pages, offered, strict=True):
        values = [candidate.text if field == "title" else candidate for candidate in candidates]
        if example := page.example(field, values, [*candidates.values()]):
            examples.append((page.fold(FOLDS), example))

    def fit_without(left_out: int | None) -> Weights:
        return fit([example for fold, example in examples if fold != left_out])

    return fit_without(None), [fit_without(fold) for fold in range(FOLDS)]


def _figures(by_set: dict[str, list[_Outcome]]) -> dict[str, float]:
    """The share of each set's labels that is right, and then each kind of outcome as a mean over the sets."""
    shares = {
        name: [mean(map(float, column)) for column in zip(*values, strict=True)]
        for name, values in by_set.items()
    }
    means = map(mean, zip(*shares.values(), strict=True))
    right_by_set = {name: values[0] for name, values in shares.items()}
    return right_by_set | dict(zip(_Outcome._fields, means, strict=True))
