"""The manual's Python and TOML examples run, and its links lead somewhere."""

import re
import subprocess
import sys

import pytest

from pagepith.core import Export
from support.shared import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def having(language):
    return [pytest.param(page, id=page.name) for page in PAGES if examples(page, language)]


@pytest.mark.parametrize("page", having("python"))
def test_python_examples_run(page, tmp_path):
    script = "\n".join(examples(page, "python"))
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("page", having("toml"))
def test_template_examples_can_be_imported(page, empty_project, tmp_path):
    for text in examples(page, "toml"):
        if "entries = [" in text:
            Export.from_toml(f"[mapping]\n{text}").check("xml")
            continue
        if "publisher = " in text:
            Export.from_toml(f"[tei]\n{text}").check("tei")
            continue
        (tmp_path / "example.toml").write_text(text, encoding="utf-8")
        assert empty_project.import_templates(tmp_path / "example.toml").templates


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
