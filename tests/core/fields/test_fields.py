import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core.errors import RuleError
from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.marks import check_mark, check_rule
from pagepith.core.fields.proposals.suggestions import suggest_fields
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import Cut, FieldRule, Mark
from pagepith.core.page.outline import tidy
from pagepith.core.templates.drift import lacks_values
from support import specimens
from support.documents import page_of, tag_soup


def texts(page, rules):
    page = page_of(page) if isinstance(page, str) else page
    return {name: [v.text for v in values] for name, values in read_fields(page, rules).fields.items()}


def marks_of(page, fields):
    """Each value marked in the shortest block that has it, which may be a copy."""
    outline = page.outline
    return [
        Mark(name, page.paths.of(outline.spot_of(block).element), value)
        for name, values in fields.items()
        for value in values
        for _, block in [min((len(text), block) for block, text in enumerate(outline.texts) if value in text)]
    ]


def learned(html, **fields):
    page = page_of(html)
    values = {name: [value] if isinstance(value, str) else value for name, value in fields.items()}
    return learn_fields([(page, marks_of(page, values))])


@pytest.mark.parametrize(
    ("layout", "with_labels"),
    [*((layout, False) for layout in specimens.LAYOUTS), (specimens.label_in_the_text, True)],
)
def test_three_marked_pages_teach_a_shop(layout, with_labels):
    shop = specimens.shop(layout, 30, with_labels=with_labels)
    shop.sort(key=lambda row: len(row["fields"]["author"]) < 2)
    pages = [page_of(row["html"].decode()) for row in shop]
    examples = [(page, marks_of(page, row["fields"])) for page, row in zip(pages[:3], shop, strict=False)]
    rules = learn_fields(examples, pages[3:11])
    assert [texts(page, rules) for page in pages] == [row["fields"] for row in shop]
    assert not any(
        read_fields(page, rules).records or lacks_values(rules, read_fields(page, rules)) for page in pages
    )
    assert msgspec.json.decode(msgspec.json.encode(rules), type=tuple[FieldRule, ...]) == rules


@pytest.mark.parametrize(
    ("around", "row"),
    [
        ("<ul>{}</ul>", "<li>{}: {}</li>"),
        ("<p>{}</p>", "<b>{}:</b> {}<br>"),
        ("<p>{}</p>", "<b>{}:</b> <a href=/x>{}</a><br>"),
        ("<p>{}</p>", "{}：{} "),
        ("<table>{}</table>", "<tr><th>{}</th><td>{}</td></tr>"),
        ("<table>{}</table>", "<tr><td>{}</td><td class=value>{}</td></tr>"),
        ("<dl>{}</dl>", "<dt>{}</dt><dd>{}</dd>"),
        ("<div>{}</div>", "<div><span>{}</span> <span>{}</span></div>"),
    ],
)
@pytest.mark.parametrize("absent", ["Colour", "Maker", "Size"])
@pytest.mark.parametrize("label_stays", [False, True])
def test_an_absent_field_is_empty_and_its_neighbours_are_right(around, row, absent, label_stays):
    def html(values):
        return around.format("".join(row.format(*pair) for pair in values.items() if pair[1] or label_stays))

    first = {"Colour": "red", "Maker": "Acme Works", "Size": "large"}
    second = {"Colour": "dark blue", "Maker": "Bolt", "Size": "small"} | {absent: ""}
    rules = learned(html(first), a="red", b="Acme Works", c="large")
    assert list(texts(html(second), rules).values()) == [
        [value] if value else [] for value in second.values()
    ]


def test_unlabelled_siblings_never_give_a_neighbours_value():
    rules = learned("<div class=d><p>red</p><p>Acme</p><p>large</p></div>", colour="red", maker="Acme")
    assert texts("<div class=d><p>blue</p><p>Bolt</p><p>small</p></div>", rules)["maker"] == ["Bolt"]
    assert texts("<div class=d><p>blue</p><p>small</p></div>", rules)["maker"] == []
    assert texts("<div class=d><p>Bolt</p><p>small</p></div>", rules)["colour"] == []


@pytest.mark.parametrize("absent", ["who", "day", "replies"])
def test_unlabelled_siblings_of_different_kinds_are_told_apart(absent):
    def html(values):
        return "<div class=meta>" + " ".join(f"<span>{value}</span>" for value in values.values() if value)

    first = {"who": "Ann Lee", "day": "2020-01-02", "replies": "3 comments"}
    second = {"who": "Jo Fox", "day": "2021-03-04", "replies": "12 comments"} | {absent: ""}
    found = texts(html(second), learned(html(first), **first))
    assert found == {name: [value] if value else [] for name, value in second.items()}


def test_parts_of_one_text():
    rules = learned("<p class=i>Ace / 2008 / Paperback", publisher="Ace", year="2008", binding="Paperback")
    assert texts("<p class=i>Fig Tree / 1999 / Audio CD", rules) == {
        "publisher": ["Fig Tree"],
        "year": ["1999"],
        "binding": ["Audio CD"],
    }
    assert texts("<p class=i>Elm / Hardcover", rules) == {
        "publisher": ["Elm"],
        "year": [],
        "binding": ["Hardcover"],
    }


def test_a_label_is_not_found_inside_a_longer_one():
    rules = learned("<p>Price: $5<br>作者：张三", price="$5", writer="张三")
    assert texts("<p>List Price: $9<br>原作者：李四", rules) == {"price": [], "writer": []}


def test_a_headline_with_a_colon_is_no_label():
    page = page_of("<h1>Floods: the river rises</h1><p>Text.")
    assert texts("<h1>A dry year</h1>", learn_fields([(page, [Mark("title", "/html/body/h1")])])) == {
        "title": ["A dry year"]
    }


def test_marked_text_leaves_out_what_other_pages_add_beside_it():
    page, other = page_of("<h1>Salt</h1>"), page_of("<h1>Stone <span class=edition>2nd edition</span></h1>")
    rules = learn_fields([(page, [Mark("title", "/html/body/h1", "Salt")])], [other])
    assert texts(other, rules) == {"title": ["Stone"]}


def test_two_of_a_list_teach_the_rest():
    rules = learned("<p class=by>By Ann Dunn, Jo Fox, Li Wei", author=["Ann Dunn", "Jo Fox"])
    assert texts("<p class=by>By Hugo Ito, Dara Haas and Chen Costa", rules) == {
        "author": ["Hugo Ito", "Dara Haas", "Chen Costa"]
    }


def test_a_field_marked_once_has_one_value():
    assert texts("<p class=tag>c<p class=tag>d", learned("<p class=tag>a<p class=tag>b", tag="a")) == {
        "tag": ["c"]
    }


def test_attributes_and_images_give_absolute_addresses():
    html = (
        "<a href=/>Home</a><a class=pdf href={0}.pdf>PDF</a><img class=cover src=blank.gif data-src=/{0}.jpg>"
    )
    marks = [Mark("file", "/html/body/a[2]", attribute="href"), Mark("cover", "/html/body/img")]
    assert texts(html.format("b"), learn_fields([(page_of(html.format("a")), marks)])) == {
        "file": ["http://site.test/news/b.pdf"],
        "cover": ["http://site.test/b.jpg"],
    }


def test_two_layouts_each_get_a_rule():
    pages = page_of("<p class=old>Ann"), page_of("<p class=old>Advert<h4 class=new>Jo")
    rules = learn_fields(
        [(pages[0], [Mark("by", "/html/body/p")]), (pages[1], [Mark("by", "/html/body/h4")])]
    )
    assert texts("<p class=old>Li", rules) == {"by": ["Li"]}
    assert texts("<p class=old>Advert<h4 class=new>Hugo", rules) == {"by": ["Hugo"]}


def test_hand_written_rules_are_kept_and_may_find_text_or_attributes():
    fixed = (
        FieldRule("id", "//p/@data-id", by_hand=True, many=True),
        FieldRule("year", "p", by_hand=True, cut=Cut(after="(", before=(")",))),
    )
    page = page_of("<p data-id=1>Ace (2008)<p data-id=2>b")
    rules = learn_fields([(page, [Mark("year", "/html/body/p[2]")])], fixed=fixed)
    assert rules == fixed
    assert texts(page, rules) == {"id": ["1", "2"], "year": ["2008"]}


def test_reading_leaves_the_rest_of_the_page_unread():
    page = page_of("<p>Size: <b>small</b>")
    assert texts(page, learned("<p>Size: <b>large</b>", size="large")) == {"size": ["small"]}
    assert "outline" not in vars(page)


@pytest.mark.parametrize(
    ("mark", "cause"),
    [
        (Mark("a", "/html/body/p", "absent"), "is not in the element"),
        (Mark("a", "/html/body/h1"), "Nothing in the page"),
        (Mark("a", "/html/body/div"), "no text"),
        (Mark("a", "/html/body/p", attribute="href"), "has no href"),
        (Mark(" ", "/html/body/p"), "a name"),
    ],
)
def test_a_mark_that_names_no_value_is_refused(mark, cause):
    with pytest.raises(RuleError, match=cause):
        check_mark(page_of("<p>text</p><div></div>"), mark)


def test_a_broken_rule_is_refused():
    with pytest.raises(RuleError, match="not a valid XPath"):
        check_rule(FieldRule("a", "//p[", by_hand=True))


def test_suggestions_are_what_varies_beside_a_constant_label():
    html = "<p>Shop: Books Ltd<p>来源：{0}网 作者：{0}三<table><tr><td>Weight<td>{1} g</table><p>Note {0}"
    pages = [page_of(html.format(name, weight)) for name, weight in zip("张李王", (1, 2, 3), strict=True)]
    suggestions = suggest_fields(pages)
    rules = learn_fields([(pages[0], [suggestion.mark for suggestion in suggestions])], pages[1:])
    assert texts(pages[2], rules) == {"来源": ["王网"], "作者": ["王三"], "weight": ["3 g"]}


@given(
    st.lists(tag_soup.map(lambda html: html.replace("\u200b", "")), min_size=1, max_size=3),
    st.randoms(use_true_random=False),
)
def test_every_marked_page_keeps_giving_its_marks(soups, rng):
    examples = []
    for page in (page_of(f'<p>it\'s "{number}":</p>{soup}') for number, soup in enumerate(soups)):
        outline, marks = page.outline, []
        for block in rng.sample(range(len(outline.texts)), min(len(outline.texts), rng.randint(1, 4))):
            words = outline.texts[block].split()
            marks.append(
                Mark(rng.choice("ab"), page.paths.of(outline.spot_of(block).element), rng.choice(words))
            )
        examples.append((page, marks))
    rules = learn_fields(examples)
    for page, marks in examples:
        found = texts(page, rules)
        assert all(mark.text in map(tidy, found[mark.name]) for mark in marks)
        assert not lacks_values(rules, read_fields(page, rules))
