"""Train the model of `auto` on a corpus, and print its scores cross-validated by site."""

import argparse
import json
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from pagepith.core.methods.auto.model import SHIPPED, Model
from pagepith.core.training.corpus import TRAINING_SETS, Labelled, read_corpus
from pagepith.core.training.cropping import cropped_pages
from pagepith.core.training.examples import examples_of, vocabulary_of
from pagepith.core.training.synthetic_pages import synthetic_pages_of
from pagepith.core.training.validation import HeldOutResult, held_out_result, report

FOLDS = 5
EPOCHS = 8
"""With more, the network overfits to the sites that it is trained on."""


def train(pages: list[Labelled], folds: int, epochs: int, seed: int) -> tuple[Model, list[HeldOutResult]]:
    """A model fitted to all the pages, and each page's result from one fitted to the other folds."""
    from pagepith.core.training.fitting import fit

    pages = [*pages, *synthetic_pages_of(pages, seed)]
    _say(f"Reading {len(pages)} pages")
    examples = examples_of(pages)
    examples += examples_of(cropped_pages(examples, seed))

    def model_without(fold: int | None) -> Model:
        seen = [example for example in examples if example.labelled.fold(folds) != fold]
        vocabulary = vocabulary_of(seen)
        return Model(fit(seen, vocabulary, seed, epochs) | {"keys": vocabulary.keys})

    held_out: list[HeldOutResult] = []
    for fold in range(folds):
        _say(f"Fold {fold + 1} of {folds}")
        model = model_without(fold)
        held_out += [held_out_result(page, model) for page in pages if page.fold(folds) == fold]
    _say("All pages")
    return model_without(None), held_out


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m pagepith.core.training", description=__doc__)
    parser.add_argument("corpus", type=Path, help=f"a folder that holds any of {', '.join(TRAINING_SETS)}")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="default: the model in use")
    parser.add_argument("--folds", type=int, default=FOLDS)
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--worst", type=int, default=0, metavar="N", help="list the N worst held-out pages")
    options = parser.parse_args(arguments)
    if options.folds < 2 or options.epochs < 1 or options.seed < 0:
        parser.error("give at least 2 folds, at least 1 epoch, and a seed that is not negative")
    if options.output.suffix != ".npz" or not options.output.parent.is_dir():
        parser.error("the output must be a .npz file in a folder that exists")
    if not find_spec("torch"):
        parser.error("training needs PyTorch, which comes with the `train` extra")
    try:
        pages = read_corpus(options.corpus)
    except (OSError, EOFError, KeyError, ValueError) as error:
        parser.error(f"cannot read the corpus: {error!r}")
    if len({page.fold(options.folds) for page in pages}) < options.folds:
        parser.error(
            f"{options.corpus} has too few sites of {', '.join(TRAINING_SETS)} for {options.folds} folds"
        )

    model, held_out = train(pages, options.folds, options.epochs, options.seed)
    figures = report(held_out)
    model.save(options.output)
    settings = {"folds": options.folds, "epochs": options.epochs, "seed": options.seed}
    rounded = {name: {key: round(value, 4) for key, value in own.items()} for name, own in figures.items()}
    record = json.dumps(settings | {"cross_validated": rounded}, indent=2)
    options.output.with_suffix(".json").write_text(record + "\n", encoding="utf-8")
    for held in sorted(held_out, key=lambda held: held.f1)[: options.worst]:
        print(f"  {held.labelled.collection} {held.labelled.id} {held.f1:.3f}")
    for name, own in figures.items():
        print(f"{name:8}", *(f"{key} {round(value, 3)}" for key, value in own.items()), sep="  ")


def _say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
