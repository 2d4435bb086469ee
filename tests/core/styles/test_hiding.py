import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.styles import computed_styles, hidden_nodes


def page_of(css, body):
    return Page(Source.of(f"<!doctype html><style>{css}</style>{body}"))


def hidden_texts(page):
    outline, hidden = page.outline, hidden_nodes(page)
    return [text for text, holder in zip(outline.texts, outline.holders, strict=True) if hidden[holder]]


@pytest.mark.parametrize(
    ("css", "hidden"),
    [
        (".a{display:none}", ["one", "two"]),
        (".a{DISPLAY : NONE}", ["one", "two"]),
        (".a{display:none} @media (min-width:768px){.a{display:block}}", []),
        ("@media (max-width:767px){.a{display:none}} @media print{.c{display:none}}", []),
        (".a{display:none!important} #x{display:flex}", ["one", "two"]),
        (".a{display:none} div:hover{display:block} .b{display:block}", ["one", "two"]),
        (".a{visibility:hidden} .b{visibility:visible}", ["one"]),
        (".a::after{display:none} .c{backface-visibility:hidden} /* .c{display:none} */", []),
        (":root{--d:var(--e);--e:none} .a{display:var(--d)} .c{--d:block;display:var(--d)}", ["one", "two"]),
        (".a{display:/* for now */none} .c{display:none} p{all:unset!important}", ["one", "two"]),
        ("body{display:none} html{visibility:hidden}", []),
    ],
)
def test_rules_hide_as_on_a_desktop_screen(css, hidden):
    assert (
        hidden_texts(page_of(css, "<div class=a id=x><p>one<p class=b>two</div><p class=c>three")) == hidden
    )


def test_a_rule_can_show_what_the_markup_hides():
    page = page_of(
        ".tab{display:block}", "<p hidden class=tab>one<p style='display:none'>two<dialog>three</dialog>"
    )
    assert hidden_texts(page) == ["two", "three"]


RULES = st.builds(
    lambda around, selector, declaration, mark: around.format(f"{selector}{{{declaration}{mark}}}"),
    st.sampled_from(["{}", "{}", "@media print{{{}}}", "@layer a{{{}}}", "@media (width>600px){{{}}}"]),
    st.sampled_from(
        [".a", ".b", "p", "div .b", "#x", ".a>*", "[hidden]", "div:not(.a)", ".b,.a p", ".a+div"]
    ),
    st.sampled_from(
        [
            "display:none",
            "display:block",
            "visibility:hidden",
            "visibility:visible",
            "DISPLAY:/**/None",
            "all:initial",
            "display:var(--a)",
            "display:VAR(--b,none)",
            "visibility:var(--b)",
            "--a:none",
            "--a:var(--b)",
            "--b:none",
            "--b:hidden",
            "--b:flex",
        ]
    ),
    st.sampled_from(["", "", "!important"]),
)
BODY = (
    "<div class=a><p class=b>1<p hidden>2</div><div id=x>"
    "<p style='display:none'>3<div class=b><p>4</div></div>"
)


@given(st.lists(RULES, max_size=8).map("".join))
def test_the_quick_run_agrees_with_the_whole_cascade(css):
    page = page_of(css, BODY)
    outline, styles = page.outline, computed_styles(page)
    for node in outline.holders:
        line = [node, *outline.ancestors(node)]
        gone = any(styles.of_node(above).display == "none" for above in line)
        assert hidden_nodes(page)[node] == (gone or styles.of_node(node).visibility == "hidden")
