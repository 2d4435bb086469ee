"""A page's language, the name of its site, and its canonical URL."""

import re

from pagepith.core.metadata.declared import PageDeclarations, kind, text, window_title
from pagepith.core.metadata.titles import title_parts, words
from pagepith.core.page.dom import detect_language
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA
from pagepith.core.urls import split, web_url

SAMPLE_LENGTH = 600
"""This many characters are enough to detect a language."""
CONVINCING_SAMPLE = 200
"""With this much text, a certain detection overrules the declared language, often a theme's default."""
ENGLISH_WORDS = 3
"""This many of English's commonest words show that a sample is English, whatever the detector says."""
SITE_NAME_LENGTH = 40

_TAG = regex(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?(?![a-z0-9])")
_ENGLISH_WORD = regex(r"\b(?:the|and|to|for|with|from|that|this)\b")
_ACCENTED = regex(r"[^\W\0-\x7f]")
_TWO_LETTER_CODES = frozenset(
    "aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz "
    "ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii "
    "ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi "
    "mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw "
    "sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk "
    "ur uz ve vi vo wa wo xh yi yo za zh zu".split()
)
# The detector's ISO 639-3 codes, then library, withdrawn and country codes, each with its BCP 47 code.
_PAIRS = (
    "afr af aka ak amh am ara ar aze az bel be ben bn bul bg cat ca ces cs cmn zh cym cy dan da deu de "
    "ell el eng en epo eo est et fin fi fra fr guj gu heb he hin hi hrv hr hun hu hye hy ind id ita it "
    "jav jv jpn ja kan kn kat ka khm km kor ko lat la lav lv lit lt mal ml mar mr mkd mk mya my nep ne "
    "nld nl nob nb ori or pan pa pes fa pol pl por pt ron ro rus ru sin si slk sk slv sl sna sn spa es "
    "srp sr swe sv tam ta tel te tgl tl tha th tuk tk tur tr ukr uk urd ur uzb uz vie vi yid yi zul zu "
    "alb sq arm hy baq eu bur my chi zh cze cs dut nl fre fr geo ka ger de gre el ice is mac mk may ms "
    "per fa rum ro slo sk wel cy zho zh fas fa nor no in id iw he ji yi "
    "cn zh cz cs dk da gr el jp ja ua uk vn vi"
).split()
_SHORT_CODES = dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True))


def declared_language(page: Page, declared: PageDeclarations) -> str | None:
    written = (
        page.root.attr("lang"),
        page.root.attr("xml:lang"),
        declared.meta("content-language og:locale dc.language language"),
        *(text(item.get("inLanguage")) for item in declared.stories[:1]),
    )
    return next(filter(None, map(_tag, written)), None)


def find_language(page: Page, selection: Selection, declared: PageDeclarations) -> str | None:
    """A language tag such as `en` or `zh-CN`."""
    tag = declared_language(page, declared)
    # Themes and editors declare English by default, so only another language is trusted at once.
    if tag and not tag.startswith("en"):
        return tag
    sample = _sample(selection)
    # Other languages have some of these words too, but those are written with accents.
    english = 0 if _ACCENTED.search(sample) else len(_ENGLISH_WORD.findall(sample))
    if english >= ENGLISH_WORDS or (tag and sample.count(" the ") >= ENGLISH_WORDS):
        return tag or "en"
    detected, is_certain = _detect(sample)
    # Technical English has so many Latin roots that a few words of it pass for Latin.
    if detected == "la" and (english or not is_certain):
        return tag
    return detected if not tag or (is_certain and detected != "en") else tag


def _tag(written: str | None) -> str | None:
    """The language, script and region as BCP 47 writes them; None if they name no language."""
    match = _TAG.match((written or "").strip().lower().replace("_", "-"))
    if not match or not _is_language(code := _SHORT_CODES.get(match[1], match[1])):
        return None
    region = (match[3] or "").upper().replace("UK", "GB")
    return "-".join(filter(None, (code, (match[2] or "").title(), region)))


def _is_language(code: str) -> bool:
    if len(code) == 2:
        return code in _TWO_LETTER_CODES
    from dateparser.data.languages_info import language_order

    return code in language_order


def _sample(selection: Selection) -> str:
    sample = ""
    for block, kept in selection.texts.items():
        if block not in selection.outline.preformatted:
            sample += kept[:SAMPLE_LENGTH] + " "
        if len(sample) >= SAMPLE_LENGTH:
            break
    return sample


def _detect(sample: str) -> tuple[str | None, bool]:
    """Return the language of some text, and whether the detection is certain."""
    # The detector goes by the commonest script, and one Han character says as much as several letters.
    han = re.sub(f"[^{HAN_AND_KANA}]+", "", sample)
    is_han = 4 * len(han) > len(sample)
    detection = detect_language(han if is_han else sample)
    if detection.language is None or detection.confidence < 0.5:
        return None, False
    is_certain = is_han or (detection.confidence == 1 and len(sample) >= CONVINCING_SAMPLE)
    return _SHORT_CODES.get(detection.language, detection.language), is_certain


def declared_site_name(page: Page, declared: PageDeclarations) -> str | None:
    """What the page calls its site, or the part of its window title that spells its host."""
    if name := declared.meta("og:site_name sitename application-name"):
        return name
    names = [text(item.get("name")) for item in declared.items if kind(item) == "WebSite"]
    names += [name for item in declared.stories[:1] for name in declared.names(item.get("publisher"))]
    labels = split(page.source.url).host.replace("-", "").split(".")
    for part in reversed(title_parts(window_title(page))):
        if re.sub(r"\W", "", part.lower()) in (*labels, "".join(labels[-2:])):
            names.append(part)
    return next((name for name in names if name and "://" not in name), None)


def site_name_beside(page: Page, title: str | None) -> str | None:
    """Return the last or first part of the window title, if it is short and not the page's own title."""
    parts = title_parts(window_title(page))
    if len(parts) < 2:
        return None
    for part in (parts[-1], parts[0]):
        if len(part) <= SITE_NAME_LENGTH and not words(part) <= words(title or ""):
            return part
    return None


def find_canonical_url(page: Page, declared: PageDeclarations) -> str | None:
    link = page.tree.select_one("link[rel~=canonical i][href]")
    for reference in (link and link.attr("href"), declared.meta("og:url")):
        if reference and (address := web_url(page.link(reference))):
            return address
    return None
