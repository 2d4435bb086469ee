import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core.methods.auto.features.tokens import tokens_of
from pagepith.core.methods.auto.features.vocabulary import Vocabulary


def spelled(text):
    keys = tokens_of([text]).keys.tolist()
    return [key.to_bytes(8, "little").rstrip(b"\0").decode(errors="ignore") for key in keys]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mainNav post-comments__list", ["main", "nav", "post", "comment", "list"]),
        ("© 2024, café", ["©", "0000", ",", "café"]),
        ("相关阅读", ["相关", "关阅", "阅读", "读"]),
        ("", []),
    ],
)
def test_tokens(text, expected):
    assert spelled(text) == expected


@given(st.lists(st.text(st.characters(min_codepoint=1)), min_size=1, max_size=6))
def test_a_string_has_the_same_tokens_alone_and_among_others(strings):
    keys, sources = tokens_of(strings)
    for source, string in enumerate(strings):
        assert keys[sources == source].tolist() == tokens_of([string]).keys.tolist()


def test_vocabulary_numbers_known_tokens_from_one_and_others_zero():
    vocabulary = Vocabulary(tokens_of(["nav footer"]).keys)
    assert vocabulary.numbers(tokens_of(["footer ferry nav"]).keys).tolist() == [2, 0, 1]
