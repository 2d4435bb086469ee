"""Scores on labelled pages that a change must not lower. Lowering a floor is a deliberate act."""

import json
import subprocess
import sys

import pytest

from support.shared import SHARED

FLOORS = [
    ("score.py sites daniel", ["learned", "f1"], 0.953),
    ("score.py fields swde", ["pagepith", "f1"], 0.999),
    ("score.py posts forums", ["pagepith", "f1"], 0.955),
    ("score_data.py marked details", ["f1"], 0.965),
]


@pytest.mark.shared
@pytest.mark.parametrize(("command", "keys", "floor"), FLOORS, ids=[each[0] for each in FLOORS])
def test_a_score_is_not_below_its_floor(command, keys, floor):
    scorer, *arguments = command.split()
    run = subprocess.run(
        [sys.executable, SHARED / "bench" / scorer, *arguments], capture_output=True, check=True
    )
    score = json.loads(run.stdout.splitlines()[-1])
    for key in keys:
        score = score[key]
    assert score >= floor
