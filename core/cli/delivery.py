"""The options that choose an export's pages and shape."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pagepith.core.errors import ProjectError
from pagepith.core.export.shape import Column, TeiOptions, XmlMapping
from pagepith.core.phrase import Phrase
from pagepith.core.urls import without_password

if TYPE_CHECKING:
    from pagepith.core.project.project import Project
    from pagepith.core.project.saved_exports import Export


def shape_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the recipient's shape").add_argument
    add("--columns", metavar="LIST", help="for xlsx, CSV and JSON, such as title,price=Cost,price.currency")
    add("--mapping", type=Path, metavar="FILE", help="write XML with the names that this TOML file gives")
    add("--xslt", type=Path, metavar="FILE", help="pass the XML through this XSLT 1.0 stylesheet")
    add("--schema", type=Path, metavar="FILE", help="write the XML only if it is valid against this XSD")
    add("--tei", type=Path, metavar="FILE", help="fill the TEI header, and name labels, from this TOML file")
    add("--originals", action="store_true", help="also write what mended words were before")


def page_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("which pages; all but --search may be repeated").add_argument
    add("--site", action="append", metavar="HOST", help="those of this site")
    add("--template", action="append", help="those of the template with this number or name")
    add("--tag", action="append", help="those with this tag")
    add("--search", metavar="WORDS", help="those with all these words in their title, URL, text or note")
    add("--page", action="append", help="the one with this URL, or this name as exports give it")
    parser.add_argument("--notes", action="store_true", help="also write your note and tags of each page")
    add = parser.add_argument_group("saved exports").add_argument
    add("--save", metavar="NAME", help="also keep these choices in the project")
    add("--saved", metavar="NAME", help="start from the choices that were kept under this name")


def shape_choices(options: Namespace) -> dict[str, Any]:
    """The members of `Shape` that the options give."""
    choices: dict[str, Any] = {
        name: str(path.absolute()) for name in ("xslt", "schema") if (path := getattr(options, name))
    }
    if options.columns is not None:
        pairs = (each.partition("=") for each in options.columns.split(","))
        choices["columns"] = tuple(Column(source.strip(), name.strip()) for source, _, name in pairs)
    if options.mapping:
        choices["mapping"] = XmlMapping.read(options.mapping)
    if options.tei:
        choices["tei"] = TeiOptions.read(options.tei)
    if options.originals:
        choices["originals"] = True
    return choices


def export_of(options: Namespace, project: "Project") -> "Export":
    """Return the named saved export, or a default one, with the given options overriding its choices."""
    from pagepith.core.project.saved_exports import Export

    export = project.saved_exports.get(options.saved) if options.saved is not None else Export()
    given = {
        "format": options.format or export.format_for(options.output or ""),
        "only": options.only,
        "search": options.search,
        "notes": options.notes,
        "tags": tuple(options.tag or ()),
        "sites": tuple(options.site or ()),
        "templates": tuple(project.template(name).id for name in options.template or ()),
        "pages": options.page and _page_ids(project, options.page),
    }
    return export.changed(**shape_choices(options), **{name: value for name, value in given.items() if value})


def _page_ids(project: "Project", names: list[str]) -> tuple[int, ...]:
    wanted = set(map(without_password, names))
    names_by_id = {}
    for page in project.pages():
        if matching := wanted & {page.url, page.name}:
            names_by_id[page.id] = matching
    if unknown := wanted.difference(*names_by_id.values()):
        raise ProjectError(Phrase("The project has no page named {name}.", name=min(unknown)))
    return tuple(names_by_id)
