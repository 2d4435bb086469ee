"""The paths of the window's resources, and of the default and demo projects."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from pagepith import resources
from pagepith.core.export.targets import PROJECT_SUFFIX

RESOURCES = Path(resources.__file__).parent
DEMO_SITE = RESOURCES / "demo"


def default_project() -> Path:
    """Return the path of the project that receives pages which are added while no project is open."""
    return _data_folder() / f"Pages{PROJECT_SUFFIX}"


def demo_project() -> Path:
    return _data_folder() / f"Demo{PROJECT_SUFFIX}"


def _data_folder() -> Path:
    folder = user_data_path("pagepith", appauthor=False)
    with suppress(OSError):  # Opening a project there then fails too, and says why.
        folder.mkdir(parents=True, exist_ok=True)
    return folder
