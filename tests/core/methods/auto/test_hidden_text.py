"""Text that a stylesheet hides is left out, whatever the size of the page and however the rule is written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pagepith.core import Project, extract

STORY = "The ferry sails at noon, and it is back in the harbour before the tide turns against it."
RULES = [
    ".note{display:none}",
    ".note{DISPLAY:NONE}",
    ".note{display:/**/none}",
    ".note{Visibility:Hidden}",
    ":root{--shown:none} .note{display:var(--shown)}",
    "article{.note{display:none}}",
    ".note{content:'}';display:none}",
]
PADDINGS = [
    "<!-- {} -->",
    "<style>/* {} */</style>",
    "<style>.{}{{display:none}}</style>",
    "<style>p{{margin:0;--{}:0}}</style>",
]


def story(rule, day=0, paragraphs=6, note="<p class=note>Copied from the Post.</p>", padding=""):
    text = [f"<p>Day {day}, part {number}. {STORY}</p>" for number in range(paragraphs)]
    text.insert(paragraphs // 2, note)
    return (
        f"<title>Ferry {day}</title><style>{rule}</style>{padding}<nav><a href=/>Home</a></nav>"
        f"<article class=story><h1>Ferry {day}</h1>{''.join(text)}</article><footer>© The Post</footer>"
    )


@settings(max_examples=60, deadline=None)
@given(st.sampled_from(RULES), st.sampled_from(PADDINGS), st.sampled_from([1, 3000, 60_000, 400_000]))
def test_padding_a_page_never_changes_its_result(rule, padding, size):
    plain, padded = extract(story(rule)), extract(story(rule, padding=padding.format("x" * size)))
    assert (padded.text, padded.confidence) == (plain.text, plain.confidence)
    assert "Copied" not in padded.text
    assert padded.text.count(STORY) == 6


def test_one_hidden_word_among_thousands_of_like_elements_is_cut():
    words = "".join(f"<span id=w{number}>word </span>" for number in range(1500))
    note = f"<p>{STORY} <span id=note>Hid </span>{words}<span>x</span></p>"
    text = extract(story("#note{display:none}", note=note)).text
    assert ("word word" in text, "Hid" in text) == (True, False)


@pytest.mark.parametrize("note", ["<p class=note>Copied.</p>", f"<p>{STORY}<i class=note>Copied.</i></p>"])
def test_a_template_leaves_out_hidden_text_that_its_samples_lacked(tmp_path, note):
    with Project(tmp_path / "ferry.pith") as project:
        for day in range(5):
            project.add_html(story(RULES[0], day, note=""), f"https://post.example/news/{day}")
        project.learn()
        document = project.extract(story(RULES[0], 9, note=note), "https://post.example/news/9")
    assert (document.method, "Copied" in document.text) == ("template", False)
    assert "Day 9, part 5" in document.text
