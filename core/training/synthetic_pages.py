"""Small synthetic pages around real paragraphs.

The labelled pages are all large, and in them a `nav` or an `aside` is hardly ever the story. These add what
they lack: bare pages, stories in unlikely places, and rivals that are longer than the story.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from random import Random
from typing import NamedTuple

from pagepith.core.training import filler_text
from pagepith.core.training.corpus import Labelled

COLLECTION = "made-up"

LEAST_SENTENCES = 24
"""Enough for a story and for teasers and comments that share no sentence with it."""

STORYLESS = 0.04
"""The share of pages with nothing but boilerplate, from which the model learns a low confidence."""

_SENTENCE = re.compile(r"[^.!?\n]{25,220}[.!?](?=\s)|[^。！？\n]{10,90}[。！？]")
_STEP = re.compile(r"(\w+)(?:\.([\w-]+))?(?:#([\w-]+))?(?:\[([\w-]+)=(.+)\])?")


class Fragment(NamedTuple):
    """Markup, and the lines of it that are main content."""

    html: str
    lines: tuple[str, ...] = ()


def synthetic_pages_of(pages: Sequence[Labelled], seed: int) -> Iterator[Labelled]:
    """Pages for each article. They keep its site, so that cross-validation holds them out with it."""
    random = Random(seed)
    for page in pages:
        sentences = list(dict.fromkeys(sentence.strip() for sentence in _SENTENCE.findall(page.body)))
        if page.kind != "forum" and len(sentences) >= LEAST_SENTENCES:
            chinese = page.body.count("。") > page.body.count(". ")
            # Chinese articles are few, so each is used more often.
            for copy in range(6 if chinese else 2):
                html, lines = _PageWriter(
                    sentences, filler_text.CHINESE if chinese else filler_text.ENGLISH, random
                ).page()
                yield replace(
                    page,
                    collection=COLLECTION,
                    id=f"{page.id}-{copy}",
                    kind="article",
                    html=html.encode(),
                    text="\n".join(lines),
                    headline_first=False,
                )


def _joined(*pieces: Fragment) -> Fragment:
    return Fragment("".join(html for html, _ in pieces), tuple(line for _, lines in pieces for line in lines))


def _wrapped(chain: str, *pieces: Fragment) -> Fragment:
    """Pieces inside elements written like `main>div.story`."""
    html, lines = _joined(*pieces)
    for tag, name, identifier, attribute, value in reversed(_STEP.findall(chain)):
        pairs = (("class", name), ("id", identifier), (attribute, value))
        html = f"<{tag}{''.join(f' {key}={text}' for key, text in pairs if text)}>{html}</{tag}>"
    return Fragment(html, lines)


def _kept(text: str, chain: str = "") -> Fragment:
    return _wrapped(chain, Fragment(escape(text), (text,)))


def _dropped(text: str, chain: str = "") -> Fragment:
    return _wrapped(chain, Fragment(escape(text)))


_LINK = "a[href=/page]"


class _PageWriter:
    def __init__(self, sentences: list[str], wording: filler_text.FillerText, random: Random) -> None:
        self._sentences, self._filler, self._random = sentences, wording, random
        self._next = random.randrange(len(sentences))
        self._most_sentences = random.choice((1, 1, 2, 3, 4))
        self._punctuated, self._longest = random.random() < 0.88, random.choice((40, 70, 220, 220, 220))
        # Some stories are about what notices are about.
        self._topic = random.sample(wording.legal_words, 2) if random.random() < 0.12 else []
        self._furnished = random.choice((0, 0.4, 0.8, 1))

    def page(self) -> Fragment:
        pick, title = self._random.choice, self._phrase(8)
        before = [self._menu()] if self._chance(self._furnished) else []
        after = [self._other_pages()] if self._chance(self._furnished / 2) else []
        named = pick((title, f"{title} - Example", "", "Example"))
        rival = pick(("", "", "", "", "notice", "notice", "hidden", "stories", "stories", "comments"))
        story = self._story(title, headed=rival == "stories" or self._chance(0.75))
        if self._chance(STORYLESS):
            story, rival = pick((self._menu, self._other_pages))(), pick(("", "", "notice"))
        if rival:
            make = {"notice": self._notice, "hidden": self._hidden, "stories": self._other_stories}
            # Only the page's title can tell its story from others that come first.
            may_lead = rival in ("notice", "hidden") or (rival == "stories" and title in named)
            (before if may_lead and self._chance(0.5) else after).append(make.get(rival, self._comments)())
        if self._chance(self._furnished):
            after.append(self._footer())
        body = _wrapped("body" + pick(("", "", ">div#page")), *before, story, *after)
        return Fragment(f"<!doctype html><title>{escape(named)}</title>{body.html}", body.lines)

    def _story(self, title: str, headed: bool) -> Fragment:
        pick = self._random.choice
        wrapper = pick(
            filler_text.MISLEADING_WRAPPERS
            if self._chance(0.3)
            else [*filler_text.STORY_WRAPPERS, "", "", ""]
        )
        head = [_dropped(title, "h1")] if headed else []
        if head and self._chance(0.25):
            head.append(_dropped(pick(self._filler.bylines), pick(("p.byline", "div.meta", "p", "div"))))
        if self._chance(0.05):
            # Editors and unclosed tags leave heaps of wrappers.
            wrapper = ">".join([pick(("div", "div", "font"))] * pick((10, 50, 500)))
        if self._chance(0.25):
            return _wrapped(pick(("", "", "main", "article", "div")), *self._split(wrapper, head))
        body = self._body(pick((1, 1, 2, 2, 3, 3, 4, 6)))
        if self._chance(0.2):
            return _joined(*head, _wrapped(wrapper, *body))
        return _wrapped(wrapper, *head, *body)

    def _split(self, wrapper: str, head: list[Fragment]) -> list[Fragment]:
        """A story in several containers, perhaps with a preamble or a bibliography beside them."""
        pick, inside = self._random.choice, self._chance(0.5)
        pieces = [] if inside else list(head)
        if self._chance(0.5):
            lead = pick(
                ("div.intro>p", "div.preamble>p", "section.abstract>p", "div.lead>p", "div>p", "p", "p")
            )
            pieces.append(_kept(self._paragraph(), lead))
        for part in range(pick((1, 2, 2, 3))):
            if part and self._chance(0.6):
                pitch = _dropped(pick(self._filler.pitches), pick(("div.ad", "aside", "div.promo>" + _LINK)))
                pieces.append(pick((pitch, self._other_pages())))
            top = head if inside and not part else []
            pieces.append(_wrapped(wrapper or "div", *top, *self._body(pick((1, 2, 3, 5)))))
        if self._chance(0.4):
            works = [
                _kept(f"{self._phrase(2)} ({self._random.randint(1950, 2024)}). {self._phrase(8)}.", "li")
                for _ in range(pick((2, 3, 5)))
            ]
            holder = pick(("section.references", "div.bibliography", "div#footnotes", "section", "div"))
            pieces.append(_wrapped(holder, _kept(pick(self._filler.sources), "h2"), _wrapped("ol", *works)))
        return pieces

    def _body(self, paragraphs: int) -> list[Fragment]:
        pick = self._random.choice
        texts = [self._paragraph() for _ in range(paragraphs)]
        if self._chance(0.08):
            texts = texts[:1] * paragraphs
        if self._chance(0.15):
            gap = Fragment(pick(("<br>", "<br><br>")))
            pieces = [_joined(_kept(text), gap) for text in texts]
        else:
            tag = pick(("p", "p", "p", "p", "p", "div"))
            pieces = [_kept(text, tag) for text in texts]
        for _ in range(pick((0, 0, 1, 1, 2, 3))):
            self._insert(pieces)
        return pieces

    def _insert(self, pieces: list[Fragment]) -> None:
        """Add something other than a paragraph. Headings and bare links need text after them."""
        pick, count = self._random.choice, self._random.randint(2, 4)
        words, link = self._phrase(2), self._phrase(7)
        linked = _joined(
            Fragment(f"{escape(words)} "), _wrapped(_LINK, Fragment(escape(link))), Fragment(".")
        )
        step = Fragment(linked.html, (f"{words} {link}.",))
        steps = [_wrapped("li", step), _kept(self._phrase(6), f"li>{_LINK}"), _kept(self._phrase(8), "li")]
        inner = (
            _kept(self._phrase(5), pick(("h2", "h3", f"h2>{_LINK}", f"h3>{_LINK}"))),
            _kept(self._phrase(5), pick(("h2", f"h2>{_LINK}"))),
            _kept(link, f"p>{_LINK}"),
        )
        anywhere = (
            _wrapped(pick(("ul", "ol")), *(_kept(self._phrase(pick((3, 9))), "li") for _ in range(count))),
            _wrapped("ol", *self._random.sample(steps, pick((2, 3)))),
            _wrapped("figure", Fragment("<img src=a.png>"), _kept(self._phrase(6), "figcaption")),
            _dropped(self._paragraph(), pick(("p[hidden=hidden]", "p[style=display:none]"))),
            self._hidden(),
            _wrapped("p", step),
            _wrapped("dl", _kept(self._phrase(4), f"dt>{_LINK}"), _kept(self._paragraph(), "dd>p")),
            self._table(count),
            self._table(count),
            _kept(f"def f(x):\n    return x + {count}", "pre>code"),
            _kept(self._phrase(6), pick(("p", "blockquote"))),
        )
        if len(pieces) > 1 and self._chance(0.4):
            pieces.insert(self._random.randrange(1, len(pieces)), pick(inner))
        else:
            pieces.insert(self._random.randint(1, len(pieces)), pick(anywhere))

    def _table(self, columns: int) -> Fragment:
        pick = self._random.choice

        def row(tag: str) -> Fragment:
            values = [self._phrase(2)] + [str(self._random.randint(1, 20))] * (tag == "td")
            return _wrapped("tr", *(_kept(pick([*values, self._phrase(1)]), tag) for _ in range(columns)))

        top = _wrapped(pick(("", "thead")), row(pick(("th", "th", "td"))))
        return _wrapped("table", top, *(row("td") for _ in range(self._random.randint(1, 4))))

    def _links(self, labels: list[str]) -> Fragment:
        if self._chance(0.5):
            return _wrapped(
                self._random.choice(("ul", "ul", "ul.menu")),
                *(_dropped(label, f"li>{_LINK}") for label in labels),
            )
        gap = Fragment(self._random.choice((" ", " | ")))
        return _joined(*(_joined(_dropped(label, _LINK), gap) for label in labels))

    def _menu(self) -> Fragment:
        labels = self._random.sample(self._filler.menu, self._random.randint(2, 12))
        masthead = _dropped("Example", self._random.choice(("h1", f"h1>{_LINK}", f"div.logo>{_LINK}")))
        holder = self._random.choice(("nav", "nav", "header>nav", "header", "div.nav", "div#menu", "div"))
        return _wrapped(holder, masthead if self._chance(0.3) else Fragment(""), self._links(labels))

    def _footer(self) -> Fragment:
        pick = self._random.choice
        links = self._links(self._random.sample(self._filler.menu, pick((0, 0, 1, 3))))
        line = _dropped(pick(self._filler.footers), pick(("", "p")))
        return _wrapped(pick(("footer", "footer", "div.footer", "div#foot", "div")), line, links)

    def _other_pages(self) -> Fragment:
        pick = self._random.choice
        heading = (
            _dropped(pick(self._filler.sidebar_headings), pick(("h2", "h3")))
            if self._chance(0.7)
            else Fragment("")
        )
        labels = [self._phrase(pick((7, 16))) for _ in range(self._random.randint(3, 10))]
        links, tag, time = self._links(labels), pick(("div", "p")), Fragment(pick(("", "12:45 ")))
        if self._chance(0.4):
            links = _joined(*(_wrapped(tag, time, _dropped(label, _LINK)) for label in labels))
        return _wrapped(pick(("aside", "div.sidebar", "div.related", "div")), heading, links)

    def _notice(self) -> Fragment:
        pick, cookies = self._random.choice, self._chance(0.5)
        sentences = self._filler.cookies if cookies else self._filler.disclaimers
        named = ("div.cookie-notice", "div#cookie-banner", "div.cookies") if cookies else ("div.disclaimer",)
        sentences = self._random.sample(sentences, pick((1, 2, 4, len(sentences))))
        paragraphs = [
            _dropped(
                self._filler.gap.join(self._random.choices(sentences, k=self._random.randint(2, 10))), "p"
            )
            for _ in range(pick((1, 1, 2, 4, 6)))
        ]
        button = _dropped("Accept", "button") if cookies and self._chance(0.5) else Fragment("")
        return _wrapped(
            pick(named if self._chance(0.5) else filler_text.NOTICE_WRAPPERS), *paragraphs, button
        )

    def _hidden(self) -> Fragment:
        return _wrapped(self._random.choice(filler_text.HIDDEN_WRAPPERS), *self._rival_paragraphs(1, 8))

    def _other_stories(self) -> Fragment:
        pick = self._random.choice
        headline = pick(("h1", "h1", "h2", f"h2>{_LINK}", f"h3>{_LINK}"))
        stories = [
            _wrapped("article", _dropped(self._phrase(8), headline), *self._rival_paragraphs(1, 4))
            for _ in range(pick((1, 1, 2, 3)))
        ]
        return _wrapped(pick(("", "", "div.more", "section")), *stories)

    def _comments(self) -> Fragment:
        pick = self._random.choice
        remarks = [
            _wrapped("div.comment", _dropped(self._phrase(2), "b"), *self._rival_paragraphs(1, 1))
            for _ in range(self._random.randint(1, 6))
        ]
        heading = (
            _dropped(pick(self._filler.comments), pick(("h2", "h3"))) if self._chance(0.7) else Fragment("")
        )
        return _wrapped(pick(("div#comments", "section.comments")), heading, *remarks)

    def _rival_paragraphs(self, least: int, most: int) -> list[Fragment]:
        return [_dropped(self._paragraph(), "p") for _ in range(self._random.randint(least, most))]

    def _sentence(self) -> str:
        self._next += 1
        sentence = self._sentences[self._next % len(self._sentences)]
        if len(sentence) > self._longest:
            sentence = sentence[: self._longest].rsplit(" ", 1)[0] + sentence[-1]
        if self._topic and self._chance(0.8):
            gap = self._filler.gap
            words = sentence.split(gap) if gap else list(sentence)
            words.insert(self._random.randrange(len(words)), self._random.choice(self._topic))
            sentence = gap.join(words)
        return sentence if self._punctuated else re.sub(r"[^\w\s]", "", sentence)

    def _paragraph(self) -> str:
        count = self._random.randint(1, self._most_sentences)
        return self._filler.gap.join(self._sentence() for _ in range(count))

    def _phrase(self, most: int) -> str:
        """Up to `most` words of the article, in an order that it does not have."""
        gap, sentence = self._filler.gap, self._random.choice(self._sentences)
        words = re.findall(r"\w+" if gap else r"\w\w", sentence) or [sentence]
        return gap.join(
            self._random.choices(words, k=self._random.randint((most + 1) // 2, most))
        ).capitalize()

    def _chance(self, share: float) -> bool:
        return self._random.random() < share
