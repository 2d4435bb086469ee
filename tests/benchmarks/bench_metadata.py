"""Title, author and date on sites that the weights have not seen, and what reading them costs."""

import time

from benchmarks.measure import Figure
from pagepith.core import extract
from pagepith.core.training.metadata.examples import SETS, read_pages
from pagepith.core.training.metadata.validation import train
from support.shared import SHARED

TARGETS = {"title": ">= 0.91", "author": ">= 0.85", "date": ">= 0.93"}


def figures():
    pages = list(read_pages(SHARED / "corpus"))
    for field, shares in train(pages)[1].items():
        by_set = ", ".join(f"{name} {shares[name]:.3f}" for name in SETS)
        yield Figure(f"{field}: right, cross-validated by site", shares["right"], TARGETS[field], by_set)
        yield Figure("  missing", shares["missing"])
        yield Figure("  wrong", shares["wrong"])
        yield Figure(
            "  wrong and not asked about",
            shares["wrong_unasked"],
            "< 0.02",
            f"{shares['asked']:.2f} are asked",
        )
    extracting = reading = 0
    for page in (sample := pages[::5]):
        start = time.process_time()
        document = extract(page.html, page.url)
        middle = time.process_time()
        _ = document.metadata
        extracting, reading = extracting + middle - start, reading + time.process_time() - middle
    yield Figure(
        "CPU against extracting the page", reading / extracting, "", f"{reading / len(sample) * 1e3:.2f} ms"
    )
