import gzip
import json
import random

import numpy as np
import pytest

from pagepith.core.methods.auto.features.vocabulary import Vocabulary
from pagepith.core.methods.auto.model import Model
from pagepith.core.methods.auto.selecting import select
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.training.__main__ import main
from pagepith.core.training.corpus import LabelledText, read_corpus, words
from pagepith.core.training.examples import examples_of
from pagepith.core.training.excerpts import excerpts_of

WORDS = (
    "ferry harbour tide crew pier engine hull ticket weather morning sails returns waits slowly again".split()
)


def story(seed):
    pick = random.Random(seed).choices
    paragraphs = [" ".join(" ".join(pick(WORDS, k=9)).capitalize() + "." for _ in range(5)) for _ in range(6)]
    body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    html = f"<nav><a href=/>Home</a><br><a href=/a>News</a></nav><div>{body}</div><footer>© Post</footer>"
    return html, paragraphs


def write_set(folder, sites, passages=False):
    (folder / "pages").mkdir(parents=True)
    with gzip.open(folder / "gold.jsonl.gz", "wt") as gold:
        for site in range(sites):
            html, paragraphs = story(site)
            (folder / "pages" / f"{site}.html.gz").write_bytes(gzip.compress(html.encode()))
            row = {"id": str(site), "site": f"{site}.example", "kind": "article"}
            if passages:
                row |= {"with": [paragraphs[1][:90], "Not in the page"], "without": ["© Post"]}
            else:
                row["text"] = "\n".join(paragraphs)
            print(json.dumps(row), file=gold)


@pytest.fixture
def corpus(tmp_path):
    write_set(tmp_path / "zyte", 12)
    return tmp_path


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="needs the train extra")


def test_sets_that_are_neither_trained_on_nor_measured_are_not_read(corpus):
    write_set(corpus / "swde", 2)
    assert {page.collection for page in read_corpus(corpus)} == {"zyte"}


def test_excerpts_hold_their_text_and_nothing_of_another_fold():
    def page(site):
        lines = [f"Line {line} of the story on site{site} ends here." for line in range(9)]
        html = f"<nav>Home</nav><h1>News</h1><div><p>{'<p>'.join(lines)}</div><footer>© Post</footer>"
        return LabelledText("zyte", "", f"site{site}", "article", html.encode(), "\n".join(lines))

    pages = [page(site) for site in range(40)]
    folds = {page.site: page.fold(3) for page in pages}
    borrowed = 0
    for excerpt in excerpts_of(examples_of(pages)):
        texts = Page(Source.of(excerpt.html)).outline.texts
        sites = folds.keys() & words(" ".join(texts))
        assert set(excerpt.text.splitlines()) <= set(texts)
        assert {folds[site] for site in sites} == {excerpt.fold(3)}
        borrowed += len(sites) > 1
    assert borrowed


@pytest.mark.usefixtures("torch")
def test_training_repeats_exactly_and_gives_a_model_that_extracts(corpus, capsys):
    write_set(corpus / "snippets", 4, passages=True)
    outputs = [corpus / "first.npz", corpus / "second.npz"]
    main([str(corpus), "--output", str(outputs[0]), "--folds", "2", "--epochs", "3"])
    capsys.readouterr()
    # Neither further seeds nor the measured set may change the weights.
    write_set(corpus / "daniel", 5)
    main([str(corpus), "--output", str(outputs[1]), "--folds", "2", "--epochs", "3", "--seeds", "2"])
    first, second = map(Model.load, outputs)
    assert all(np.array_equal(values, second.arrays[name]) for name, values in first.arrays.items())
    lines = map(str.split, capsys.readouterr().out.splitlines())
    figures = {name: dict(zip(rest[::2], map(float, rest[1::2]), strict=True)) for name, *rest in lines}
    assert figures["zyte"]["pages"] == 12
    daniel = figures["daniel"]
    assert daniel["f1"] == pytest.approx((daniel["f1_seed_0"] + daniel["f1_seed_1"]) / 2, abs=1e-3)
    assert min(figures["zyte"]["f1"], daniel["f1"]) > 0.9
    # One of the two wanted passages is found, and nothing else.
    assert figures["snippets"]["f1"] == pytest.approx(2 / 3, abs=1e-3)
    html, paragraphs = story("unseen")
    assert list(select(Page(Source.of(html)), first).texts.values()) == paragraphs


@pytest.mark.usefixtures("torch")
def test_pytorch_on_a_batch_and_numpy_on_each_page_give_the_same_scores(corpus):
    from pagepith.core.training.batches import Batcher
    from pagepith.core.training.fitting import TorchNetwork

    examples = examples_of(excerpts_of(examples_of(read_corpus(corpus))))
    vocabulary = Vocabulary(np.unique(np.concatenate([one.features.wording.name_keys for one in examples])))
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
