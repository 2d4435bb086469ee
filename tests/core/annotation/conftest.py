import pytest
from lxml import etree

from pagepith.core import Export, Project, run_export
from support import interviews


@pytest.fixture
def talks(empty_project):
    return interviews.add_to(empty_project)


@pytest.fixture
def page_of(empty_project):
    """A page of which everything is kept, whatever the automatic method makes of it."""

    def add(html):
        page = empty_project.add_html(f"<title>T</title><main>{html}</main>", "https://site.example/a")
        page.set_region("//main", page_only=True)
        return page

    return add


@pytest.fixture
def exported(empty_project, tmp_path):
    def export(name, choices=""):
        path = tmp_path / name
        assert not run_export(empty_project, path, Export.from_toml(choices)).failed
        return etree.parse(path).getroot() if name.endswith(".xml") else path

    return export


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory):
    with Project(tmp_path_factory.mktemp("annotation") / "shared.pith") as project:
        yield project
