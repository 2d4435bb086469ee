"""The candidates for a page's author."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from pagepith.core.metadata.byline import AROUND, JOINT, LINE_LENGTH, Byline
from pagepith.core.metadata.choice import Candidates, scale
from pagepith.core.metadata.names import LABEL, looks_like_name, names_in
from pagepith.core.metadata.story import Story
from pagepith.core.metadata.titles import words
from pagepith.core.page.dom import Element
from pagepith.core.regex import regex
from pagepith.core.urls import split

_METAS = regex(r"(?:author|\Adc(?:terms)?\.creator|\Abyl)\Z")
_MICRODATA = "meta:is([itemprop~=author],[itemprop~=author]>[itemprop~=name])"
_MARKED_CLASS = regex(r"auth?or(?!i[tzs])|byline|user-?name|nickname|writer|creator|\bfn\b")
_PROFILE = regex(r"/(?:auth?or|users?/|u/|@|members?\b|memberlist|profile/)", re.IGNORECASE)
_MARKED_ELSEWHERE = "[rel~=author],[itemprop~=author],[class*=author]:not([class*=authori],body)"
_NOT_MARKED = "[class*=social i],[class*=social i] *,[class*=role i],button"
_LABELLED = regex(rf"({LABEL})[ ¦]*", re.IGNORECASE)
_WORD_BEFORE = regex(r"(?:[^\W\d]+|\d|[^\w ])(?= ?\Z)")
_OTHER_CREDIT = regex(r"photo|foto|image|bild|illustrat|review|edit|check|power|sponsor|design|sort|translat")
_WRITING = regex(r"post|writ|start|submit|publi|creat|stellt|fasst|schrieb|\A(?:the|[ap]m|ago)\Z")
_PLAIN_BYLINE = {
    "labelled",
    "label by",
    "label apart",
    "above text",
    "under headline >= 0",
    "is a full name",
    "words >= 2",
}
"""The features given to a name after a Chinese label: those of "By Ann Lee" under a headline.

Too few training pages are Chinese for these labels to get weights of their own.
"""
_HAN_LABEL = regex("[者文撰执執]")
_HAN_NAME = r"[\u3400-\u9fff·]{2,4}"
# Each range of Han characters takes half a millisecond to compile, so these wait until a page needs them.
_HAN_LABELLED = (
    r"(?:作\s*者|撰文|撰稿人?|执笔|執筆|(?<![\u3400-\u9fff])文)[ ¦]*[:：/／|丨][ ¦]*(.*)",
    # With no colon, the label must open its element or its part of the line.
    rf"(?:\A|[¦|｜]) ?作者[ ¦]*({_HAN_NAME})(?= ?(?:\Z|[¦|｜]))(?<![介绍紹列表专專栏欄章息])",
    # A reporter's name does not count if 摄 follows it, which credits the photograph.
    rf"[记記]者[ ¦:：]+({_HAN_NAME}(?:[ 、]+{_HAN_NAME})*+)(?![\u3400-\u9fff])(?<![摄攝])(?! ?[摄攝])",
    rf"[记記]者({_HAN_NAME}?(?:、{_HAN_NAME}?)*)(?:[)）/／]|报道|報導)",
)
_FULL_NAME = regex(r"[A-ZÀ-Þ][a-zß-ž]+(?: [A-Z]\.| [A-ZÀ-Þ][a-zß-ž]+)? [A-ZÀ-Þ][\w'’-]*[a-zß-ž]")
_SEGMENT = regex(r"(?:[^¦|•·∙,–—()-]|(?<=\w)-)+")
_LINK = regex(r"auth?or|user|member|profile|categor|tag|topic")


class _Mention(NamedTuple):
    names: list[str]
    features: set[str]


def author_candidates(story: Story) -> Candidates[str]:
    """Return the authors that the page declares or shows. Co-authors are one candidate, joined by "; "."""
    byline = story.byline
    shown = " ".join(byline.lines.values()).lower()
    site, host = words(story.site or ""), split(story.page.source.url).host.replace("-", "")

    def is_site(name: str) -> bool:
        return bool(site) and (site <= words(name) or words(name) <= site)

    # An account that is named after the host, and that no reader sees, only uploaded the page.
    mentions = [
        mention
        for mention in _declared(story)
        if mention.names and (mention.names[0].lower() in shown or not _is_account(mention.names[0], host))
    ]
    # If the page both declares and shows a person, the byline need not be searched for other names.
    people = [mention for mention in mentions if " " in mention.names[0] and not is_site(mention.names[0])]
    if not any(mention.names[0].lower() in shown for mention in people):
        mentions += _shown(story)
    candidates: Candidates[str] = {}
    spellings: dict[frozenset[str], str] = {}
    for names, features in mentions:
        author = "; ".join(dict.fromkeys(names))
        candidates.setdefault(spellings.setdefault(words(author), author), {"author"}).update(features)

    for place, (author, features) in enumerate(candidates.items()):
        author_words, first = words(author), author.partition(";")[0]
        facts = {
            "is shown": first.lower() in shown,
            "is the site": is_site(author),
            "is in the host": re.sub(r"\W", "", author.lower()) in host,
            "is in the title": author_words <= words(story.headline.title or ""),
            "is a full name": _FULL_NAME.fullmatch(first),
            "is in lower case": author.islower(),
            "is in capitals": author.isupper(),
            "has a digit": any(map(str.isdigit, author)),
            "is several": first != author,
            "is part of another": any(author_words < other for other in spellings),
            "holds another": any(author_words > other for other in spellings),
        }
        features |= {fact for fact, holds in facts.items() if holds}
        features |= scale("words", len(first.split()), 2, 3, 4) | scale("place", place, 1, 2, 4)
    return candidates


def _is_account(name: str, host: str) -> bool:
    return name.islower() and name.isalnum() and name.rstrip("0123456789") in host.split(".")


def _declared(story: Story) -> Iterator[_Mention]:
    declared = story.declared
    for item in story.items:
        written = declared.names(item.get("author") or item.get("creator"))
        about = "story" if item in declared.stories else "page"
        names = [name for value in written for name in names_in(value)]
        yield _Mention(names, {"declared", f"json-ld {about}"})
    if story.headline.is_declared_story:
        metas = [*declared.metas_like(_METAS)]
        if declared.meta("twitter:label1") in ("Written by", "Verfasst von", "Geschrieben von"):
            metas += (("twitter:data1", values) for values in declared.metas("twitter:data1"))
        if element := story.page.tree.select_one(_MICRODATA):
            metas.append(("itemprop", [element.attr("content") or ""]))
        for key, values in metas:
            one_person = key == "citation_author"
            names = [name for value in values for name in names_in(value, one_person)]
            yield _Mention(names, {"declared", "meta", f"meta {key}"})


def _shown(story: Story) -> list[_Mention]:
    """Return the names in the byline. If none is labelled or marked, add those marked elsewhere."""
    byline = story.byline
    credited = [*_labelled(byline), *_labelled_in_chinese(byline), *_marked(byline, _marked_in(byline))]
    elsewhere = []
    if story.headline.is_declared_story and not credited:
        elsewhere = story.page.tree.select(_MARKED_ELSEWHERE)[:AROUND]
    return [*credited, *_unlabelled(byline), *_marked(byline, byline.located(elsewhere))]


def _labelled(byline: Byline) -> Iterator[_Mention]:
    """Names after such words as "By" and "Author"."""
    for block, line in byline.lines.items():
        for label in _LABELLED.finditer(line):
            word = label[1].lower().strip(" :¦")
            before = _WORD_BEFORE.search(line[: label.start()].rstrip(" ¦")[-20:].lower())
            previous = re.sub(r"\d", "0", before[0]) if before else ""
            names = names_in(line[label.end() :] or byline.jointed(block + 1))
            names = list(takewhile(looks_like_name, names))
            if not names or _OTHER_CREDIT.search(previous):
                continue
            # A word before the label can change its sense: "caused by frost", "Original author: ...".
            in_phrase = (
                previous.isalpha() and line[label.start() - 1] != JOINT and not _WRITING.search(previous)
            )
            if in_phrase and (names[0].islower() or word.startswith("aut")):
                continue
            node = byline.node_at(block, label.end())
            if not byline.is_in_list(node) and not byline.is_code(node):
                features = {"labelled", f"label {word}", f"label after {previous or 'nothing'}"}
                features.add("label in a phrase" if in_phrase else "label apart")
                yield _Mention(names, features | _place(byline, block, node))


def _labelled_in_chinese(byline: Byline) -> Iterator[_Mention]:
    """Names after such words as "作者". A news story may name its reporter in its opening words."""
    opening = [text[: LINE_LENGTH // 2] for text in byline.outline.texts[byline.start : byline.start + 1]]
    for line in (*byline.lines.values(), *opening):
        if line.isascii() or not _HAN_LABEL.search(line):
            continue
        for form in _HAN_LABELLED:
            if (label := re.search(form, line)) and (names := names_in(label[1])):
                yield _Mention(names, _PLAIN_BYLINE)


def _marked_in(byline: Byline) -> Iterator[tuple[Element, int, int]]:
    """Yield the byline's elements whose attributes suggest an author, or that link to a profile."""
    for element, block, node in byline.elements():
        names = byline.names_of(node)
        if (names and _MARKED_CLASS.search(names)) or (
            element.tag == "a" and _PROFILE.search(element.attr("href") or "")
        ):
            yield element, block, node


def _marked(byline: Byline, located: Iterable[tuple[Element, int, int]]) -> list[_Mention]:
    """Return the names in the elements. Elements with the same markup in one line are co-authors."""
    seen: set[str] = set()
    mentions: dict[tuple[int, str, str], _Mention] = {}
    for element, block, node in islice(located, 2 * AROUND):
        if (written := _written_in(byline, element)) in seen or element.matches(_NOT_MARKED):
            continue
        seen.add(written)
        names = names_in(written)
        if names and looks_like_name(names[0]) and not byline.is_in_list(node):
            features = {"marked"} | scale("marked before", len(seen), 2, 4) | _place(byline, block, node)
            key = (block, element.tag, byline.names_of(node))
            mentions.setdefault(key, _Mention([], features)).names.extend(names)
    return [*mentions.values()]


def _written_in(byline: Byline, element: Element) -> str:
    parts = element.select("[itemprop~=name]")[:1] or element.select(
        "[itemprop~=givenName],[itemprop~=familyName]"
    )
    shown = (part for part in parts or [element] if part.attr("content") or part in byline.outline.nodes)
    return " ".join(part.attr("content") or byline.shown_in(part) for part in shown)


def _unlabelled(byline: Byline) -> Iterator[_Mention]:
    """Full names that stand alone above the text, next to a date."""
    blocks = {near for block in islice(byline.dates, 2) for near in (block - 1, block, block + 1)}
    for block in sorted(blocks.intersection(byline.lines)):
        if block > byline.start:
            continue
        for segment in _SEGMENT.finditer(byline.lines[block]):
            name = segment[0].partition(" in ")[0].strip()
            if _FULL_NAME.fullmatch(name) and (names := names_in(name)):
                node = byline.node_at(block, segment.start())
                # A link that leads to no profile names a category or another page.
                if not (
                    byline.is_in_list(node) or byline.outline.elements[node].closest("a,button,h1,h2,h3")
                ):
                    yield _Mention(names, {"alone"} | _place(byline, block, node))


def _place(byline: Byline, block: int, node: int) -> set[str]:
    """Return the features that say where a name stands."""
    features = byline.features(block, node)
    if not byline.dates.keys().isdisjoint((block - 1, block, block + 1)):
        features.add("beside a date")
    if link := byline.outline.elements[node].closest("a[href]"):
        features.update(f"links to {kind}" for kind in _LINK.findall(link.attr("href") or "") or ["other"])
    return features
