import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.errors import RuleError
from pagepith.core.locators import candidates, evaluation
from pagepith.core.locators.locator import parse
from pagepith.core.templates.files.stored_rules import dump_rules, load_rules
from support.documents import page_of

_words = st.lists(st.sampled_from([*"ab1 -_.#>+:[]()\\'文\u00a0\n", "&quot;", "name"]), max_size=5).map(
    "".join
)
_attributes = st.builds(
    '{}="{}"'.format, st.sampled_from(["class", "id", "itemprop", "width", "rel", "href"]), _words
)
_pieces = st.one_of(
    st.builds("<{} {}>x".format, st.sampled_from(["div", "p", "a", "o:p", "svg", "h1"]), _attributes),
    st.builds("<p><b>Tags{0}:</b> <a>v</a><i>Name{0}:</i><i>w</i> Authors: <u>y</u></p>".format, _words),
    st.builds("<table><tr><th>Size{}<th>Age<tr><td>1<td>2</table>".format, _words),
    st.sampled_from(["</div>", "</p>", "<div class=post-1234 id=item-5678>z"]),
)


@given(st.lists(_pieces, min_size=1, max_size=4).map("".join))
def test_a_generated_locator_finds_its_element_and_is_the_same_after_saving(html):
    page = page_of(html)
    for element in page.tree.select("body *"):
        costed = [*candidates.with_costs(element, many=False), *candidates.for_record(element)]
        for locator in {candidates.by_exact_position(element), *(each.locator for each in costed)}:
            (loaded,) = load_rules(dump_rules([Rule(Target(locator.text), DROP)]))
            assert loaded.target.locator == locator
            found = evaluation.find(page, locator.text)
            assert element in found or locator.is_xpath


@given(st.text("ab1 >+.#[]=\"'\\/():*@", max_size=20))
def test_any_text_is_kept_as_it_was_written(text):
    assert parse(text).text == text


@pytest.mark.parametrize(
    ("text", "specific", "has_id", "labels"),
    [
        ("div#main > p", False, True, []),
        ('td[bgcolor="#fff"]', True, False, []),
        ('td[align="left"]', False, False, []),
        ("li:has(> a#top)", False, True, []),
        (
            "//div[@class='a']//b[normalize-space()='No. #1:']/following-sibling::*[1]",
            False,
            False,
            ["No. #1:"],
        ),
    ],
)
def test_what_a_locator_rests_on(text, specific, has_id, labels):
    locator = parse(text)
    assert (locator.is_specific, locator.has_id, locator.labels) == (specific, has_id, labels)


@pytest.mark.parametrize(
    ("xpath", "tags"),
    [
        ("//p", ["p"]),
        ("//p/text()", ["p"]),
        ("./body/p/b", ["b"]),
        ("//o_p[@xml_lang='a_b'][1]", ["o:p"]),
        ("//*[@data_id]", ["b"]),
        ("//comment() | /", []),
    ],
)
def test_an_xpath_finds_elements_of_the_page(xpath, tags):
    page = page_of("<p>a<b data_id=1>b</b>c<!--d--></p><o:p xml:lang=a_b></o:p><template><p>e</template>")
    assert [element.tag for element in evaluation.find(page, xpath)] == tags


@pytest.mark.parametrize("call", ["re:test(., 'a')", "matches(., 'a')", "str:concat(.)", "document('a')"])
def test_only_the_functions_of_xpath_1_run(call):
    with pytest.raises(RuleError, match="not a valid XPath"):
        evaluation.check(f"//p[{call}]")


def test_the_path_of_a_deep_element_is_not_too_long():
    page = page_of("<blockquote>" * 450 + "<p>x")
    (deepest,) = page.tree.select("p")
    assert evaluation.find(page, page.paths.of(deepest)) == [deepest]
