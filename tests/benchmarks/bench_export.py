"""Whether every corpus page gives valid XML with all its text, exported links work, and writing scales."""

import time
import tracemalloc
import unicodedata
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

import cmarkgfm
import turbohtml
from lxml import etree

from benchmarks.measure import Figure, seconds
from pagepith.core import export, extract
from pagepith.core.batch import Destination, Extraction, extract_inputs
from pagepith.core.export.xml import SCHEMA
from pagepith.core.text import writable
from pagepith.core.urls import scheme_of
from support import corpus
from support.documents import document_of, squeezed
from support.tei import tei_errors

SETS = ("wcxb", "zyte", "magic", "zh", "forums", "daniel", "swde")
OTHER_FORMATS_EVERY = 10
NO_BRACKETS = str.maketrans("", "", "[]")
MANUALS = {"Python": "/usr/share/doc/python3.11/html", "PostgreSQL": "/usr/share/doc/postgresql-doc-15/html"}

GROWING = {
    "100,000-row table": (100_000, lambda size: "<table><tr><th>a<th>b" + "<tr><td>some<td>12" * size),
    "100,000-item list": (100_000, lambda size: "<ol>" + "<li>an <b>item</b>" * size),
    "paragraph of 100,000 links": (100_000, lambda size: "<p>" + "<a href=/a>word</a> and " * size),
    "500-deep nesting": (500, lambda size: ("<blockquote>" * size + "text" + "</blockquote>" * size) * 50),
}


def holds_text_once(tree, text):
    """Plain text may leave out captions, and spells formulas, markers and raised digits in its own way."""

    def characters(texts):
        return Counter(
            squeezed(unicodedata.normalize("NFKD", writable("".join(texts)))).translate(NO_BRACKETS)
        )

    least = tree.xpath("body//text()[not(ancestor::caption/parent::figure or ancestor::formula)]")
    most = tree.xpath("body//text() | body//note/@title | body//footnote/@label | body//formula/@text")
    most += "^" * len(tree.findall("body//sup"))
    return characters(least) <= characters([text]) <= characters(most)


def corpus_figures():
    schema = etree.XMLSchema(file=str(SCHEMA))
    pages = valid = whole = tried = valid_tei = 0
    writing = 0
    for row in (row for name in SETS for row in corpus.rows(name)):
        document = extract(row["html"], row["url"])
        _ = document.text, document.metadata
        start = time.process_time()
        xml = document.to_xml()
        writing += time.process_time() - start
        tree = etree.fromstring(xml)
        pages += 1
        valid += schema.validate(tree)
        whole += holds_text_once(tree, document.text)
        if pages % OTHER_FORMATS_EVERY == 0:
            pieces = {format: export.render(document.result, format) for format in export.FORMATS}
            tried += 1
            valid_tei += not tei_errors(pieces["tei"])
    yield Figure("corpus pages with schema-valid XML", valid, f"= {pages}")
    yield Figure("corpus pages whose XML holds all their text, once", whole, f"= {pages}")
    yield Figure("every tenth page valid TEI P5, figures, tables and formulas apart", valid_tei, f"= {tried}")
    yield Figure("building, validating and writing XML, CPU ms a page", writing / pages * 1000)


def internal_links(folder):
    """Each relative link in a folder of Markdown as GitHub renders it, and whether its target exists."""
    options = cmarkgfm.Options.CMARK_OPT_UNSAFE | cmarkgfm.Options.CMARK_OPT_FOOTNOTES
    ids, links = {}, []
    for path in folder.iterdir():
        markdown = path.read_text(encoding="utf-8")
        tree = turbohtml.parse(cmarkgfm.markdown_to_html_with_extensions(markdown, options, ["table"]))
        ids[path.name] = {"", *(element.attr("id") for element in tree.select("[id]"))}
        links += [(path.name, link.attr("href")) for link in tree.select("a[href]")]
    for name, link in links:
        if not scheme_of(link) and not link.startswith("//"):
            file, _, fragment = map(unquote, link.partition("#"))
            yield link, fragment in ids.get(file or name, ())


def manual_figures():
    for name, manual in MANUALS.items():
        with TemporaryDirectory() as folder:
            list(extract_inputs([manual], Extraction(), Destination(Path(folder), "md", folder=True), jobs=1))
            links = list(internal_links(Path(folder)))
        # A download is no page, so it is not in the export and keeps its address.
        downloads = [link for link, _ in links if "/_downloads/" in link]
        dead = sum(not found for link, found in links if link not in downloads)
        anchored = sum(found and bool(link.partition("#")[2]) for link, found in links)
        detail = f"of {len(links)}; {anchored} lead to an anchor, {len(downloads)} to a download"
        yield Figure(f"{name}'s manual in Markdown: dead internal links", dead, "= 0", detail)


def write(html):
    result = document_of(html).result
    for format in ("xml", "md"):
        export.render(result, format)


def peak(html):
    tracemalloc.start()
    write(html)
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def figures():
    yield from corpus_figures()
    yield from manual_figures()
    for name, (size, make) in GROWING.items():
        tiny, small, large = make(size // 100), make(size // 10), make(size)
        before, after = (
            seconds(lambda html=small: write(html), repeat=3),
            seconds(lambda html=large: write(html)),
        )
        yield Figure(f"{name}: time against a tenth the size", after / before, "<= 12", f"{after:.2f} s")
        yield Figure(f"{name}: Python memory, a tenth against a hundredth", peak(small) / peak(tiny), "<= 12")
