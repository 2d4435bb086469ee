"""Templates: accuracy with no correction, finding the right one, drift, and cost."""

import contextlib
import io
import re
import tempfile
from argparse import Namespace
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

import turbohtml

from benchmarks.measure import Figure, seconds
from pagepith.core import Project, extract
from support import corpus, made_site

DOCS = {
    "docs.python.example": Path("/usr/share/doc/python3.11/html"),
    "postgresql.example": Path("/usr/share/doc/postgresql-doc-15/html"),
}
_DOCBOOK = ".navheader, .navfooter, .docnav, #title, #banner"
MANUALS = {
    "python.example": (
        DOCS["docs.python.example"],
        "library/*.html",
        ".mobile-nav, .related, .sphinxsidebar, .footer",
    ),
    "postgresql.example": (DOCS["postgresql.example"], "*.html", _DOCBOOK),
    "reference.example": (Path("/usr/share/debian-reference"), "ch*.zh-cn.html", _DOCBOOK),
    "handbook.example": (Path("/usr/share/doc/debian-handbook/html/zh-CN"), "sect.*.html", _DOCBOOK),
}


def figures():
    yield from accuracy()
    yield from finding_the_template()
    yield from drift()
    yield from cost()


@contextlib.contextmanager
def new_project():
    with tempfile.TemporaryDirectory() as folder, Project(Path(folder, "bench.pith")) as project:
        yield project


def documentation():
    return [
        {"site": site, "url": f"https://{site}/{path.relative_to(folder)}", "html": path.read_bytes()}
        for site, folder in DOCS.items()
        for path in sorted(folder.rglob("*.html"))
    ]


def manual_pages():
    """Twenty pages of each manual. The right text is all but the parts that its generator adds."""
    for site, (folder, pattern, added) in MANUALS.items():
        paths = sorted(folder.glob(pattern))
        for path in paths[:: len(paths) // 20 or 1][:20]:
            tree = turbohtml.parse(path.read_text())
            for element in tree.select(f"head, {added}"):
                element.extract()
            text = " ".join(tree.root.strings)
            yield {
                "site": site,
                "url": f"https://{site}/{path.name}",
                "html": path.read_bytes(),
                "text": text,
            }


def accuracy():
    for name, rows, gain in (
        ("daniel", corpus.rows("daniel"), ">= 0.017"),
        ("manuals", [*manual_pages()], ""),
    ):
        with contextlib.redirect_stdout(io.StringIO()):
            found = corpus.scorer().score_sites(rows, Namespace(tool="pagepith"))
        auto, learned = found["pagepith"], found["learned"]
        detail = f"F1 {learned['f1']:.3f}"
        yield Figure(f"{name}, no correction: F1 above auto", learned["f1"] - auto["f1"], gain, detail)
        yield Figure(f"{name}, no correction: worst site's loss", learned["worst_loss"], "<= 0.005")


def finding_the_template():
    rows = documentation() + corpus.rows("daniel")
    seen, unseen = rows[::2], rows[1::2]
    for label, url in (("with URLs", lambda row: row["url"]), ("without URLs", lambda row: None)):
        with new_project() as project:
            pages = [project.add_html(row["html"], url=url(row)) for row in seen]
            project.learn()
            sites = defaultdict(set)
            for page, row in zip(pages, seen, strict=True):
                sites[page.template and page.template.name].add(row["site"].removeprefix("www."))
            names = [project.extract(row["html"], url=url(row)).template for row in unseen]
        got = list(zip(unseen, names, strict=True))
        right = [name is None or row["site"].removeprefix("www.") in sites[name] for row, name in got]
        docs = [(row, name) for row, name in got if row["site"] in DOCS]
        indexes = {name for row, name in docs if re.search(r"/genindex-", row["url"])} - {None}
        content = {name for row, name in docs if re.search(r"/library/(?!index)", row["url"])}
        yield Figure(f"Unseen pages with their own site's template or none, {label}", mean(right), ">= 0.99")
        yield Figure(
            f"Documentation pages with a template, {label}", mean(bool(n) for _, n in docs), ">= 0.9"
        )
        yield Figure(f"Templates shared by index and content pages, {label}", len(indexes & content), "= 0")


def _renamed(tree, _):
    for element in tree.select("[class]"):
        element.attrs["class"] = [f"new-{name[::-1]}" for name in element.attr("class").split()]


def _wrapped(_, region):
    region.wrap_children(turbohtml.Element("div", {"class": "inner-wrap"}))
    region.wrap(turbohtml.Element("div", {"class": "outer-wrap"}))


def _with_banner(tree, region):
    banner = '<div class="site-banner">Subscribe today and save half. <a href="/s">Sign up</a></div>'
    tree.select_one("body").insert_adjacent_html("afterbegin", banner)
    region.insert_adjacent_html("beforebegin", banner)
    region.insert_adjacent_html("afterbegin", banner)


def drift():
    """A redesigned page is right when its text is nearly what the template gave before."""
    score, outcomes = corpus.scorer(), defaultdict(list)
    for rows in score.by_site(corpus.rows("daniel"), 8).values():
        with score.project_of(rows[:20:2]) as (project, pages):
            for page, row in zip(pages[:3], rows[::2], strict=False):
                score.correct(page, row["text"])
            for row in rows[1:20:2]:
                before = project.extract(row["html"], url=row["url"])
                for change in (_renamed, _wrapped, _with_banner) if before.template else ():
                    old = project.extract(row["html"], url=row["url"])
                    outline, roots = old.selection.outline, old.selection.roots
                    change(old.page.tree, outline.elements[max(roots, key=lambda n: len(outline.text_in(n)))])
                    after = project.extract(old.page.tree.html, url=row["url"])
                    right = score.f1(after.text, before.text) >= 0.97 and "Subscribe today" not in after.text
                    outcomes[change].append((right, after.notice == "drifted"))
    for name, change in (
        ("classes renamed", _renamed),
        ("wrappers added", _wrapped),
        ("banners inserted", _with_banner),
    ):
        found = outcomes[change]
        yield Figure(
            f"Right or flagged, {name}",
            mean(map(any, found)),
            ">= 0.97",
            f"{mean(r for r, _ in found):.2f} right",
        )


def _learning(rows):
    with new_project() as project:
        for row in rows:
            project.add_html(row["html"], url=row["url"])
        return seconds(project.learn)


def _correcting(count):
    with new_project() as project:
        pages = [project.add_html(made_site.story(n), url=made_site.url(n)) for n in range(count)]
        project.learn()

        def correct(page):
            page.exclude("/html/body/div/main/article/p[2]")
            return page.document().blocks

        return median(seconds(lambda page=page: correct(page)) for page in pages[:9])


def cost():
    news = corpus.rows("daniel")
    for name, rows in (("1,000 documentation pages", documentation()[::3] * 2), ("the daniel pages", news)):
        rows = [row | {"url": f"{row['url']}?{n}"} for n, row in enumerate(rows[:1000])]
        extracting = seconds(lambda rows=rows: [extract(row["html"], row["url"]).text for row in rows])
        yield Figure(f"Learning / extracting, {name}", _learning(rows) / extracting, "<= 2")
    # Ten times the sites, and so ten times the templates too.
    copies = [row | {"url": row["url"].replace("://", f"://copy{n}.")} for n in range(11) for row in news]
    yield Figure(
        "Learning 10,000 pages / 1,000", _learning(copies[:10_000]) / _learning(copies[:1000]), "<= 12"
    )
    yield Figure("Correcting in a group of 2,000 / of 20", _correcting(2000) / _correcting(20), "about 1")
