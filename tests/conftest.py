import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from pagepith.core import Project
from support import made_site
from support.shared import SHARED

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

SYSTEMS = {"posix": os.name == "posix", "linux": sys.platform == "linux", "windows": sys.platform == "win32"}

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("shared") and not SHARED.is_dir():
        pytest.skip("needs the real pages in ../shared, which are not part of the project")
    for name, is_here in SYSTEMS.items():
        if (marker := item.get_closest_marker(name)) and not is_here:
            pytest.skip(f"needs {marker.args[0]}")


@pytest.fixture
def empty_project(tmp_path):
    with Project(tmp_path / "test.pith") as project:
        yield project


@pytest.fixture
def gazette(empty_project):
    """A project that has learned six stories of the made-up site."""
    for number in range(6):
        empty_project.add_html(made_site.story(number), url=made_site.url(number))
    empty_project.learn()
    return empty_project
