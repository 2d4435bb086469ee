"""Small pages, each about one part of CSS, on which every block must look as it does in Chromium."""

import pytest

from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource, Source
from support.chromium import compare

SITE = "http://site.test/"
STANDARDS = "<!doctype html>"
SHEETS = {
    "css/site.css": "@charset 'utf-8';@layer low;@import url(parts/type.css);@import '/print.css' print;"
    "@import 'layered.css' layer(high) supports(display:grid);.a{color:#111}@import '/print.css';",
    "css/parts/type.css": "\ufeff.a{color:red;font-size:21px}@layer low{#b{color:red;line-height:3}}",
    "css/layered.css": ".b{color:#222}",
    "print.css": "p{font-size:5px!important}",
}


def each(declarations, around=""):
    """A paragraph for each of some declarations, which are separated by bars."""
    paragraphs = "".join(f"<p style='{one}'>Text <br><span>Inner</span>" for one in declarations.split("|"))
    return f"<div style='{around}'>{paragraphs}</div>"


def conditions(rule, tests):
    """A paragraph for each condition, red where it holds."""
    return "".join(
        f"<style>{rule} {test}{{#p{n}{{color:red}}}}</style><p id=p{n}>{n}</p>"
        for n, test in enumerate(tests.split("|"))
    )


TAGS = (
    "h1 h2 h3 h4 h5 h6 b strong small big sub sup code kbd tt pre mark "
    "button textarea address center li summary"
)
DEFAULTS = (
    "".join(f"<div><br><{tag}>Text</{tag}><br>After</div>" for tag in TAGS.split())
    + ("<section><h2>One</h2></section><pre><code>Code</code></pre><h2>A<br><code>B</code></h2>")
    + (
        "<div style='font:bold 20px/2 serif;color:red'><table><caption>A<tr>"
        "<th>B<td>C</table><br><code>D</code><br>E</div>"
    )
    + "<p hidden>Hidden</p><dialog>Closed</dialog><p>A<br><a href=x>Link</a><br><a name=y>Anchor</a>"
)
KEYWORDS = "xx-small x-small small medium large x-large xx-large xxx-large smaller larger".split()
SIZES = each(
    "|".join(
        f"font-size:{size};font-family:{family}" for size in KEYWORDS for family in ("serif", "monospace")
    )
)
FONTS = "<body text=navy link=green>Body<br><a href=x>Link</a>" + "".join(
    f"<br><font {attributes}>Text</font>"
    for attributes in "size=1|size=7|size=+1|size=-2|size=12|size=3px|size=x"
    "|color=red|color=00ff00|color=#abc"
    "|color=chucknorris|color=#12345|color=fff|color=' Blue '"
    "|face=monospace|color=red style=color:blue".split("|")
)

CASES = {
    "defaults": STANDARDS + DEFAULTS,
    "defaults in quirks mode": "<body style='color:green'>" + DEFAULTS,
    "an old doctype means quirks mode": '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">'
    + DEFAULTS,
    "keyword sizes": STANDARDS + SIZES,
    "keyword sizes in quirks mode": SIZES,
    "presentational attributes": FONTS,
    "sloppy values in quirks mode": "<style>.Ab{color:red}</style><p class=aB>Case"
    + each("font-size:20|color:ff0000|color:000080|color:123|line-height:20|font:20 serif"),
    "units": STANDARDS
    + "<html style='font-size:62.5%'>"
    + each(
        "font-size:1.5em|font-size:150%|font-size:1.5REM|font-size:12pt"
        "|font-size:1pc|font-size:.5cm|font-size:2vw"
        "|font-size:3vmin|font-size:calc(1em + 2px*3)|font-size:calc((1rem + 50%)/2)"
        "|font-size:calc(0px + 1em)"
        "|font-size:clamp(1rem, 1vw + 2px, 3rem)|font-size:min(2em,30px)"
        "|font-size:0|font-size:20|font-size:-1px"
        "|line-height:1.5|line-height:150%;font-size:2em|line-height:2rem"
        "|line-height:normal|line-height:calc(3/2)",
        "font-size:20px;line-height:1.2em",
    ),
    "colours": STANDARDS
    + each(
        "color:#ABC|color:#abcd|color:#11223344|color:RebeccaPurple"
        "|color:RGB(1,2,3)|color:rgb(10% 20% 30% / .5)"
        "|color:hsl(120deg 50% 25%)|color:hwb(200 10% 20%)|color:oklch(.6 .1 30)|color:lab(50 20 -30)"
        "|color:color(display-p3 .3 .5 .4)|color:color-mix(in srgb,red 25%,blue)|color:currentColor"
        "|color:color-mix(in oklab,red 50%,transparent)|color:transparent"
        "|color:windowtext|color:blue;color:bleu"
        r"|color:blue;color:red\9|color:blue;*color:red;_color:red|color:ff0000|color:/* x */red",
        "color:green",
    ),
    "the font shorthand": STANDARDS
    + each(
        'font:12px serif|font:italic small-caps 600 1.5em/2 "A; B",宋体|font:bold large/20px Arial|font:12px'
        "|font:0/0 a|font:normal normal 400 14px / 1.5 a b|font:inherit"
        "|font-weight:bolder|font-weight:lighter"
        "|font:12px serif;line-height:2|line-height:2;font:12px serif"
        "|font:1em monospace|font:1em monospace,monospace",
        "font:bold 20px/30px serif",
    ),
    "display and visibility": STANDARDS
    + each(
        (
            "display:flex|display:inline;float:left|display:none|display:bogus"
            "|visibility:visible|display:contents"
        ),
        "visibility:hidden",
    )
    + each("display:inline|display:inline-flex|display:inherit", "display:grid"),
    "wide keywords": STANDARDS
    + "<style>h2{font-size:9px;color:red}</style><div style='color:blue;font-size:20px'>"
    + "".join(
        f"<h2 style='{name}:{word}'>Text</h2>"
        for name in ("all", "font", "color")
        for word in ("inherit", "initial", "unset", "revert")
    ),
    "specificity, order and importance": STANDARDS
    + "<style>#a{color:red}p.a.a{color:blue}.b{color:red!important}.c{color:red}.c{color:blue}"
    ":where(#d){color:red}p{color:green}:is(#e,i){color:red}.e{color:blue}.f,#no{color:red}p.f{color:blue}"
    ".g{color:red ! IMPORTANT}</style><p id=a class=a>A<p class=b style='color:blue'>B<p class=c>C<p id=d>D"
    "<p id=e class=e>E<p class=f>F<p class=g style='color:blue!important'>G",
    "selectors": STANDARDS
    + r"<style>.md\:big,.w-1\/2,.\31 0{font-size:20px}p:has(>b),p+[title='a,b{']{color:red}"
    r"p:hover,p::before{color:blue}"
    "li:nth-child(2),li::marker{color:red}li:first-child,li::-moz-x{color:red}"
    "li:last-child,li:bogus{color:red}"
    "LI:not(:focus-within,:invalid){line-height:2}</style>"
    "<p class=md:big>A<p class=w-1/2>B<p class=10>C<p><b>D</b>."
    "<p title='a,b{'>E<ul><li>1<li>2<li>3</ul>",
    "broken sheets": STANDARDS
    + "<style><!-- .a{color:red} }.b{color:red} .c{color:red};.d{color:red} .e{content:'}';color:red}"
    ".f{background:url(data:x;y{);color:red} /* .g{color:red} */ @font-face{font-weight:700}"
    "@keyframes k{from{color:red}} @bogus{.g{color:red}} --> .h{;;color:red</style>"
    + "".join(f"<p class={name}>Text" for name in "abcdefgh"),
    "nesting": STANDARDS + "<style>.a{color:red;.b{color:blue;&.c{font-size:20px}}>p{line-height:2}"
    "@media (width>1px){font-size:12px}"
    ".z &{font-weight:700}}.x,.y{& p{color:green}}@scope (.y){p{font-size:9px}}</style>"
    "<div class=z><div class=a>A<p class=b>B<p class='b c'>C</div></div><div class=y><p>D</div><p>E",
    "variables": STANDARDS + "<style>:root{--size:20px;--Ink:red;--n:3;--twice:calc(var(--size)*2);"
    "--a:var(--b);--b:var(--a);--empty: "
    ""
    ""
    ""
    ""
    ""
    "}"
    "@property --own{syntax:'*';inherits:false}"
    "@property --set{syntax:'<color>';inherits:true;initial-value:teal}</style>"
    + each(
        "font-size:var(--size)|color:var(--Ink)|color:var(--ink,blue)"
        "|color:var(--no,var(--Ink))|color:var(--no)"
        "|--size:5px;font-size:var(--twice)|font-size:var(--n)px"
        "|color:var(--a,blue)|font:var(--size)/var(--n) a"
        "|color:rgb(var(--n) 0 0/var(--no,.5))|--Ink:initial;color:var(--Ink,blue)|color:var(--empty) blue"
        "|color:blue;color:var(--size)|color:var(--own,blue)|color:var(--set)|display:var(--no,none)",
        "color:green;--own:red",
    ),
    "media queries": STANDARDS
    + conditions(
        "@media",
        "screen|print|not print|only screen and (min-width:768px)|(max-width:767px)|print,(min-width:48em)|tv"
        "|(width>=1280px)|(600px<width<=900px)|not all and (min-width:2000px)|(orientation:landscape)"
        "|(prefers-color-scheme:dark)|(min-resolution:2dppx)"
        "|(-webkit-min-device-pixel-ratio:0)|(bogus)|not (bogus)"
        r"|(min-aspect-ratio:4/3)|((width<1px) or (height>1px))|screen\9|screen and (-ms-high-contrast:none)"
        "|SCREEN AND (MIN-WIDTH:calc(1px + 1em))|screen and(min-width:1px)",
    ),
    "supports": STANDARDS
    + conditions(
        "@supports",
        "(display:grid)|not (display:grid)|(display:bogus)|(bogus:1)|(position:sticky) and (gap:1px)|(--a:b)"
        "|(-moz-appearance:none)|(-webkit-touch-callout:none)|((-ms-ime-align:auto) or (color:oklch(0 0 0)))"
        "|selector(:has(a))|not (color:bleu)",
    ),
    "layers": STANDARDS + "<style>@layer b,a;@layer a{.a{color:red}.c{color:red!important}"
    ".e{color:revert-layer}@layer in{#d{color:red}}"
    ".d{color:blue}}@layer b{#a,#b,.e{color:blue}.c{color:blue!important}}"
    ".b{color:green}.c{color:green!important}"
    "@layer{.f{color:red}}@layer{p{font-size:9px}.f{color:blue}}</style>"
    + "".join(f"<p id={name} class={name}>Text" for name in "abcdef"),
    "linked and imported sheets": STANDARDS
    + "<link rel=StyleSheet href='css/site.css#top'><link rel=stylesheet href=print.css media=print>"
    "<link rel='alternate stylesheet' title=x href=print.css><link rel=stylesheet href=missing.css>"
    "<link rel=stylesheet href='data:text/css,.c%7Bcolor:red%7D'><style type=text/less>p{color:red}</style>"
    "<template><style>p{color:red}</style></template><p class=a>A<p class=b id=b>B<p class=c>C"
    "<noscript><style>p{color:blue}</style></noscript><svg><style>.c{font-size:9px}</style></svg>"
    "<script>document.body.style.color = 'red'</script><p>D",
}

SECTIONS = STANDARDS + "<section><h1>One</h1><nav><h1>Two</h1></nav></section>"


@pytest.fixture(scope="module")
def comparisons():
    resources = {SITE + name: Resource(css.encode(), "text/css") for name, css in SHEETS.items()}
    pages = [
        Page(Source(html.encode(), SITE, encoding="utf-8", resources=resources)) for html in CASES.values()
    ]
    return dict(zip(CASES, compare(pages), strict=True))


@pytest.mark.parametrize("case", CASES)
def test_every_block_looks_as_in_chromium(comparisons, case):
    assert comparisons[case]
    assert [(row.xpath, row.ours, row.theirs) for row in comparisons[case] if row.differences()] == []


def test_a_heading_in_a_section_is_smaller_as_it_was_until_chromium_dropped_that_rule():
    [rows] = compare([Page(Source(SECTIONS.encode(), SITE, encoding="utf-8"))])
    assert [row.ours.font_size for row in rows] == [24, 18.72]
    assert [row.theirs.font_size for row in rows] in ([24, 18.72], [32, 32])
