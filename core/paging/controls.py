"""Controls that turn the page by a script, and so have no address."""

from typing import Literal, NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page


class Control(NamedTuple):
    kind: Literal["click", "more"]
    element: Element


def script_control(page: Page) -> Control | None:
    return None


def has_scroll_loading(page: Page) -> bool:
    return False
