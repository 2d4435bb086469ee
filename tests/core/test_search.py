"""Searching for words, phrases and patterns."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core.errors import RuleError
from pagepith.core.search import Search, phrase_query

TEXT = "The new harbour\xa0bridge isn’t in the Hauptstraße.\n根据２０２６年第12号公告，新桥今天通车。\nhttps://a.example/news/7"


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("BRIDGE new", "bridge"),
        ('"new  harbour bridge"', "new harbour bridge"),
        ('"new harbour', "new harbour"),
        ("“新桥 今天”", "新桥今天"),
        ("「第12号」 通车", "第12号"),
        ("2026年", "２０２６年"),
        ("第１２号", "第12号"),
        ("公告,", "公告，"),
        ("isn't", "isn’t"),
        ("HAUPTSTRASSE", "Hauptstraße"),
        (r"/第\d+号/", "第12号"),
        ("/^the (new|old) h/ 新桥", "The new h"),
        (r"/news\/\d/", "news/7"),
        ("a.example/news/7", "a.example/news/7"),
        ("/news/7", "/news/7"),
        ('"/news/"', "/news/"),
    ],
)
def test_what_is_found(query, words):
    search = Search(query)
    assert (search.matches(TEXT), search.hit(TEXT).words) == (True, words)


@pytest.mark.parametrize("query", ['"harbour new"', "bridge tunnel", "/^bridge/", "h.rbour", '"newharbour"'])
def test_what_is_not_found(query):
    assert not Search(query).matches(TEXT)


def test_a_pattern_that_is_not_valid_is_named():
    with pytest.raises(RuleError, match=r"^\(\[a is not a regular expression"):
        Search("/([a/")


@given(st.text(), st.text(min_size=1).filter(lambda text: text.casefold() == text.lower()), st.text())
def test_a_text_is_found_by_its_own_phrase(before, text, after):
    assert Search(phrase_query(text)).matches(before + text + after)


@given(st.text(alphabet='ab 新"“”/\\(.*\ud800'), st.text())
def test_any_query_gives_a_hit_in_the_text_or_a_clear_error(query, text):
    try:
        hit = Search(query).hit(text)
    except RuleError:
        return
    assert hit is None or hit.before.removeprefix("…") in text
