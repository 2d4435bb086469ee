"""The header of a TEI document, and that of a corpus."""

from lxml import etree

from pagepith.core.content.result import Result
from pagepith.core.export.elements import Node, add, serialise
from pagepith.core.export.shape import TeiOptions
from pagepith.core.export.tei_addresses import page_addresses


def fill_header(header: Node, result: Result, options: TeiOptions) -> None:
    metadata = result.metadata
    description = add(header, "fileDesc")
    statement = add(description, "titleStmt")
    add(statement, "title", text=metadata.title)
    if metadata.author:
        for name in metadata.author.split("; "):
            add(statement, "author", text=name)
    _add_editor(statement, options)
    _add_publication(description, options)
    if options.title:
        add(add(description, "seriesStmt"), "title", text=options.title)
    if result.note:
        add(add(description, "notesStmt"), "note", {"type": "analyst"}, result.note)
    source = add(add(description, "sourceDesc"), "bibl")
    if metadata.date:
        add(source, "date", {"when": metadata.date.isoformat()}, metadata.date.isoformat())
    for tag, kind, value in (
        ("title", "site", metadata.site_name),
        ("idno", "URL", result.url),
        ("idno", "canonical", metadata.canonical_url),
        ("idno", "source", result.source),
        ("note", "fetched", result.fetched),
        ("note", "gone", "true" if result.gone else None),
        *(("note", "file", f"{file.path} {file.url}") for file in result.files),
        ("note", "language", metadata.language),
        ("note", "method", result.method),
        ("note", "template", result.template),
        ("note", "confidence", f"{result.confidence:.3f}"),
        ("note", "notice", result.notice),
        ("note", "missing-parts", result.missing_parts),
        ("note", "review-status", result.review_status),
    ):
        if value:
            add(source, tag, {"type": kind}, value)
    prefixes = add(_add_encoding(header, options), "listPrefixDef")
    for number, address in page_addresses(result).items():
        pattern = address.replace("$", "%24") + "#xpath($1)"
        add(
            prefixes,
            "prefixDef",
            {"ident": f"html{number}", "matchPattern": "(.+)", "replacementPattern": pattern},
        )
    if result.tags:
        keywords = add(add(add(header, "profileDesc"), "textClass"), "keywords")
        for name in result.tags:
            add(keywords, "term", text=name)


def corpus_header(options: TeiOptions) -> bytes:
    header = etree.Element("teiHeader")
    description = add(header, "fileDesc")
    statement = add(description, "titleStmt")
    add(statement, "title", text=options.title or "Web pages")
    _add_editor(statement, options)
    _add_publication(description, options)
    add(add(description, "sourceDesc"), "p", text="Each text names its source.")
    if options.project:
        _add_encoding(header, options)
    return serialise(header)


def _add_editor(statement: Node, options: TeiOptions) -> None:
    if options.editor:
        add(statement, "editor", text=options.editor)


def _add_publication(description: Node, options: TeiOptions) -> None:
    statement = add(description, "publicationStmt")
    if not (options.publisher or options.licence):
        add(statement, "p", text="Extracted with Pagepith.")
        return
    # TEI allows a licence only after a publisher, whose name may be empty.
    add(statement, "publisher", text=options.publisher)
    if options.licence:
        add(add(statement, "availability"), "licence", text=options.licence)


def _add_encoding(header: Node, options: TeiOptions) -> Node:
    encoding = add(header, "encodingDesc")
    if options.project:
        add(add(encoding, "projectDesc"), "p", text=options.project)
    return encoding
