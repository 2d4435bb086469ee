"""The text inside a Markdown block. A line feed in what is returned stands for a line break."""

import re

from pagepith.core.content.parts import Part
from pagepith.core.export.links import Links
from pagepith.core.regex import regex
from pagepith.core.text import writable

_MARKUP = regex(r"[\\`*\[\]<>~$]|&(?=#?\w+;|#?\w*\Z)|(?<![^\W_])_|_(?![^\W_])|\A\^|\^\Z")
_BARE_URL = regex(r"(?:://|(?<=www)\.)\S*", re.IGNORECASE)
_URL_START = regex(r"://|(?<=www)\.|\A\.", re.IGNORECASE)
_NOT_IN_ADDRESS = regex(r"[\s<>()\\|`$]|&(?=#?\w+;)")
_BACKTICKS = regex("`+")
_TEX_COMMENT = regex(r"(\\.)|%.*")
_TEX_DOLLAR = regex(r"(?<!\\)(?:\\\\)*\$|\\\Z")
_TEX_AS_MARKUP = regex(r"[`*\[~$]|<\S|&#?\w+;|\\(?![A-Za-z])|(?<![^\W_])_|://|www\.")
_TAGS = {
    "strong": "strong",
    "emphasis": "em",
    "deleted": "del",
    "sub": "sub",
    "sup": "sup",
    "literal": "code",
    "footnote-ref": "sup",
}
_DELIMITERS = {"strong": "**", "emphasis": "*"}


def escape(text: str, before_markup: bool = False) -> str:
    line = _MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", writable(text)))

    def unlinked(url: re.Match[str]) -> str:
        # GitHub links a bare URL up to the next space, and shows any escape or markup in it as it is.
        spoilt = "\\" in url[0] or (before_markup and url.end() == len(line))
        return _URL_START.sub(r"\\\g<0>", url[0]) if spoilt else url[0]

    return _BARE_URL.sub(unlinked, line)


def backticks(code: str, least: int = 1) -> str:
    """Return a run of backticks that is longer than any in the code."""
    return "`" * max([least, *(len(run) + 1 for run in _BACKTICKS.findall(code))])


def is_plain_tex(tex: str) -> bool:
    """Whether TeX can stand between dollars, where GitHub reads Markdown first."""
    return not _TEX_AS_MARKUP.search(tex)


class InlineWriter:
    def __init__(self, links: Links, footnotes: dict[str, str]) -> None:
        """`footnotes` maps each footnote's id to its label."""
        self._links = links
        self._footnotes = footnotes

    def anchor(self, part: Part) -> str:
        return f'<a id="{self._links.anchor(part.attributes["id"])}"></a>' if "id" in part.attributes else ""

    def text(self, children: list[Part | str], before_markup: bool = False) -> str:
        fragments = [""]
        for child, following in zip(children, [*children[1:], None], strict=False):
            before = fragments[-1][-1:]
            if isinstance(child, str):
                fragment = escape(child, before_markup or following is not None)
                if before == "]" and fragment.startswith(("(", ":")):
                    # It would turn a footnote's marker into a link or a definition.
                    fragment = f"\\{fragment}"
            else:
                fragment = self._part(child, before, following[:1] if isinstance(following, str) else "")
                if before == "!" and fragment.startswith("["):
                    # It would turn a link into an image.
                    fragments[-1] = fragments[-1][:-1] + "\\!"
            if fragment:
                fragments.append(fragment)
        return "".join(fragments)

    def _part(self, part: Part, before: str, after: str) -> str:
        attributes = part.attributes
        match part.kind:
            case "break":
                return "\n"
            case "anchor":
                return self.anchor(part)
            case "link":
                return self._link(self.text(part.children), attributes["href"])
            case "image":
                image = f"![{escape(attributes.get('alt', ''))}]({_address(attributes['src'])})"
                return self._link(image, attributes["href"]) if "href" in attributes else image
            case "media":
                title = attributes.get("title") or attributes["src"]
                return f"[{escape(title)}]({_address(attributes['src'])})"
            case "ruby":
                reading = escape(attributes["reading"])
                return f"<ruby>{self.text(part.children)}<rp>(</rp><rt>{reading}</rt><rp>)</rp></ruby>"
            case "formula":
                return _formula(part, before, after)
            case "footnote-ref" if attributes["target"] in self._footnotes:
                return f"[^{self._footnotes[attributes['target']]}]"
            case "literal" if not part.parts:
                return _code(part.text, before)
        inner = self.text(part.children, before_markup=True)
        # Asterisks work only against letters, which Chinese punctuation often rules out. Tags always work.
        if part.kind in _DELIMITERS and before != "*" and inner[:1].isalnum() and inner[-1:].isalnum():
            return f"{_DELIMITERS[part.kind]}{inner}{_DELIMITERS[part.kind]}"
        return f"<{_TAGS[part.kind]}>{inner}</{_TAGS[part.kind]}>"

    def _link(self, text: str, href: str) -> str:
        target = self._links.targets.get(href)
        return f"[{text}]({target.address() if target else _address(href)})"


def _code(text: str, before: str) -> str:
    code = text.strip()
    # In a link that opens a paragraph, `]:` would make a link definition.
    if not code or not code.isprintable() or "]:" in code or before in ("`", "$"):
        return f"<code>{escape(text)}</code>"
    fence = backticks(code)
    gap = " " if "`" in code else ""
    return f"{fence}{gap}{code}{gap}{fence}"


def _formula(part: Part, before: str, after: str) -> str:
    if part.attributes["notation"] == "mathml":
        # GitHub drops MathML's tags, which would turn 3/4 into 34.
        return escape(part.attributes.get("text", ""), before_markup=True)
    tex = " ".join(_TEX_COMMENT.sub(r"\1", writable("".join(map(str, part.children)))).split())
    if not tex or _TEX_DOLLAR.search(tex) or "`" in tex or "]:" in tex:
        # Some reader would end the formula early, and take the rest for markup.
        return _code(tex, before)
    gap = " " if before == "$" else ""
    apart = not before.strip(" \n(") and not after.isalnum()
    return f"${tex}$" if apart and is_plain_tex(tex) else f"{gap}$`{tex}`$"


def _address(address: str) -> str:
    return _NOT_IN_ADDRESS.sub(
        lambda match: "&amp;" if match[0] == "&" else "".join(f"%{b:02X}" for b in match[0].encode()),
        writable(address),
    )
