import threading

import pytest

from pagepith.core import Project
from pagepith.gui import application
from support import made_site
from support.window import Analyst, until

application.prepare()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Settings and default projects go to a folder of the test's own."""
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


@pytest.fixture
def launch(qapp, qtbot, home, caplog):
    """Starts a window. Any error that it only logged, and any thread that it leaves, fails the test."""
    started = []

    def start(*inputs, language="en"):
        application.Settings().set("language", language)
        application.configure(qapp)
        started.append(Analyst())
        return started[-1].open(*inputs)

    yield start
    for analyst in started:
        analyst.close()
    until(lambda: not {"worker", "background"} & {thread.name for thread in threading.enumerate()}, 5)
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def gazette(home):
    """A project with six stories of one template, and three indexes of another."""
    with Project(home / "gazette.pith") as project:
        for number in range(6):
            project.add_html(made_site.story(number), made_site.url(number))
        for number in range(3):
            project.add_html(made_site.index(number), f"https://gazette.example/index/{number}")
        project.learn()
        # So that no test depends on what the automatic method makes of these pages.
        project.pages()[0].set_region(made_site.STORY)
    return project.path


@pytest.fixture
def analyst(launch, gazette):
    return launch(gazette).open_page("Story 1")


@pytest.fixture
def saved(home):
    def save(html, name="page.html"):
        path = home / "saved" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(html, encoding="utf-8")
        return path

    return save
