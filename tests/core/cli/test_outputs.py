"""An output never takes the place of a project or a page, and is never named as what it is not."""

import shutil

import pytest

from pagepith.core import PagepithError, Project
from support import made_site as site
from support.command import pagepith


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "saved").mkdir()
    for name in ("a.html", "b.xml", "c"):
        (tmp_path / "saved" / name).write_text(site.story(1), encoding="utf-8")
    return tmp_path / "saved"


@pytest.mark.parametrize("name", ["a.html", "b.xml", "c"])
def test_a_page_in_an_input_folder_is_not_replaced(saved, name):
    run = pagepith("extract", saved, "-f", "xml", "-o", saved / name)
    assert (run.returncode, (saved / name).read_text(encoding="utf-8")) == (2, site.story(1))


@pytest.mark.parametrize("name", ["out.xml", "out.dat"])
def test_an_earlier_output_is_replaced(saved, name):
    runs = [pagepith("extract", saved / "a.html", "-f", "xml", "-o", saved / name) for _ in range(2)]
    assert [run.returncode for run in runs] == [0, 0]


def test_a_project_is_not_replaced_whatever_its_name(gazette, saved, tmp_path):
    other = shutil.copy(gazette.path, tmp_path / "work.xml")
    assert pagepith("extract", saved, "-o", other).returncode == 2
    for path in (gazette.path, other):
        with pytest.raises(PagepithError, match="name of a project"):
            gazette.export_templates(path)
        with Project(path) as project:
            assert len(project.pages()) == 6


def test_a_copy_of_a_project_does_not_replace_a_page(gazette, saved):
    with pytest.raises(PagepithError, match="holds saved pages"):
        gazette.save_as(saved / "a.html")


@pytest.mark.parametrize(
    "options", [["x.pdf"], ["x.foo"], ["x.ods", "-f", "csv"], ["x.jsonl.gz", "-f", "jsonl"]]
)
def test_the_suffix_of_a_format_that_is_lacking_is_refused(saved, options):
    run = pagepith("extract", "a.html", "-o", *options, cwd=saved)
    assert (run.returncode, (saved / options[0]).exists()) == (2, False)
