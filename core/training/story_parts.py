"""Markup for the parts that labelled pages seldom settle, such as a note box or an offer to subscribe.

The sentences are those of a real page. Only the labels, a few stock phrases and the elements' names are ours.
"""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from random import Random
from typing import Literal, NamedTuple

_CHINESE_GAINS = "全站文章免费读|随时可以取消|没有广告"
_SENTENCE_BYTES = range(60, 400)


def sentences_of(lines: Iterable[str]) -> list[str]:
    """The distinct lines that are as long as a sentence or a short paragraph."""
    return [line for line in dict.fromkeys(lines) if len(line.encode(errors="replace")) in _SENTENCE_BYTES]


class Writer:
    """Draws sentences, labels and class names."""

    def __init__(self, sentences: Sequence[str], random: Random) -> None:
        self.random, self._sentences = random, sentences
        self._is_chinese = "\u4e00" <= max(sentences[0][:20]) <= "\u9fff"

    def sentence(self) -> str:
        return escape(self.random.choice(self._sentences))

    def phrase(self, fewest: int = 1, most: int = 5) -> str:
        """A few words from inside a sentence."""
        text, count = self.random.choice(self._sentences), self.random.randint(fewest, most)
        words = [text[at : at + 2] for at in range(0, len(text), 2)] if self._is_chinese else text.split()
        start = self.random.randrange(max(len(words) - count, 1))
        phrase = ("" if self._is_chinese else " ").join(words[start : start + count]).strip(".,:;。，：")
        return escape(phrase[:1].upper() + phrase[1:])

    def label(self, western: str, chinese: str) -> str:
        """Draw a label in the page's script. Each argument lists its choices with `|` between them."""
        return self.random.choice((chinese if self._is_chinese else western).split("|"))

    def element(self, tags: str, classes: str, content: str) -> str:
        """Wrap the content in one of the tags, usually with one of the classes."""
        tag, name = self.random.choice(tags.split()), self.random.choice(classes.split("|"))
        attribute = f' class="{name}"' if name and self.random.random() < 0.8 else ""
        return f"<{tag}{attribute}>{content}</{tag}>"

    def link(self, text: str, suffix: str = "") -> str:
        return f'<a href="/{self.random.randrange(1000)}{suffix}">{text}</a>'

    def several(self, make: Callable[[], str], fewest: int, most: int) -> str:
        return "".join(make() for _ in range(self.random.randint(fewest, most)))

    def perhaps(self, markup: str, chance: float = 0.5) -> str:
        return markup if self.random.random() < chance else ""

    def date(self) -> str:
        year, month, day = (self.random.randint(*span) for span in ((2000, 2030), (1, 12), (1, 28)))
        name = self.random.choice(["January", "March", "June", "October"])
        return self.label(f"{day} {name} {year}|{name} {day}, {year}", f"{year}年{month}月{day}日")


def _callout(w: Writer) -> str:
    label = w.label("Note|Tip|Warning|Important|Caution|Hinweis", "注意|提示|说明|警告")
    title = w.element("p div h4 strong", "title|admonition-title|alert-title|callout-header", label)
    text = w.sentence() if w.random.random() < 0.5 else f"{w.phrase(5, 10)}."
    classes = "note|admonition note|alert alert-info|callout|notice tip|box warning|hint|info-box|message"
    return w.element("div div div aside section", classes, f"{w.perhaps(title, 0.85)}<p>{text}</p>")


def _short_paragraph(w: Writer) -> str:
    return f"<p>{w.phrase(3, 10)}{w.label('.|.|!', '。')}</p>"


def _quotation(w: Writer) -> str:
    text = w.sentence() if w.random.random() < 0.5 else f"{w.phrase(2, 8)}!"
    name = w.link(w.phrase(2, 2)) if w.random.random() < 0.6 else w.phrase(2, 3)
    quote = f"<blockquote><p>{text}</p>{w.perhaps(w.element('cite footer p', '', name), 0.7)}</blockquote>"
    return w.element("figure div", "embed|social|tweet|quote", quote) if w.random.random() < 0.5 else quote


def _introduced_list(w: Writer) -> str:
    wrap = w.link if w.random.random() < 0.7 else str
    items = w.several(lambda: f"<li>{wrap(w.phrase(1, 4))}</li>", 2, 6)
    return f"<p>{w.phrase(5, 12)}{w.label(':', '：')}</p>{w.element('ul ol', '', items)}"


def _section(w: Writer) -> str:
    heading = w.element("h1 h2 h2 h3 h4", "|part|heading", w.phrase())
    return heading + w.several(lambda: f"<p>{w.sentence()}</p>", 1, 3)


def _code_lines(w: Writer) -> str:
    """Code with an element for each line, and no `pre`."""

    def line() -> str:
        name, value = (w.phrase(1, 1).lower() for _ in range(2))
        code = w.random.choice([f"{name} = {value}(2);", f"if ({name} &lt; 9) {{", f"{name}.{value}()", "}"])
        return f"<div{line_class}>{f'<span>{code}</span>' if has_spans else code}</div>"

    line_class, has_spans = w.perhaps(' class="line"'), w.random.random() < 0.6
    return w.element("div", "code|code-block|highlight|snippet|source", w.several(line, 2, 6))


def _nested_sections(w: Writer) -> str:
    """Sections nested in one another, perhaps with a few loose words between them."""
    markup, tag = "", w.random.choice(["div", "section"])
    for _ in range(w.random.randint(1, 3)):
        heading = w.element("h2 h3 h4", "", w.phrase(1, 4))
        markup = f"{w.perhaps(w.phrase(3, 6), 0.4)}<{tag}>{heading}<p>{w.sentence()}</p>{markup}</{tag}>"
    return markup


def _signature(w: Writer) -> str:
    side = w.perhaps(' style="text-align:right"')
    return w.several(lambda: f"<p{side}>{w.phrase(2, 4)}</p>", 1, 2) + f"<p{side}>{w.date()}</p>"


def _attachments(w: Writer) -> str:
    def file() -> str:
        suffix = w.random.choice([".pdf", ".pdf", ".doc", ".docx", ".xlsx", ".zip"])
        return w.element("p p li div", "", w.link(w.phrase(2, 5) + w.perhaps(suffix), suffix))

    label = w.element("p h3 h4", "", w.label("Attachments|Annexes|Annex:|Anlagen", "附件：|附件|相关附件"))
    listed = w.perhaps(label, 0.8) + w.several(file, 1, 3)
    return w.element("div", "|files|attachments|fujian", listed) if w.random.random() < 0.6 else listed


def _signed_notice_end(w: Writer) -> str:
    return _signature(w) + w.perhaps(_attachments(w))


def _references(w: Writer) -> str:
    label = w.element("h2 h3", "", w.label("References|Bibliography|Literatur", "参考文献|参考资料"))
    items = w.several(
        lambda: f"<li>{w.phrase(2, 3)}, {w.phrase(3, 8)}, {w.random.randint(1950, 2025)}.</li>", 1, 5
    )
    listed = label + w.element("ol ul", "|references", items)
    return w.element("section div", "|bibliography|refs", listed) if w.random.random() < 0.5 else listed


def _addressee(w: Writer) -> str:
    reference = f"{w.phrase(1, 2)}{w.label(' No. 2025/', '〔2025〕')}17{w.label('', '号')}"
    number = f"<p style=text-align:center>{reference}</p>"
    return w.perhaps(number, 0.3) + f"<p>{w.label('Dear |', '各|')}{w.phrase(1, 3)}{w.label(',|:', '：')}</p>"


def _related_link(w: Writer) -> str:
    label = w.label(
        "Read more|Related|Read also|Lesen Sie auch|Lire aussi|Читайте также",
        "相关阅读|延伸阅读|推荐阅读|相关新闻|更多资讯",
    )
    if w.random.random() < 0.5:
        return f"<p>{w.element('b strong span', '', f'{label}:')} {w.link(w.phrase(4, 10))}</p>"
    label += w.perhaps(w.label(":", "："))
    heading = w.element("p h3 h4", "", f"<strong>{label}</strong>" if w.random.random() < 0.5 else label)
    tag = w.random.choice(["li", "p"])
    items = w.several(lambda: f"<{tag}>{w.link(w.phrase(4, 10))}</{tag}>", 1, 4)
    return heading + (f"<ul>{items}</ul>" if tag == "li" else items)


def _offer(w: Writer) -> str:
    heading = w.label(
        "Subscribe to keep reading|Become a member|Continue with a subscription|Sign up for unlimited "
        "access|Jetzt abonnieren und weiterlesen|This story is for members",
        "订阅后继续阅读|成为会员，畅读全文|本文为付费内容",
    )
    pitch = w.label(
        "Subscribers get unlimited access for {} a month.|Members can read every story. Cancel any time.|"
        "Get unlimited news from {} per month, and support our journalism.|Already a subscriber? Log in.",
        "会员每月只需 {} 元，即可阅读全部内容。|已是订阅用户？请登录。",
    ).format(w.random.randint(1, 20))
    action = w.label("Subscribe|Start your free trial|Join now|See our plans", "立即订阅|开通会员")
    button = f"<button>{action}</button>" if w.random.random() < 0.5 else w.link(action)
    text = f"{w.element('h2 h3 p', '', heading)}<p>{pitch} {w.perhaps(w.phrase(4, 9) + '.')}</p>"
    gains = "Unlimited articles|Cancel whenever you like|No advertising|Our daily newsletter"
    text += w.perhaps(
        f"<ul>{w.several(lambda: f'<li>{w.label(gains, _CHINESE_GAINS)}</li>', 2, 3)}</ul>", 0.3
    )
    text += button + w.perhaps(
        f"<p>{w.label('Have an account?', '已有账号？')} {w.link(w.label('Sign in', '登录'))}</p>", 0.3
    )
    return w.element("div section aside", "||paywall|cta|gate|box", text)


def _advertisement(w: Writer) -> str:
    label = w.label("Advertisement|Anzeige|Sponsored|Story continues below advertisement", "广告")
    return w.element("div div p", "ad|advert|ad-slot|promo|", label)


def _credit(w: Writer) -> str:
    label = w.label("Photo: |Foto: |Image: |Credit: ", "责任编辑：|编辑：|作者：|撰稿人：|审核：|来源：")
    line = label + w.phrase(1, 3)
    return w.element("p p div", "", f"({line})" if w.random.random() < 0.3 else line)


def _legal_notice(w: Writer) -> str:
    def clause() -> str:
        legal = w.label(
            "We accept no liability for|This is not advice, and no warranty is given on|We use cookies and "
            "need your consent to|Our privacy policy covers|We take no responsibility for",
            "本站不承担任何责任|免责声明|版权归原作者所有|请阅读隐私政策",
        )
        return f"<p>{legal} {w.phrase(8, 25).lower()}.</p>"

    return w.element("div div section", "||small|legal|notice|disclaimer|terms", w.several(clause, 1, 5))


def _comments(w: Writer) -> str:
    tag, name = w.random.choice(["details", "div", "li"]), w.random.choice(["comment", "CommentBox", "reply"])
    head = "summary" if tag == "details" else "div"

    def comment() -> str:
        byline = (
            f"{w.perhaps(f'<h4>{w.phrase(1, 3)}</h4>')}<p>{w.date()} {w.label('by ', '')}{w.phrase(1, 1)}</p>"
        )
        return f'<{tag} class="{name}" open><{head}>{byline}</{head}><p>{w.sentence()}</p></{tag}>'

    return w.element("div section", "||comments", w.several(comment, 2, 5))


class StoryPart(NamedTuple):
    markup: Callable[[Writer], str]
    is_wanted: bool
    place: Literal["before", "amid", "after", "beside"]
    """Where the part goes among the story's paragraphs. "beside" means after their container."""


PARTS = (
    StoryPart(_callout, True, "amid"),
    StoryPart(_short_paragraph, True, "after"),
    StoryPart(_quotation, True, "amid"),
    StoryPart(_introduced_list, True, "amid"),
    StoryPart(_section, True, "amid"),
    StoryPart(_code_lines, True, "amid"),
    StoryPart(_nested_sections, True, "after"),
    StoryPart(_addressee, True, "before"),
    StoryPart(_signed_notice_end, True, "after"),
    StoryPart(_attachments, True, "after"),
    StoryPart(_attachments, True, "beside"),
    StoryPart(_references, True, "after"),
    StoryPart(_related_link, False, "amid"),
    StoryPart(_related_link, False, "after"),
    StoryPart(_advertisement, False, "amid"),
    StoryPart(_credit, False, "after"),
    StoryPart(_offer, False, "after"),
    StoryPart(_comments, False, "beside"),
    StoryPart(_legal_notice, False, "beside"),
)
