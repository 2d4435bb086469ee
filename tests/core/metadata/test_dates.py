import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core.metadata import parse_date


@pytest.mark.parametrize(
    "text",
    [
        "2021-03-25", "2021-03-25T23:30:00-08:00", "2021/3/25", "2021.03.25 10:00", "20210325",
        "2021-03-2510:00", "Posted March 25th, 2021 by Ann", "Thu, 25 Mar 2021 10:00:00 GMT", "Mar. 25, 2021",
        "25-Mar-2021", "Thu Mar 25 10:00:00 UTC 2021", "25.03.2021", "25/03/2021", "03/25/2021", "3/25/21",
        "1616666400", "2021年3月25日", "发布时间：2021 年 03 月 25 日 10:00", "二〇二一年三月二十五日",
        "２０２１年３月２５日", "民國110年3月25日", "21年3月25日", "2021년 3월 25일",
        "令和3年3月25日", "25th of March, 2021", "25.03.21",
    ],
)  # fmt: skip
def test_the_ways_of_writing_one_day(text):
    assert parse_date(text) == datetime.date(2021, 3, 25)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de-AT", "25. März 2021"), ("es", "25 de marzo de 2021"), ("ru", "25 марта 2021 г."),
        ("el", "25 ΜΑΡΤΙΟΥ 2021"), ("ar", "٢٥ مارس ٢٠٢١"), ("hi", "25 मार्च 2021"), ("he", "25 במרץ 2021"),
        ("th", "25 มีนาคม 2564"), ("vi", "ngày 25 tháng 3 năm 2021"), ("hu", "2021. március 25."),
        ("lt", "2021 m. kovo 25 d."), ("lv", "2021. gada 25. marts"), ("fi", "25. maaliskuuta 2021"),
        ("id", "Kamis, 25 Maret 2021"), ("no", "25. mars 2021"), ("tr", "25 Mart 2021"),
        ("fr", "March 25, 2021"),
    ],
)  # fmt: skip
def test_one_day_in_many_languages(language, text):
    assert parse_date(text, language) == datetime.date(2021, 3, 25)


def test_the_language_settles_a_month_that_two_languages_name_alike():
    assert [parse_date("5 listopada 2021", language).month for language in ("hr", "pl")] == [10, 11]


@pytest.mark.parametrize(
    ("text", "year"), [("平成31年4月1日", 2019), ("令和元年5月1日", 2019), ("昭和六十四年一月七日", 1989)]
)
def test_years_of_an_era(text, year):
    assert parse_date(text).year == year


@pytest.mark.parametrize(
    "text",
    [
        "",
        "yesterday",
        "3 days ago",
        "March 25",
        "3月25日",
        "March 2021",
        "2021-02-30",
        "v1.2.3",
        "25 Apples 2021",
    ],
)
def test_what_is_not_a_whole_date_is_none(text):
    assert parse_date(text) is None


def test_day_and_month_in_doubt():
    assert parse_date("03/04/2021") == datetime.date(2021, 3, 4)
    assert parse_date("03/04/2021", "en-GB") == parse_date("03.04.2021") == datetime.date(2021, 4, 3)


@given(
    st.dates(datetime.date(1900, 1, 1), datetime.date(2099, 12, 31)),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%Y年%m月%d日"]),
)
def test_any_day_survives_being_written(day, form):
    assert parse_date(f"On {day:{form}}.") == day


@given(st.text("0123456789-/. 年月日十〇May"))
def test_any_text_gives_a_date_or_none(text):
    assert isinstance(parse_date(text), datetime.date | None)
