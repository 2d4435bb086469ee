"""Real sentences in the plainest of layouts: a menu, a story or a manual's page, and a footer.

No labelled page is as bare as these, and many hand-written and generated pages are.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from random import Random

from pagepith.core.page.dom import parse_fragment
from pagepith.core.page.outline import Outline
from pagepith.core.training.corpus import LabelledText
from pagepith.core.training.story_parts import Writer, sentences_of

COLLECTION = "plain"

_FEWEST_SENTENCES = 8
_PARAGRAPHS = (1, 1, 2, 2, 3, 4, 5)


def plain_pages(pages: Iterable[LabelledText]) -> Iterator[LabelledText]:
    """Yield a plain page for each article or manual with enough sentences. It keeps the original's site."""
    random = Random(0)
    for page in pages:
        sentences = sentences_of(page.body.splitlines())
        if page.kind in ("article", "documentation") and len(sentences) >= _FEWEST_SENTENCES:
            count = random.choice(_PARAGRAPHS)
            writer = Writer(sentences[count:], random)
            title = Writer(sentences[:1], random).phrase(2, 6)
            story = _story(list(map(escape, sentences[:count])), writer, page.kind == "documentation")
            html = _page(title, story, writer).encode("utf-8-sig", "replace")
            text = "\n".join(Outline(parse_fragment(story)).texts)
            yield replace(page, collection=COLLECTION, html=html, text=text, headline_first=False)


def _story(paragraphs: list[str], w: Writer, is_manual: bool) -> str:
    if not is_manual:
        tag = w.random.choice(["p", "p", "p", "p", "div"])
        return "".join(f"<{tag}>{text}</{tag}>" for text in paragraphs)
    section = w.element("section div", "sect2|section|refsect1", "<h3>{}</h3>{}")
    links = ", ".join(w.link(w.phrase(1, 2)) for _ in range(w.random.randint(1, 3)))
    bodies = [f"<p>{text}</p>{w.perhaps(f'<pre>{w.phrase(1, 2).lower()}()</pre>')}" for text in paragraphs]
    last = section.format(
        w.label("See Also|Further Reading", "参见"), links if w.random.random() < 0.5 else f"<p>{links}</p>"
    )
    return "".join(section.format(w.phrase(1, 3), body) for body in bodies) + w.perhaps(last)


def _page(title: str, story: str, w: Writer) -> str:
    headline = w.perhaps(w.element("h1 h1 h1 h2", "||title", title), 0.75)
    byline = w.perhaps(w.element("p div", "byline|meta|info", f"{w.date()} {w.phrase(2, 2)}"), 0.3)
    if w.random.random() < 0.5:
        story = w.element("div", "|text|content|body", story)
    main = headline + byline + story
    if w.random.random() < 0.75:
        main = w.element("article main div", "||post", main)
    other = w.several(lambda: f"<p>{w.sentence()}</p>", 2, 6)
    hiding = w.random.choice(["hidden", 'style="display:none"'])
    other_title = w.phrase(3, 6)
    distractors = [f"<div {hiding}>{other}</div>"]
    if headline:
        distractors.append(f"<article><h1>{other_title}</h1>{other}</article>")
    parts = [main, w.perhaps(w.random.choice(distractors), 0.3)]
    w.random.shuffle(parts)
    gap = w.random.choice([" ", " ", " | ", "<br>"])
    links = gap.join(w.link(w.phrase(1, 2)) for _ in range(w.random.randint(2, 8)))
    if w.random.random() < 0.08:
        body = f"<table><tr><td>{links}</td><td>{''.join(parts)}</td></tr></table>"
    else:
        body = w.perhaps(w.element("nav nav div", "||menu|top", links), 0.9) + "".join(parts)
    notice = f"© {w.random.randint(2000, 2030)} {w.phrase(2, 3)}"
    footer = w.element(
        "footer footer div", "footer|foot|", f"<p>{notice}</p>" if w.random.random() < 0.5 else notice
    )
    script = w.perhaps("<script src=/a.js></script>", 0.2)
    return f"<!doctype html>{w.perhaps(f'<title>{title}</title>', 0.9)}{body}{script}{w.perhaps(footer, 0.8)}"
