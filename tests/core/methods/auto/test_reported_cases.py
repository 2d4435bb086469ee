"""Kinds of page that other extractors were reported to get wrong, each with its right result."""

import json

import pytest

from pagepith.core import export, extract
from support.shared import ROOT

FOLDER = ROOT / "tests/cases/reported"
CASES = json.loads((FOLDER / "cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_page_gives_its_right_result(case):
    document = extract(FOLDER / case["file"])
    for check in case["checks"]:
        if check["on"] in ("md", "xml"):
            got = export.render(document.result, check["on"]).decode()
        else:
            got = str(getattr(document, check["on"]) or "")
        if "once" in check:
            assert got.count(check["once"]) == 1, check
        if "never" in check:
            assert check["never"] not in got
        if "equals" in check:
            assert got == check["equals"]
