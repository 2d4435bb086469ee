"""What one run is given besides its plan. None of it is stored."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pagepith.core.page.source import Source

if TYPE_CHECKING:
    from pagepith.core.sources.web.cookies import Cookie


@dataclass(frozen=True)
class CollectOptions:
    pause: float | None = None
    """Seconds between two requests to a host, by default one. A longer Crawl-delay still holds."""
    cookies: "Mapping[str, str] | Sequence[Cookie]" = field(default=(), repr=False)
    """Cookies that are given as a mapping of names to values are sent to the first URL's host only."""
    render: Callable[[str], Source | str] | None = None
    """Gives the page at a URL as its scripts build it, or raises InputError. Called on another thread."""
    resume: bool = False
    """Go on with a run that was cut short, without asking again for the pages that it has checked."""
