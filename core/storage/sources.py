"""Pages' bytes and resources in the project file."""

from pagepith.core.page.source import Source
from pagepith.core.sources.content_types import download_name
from pagepith.core.sources.origin import site_of_source
from pagepith.core.sources.resources.addresses import is_attachment
from pagepith.core.storage.changes import ChangeLog
from pagepith.core.storage.database import Database
from pagepith.core.storage.packed_page import PackedPage, damage_to_one_page
from pagepith.core.storage.pages import PageRow, Pages
from pagepith.core.storage.serialization import decode, encode
from pagepith.core.storage.stored_types import StoredResources
from pagepith.core.text import storable


class Sources:
    def __init__(self, database: Database, log: ChangeLog, pages: Pages) -> None:
        self._database, self._log, self._pages = database, log, pages

    def add(self, source: Source) -> int:
        """The id of the page with these bytes at this URL, which is added unless it is there already."""
        database = self._database
        html, url = database.put(source.html), source.url and storable(source.url)
        site = storable(site_of_source(source))
        page_id: int | None = database.value(
            "SELECT id FROM pages WHERE html = ?1 AND (url IS ?2 OR url IS NULL OR ?2 IS NULL) "
            "ORDER BY url IS ?2 DESC, id LIMIT 1",
            *(html, url),
        )
        if page_id is None:
            page_id = database.run(
                "INSERT INTO pages "
                "(html, url, site, name, encoding, base, resources, partial, unstyled, replaces) "
                "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, "
                "(SELECT max(id) FROM pages WHERE url = ?2 AND list_of IS NULL))",
                *(html, url, site, storable(source.name), source.encoding),
                *(source.base and storable(source.base), self.put_resources(source, {}), source.partial),
                source.unstyled,
            )
            self._log.pages.add(page_id)
            return page_id
        row = self._pages.row(page_id)
        url, encoding = row.url or url, source.encoding or row.encoding
        # The analyst may have set the site, so replace it only when the page gets its first URL.
        site = row.site if row.site and url == row.url else site
        if row.removed or (url, site, encoding) != (row.url, row.site, row.encoding):
            database.run(
                "UPDATE pages SET removed = 0, url = ?, site = ?, encoding = ?, checked = NULL WHERE id = ?",
                *(url, site, encoding, page_id),
            )
            self._log.pages.add(page_id)
        self.add_resources(row, source)
        return page_id

    def add_resources(self, row: PageRow, source: Source) -> None:
        """Give a stored page whatever resources another copy of it brings."""
        base, known = source.base and storable(source.base), self.resources(row.resources)
        # Resources under different bases cannot be merged, so keep the copy that has more of them.
        if base != row.base and len(source.resources) <= len(known):
            return
        resources = self.put_resources(source, known if base == row.base else {})
        unstyled = row.unstyled and source.unstyled
        if (resources, unstyled) != (row.resources, row.unstyled):
            self._database.run(
                "UPDATE pages SET resources = ?, base = ?, unstyled = ?, checked = NULL WHERE id = ?",
                resources,
                base,
                unstyled,
                row.id,
            )
            self._log.pages.add(row.id)

    def packed(self, row: PageRow, images: bool = False, acceptance: bool = False) -> PackedPage:
        """Return the page's compressed data. Without `images`, it has only what extraction can read."""
        packed = self._database.packed
        with damage_to_one_page():
            stored = self.resources(row.resources)
            resources = {
                address: (packed(key), media_type)
                for address, (key, media_type) in stored.items()
                if images
                or not (media_type.startswith(("image/", "font/")) or _is_download(row, address, media_type))
            }
            accepted = packed(row.acceptance) if acceptance and row.acceptance else None
            return PackedPage(row, packed(row.html), resources, accepted, stored if row.fetched else {})

    def packed_with_document(self, row: PageRow, document: bytes) -> PackedPage:
        """Return a page that need not be extracted, and so needs none of its resources' bytes."""
        with damage_to_one_page():
            files = self.resources(row.resources) if row.fetched else {}
            return PackedPage(row, self._database.packed(row.html), {}, None, files, document)

    def file(self, digest: str) -> bytes:
        return self._database.get(digest)

    def resources(self, key: str | None) -> StoredResources:
        return decode(self._database.get(key), StoredResources) if key else {}

    def put_resources(self, source: Source, known: StoredResources) -> str | None:
        """Store a page's resources, and return the hash of their list. The `known` ones stay as they are."""
        new = {
            storable(address): (self._database.put(resource.data), resource.media_type)
            for address, resource in source.resources.items()
        }
        return self._database.put(encode(dict(sorted((new | known).items())))) if new or known else None


def _is_download(row: PageRow, address: str, media_type: str) -> bool:
    return (
        bool(row.fetched)
        and media_type != "text/css"
        and (is_attachment(address) or bool(download_name(media_type)))
    )
