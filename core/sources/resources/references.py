"""The stylesheets, images and fonts that a page or a stylesheet refers to."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pagepith.core.errors import InputError
from pagepith.core.page.dom import Element
from pagepith.core.page.encoding import decode
from pagepith.core.page.page import Page
from pagepith.core.regex import regex


class Reference(NamedTuple):
    """A reference as it is written."""

    target: str
    stylesheet: bool = False
    optional: bool = False
    """Whether a complete page may lack it. Browsers save only the backgrounds, fonts and sizes they use."""


LAZY_SOURCES = (
    "data-sf-original-src data-original data-src data-lazy-src data-lazy data-lazyload data-actualsrc "
    "data-original-src data-echo zoomfile file real_src"
).split()
"""Attributes that a lazy loader copies into `src`, or in which a saving tool leaves the address."""

_STRING = r""" "(?:[^"\\\n]++|\\.)*+"? | '(?:[^'\\\n]++|\\.)*+'? """
# Comments, namespaces and other strings are matched only to skip them. tinycss2 is many times slower on a
# whole sheet, so it is used only for references that have escapes.
_IN_CSS = regex(
    rf"""(?=[/@ui"']) (?:
        /\*.*?(?:\*/|\Z) | @namespace[^;{{]*+
        | (?P<import>@import\s*+)? (?:url|image-set)\(\s*+
          (?:(?P<quoted>{_STRING})|(?P<bare>(?:[^()"'\\\s]++|\\.)++)(?=\s*+\)))
        | @import\s*+(?P<imported>{_STRING}) | {_STRING}
    )""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_IN_SRCSET = regex(r"([^\s,]\S*+)(?:(?<=,)|\s*+(?:([0-9]++(?:\.[0-9]++)?)[wx])?[^,]*+)")
_OTHER_IMAGES = {
    "video": ["poster"],
    "svg image, svg use": ["href", "xlink:href"],
    "[background]": ["background"],
}
# A `picture` has only a few sources. This limit keeps the time linear if one holds thousands of images.
_PICTURE_ELEMENTS = 16


def in_page(page: Page) -> Iterator[Reference]:
    """Yield a page's references. Stylesheets come first, so that a limit on the total does not drop them."""
    select = page.tree.select
    for link in select("link[rel~=stylesheet i][href], link[as=style i][href]"):
        yield Reference(link.attr("href") or "", stylesheet=True)
    for style in select("style"):
        yield from _in_css(style.text)
    other_sizes: list[Reference] = []
    for image in select("img, input[type=image i]"):
        for rank, target in enumerate(in_image(image)):
            if rank and target != image.attr("src"):
                other_sizes.append(Reference(target, optional=True))
            else:
                yield Reference(target, optional=target != image.attr("src"))
    for selector, names in _OTHER_IMAGES.items():
        for element in select(selector):
            for name in names:
                if address := element.attr(name):
                    yield Reference(address, optional=True)
    for element in select("[style*='url(' i]"):
        yield from _in_css(element.attr("style") or "")
    yield from other_sizes


def in_image(image: Element) -> list[str]:
    """Where an `img` may get its picture, the likeliest first."""
    attributes = image.attrs
    targets = [image.attr(name) for name in (*LAZY_SOURCES, "src") if name in attributes]
    for element in image_and_sources(image):
        targets += [url for url, _ in parse_srcset(element.attr("srcset"))]
    return [target for target in dict.fromkeys(targets) if target]


def image_and_sources(image: Element) -> list[Element]:
    """An `img`, then the `source` elements of the `picture` that it is in."""
    parent = image.parent
    if not (isinstance(parent, Element) and parent.tag == "picture"):
        return [image]
    # Deeper elements count too, because some pages wrap the sources in a `video` for old browsers.
    nearby = islice(parent.iter_elements(), _PICTURE_ELEMENTS)
    return [image, *(element for element in nearby if element.tag == "source")]


def parse_srcset(srcset: str | None) -> list[tuple[str, float]]:
    """Each URL with its width or pixel density, which is 1 where none is given."""
    return [(url.rstrip(","), float(size or 1)) for url, size in _IN_SRCSET.findall(srcset or "")]


@lru_cache(maxsize=16)  # The pages of a site share their stylesheets.
def in_stylesheet(data: bytes) -> tuple[Reference, ...]:
    try:
        return tuple(dict.fromkeys(_in_css(decode(data))))
    except InputError:
        # A stylesheet that cannot be read is no reason to lose its page.
        return ()


def rewritten(css: str, replace: Callable[[Reference], str]) -> str:
    """CSS in which each reference has the target that `replace` gives for it."""

    def rewrite(match: re.Match[str]) -> str:
        reference = _reference(match)
        if reference is None:
            return match[0]
        target = replace(reference)
        if target == reference.target:
            return match[0]
        escaped = re.sub(r'["\\\n\r\f]', lambda special: f"\\{ord(special[0]):x} ", target)
        return f'{css[match.start() : match.start(match.lastindex or 0)]}"{escaped}"'

    return _IN_CSS.sub(rewrite, css)


def _in_css(css: str) -> Iterator[Reference]:
    return filter(None, map(_reference, _IN_CSS.finditer(css)))


def _reference(match: re.Match[str]) -> Reference | None:
    if match.lastgroup is None:
        return None
    string = f'"{match["bare"]}"' if match["bare"] else match[match.lastgroup]
    target = string[1:].removesuffix(string[0])
    if "\\" in target:
        import tinycss2

        target = getattr(tinycss2.parse_component_value_list(string)[0], "value", "")
    imported = bool(match["import"] or match["imported"])
    return Reference(target, stylesheet=imported, optional=not imported) if target else None
