"""The methods that find a page's main content with no template."""

from collections.abc import Callable
from importlib import import_module

from pagepith.core.page.page import Page, per_page
from pagepith.core.page.selection import Selection

# Imported on first use, so that a run pays only for the method that it uses.
_MODULES = {"auto": "auto", "css-groups": "css_groups", "mmtd": "mmtd"}
METHODS = tuple(_MODULES)


def method_named(name: str) -> Callable[[Page], Selection]:
    if name not in _MODULES:
        raise ValueError(f"There is no method {name!r}. Choose from {', '.join(METHODS)}.")
    return automatic if name == "auto" else _imported(name)


def _imported(name: str) -> Callable[[Page], Selection]:
    select: Callable[[Page], Selection] = import_module(f"{__name__}.{_MODULES[name]}").select
    return select


@per_page
def automatic(page: Page) -> Selection:
    """The result of `auto`, which templates and paging consult too."""
    return _imported("auto")(page)
