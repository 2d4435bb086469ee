"""The models of a cross-validation. They are trained once for each state of the code that makes them."""

import hashlib
from pathlib import Path

from pagepith.core import training
from pagepith.core.methods.auto import features, network
from pagepith.core.methods.auto.model import Model
from pagepith.core.training.__main__ import EPOCHS, FOLDS
from pagepith.core.training.training_set import training_examples

SEEDS = 3


def cache_folder():
    folders = (Path(package.__file__).parent for package in (training, features))
    sources = [Path(network.__file__), *(path for folder in folders for path in sorted(folder.glob("*.py")))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    return Path(__file__).parents[2] / "build" / "fold-models" / digest[:12]


def fold_models(pages):
    """For each fold, a model for each seed that has not seen the fold's sites."""
    folder, examples = cache_folder(), None
    folder.mkdir(parents=True, exist_ok=True)
    for fold in range(FOLDS):
        paths = [folder / f"{fold}-{seed}.npz" for seed in range(SEEDS)]
        if not all(path.exists() for path in paths):
            from pagepith.core.training.fitting import fit_without

            print(f"  Training fold {fold + 1} of {FOLDS}, which takes some minutes.", flush=True)
            examples = examples or training_examples(pages)
            for model, path in zip(fit_without(examples, fold, FOLDS, SEEDS, EPOCHS), paths, strict=True):
                model.save(path)
        yield list(map(Model.load, paths))
