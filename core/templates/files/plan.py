"""How a site is collected, as project files and template files hold it."""

from typing import Annotated, Literal

from msgspec import Meta

from pagepith.core import limits
from pagepith.core.templates.files.stored import Stored

PlanKind = Literal["list", "feed", "pages"]
"""A list of rows; a feed or sitemap; or pages that are each a document, such as those of a manual."""

PagerKind = Literal["link", "click", "more", "scroll", "none"]


class Plan(Stored, frozen=True):
    """Guessed once, and then changed only by the analyst. The rows and links are in the list's template."""

    start: str
    """An address with no password. It may hold a range, such as `page={1..40}`."""
    kind: PlanKind | None = None
    """None until the first page has been read."""
    pager: PagerKind = "link"
    """The way to the next page that is tried first."""
    scripts: bool = False
    """Whether a browser runs the pages' scripts."""
    attachments: bool = True
    """Whether images and attachments are downloaded."""
    limit: Annotated[int, Meta(ge=1)] = limits.COLLECTED_PAGES
    """The most pages that one run adds, including list pages. Checks of stored pages do not count."""
    checks_total: bool = True
    """Whether the number of rows must agree with a total that the site states."""
    signed_in: bool = False
    """Whether it was last run with a sign-in or a password."""
    key_column: str = ""
    """The column that identifies a row with no link from one run to the next."""
