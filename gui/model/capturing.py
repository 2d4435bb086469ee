"""Sign-ins, and capturing a page as its scripts build it."""

from collections.abc import Sequence
from contextlib import closing

from pagepith.core.collect.browser import Browser
from pagepith.core.collect.browser_protocol import Captions
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.operations.adding import Added, OnFirstPage, adding_pages
from pagepith.core.project.project import Project
from pagepith.core.sources.web.cookies import Cookie
from pagepith.core.urls import Origin, origin
from pagepith.gui.i18n import tr


class SignIns:
    """The cookies that each site set in the visible browser. They are kept in memory only."""

    def __init__(self) -> None:
        self._cookies: dict[Origin | None, Sequence[Cookie]] = {}

    def keep(self, url: str, cookies: Sequence[Cookie]) -> None:
        self._cookies[origin(url)] = cookies

    def of(self, url: str) -> Sequence[Cookie]:
        return self._cookies.get(origin(url), ())


def capturing(
    project: Project, on_first: OnFirstPage, sign_ins: SignIns, url: str, named: str, visible: bool
) -> Steps[Added]:
    """Capture a rendered page and add it. The only private address that the browser may reach is `named`."""
    hint = tr("Sign in, or load what you need. Then capture the page.")
    captions = Captions(hint, tr("Capture this page"), tr("Back")) if visible else None
    with closing(Browser(url, named, sign_ins.of(url), captions)) as browser:
        source = yield from in_background(lambda: browser.capture(url))
    if visible:
        sign_ins.keep(url, browser.cookies)
    return (yield from adding_pages(project, lambda: [source], 0, on_first))


def signing_in(sign_ins: SignIns, url: str) -> Steps[None]:
    hint = tr("Sign in to the site. Its cookies are kept only until Pagepith closes.")
    captions = Captions(hint, tr("Use this sign-in"), tr("Back"))
    with closing(Browser(url, url, sign_ins.of(url), captions)) as browser:
        yield from in_background(browser.sign_in)
    sign_ins.keep(url, browser.cookies)
