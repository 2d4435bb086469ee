"""Where a page's links lead in an export. Writers are given the answers, as `Links`."""

import posixpath
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from pagepith.core.content.parts import Part
from pagepith.core.content.result import JoinedPage, Result
from pagepith.core.regex import regex
from pagepith.core.urls import lookup_key, scheme_of

_NOT_IN_NAME = regex(r"\A[0-9.-]|[^A-Za-z0-9_.\u4e00-\u9fa5-]|_(?=x)")
_IMPLIED = regex(r"(?:(?:\A|/+)index\.html?|/+|\.gz)\Z")
_FILE = "file "
"""Starts the key of a saved file. No URL's key starts so."""
_QUERY_OF_FILE = regex(r"(\.html?)\?.*")


class LinkTarget(NamedTuple):
    """Where in the export a link leads."""

    file: str = ""
    """The target's file in a folder export. It is empty for a link within one file."""
    position: int = 0
    """The target page's position, from 1, in a file of several pages."""
    anchor: str = ""

    def address(self) -> str:
        """Return the target as a relative URL."""
        names = [page_name(self.position), anchor_name(self.anchor)]
        fragment = "-".join(filter(None, names))
        return f"{self.file}#{fragment}" if fragment or not self.file else self.file

    def attributes(self) -> dict[str, str]:
        values = {"document": self.file or self.position, "anchor": self.anchor}
        return {name: str(value) for name, value in values.items() if value}


class Links(NamedTuple):
    """What a writer must know of the export around its page."""

    targets: Mapping[str, LinkTarget]
    """The target for each address as the page writes it. Links to pages outside the export are not listed."""
    position: int = 0
    """This page's position, from 1, in a file of several pages."""

    @property
    def page_name(self) -> str:
        """The id of the top of the page. It is empty unless the file has several pages."""
        return page_name(self.position)

    def unique(self, name: str) -> str:
        """The name in a form that no other page in the file has."""
        return f"{self.page_name}-{name}" if self.position else name

    def anchor(self, id: str) -> str:
        """The name to write for one of the page's ids."""
        return self.unique(anchor_name(id))

    def attributes(self, part: Part) -> dict[str, str]:
        """The part's attributes with the target after `href`, for formats that keep the address."""
        target = self.targets.get(part.attributes["href"]) if "href" in part.attributes else None
        if target is None:
            return part.attributes
        attributes = {}
        for name, value in part.attributes.items():
            attributes[name] = value
            if name == "href":
                attributes |= target.attributes()
        return attributes


NO_LINKS = Links({})


class LinkEnds(NamedTuple):
    """Where links can enter a page, and where its own links go."""

    keys: dict[str, int]
    """The `page_key` of each link that leads here, with the number of the part that it leads to."""
    anchors: list[str]
    addresses: dict[str, list[str]]
    """The addresses in the page, by the `page_key` of the page that they name."""

    @classmethod
    def of(cls, result: Result, anchors: Iterable[str]) -> "LinkEnds":
        pages = result.pages or [JoinedPage(0, result.source, result.url)]
        keys = {key: page.number for page in pages[::-1] for key in own_keys(page.source, page.url)}
        by_page: dict[str, list[str]] = {}
        for address in dict.fromkeys(_addresses_in(result.body)):
            by_page.setdefault(address.partition("#")[0], []).append(address)
        addresses: dict[str, list[str]] = {}
        for page, page_addresses in by_page.items():
            addresses.setdefault(page_key(page, result.source), []).extend(page_addresses)
        return cls(keys, list(anchors), addresses)

    def own_targets(self, position: int = 0) -> dict[str, LinkTarget]:
        """The targets of the links that stay within the page."""
        anchors = set(self.anchors)
        return {
            address: LinkTarget("", position, kept_anchor(address, anchors, part))
            for key, part in self.keys.items()
            for address in self.addresses.get(key, ())
        }

    def alone(self) -> Links:
        """Return the links for a page that is exported alone. A link with no fragment keeps its address."""
        return Links({address: target for address, target in self.own_targets().items() if "#" in address})

    def links_within_site(self) -> bool:
        """Whether a link leads to another page of the same site, or to another saved file."""
        sites = set(map(_site_of, self.keys))
        return any(_site_of(key) in sites for key in self.addresses if key not in self.keys)


def all_ids(body: Part) -> list[str]:
    return [part.attributes["id"] for part in body.descendants() if "id" in part.attributes]


def footnote_address(reference: Part) -> str:
    """The address under which `Links.targets` lists the footnote that a `footnote-ref` cites."""
    return f"#{reference.attributes['target']}"


def _addresses_in(body: Part) -> Iterator[str]:
    for part in body.descendants():
        if "href" in part.attributes:
            yield part.attributes["href"]
        elif part.kind == "footnote-ref":
            yield footnote_address(part)


def page_name(position: int) -> str:
    return f"page{position}" if position else ""


def anchor_name(id: str) -> str:
    """An id as a name that XML, URLs and Markdown all take as it is. Different ids stay different."""
    return _NOT_IN_NAME.sub(lambda match: f"_x{ord(match[0]):x}_", id)


def id_in_part(id: str, part: int) -> str:
    """Return the new id for one that an earlier part of a joined document already uses."""
    return f"part{part}-{id}"


def kept_anchor(href: str, ids: Container[str], part: int) -> str:
    """The id that a browser finds for a link's fragment, or "" for the top of the page."""
    fragment = href.partition("#")[2]
    spellings = fragment, unquote(fragment)
    renamed = [id_in_part(id, part) for id in spellings]
    return next((id for id in (*renamed, *spellings) if id in ids), "")


def own_keys(source: str, url: str | None) -> list[str]:
    """The `page_key` of every link that leads to a page."""
    return [_file_key(source), page_key(url, source)] if url else [_file_key(source)]


def page_key(href: str, source: str) -> str:
    """Return a normalised key for the page that `href` leads to from the page named `source`."""
    address = href.partition("#")[0]
    if scheme_of(address) or address.startswith("//"):
        return _IMPLIED.sub("", lookup_key(address if scheme_of(address) else f"http:{address}"))
    path = unquote(_QUERY_OF_FILE.sub(r"\1", address))
    source = source.replace("\\", "/")
    if path.startswith("/"):
        # The folder or archive that was given as the input is taken for the site's root.
        root, slash, _ = source.partition("/")
        return _file_key(root + path if slash else path[1:])
    if not path or path.startswith("?"):
        return _file_key(source.partition("?")[0] + path if path else source)
    return _file_key(posixpath.join(posixpath.dirname(source), path))


def _file_key(name: str) -> str:
    return _FILE + (_IMPLIED.sub("", posixpath.normpath(name.replace("\\", "/"))) or ".")


def _site_of(key: str) -> str:
    return _FILE if key.startswith(_FILE) else key.partition("/")[0]
