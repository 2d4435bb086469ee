"""The collections that the window remembers, and how a collected page has changed."""

from typing import NamedTuple

import msgspec

from pagepith.core import limits
from pagepith.core.collect.addresses import plain
from pagepith.core.collect.changes import Difference
from pagepith.core.project.project import Project

_SETTING = "collections"


class Collection(NamedTuple):
    """A first address, and how it is collected."""

    url: str = ""
    limit: int = limits.COLLECTED_PAGES
    attachments: bool = True
    scripts: bool = False
    signed_in: bool = False
    waiting: int = 0
    """The addresses that an unfinished run has left."""


def list_collections(project: Project) -> list[Collection]:
    """The latest first. Those that the command left unfinished come last."""
    waiting, known = project.unfinished_collections(), _remembered(project)
    known += [Collection(url) for url in waiting if url not in {each.url for each in known}]
    return [each._replace(waiting=waiting.get(each.url, 0)) for each in known]


def remember_collection(project: Project, collection: Collection) -> None:
    url = plain(collection.url)
    others = [each for each in _remembered(project) if each.url != url]
    project.set_setting(_SETTING, msgspec.json.encode([collection._replace(url=url), *others]).decode())


def _remembered(project: Project) -> list[Collection]:
    return msgspec.json.decode(project.setting(_SETTING) or "[]", type=list[Collection])


def page_changes(project: Project, page_id: int) -> list[Difference]:
    """Empty for a page that has left the project since it was shown."""
    return project.page(page_id).changes() if project.queue.row(page_id) else []
