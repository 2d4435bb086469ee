import gzip
import json

import pytest

from pagepith.core.training.metadata.__main__ import main
from pagepith.core.training.metadata.examples import SETS

PROSE = "<p>The harbour bridge opened again on the weekend, after two years of repairs that ran late.</p>" * 3


def test_training_learns_which_candidate_the_labels_name(tmp_path, capsys):
    page = (
        "<title>Harbour news today</title>"
        "<meta name=author content=Webdesk><meta name=date content=2020-01-01>"
        f"<article><h1>Bridge reopens</h1><p>By Ann Lee</p><p>25 March 2021</p>{PROSE}</article>"
    )
    labels = {"url": None, "title": "Bridge reopens", "author": "Ann Lee", "date": "2021-03-25"}
    for name in SETS:
        (tmp_path / name / "pages").mkdir(parents=True)
        (tmp_path / name / "pages" / "a.html.gz").write_bytes(gzip.compress(page.encode()))
        rows = "\n".join(json.dumps(labels | {"id": "a", "site": f"{name}{n}.test"}) for n in range(4))
        (tmp_path / name / "gold.jsonl.gz").write_bytes(gzip.compress(rows.encode()))
    main([str(tmp_path), "-o", str(tmp_path / "weights.json")])
    assert capsys.readouterr().out.count("right 1.000") == 3
    weights = json.loads((tmp_path / "weights.json").read_text(encoding="utf-8"))
    assert weights["author"]["labelled"] > 0 > weights["author"]["meta author"]


def test_a_missing_corpus_is_a_clear_error(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path), "-o", str(tmp_path / "weights.json")])
    assert "cannot read the corpus" in capsys.readouterr().err
