import pytest

from pagepith.core import Project, Step
from pagepith.core.errors import RuleError
from pagepith.core.fields.values import Value


def html(text, language="en"):
    return f"<html lang={language}><h1>Shop</h1><p>We sell the things.</p><div class=v>{text}</div>"


def taught(project, *texts, language="en", name="v"):
    pages = [project.add_html(html(t, language), f"https://shop.example/p/{n}") for n, t in enumerate(texts)]
    project.learn()
    pages[0].mark(name, "/html/body/div")
    return pages


def value(page, name="v"):
    return page.document().value_tree.fields[name][0]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "$10.07", ("money", "10.07", "USD")),
        ("en-CA", "Price: $1,200", ("money", "1200", "CAD")),
        ("es", "$ 1.200", ("money", "1200", "$")),
        ("de", "149,00 €", ("money", "149.00", "EUR")),
        ("de", "19,- € *", ("money", "19", "EUR")),
        ("de-CH", "CHF 1’000’299.–", ("money", "1000299", "CHF")),
        ("en", "-£3.50", ("money", "-3.50", "GBP")),
        ("en", "£2.90 a packet", ("money", "2.90", "GBP")),
        ("zh", "￥35.8万", ("money", "358000", "CNY")),
        ("zh", "59元", ("money", "59", "CNY")),
        ("zh", "1.2万", ("number", "12000", None)),
        ("de", "1,5 Mio.", ("number", "1500000", None)),
        ("de", "1.234", ("number", "1234", None)),
        ("en", "1.234", ("number", "1.234", None)),
        ("fr", "12\u202f345,6", ("number", "12345.6", None)),
        ("en", "−4.5", ("number", "-4.5", None)),
        ("zh", "发表于 2024-5-6 12:47", ("date", "2024-05-06T12:47", None)),
        ("en", "May 6, 2024 at 1:05 pm", ("date", "2024-05-06T13:05", None)),
        ("fr", "03/04/2024", ("date", "2024-04-03", None)),
        ("en", "June 2010", ("date", "2010-06", None)),
        ("en", "/a/b?c=1", ("address", "https://shop.example/a/b?c=1", None)),
        *(
            ("en", text, ("text", None, None))
            for text in ("9780316125581", "978-0-316-12558-1", "00123", "AB-1234", "10-20", "Room 101")
        ),
    ],
)
def test_a_type_is_guessed_and_read_in_the_pages_language(empty_project, language, text, expected):
    (page,) = taught(empty_project, text, language=language)
    assert value(page)[1:4] == expected
    assert page.document().fields["v"][0].split() == text.split()


def test_a_value_that_cannot_be_read_is_flagged_and_kept(empty_project):
    *_, last = taught(empty_project, "$1", "$2", "$3", "Sold out")
    assert value(last) == Value("Sold out", "money", unread=True)


def test_one_code_among_numbers_keeps_the_field_text(empty_project):
    assert taught(empty_project, "90210", "10001", "02134")[0].template.field_types() == {"v": "text"}


def test_a_chosen_type_reaches_accepted_pages_outlasts_marks_and_can_be_undone(empty_project):
    first, second = taught(empty_project, "12 left", "7 left")
    first.accept()
    first.template.set_field_type("v", "number")
    assert (value(first).number, first.document().is_accepted) == (12, True)
    empty_project.undo()
    assert value(first) == Value("12 left")
    empty_project.redo()
    second.mark("v", "/html/body/div")
    first.template.rename_field("v", "stock")
    assert value(second, "stock").number == 7


def test_steps_are_previewed_kept_and_shared(empty_project, tmp_path):
    template = taught(empty_project, "*4.5 of 5 stars*", "*3 of 5 stars*", "none")[0].template
    steps = [Step("trim", "*"), Step("replace", "stars"), Step("substitute", r"(\S+) of (\d)", r"\2分\1")]
    steps.append(Step("extract", r"分([\d.]+)"))
    previewed = template.preview_field("v", steps)
    assert {each.text: each.number for each in previewed} == {
        "*4.5 of 5 stars*": 4.5,
        "*3 of 5 stars*": 3,
        "none": None,
    }
    assert template.field_types() == {"v": "text"}
    template.set_field_steps("v", steps)
    empty_project.export_templates(tmp_path / "shop.toml")
    with Project(tmp_path / "other.pith") as other:
        other.import_templates(tmp_path / "shop.toml")
        document = other.extract(html("*2 of 5 stars*"), "https://shop.example/p/9")
    assert document.value_tree.fields["v"] == [Value("*2 of 5 stars*", "number", "2")]


@pytest.mark.parametrize(
    "step", [Step("extract", "("), Step("extract", r"(a)\1"), Step("substitute", "a", r"\1"), Step("replace")]
)
def test_a_bad_step_is_refused(empty_project, step):
    with pytest.raises(RuleError):
        taught(empty_project, "a")[0].template.set_field_steps("v", [step])


@pytest.mark.parametrize("steps", [[Step("extract", "(a+)+$")], [Step("replace", "a", "a" * 400)] * 20])
def test_costly_steps_end_with_the_value_flagged(empty_project, steps):
    template = taught(empty_project, "a" * 60 + "!")[0].template
    assert template.preview_field("v", steps) == [Value("a" * 60 + "!", unread=True)]
