import gzip
import json
import random

import numpy as np
import pytest

from pagepith.core.methods.auto.model import Model
from pagepith.core.methods.auto.selecting import select
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.training.__main__ import main
from pagepith.core.training.corpus import read_corpus
from pagepith.core.training.examples import examples_of, vocabulary_of
from pagepith.core.training.synthetic_pages import synthetic_pages_of

WORDS = (
    "ferry harbour tide crew pier engine hull ticket weather morning sails returns waits slowly again".split()
)


def story(seed):
    pick = random.Random(seed).choices
    paragraphs = [" ".join(" ".join(pick(WORDS, k=9)).capitalize() + "." for _ in range(5)) for _ in range(6)]
    body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    html = f"<nav><a href=/>Home</a><br><a href=/a>News</a></nav><div>{body}</div><footer>© Post</footer>"
    return html, paragraphs


def write_set(folder, sites):
    (folder / "pages").mkdir(parents=True)
    with gzip.open(folder / "gold.jsonl.gz", "wt") as gold:
        for site in range(sites):
            html, paragraphs = story(site)
            (folder / "pages" / f"{site}.html.gz").write_bytes(gzip.compress(html.encode()))
            row = {
                "id": str(site),
                "site": f"{site}.example",
                "kind": "article",
                "text": "\n".join(paragraphs),
            }
            print(json.dumps(row), file=gold)


@pytest.fixture
def corpus(tmp_path):
    write_set(tmp_path / "zyte", 12)
    return tmp_path


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="needs the train extra")


def test_sets_that_may_not_be_trained_on_are_not_read(corpus):
    write_set(corpus / "daniel", 2)
    assert {page.collection for page in read_corpus(corpus)} == {"zyte"}


def test_synthetic_pages_are_held_out_with_their_site_and_hold_their_text(corpus):
    pages = read_corpus(corpus)
    made = list(synthetic_pages_of(pages, seed=0))
    assert [page.fold(5) for page in made] == [page.fold(5) for page in pages for _ in range(2)]
    assert len(examples_of(made)) == len(made)


@pytest.mark.usefixtures("torch")
def test_training_repeats_exactly_and_gives_a_model_that_extracts(corpus, capsys):
    outputs = [corpus / "first.npz", corpus / "second.npz"]
    for output in outputs:
        main([str(corpus), "--output", str(output), "--folds", "2", "--epochs", "6"])
    first, second = map(Model.load, outputs)
    assert all(np.array_equal(values, second.arrays[name]) for name, values in first.arrays.items())
    assert "zyte      pages 12  f1 " in capsys.readouterr().out
    assert json.loads((corpus / "first.json").read_text())["cross_validated"]["zyte"]["f1"] > 0.9
    html, paragraphs = story("unseen")
    assert list(select(Page(Source.of(html)), first).texts.values()) == paragraphs


@pytest.mark.usefixtures("torch")
def test_pytorch_on_a_batch_and_numpy_on_each_page_give_the_same_scores(corpus):
    from pagepith.core.training.batches import Batcher
    from pagepith.core.training.fitting import TorchNetwork

    examples = examples_of(synthetic_pages_of(read_corpus(corpus), seed=0))
    vocabulary = vocabulary_of(examples)
    torch_network = TorchNetwork(len(vocabulary.keys), examples).eval()
    torch_network.tokens.data.normal_()
    together = torch_network(Batcher(vocabulary).batch(examples, None)).blocks[-1].detach().numpy()
    model = Model(torch_network.arrays() | {"keys": vocabulary.keys})
    apart = [model.scores(model.inputs(one.graph, one.features.wording)).blocks[-1] for one in examples]
    assert np.allclose(together, np.concatenate(apart), atol=1e-3)


@pytest.mark.usefixtures("torch")
def test_a_folder_with_no_training_set_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path), "--output", str(tmp_path / "model.npz")])
    assert "too few sites" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
