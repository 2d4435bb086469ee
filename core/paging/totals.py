"""What a site says of the size of a whole list."""

from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page


class Stated(NamedTuple):
    rows: int | None = None
    page: int | None = None
    pages: int | None = None


def stated_totals(page: Page, rows: Sequence[Element]) -> Stated:
    return Stated()
