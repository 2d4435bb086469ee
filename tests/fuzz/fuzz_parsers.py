"""Mangles inputs, stylesheets and template files, and reports each way that reading one raises or stalls.

    PYTHONPATH=tests python tests/fuzz/fuzz_parsers.py [SECONDS] [SEED]

It makes no connection: lists of URLs are parsed, never fetched.
"""

import gzip
import logging
import random
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from pagepith.core import extract
from pagepith.core.errors import InputError, PagepithError
from pagepith.core.page.source import Source
from pagepith.core.review.extractor import Extractor
from pagepith.core.sources import locate
from pagepith.core.sources.entries import unpack
from pagepith.core.sources.formats.url_lists import urls_in
from pagepith.core.sources.resources import references
from pagepith.core.templates.files import template_file
from support import containers as pack
from support import made_site
from support.shared import ROOT

SLOW_SECONDS = 1.0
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
    b"\r\n\r\n",
]


def seeds():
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
        "page.style": STYLES,
        "gazette.example.txt": SITE_CONFIG,
        "a.toml": (ROOT / "tests/core/project/formats/format-1.toml").read_bytes(),
        "a.css": HEAD + pack.STYLE,
        "a.csv": f'title;url\n"a ""b""";{pack.URL}\n# c\nd;{pack.URL}?e=f,g\n'.encode(),
        "more.warc": moved + pack.warc(pack.responses(html)) + revisit + coded,
        "stored.zip": pack.zipped(pack.site(html) | {"潮.html": html}, method=0),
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


def read(path):
    with suppress(PagepithError):
        if path.suffix == ".style":
            html = b"<style>%s</style>%s" % (path.read_bytes(), made_site.story(1).encode())
            extract(html, method="css-groups").to_xml()
        if path.suffix in (".txt", ".toml"):
            with path.open("rb") as file:
                templates = template_file.load(file, path.name)[0]
            Extractor(templates).extract(Source.of(made_site.story(1), made_site.url(1))).to_xml()
    with suppress(InputError):
        if path.suffix == ".csv":
            urls_in(path.read_bytes(), path.name)
        if path.suffix == ".css":
            references.rewritten(path.read_bytes().decode(errors="replace"), lambda found: found.target + "x")
    for found in unpack([locate(path)]):
        (found.name + (found.url or "" if isinstance(found, Source) else found.reason)).encode()
        if isinstance(found, Source):
            dict(found.resources)
            with suppress(PagepithError):
                extract(found.html, found.url).to_xml()


def main(duration=60, seed=0):
    logging.disable()
    chance, samples, faults, runs = random.Random(seed), list(seeds().items()), set(), 0
    folder = Path(tempfile.mkdtemp(prefix="pagepith-fuzz-"))
    while time.process_time() < duration:
        name, data = chance.choice(samples)
        path = pack.write(folder, {name: mangled(data, chance)}) / name
        began, runs = time.process_time(), runs + 1
        try:
            read(path)
            fault = f"{name} is slow" if time.process_time() - began > SLOW_SECONDS else None
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {where.filename}:{where.lineno}"
        if fault and fault not in faults:
            faults.add(fault)
            print(fault, path.rename(folder / f"{runs}-{name}"), flush=True)
    print(f"{runs} inputs, {len(faults)} kinds of fault")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
