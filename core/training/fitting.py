"""Fits the network's weights with PyTorch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from pagepith.core.methods.auto.features.page_features import Matrix
from pagepith.core.methods.auto.features.vocabulary import Vocabulary
from pagepith.core.methods.auto.model import Model, scaled
from pagepith.core.methods.auto.network import PASSES, Graph, Scores, run
from pagepith.core.methods.counts import Integers
from pagepith.core.training.batches import Bags, Batch, Batcher
from pagepith.core.training.examples import TrainingExample, vocabulary_of
from pagepith.core.training.training_set import SHOWINGS

PAGES_A_STEP = 8
LEARNING_RATE = 1e-2
WARM_UP = 0.1
WEIGHT_DECAY = 0.35
FEATURE_DROPOUT = 0.1
TOKEN_WIDTH = 12

TOKEN_EPSILON = 1e-4
"""Adam would move a rare token as far as a common one, and so overfit to sites. This damps it."""

# What each aim counts for in the loss, beside the F1 and the word-weighted errors of the last pass.
EARLIER_PASS_WEIGHT = 0.3
BLOCK_WEIGHT = 0.6
REGION_WEIGHT = 0.1
KIND_WEIGHT = 0.4
PASSAGE_WEIGHT = 0.1

SOFTENING, LEAN = 0.7, 0.22
"""The network is overconfident on sites that it has not seen, and a little too ready to drop.

Its log odds are multiplied by the first number and raised by the second.
"""

USUAL_BLOCKS = 600
"""Pages with more blocks are shown less often, since they cost more and teach no more."""


class TorchNetwork(nn.Module):  # type: ignore[misc]  # PyTorch is optional, so its types are not read.
    """The network's operations in PyTorch. Layers are made as the network first asks for them."""

    def __init__(self, tokens: int, examples: Sequence[TrainingExample]) -> None:
        super().__init__()
        self.layers = nn.ModuleDict()
        self.tokens = nn.Parameter(torch.zeros(tokens + 1, TOKEN_WIDTH))
        self.scaling = {
            "blocks": _scaling([example.graph.blocks for example in examples]),
            "containers": _scaling([example.graph.containers for example in examples]),
        }

    def layer(self, name: str, width: int, *inputs: Tensor) -> Tensor:
        joined = self.join(*inputs) if len(inputs) > 1 else inputs[0]
        if name not in self.layers:
            self.layers[name] = nn.Linear(joined.shape[1], width)
        result: Tensor = self.layers[name](joined)
        return result

    def join(self, *columns: Tensor) -> Tensor:
        return torch.cat(columns, 1)

    def rows(self, values: Tensor, numbers: Tensor) -> Tensor:
        return values.index_select(0, numbers)

    relu = staticmethod(torch.relu)
    tanh = staticmethod(torch.tanh)
    exp = staticmethod(torch.exp)

    def sums(self, values: Tensor, starts: Tensor | None, stops: Tensor) -> Tensor:
        # Narrow inputs hold exponentials and lengths, whose running sums need the precision.
        precise = values.double() if values.shape[1] <= 2 else values
        before = functional.pad(precise, (0, 0, 1, 0)).cumsum(0)
        totals = self.rows(before, stops)
        return (totals if starts is None else totals - self.rows(before, starts)).float()

    def forward(self, batch: Batch) -> Scores:
        graph = Graph(*map(torch.from_numpy, batch.graph))
        blocks = self._inputs("blocks", batch.graph.blocks, batch.words, batch.block_names)
        containers = self._inputs("containers", batch.graph.containers, batch.container_names)
        return run(self, graph._replace(blocks=blocks, containers=containers))

    def _inputs(self, name: str, features: Matrix, *bags: Bags) -> Tensor:
        mean, scale = self.scaling[name]
        vectors = (
            functional.embedding_bag(numbers, self.tokens, offsets, mode="sum", per_sample_weights=weights)
            for numbers, offsets, weights in (map(torch.from_numpy, bag) for bag in bags)
        )
        # Dropout removes whole columns, with one draw for each. A draw for each value would double the time.
        scale = functional.dropout(torch.from_numpy(scale), FEATURE_DROPOUT, self.training).numpy()
        return self.join(torch.from_numpy(scaled(features, mean, scale)), *vectors)

    def arrays(self) -> dict[str, Matrix]:
        arrays = {"tokens": self.tokens.detach().numpy()}
        for name, layer in self.layers.items():
            weight, bias = (values.detach().numpy() for values in layer.parameters())
            arrays |= {f"{name}.weight": np.ascontiguousarray(weight.T), f"{name}.bias": bias}
        for name, (mean, scale) in self.scaling.items():
            arrays |= {f"{name}.mean": mean, f"{name}.scale": scale}
        return arrays


def fit_without(
    examples: Sequence[TrainingExample], fold: int, folds: int, seeds: int, epochs: int
) -> list[Model]:
    """A model for each seed, fitted to the sites that are not in one of the folds."""
    seen = [example for example in examples if example.labelled.fold(folds) != fold]
    vocabulary = vocabulary_of(seen)
    return [fit(seen, vocabulary, seed, epochs) for seed in range(seeds)]


def fit(examples: Sequence[TrainingExample], vocabulary: Vocabulary, seed: int, epochs: int) -> Model:
    torch.set_num_threads(1)
    # oneDNN plans afresh for each shape of matrix, and no two batches have the same.
    torch.backends.mkldnn.enabled = False
    torch.manual_seed(seed)
    random, batcher = np.random.default_rng(seed), Batcher(vocabulary)
    torch_network = TorchNetwork(len(vocabulary.keys), examples)
    # A first run makes the layers, which the optimiser has to know.
    torch_network(batcher.batch(examples[:1], None))

    steps = _steps(examples, epochs, random)
    groups: list[dict[str, Any]] = [
        {"params": torch_network.layers.parameters()},
        {"params": [torch_network.tokens], "eps": TOKEN_EPSILON},
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, betas=(0.9, 0.99), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        LEARNING_RATE,
        len(steps) + 1,
        pct_start=WARM_UP,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for step in steps:
        batch = batcher.batch([examples[at] for at in step], random)
        optimiser.zero_grad()
        torch.autograd.backward(_loss(torch_network(batch), batch))
        nn.utils.clip_grad_norm_(torch_network.parameters(), 1.0, foreach=True)
        optimiser.step()
        schedule.step()
    arrays, last = torch_network.arrays(), f"score{PASSES - 1}"
    arrays[f"{last}.weight"] = SOFTENING * arrays[f"{last}.weight"]
    arrays[f"{last}.bias"] = SOFTENING * arrays[f"{last}.bias"] + LEAN
    return Model(arrays | {"keys": vocabulary.keys})


def _steps(examples: Sequence[TrainingExample], epochs: int, random: np.random.Generator) -> list[Integers]:
    """Which examples each step of training sees."""
    showings, order = np.array([_showings(example) for example in examples]), []
    for _ in range(epochs):
        times = (showings + random.random(len(examples))).astype(np.intp)
        order += random.permutation(np.repeat(np.arange(len(examples)), times)).tolist()
    return np.array_split(np.array(order), max(len(order) // PAGES_A_STEP, 1))


def _showings(example: TrainingExample) -> float:
    return SHOWINGS[example.labelled.collection] * min(USUAL_BLOCKS / len(example.wanted), 1.0)


def _loss(scores: Scores, batch: Batch) -> Tensor:
    wanted, pages = torch.from_numpy(batch.wanted)[:, None], torch.from_numpy(batch.page_of_block)
    words, count = torch.from_numpy(batch.graph.words), len(batch.kinds)

    def by_page(values: Tensor) -> Tensor:
        return torch.zeros(count, values.shape[1]).index_add(0, pages, values)

    # A word costs what it would cost the page's F1. Each block counts a little too, since an analyst
    # has to click on a stray line however short it is.
    right = by_page(words * wanted)
    weights = (
        words / (right + 0.1 * by_page(words) + 10)[pages] + BLOCK_WEIGHT / (by_page(wanted) + 10)[pages]
    )
    # A page that is labelled by passages has no known region, and only the blocks that they settle count.
    whole = torch.from_numpy(np.add.reduceat(batch.region, batch.page_containers))[:, None]
    weights = weights * whole[pages] + PASSAGE_WEIGHT * torch.from_numpy(batch.settled)[:, None]
    odds = torch.cat(scores.blocks, 1)
    errors = functional.binary_cross_entropy_with_logits(odds, wanted.expand_as(odds), reduction="none")
    kept = odds.sigmoid() * words
    missed = 1 - 2 * by_page(kept * wanted) / (by_page(kept) + right + 1e-3)
    region = -(torch.from_numpy(batch.region)[:, None] * (torch.cat(scores.regions, 1) + 1e-6).log()).sum(0)
    by_pass = (errors * weights).sum(0) + (missed * whole).sum(0) + REGION_WEIGHT * region
    kinds = functional.cross_entropy(scores.kinds[batch.page_containers], torch.from_numpy(batch.kinds))
    return (by_pass[-1] + EARLIER_PASS_WEIGHT * by_pass[:-1].sum()) / count + KIND_WEIGHT * kinds


def _scaling(pages: list[Matrix]) -> tuple[Matrix, Matrix]:
    """The mean of each feature, and what brings its spread to about 1."""
    rows = np.concatenate([page[:: max(len(page) // 100, 1)] for page in pages]).astype(np.float64)
    return rows.mean(0).astype(np.float32), (1 / (rows.std(0) + 0.1)).astype(np.float32)
