"""Train the model of `auto` on a corpus, and print its scores cross-validated by site."""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from pagepith.core.methods.auto.model import SHIPPED, Model
from pagepith.core.training.corpus import TRAINING_SETS, LabelledText, read_corpus
from pagepith.core.training.examples import vocabulary_of
from pagepith.core.training.training_set import training_examples
from pagepith.core.training.validation import HeldOutResult, cross_validated, report

FOLDS = 3
EPOCHS = 12


def train(
    pages: list[LabelledText], folds: int, epochs: int, seeds: int
) -> tuple[Model, list[list[HeldOutResult]]]:
    """Return a model fitted to all the pages with seed 0, and each seed's cross-validated results."""
    from pagepith.core.training.fitting import fit, fit_without

    _say(f"Reading {len(pages)} pages")
    examples = training_examples(pages)
    _say("All pages")
    final = fit(examples, vocabulary_of(examples), 0, epochs)
    by_fold = []
    for fold in range(folds):
        _say(f"Fold {fold + 1} of {folds}")
        by_fold.append(fit_without(examples, fold, folds, seeds, epochs))
    return final, cross_validated(pages, by_fold)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m pagepith.core.training", description=__doc__)
    parser.add_argument("corpus", type=Path, help=f"a folder that holds any of {', '.join(TRAINING_SETS)}")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="default: the model in use")
    parser.add_argument("--folds", type=int, default=FOLDS)
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--seeds", type=int, default=1, metavar="N", help="average the scores of N seeds")
    parser.add_argument("--worst", type=int, default=0, metavar="N", help="list the N worst held-out pages")
    options = parser.parse_args(arguments)
    if options.folds < 2 or options.epochs < 1 or options.seeds < 1:
        parser.error("give at least 2 folds, at least 1 epoch, and at least 1 seed")
    if options.output.suffix != ".npz" or not options.output.parent.is_dir():
        parser.error("the output must be a .npz file in a folder that exists")
    if not find_spec("torch"):
        parser.error("training needs PyTorch, which comes with the `train` extra")
    try:
        pages = read_corpus(options.corpus)
    except (OSError, EOFError, KeyError, ValueError) as error:
        parser.error(f"cannot read the corpus: {error!r}")
    if len({page.fold(options.folds) for page in pages if page.collection in TRAINING_SETS}) < options.folds:
        parser.error(
            f"{options.corpus} has too few sites of {', '.join(TRAINING_SETS)} for {options.folds} folds"
        )

    model, held_out = train(pages, options.folds, options.epochs, options.seeds)
    figures = report(held_out)
    model.save(options.output)
    for held in sorted(held_out[0], key=lambda held: held.f1)[: options.worst]:
        print(f"  {held.labelled.collection} {held.labelled.id} {held.f1:.3f}")
    for name, set_figures in figures.items():
        print(f"{name:8}", *(f"{key} {round(value, 3)}" for key, value in set_figures.items()), sep="  ")


def _say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
