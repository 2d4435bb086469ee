"""Which collected pages get the notice `garbled`, and whether any misread page goes without it.

`python -m benchmarks.bench_encodings` lists the collected pages that get it, for reading.
"""

import random
import re
import time
from collections import Counter

from benchmarks.measure import Figure
from pagepith.core.methods import automatic
from pagepith.core.page.encoding import decode
from pagepith.core.page.garbled import garbling
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from support import corpus
from support.shared import SHARED

PAGES = 200
DECLARATION = re.compile(r"<meta[^>]*charset[^>]*>|<\?xml[^>]*>", re.IGNORECASE)
SCRIPTS = {
    "windows-1252": "[à-ÿ]",
    "windows-1250": "[ąęłśż]",
    "windows-1251": "[а-я]{4}",
    "windows-1253": "[α-ω]{4}",
    "gbk": "[这们说为]",
    "big5": "[這們說為]",
}
WRONGLY_STATED = [
    ("gbk", "big5"),
    ("big5", "gbk"),
    ("gbk", "iso-8859-1"),
    ("gbk", "utf-8"),
    ("windows-1251", "windows-1252"),
    ("windows-1251", "koi8-r"),
    ("windows-1253", "windows-1252"),
    ("windows-1250", "windows-1252"),
    ("windows-1252", "utf-8"),
]


def read(source):
    """The page, its kept text, and the cause of any garbling."""
    page = Page(source)
    text = "\n".join(automatic(page).texts.values())
    return page, text, garbling(page, text)


def collected():
    for folder in sorted((SHARED / "corpus").glob("*/")):
        for row in corpus.rows(folder.name):
            yield f"{folder.name} {row['id']}", *read(Source(row["html"]))


def saved(html, encoding, declared=True):
    declaration = f"<meta charset={encoding}>" if declared else ""
    return (declaration + DECLARATION.sub("", html)).encode(encoding, "xmlcharrefreplace")


def with_stray_byte(data, chance):
    place = data.find(b"<", chance.randrange(len(data)))
    return data[:place] + bytes([chance.randrange(0x80, 0x100)]) + data[place:]


def outcomes(name, trials):
    """`trials` are sources, each with its true encoding. A stray character itself is no misreading."""
    counts = Counter()
    for source, encoding in trials:
        _, text, cause = read(source)
        _, wanted, damaged = read(Source(source.html, encoding=encoding))
        if text == wanted or (damaged and len(Counter(text) - Counter(wanted)) <= 1):
            counts["right, with the notice" if cause else "right"] += 1
        else:
            counts["wrong, with the notice" if cause else "wrong"] += 1
    detail = "; ".join(f"{outcome}: {count}" for outcome, count in sorted(counts.items()))
    return Figure(f"wrong without the notice: {name}", counts["wrong"], "0", detail)


def figures():
    sound, noticed, total, spent = [], 0, 0, 0
    for _, page, text, cause in collected():
        start = time.process_time()
        garbling(page, text)
        spent, total, noticed = spent + time.process_time() - start, total + 1, noticed + bool(cause)
        if not cause and not text.isascii():
            html = decode(page.source.html)
            scripts = [name for name, letters in SCRIPTS.items() if len(re.findall(letters, text)) > 5]
            sound.append((html, scripts))
    yield Figure("collected pages with the notice", noticed, "", f"of {total}")
    yield Figure("CPU ms a page", spent / total * 1e3, "<= 0.1")

    chance = random.Random(0)
    chance.shuffle(sound)
    pages = {name: [html for html, scripts in sound if name in scripts][: PAGES // 4] for name in SCRIPTS}
    pages["utf-8"] = [html for html, _ in sound[:PAGES]]
    for declared, how in ((True, "declared"), (False, "undeclared")):
        files = [(saved(html, name, declared), name) for name in pages for html in pages[name]]
        legacy = [(data, name) for data, name in files if name != "utf-8"]
        yield outcomes(f"re-saved, {how}", ((Source(data), name) for data, name in legacy))
        yield outcomes(
            f"rightly stated, {how}", ((Source(data, encoding=name), name) for data, name in legacy)
        )
        yield outcomes(
            f"a stray byte, {how}", ((Source(with_stray_byte(data, chance)), name) for data, name in files)
        )
        wrong = [("utf-8", "iso-8859-1"), ("utf-8", "gbk"), *WRONGLY_STATED]
        yield outcomes(
            f"wrongly stated, {how}",
            (
                (Source(saved(html, name, declared), encoding=stated), name)
                for name, stated in wrong
                for html in pages[name][: PAGES // 4]
            ),
        )


if __name__ == "__main__":
    for name, _, _, cause in collected():
        if cause:
            print(name, cause)
