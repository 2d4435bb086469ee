"""Mangled files for every parser of our own. No connection is made: lists of URLs are only parsed."""

import gzip
import random
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pagepith.core import Export, Project, export, extract, run_export
from pagepith.core.collect.feed_pages import feed_page
from pagepith.core.errors import PagepithError
from pagepith.core.export.shape import XmlMapping
from pagepith.core.fields.conversions import Conversion, Step
from pagepith.core.fields.formats.format import Evidence
from pagepith.core.fields.formats.guessing import guess_type
from pagepith.core.fields.steps import check_steps
from pagepith.core.fields.types import Reader
from pagepith.core.page.encoding import decode
from pagepith.core.page.source import Source
from pagepith.core.review.extractor import Extractor
from pagepith.core.sources import locate
from pagepith.core.sources.entries import unpack
from pagepith.core.sources.formats.feeds import read_feed
from pagepith.core.sources.formats.url_lists import urls_in
from pagepith.core.sources.resources import references
from pagepith.core.sources.web.cookies import CookieStore, for_site, read_cookie_file
from pagepith.core.templates.files import template_file
from support import bookshop, feeds, made_site, split_pages
from support import containers as pack
from support.shared import ROOT

HEAD = (
    f"<!-- saved from url=(0035){pack.URL} --><link rel=canonical href={pack.URL}><base href=x/>"
    "<style>@import 'a\\.css'; p { background: url( b\\ c.png ) } /* c */</style>"
    "<picture><source srcset='a.png 1x, b.png 2x'><img src=a_files/c></picture>"
).encode()
STYLES = (
    b"@layer a, b; @import url(data:text/css,p%7Bcolor:red%7D) layer(a); :root { --s: calc(1em + 2px * 3) }"
    b"@media screen and (400px <= width < 90em) { @supports not (x: y) { p.note, :is(h1, #a > b) {"
    b" font: italic 600 var(--s, 2rem)/1.5 serif !important; & > b { color: hsl(10deg 50% 50% / .5) } } } }"
    b".side[class~='x' i] { display: none; line-height: 120%;"
    b" color: color-mix(in srgb, #123, oklch(.5 .1 20)) }"
)
SITE_CONFIG = b"title: //h1 | h2\nbody: //article\nstrip: //p[contains(., 'x')]\nstrip_id_or_class: note\n"
PIECES = [bytes([byte]) for byte in b"\0\xff\n\r\"'\\/<>[]%:,;=?# -9"] + [
    *b"../ %00 %ff http://[ url( /* <![CDATA[ canonical <link \\ud800 99999999999 null".split(),
    *b"=?utf-8?b? =?x?q?a?=".split(),
    *"万 ٣ ² ½ \u202e \ufffe @ ( ) {{ * $ \\1 1e999 <table> <li> <sup> <math> colspan=9999".encode().split(),
    b"\r\n\r\n",
]
XSLT = b"""<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
<xsl:output method="xml" encoding="UTF-8"/><xsl:template match="/"><out><xsl:for-each select="//*[@name]">
<xsl:sort select="."/><v n="{@name}"><xsl:value-of select="substring(., 1, 9)"/></v></xsl:for-each></out>
</xsl:template></xsl:stylesheet>"""
VALUES = "149,00 €|1.2万|发表于 2024-5-6 12:47|$1,300.50|(4.5)|3 May 2021 4:05 pm|二〇二四年五月六日|/a?b=1"
COOKIES = (
    b"# Netscape HTTP Cookie File\n.site.test\tTRUE\t/\tFALSE\t0\tsession\ta%20b\n"
    b"#HttpOnly_site.test:8080\tFALSE\t/a\tTRUE\t4102444800\tname\t\xb3\xb1\n[::1]\tFALSE\t/\tFALSE\t\ta\n"
)
FORMATS = ROOT / "tests/core/storage/formats"
STEPS = r"extract~(\d+)[.,](\d+)~~substitute~(a|b)+\s~\1~trim~$ ~"
DETAILS = """<script type="application/ld+json">{"@graph": [{"@type": ["Product"], "name": "Oak", "sku": 42,
"offers": [{"price": "12.00", "priceCurrency": "USD"}], "author": {"@id": "#a"}, "datePublished": "2024"}]}
</script><h1>Oak</h1><div itemscope itemtype=Product><b itemprop=price content=12>$12<sup>99</sup></b></div>
<dl><dt>Size<dd>4</dl><table><tr><th>A<th colspan=2>B<tr><td rowspan=2>1<td>2<td>3<tr><td>4<td>5</table>"""


def _archives():
    html = HEAD + pack.page()
    revisit = pack.record(
        pack.URL + "2",
        "text/html",
        b"",
        warc_type="revisit",
        warc_headers=f"WARC-Payload-Digest: {pack.digest(html)}\r\n",
    )
    coded = pack.record(
        pack.URL,
        "text/html",
        b"5\r\n%s\r\n0\r\n\r\n" % gzip.compress(html),
        headers="Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n",
    )
    moved = pack.record(pack.URL, "text/html", b"", 301, "Location: /a\r\n")
    return {name: packer(html) for name, packer in pack.PACKERS.items()} | {
        "a.html": html,
        "a.xhtml": b'<?xml version="1.0"?><html><script src="a"/><![CDATA[x]]>' + html,
        "more.warc": moved + pack.warc(pack.responses(html)) + revisit + coded,
        "stored.zip": pack.zipped(pack.site(html) | {"潮.html": html}, method=0),
    }


def read_archive(path):
    for found in unpack([locate(path)]):
        (found.name + (found.url or "" if isinstance(found, Source) else found.reason)).encode()
        if isinstance(found, Source):
            dict(found.resources)
            extract(found.html, found.url).to_xml()


def read_page(path):
    document = extract(path.read_bytes(), pack.URL)
    _ = document.proposed_records, document.proposed_fields, document.next_url
    for format in export.FORMATS:
        export.render(document.result, format)


def read_styles(path):
    references.rewritten(path.read_text(errors="replace", encoding="utf-8"), lambda found: found.target + "x")
    html = b"<style>%s</style>%s" % (path.read_bytes(), made_site.story(1).encode())
    for method in ("auto", "css-groups"):
        extract(html, method=method).to_xml()


def read_templates(path):
    with path.open("rb") as file:
        extractor = Extractor(dict(enumerate(template_file.load(file, path.name)[0].templates, 1)))
    extractor.extract(Source.of(made_site.story(1), made_site.url(1))).to_xml()
    extractor.extract(Source.of(bookshop.THREAD, "https://forum.example/1")).to_xml()


def read_plans(path):
    """Import a template file with a collection's plan, use it, and write it again."""
    with TemporaryDirectory() as folder, Project(Path(folder, "plans.pith")) as project:
        project.import_templates(path)
        project.extract(made_site.story(1), made_site.url(1)).to_xml()
        project.export_templates(Path(folder, "again.toml"))


def read_feeds(path):
    if feed := read_feed(path.read_bytes(), feeds.SITE):
        extract(feed_page(feed, feeds.SITE).html, feeds.SITE).to_xml()


def read_cookies(path):
    store = CookieStore()
    for cookie in for_site(read_cookie_file(path), "https://www.site.test/a"):
        store.add(cookie)
    store.header_for("https://www.site.test/a")


def read_list(path):
    urls_in(path.read_bytes(), path.name)


def read_values(path):
    for text in decode(path.read_bytes(), "utf-8").split("|")[:20]:
        for language in ("en", "de", "zh"):
            guess_type(Conversion("a", evidence=Evidence(language)), [text])
            for type in ("number", "money", "date", "address"):
                Reader(language, str, {}).values([text], Conversion("a", type=type))


def read_steps(path):
    parts = decode(path.read_bytes(), "utf-8").split("~")
    for kind, find, replacement in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        check_steps(steps := (Step(kind, find, replacement),))
        Reader("en", str, {}).values(["ab $12.50"], Conversion("a", steps=steps))


def read_delivery(path):
    """A mapping, a stylesheet or a schema."""
    choices = Export.from_toml(f"sites = ['books.example']\n[mapping]\n{bookshop.MAPPING}")
    if path.suffix == ".toml":
        choices = choices.changed(mapping=XmlMapping.read(path))
    elif path.suffix == ".xsl":
        choices = choices.changed(mapping=None, xslt=str(path))
    else:
        choices = choices.changed(schema=str(path))
    with Project(path.parent / "shop.pith") as shop:
        if not shop.page_ids():
            bookshop.fill(shop, path.parent)
        run_export(shop, path.parent / "out.xml", choices)


@cache
def samples():
    """For each reader, sound files by their names."""
    pages = {path.name: path.read_bytes() for path in sorted(ROOT.glob("tests/cases/reported/*.html"))}
    return {
        read_archive: _archives(),
        read_page: pages | {"details.html": DETAILS.encode(), "part.html": split_pages.part(1, 2)},
        read_styles: {"a.css": STYLES, "b.css": HEAD + pack.STYLE},
        read_templates: {
            "gazette.example.txt": SITE_CONFIG,
            "format-1.toml": (FORMATS / "format-1.toml").read_bytes(),
            "format-2.toml": bookshop.TEMPLATES.encode(),
        },
        read_plans: {"format-3.toml": (FORMATS / "format-3.toml").read_bytes()},
        read_feeds: {
            "rss.xml": feeds.RSS.encode(),
            "atom.xml": feeds.ATOM.encode(),
            "rdf.xml": feeds.RDF.encode(),
            "sitemap.xml": feeds.SITEMAP.encode(),
            "sitemap.xml.gz": gzip.compress(feeds.SITEMAP.encode(), mtime=0),
            "index.xml": feeds.INDEX.encode(),
        },
        read_cookies: {"cookies.txt": COOKIES},
        read_list: {"a.csv": f'title;url\n"a ""b""";{pack.URL}\n# c\nd;{pack.URL}?e=f,g\n'.encode()},
        read_values: {"values.txt": VALUES.encode()},
        read_steps: {"steps.txt": STEPS.encode()},
        read_delivery: {
            "a.toml": bookshop.MAPPING.encode(),
            "a.xsl": XSLT,
            "a.xsd": bookshop.SCHEMA.encode(),
        },
    }


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 2, 4, 12))):
        at = chance.randrange(len(data) + 1)
        piece = chance.choice(
            [chance.choice(PIECES), chance.randbytes(chance.randrange(4)), data[at : at + 12]]
        )
        if chance.random() < 0.01:
            # Long runs find the patterns that take quadratic time.
            piece *= 30_000
        data[at : at + chance.choice((0, len(piece), 40))] = piece
    return bytes(data)


def read_mangled(reader, folder, seed):
    """Raises whatever the reader raises, except our own errors, which are messages for the user."""
    chance = random.Random(seed)
    name, data = chance.choice(list(samples()[reader].items()))
    with suppress(PagepithError):
        reader(pack.write(folder, {name: mangled(data, chance)}) / name)
