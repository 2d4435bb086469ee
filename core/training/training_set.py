"""All that the network learns from: the labelled pages, and the pages that are made from them."""

from collections.abc import Sequence
from itertools import chain

from pagepith.core.training import cropping, excerpts, insertions, plain_pages
from pagepith.core.training.corpus import TRAINING_SETS, LabelledText
from pagepith.core.training.examples import TrainingExample, examples_of

SHOWINGS = TRAINING_SETS | {
    excerpts.COLLECTION: 0.3,
    cropping.COLLECTION: 0.5,
    insertions.COLLECTION: 0.15,
    plain_pages.COLLECTION: 0.3,
}
"""How often a page of each set is shown in an epoch."""


def training_examples(pages: Sequence[LabelledText]) -> list[TrainingExample]:
    """Return the real and the generated examples.

    A generated page keeps the site of its original, so the two are always in the same fold.
    """
    pages = [page for page in pages if page.collection in TRAINING_SETS]
    real = examples_of(pages)
    made = chain(cropping.cropped_pages(real), excerpts.excerpts_of(real), plain_pages.plain_pages(pages))
    examples = real + examples_of(made)
    return examples + examples_of(insertions.pages_with_insertions(examples))
