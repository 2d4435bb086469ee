"""What the analyst did to one page."""

from dataclasses import dataclass, replace
from typing import Literal

from pagepith.core.edits.edit import Correction
from pagepith.core.methods.css_groups import DEFAULTS, Options


@dataclass(frozen=True)
class Review:
    corrections: tuple[Correction, ...] = ()
    method: str = "auto"
    """Any other method replaces the template's rules on this page."""
    options: Options = DEFAULTS
    typed: tuple[tuple[str, str], ...] = ()
    """Fields whose value the analyst typed for this page."""
    waiting: tuple[Correction, ...] = ()
    """Corrections whose elements are missing from this version of the page. They apply if those return."""
    note: str = ""
    tags: tuple[str, ...] = ()
    language: str = ""
    """Chosen by the analyst, in place of the one that Pagepith finds."""

    @property
    def cleared(self) -> list[str]:
        """The fields that were typed as empty."""
        return [name for name, text in self.typed if not text]

    def without_typed(self, name: str) -> "Review":
        return replace(self, typed=tuple((field, text) for field, text in self.typed if field != name))

    @property
    def status(self) -> Literal["new", "corrected"]:
        return "corrected" if self.corrections or self.typed else "new"
