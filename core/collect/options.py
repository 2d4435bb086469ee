"""How a site is collected."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pagepith.core import limits
from pagepith.core.page.source import Source


@dataclass(frozen=True)
class CollectOptions:
    limit: int = limits.COLLECTED_PAGES
    """The most pages that one run asks for, those of lists included."""
    pause: float | None = None
    """Seconds between two requests to a host, by default one. A longer Crawl-delay still holds."""
    attachments: bool = True
    """Download the images and the attachments too."""
    cookies: Mapping[str, str] = field(default_factory=dict, repr=False)
    """By name. They are sent to the first URL's host only, and never stored."""
    render: Callable[[str], Source | str] | None = None
    """Gives the page at a URL as its scripts build it, or raises InputError. Called on another thread."""
