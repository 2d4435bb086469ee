"""A value is read whole, or is unread."""

import pytest

from support.tables import read_column, shown


def cases(type, table):
    return [(type, language, text, meant) for language, own in table.items() for text, meant in own.items()]


MONEY = {
    "en": {
        "£2.3bn": "2300000000 GBP",
        "$3m": "3000000 USD",
        "$54K": "54000 USD",
        "US$1.5 million": "1500000 USD",
        "($385.50)": "-385.50 USD",
        "$(2,040.00)": "-2040.00 USD",
        "$12 CAD": "12 CAD",
        "Price: $.99*": "0.99 USD",
        "$410[1]": "410 USD",
    },
    "en-ZA": {"R1 499.00": "1499.00 ZAR"},
    "en-IN": {"₹45 Lakh": "4500000 INR", "₹2.5 Cr": "25000000 INR", "₹85,00,000": "8500000 INR"},
    "de_DE": {"1.299 €": "1299 EUR", "2,5 Mrd. €": "2500000000 EUR", "12,50- EUR": "-12.50 EUR"},
    "zh": {
        "3千万元": "30000000 CNY",
        "１２３４．５元": "1234.5 CNY",
        "人民币1.2万亿元": "1200000000000 CNY",
        "1亿2000万元": "120000000 CNY",
        "5万美元": "50000 USD",
        "100万元整": "1000000 CNY",
    },
}
NUMBERS = {
    "en": {"1.5×10³": "1500", "1’234.5": "1234.5", "12\u2009345": "12345", "-3.2%": "-3.2 %", "٣٤٥": "345"},
    "tr": {"%12,5": "12.5 %"},
}
DATES = {
    "en": {
        "Posted on Monday, May 6, 2024 at 3 PM": "2024-05-06T15:00",
        "2024-05-06T13:05:00-05:00": "2024-05-06T13:05:00 -05:00",
        "6-May-24": "2024-05-06",
        "14/02/75": "1975-02-14",
        "14/02/55": "1955-02-14 or 2055-02-14",
        "03/04/2024": "2024-04-03 or 2024-03-04",
    },
    "en-GB": {"03/04/2024": "2024-04-03"},
    "de": {"6. Mai 2024 um 14.30 Uhr": "2024-05-06T14:30"},
    "es": {"6/5/2024 3:30 p. m.": "2024-05-06T15:30"},
    "ja": {"2024年5月6日(月) 午後3:30": "2024-05-06T15:30"},
    "ko": {"2024. 5. 6. 오후 3:30": "2024-05-06T15:30"},
    "zh": {
        "2024/10/9 下午 02:26": "2024-10-09T14:26",
        "2024年5月6日中午1:30": "2024-05-06T13:30",
        "2024年5月6日傍晚6:30": "2024-05-06T18:30",
        "2024年5月6日晚8点": "2024-05-06T20:00",
        "2024年5月6日凌晨12:30": "2024-05-06T00:30",
        "24-05-06": "2024-05-06",
    },
}


@pytest.mark.parametrize(
    ("type", "language", "text", "meant"),
    cases("money", MONEY) + cases("number", NUMBERS) + cases("date", DATES),
)
def test_a_value_is_read_whole(type, language, text, meant):
    (value,) = read_column([text], language)
    assert (value.type, shown(value)) == (type, meant)


@pytest.mark.parametrize(
    ("language", "usual", "others"),
    [
        (
            "en",
            "$5.50",
            "85p|99¢|$10-20|$94.00 $24.00|From $5|$5+|$1.2MM|€12 CAD|$5/mo|₹500.00 Cr|$5 -|($1/kg)",
        ),
        ("zh", "5.5元", "约5万元|5万余元|5万元起|5万-10万元|1万5元|壹佰万元"),
        ("en", "12", "10²|45①|1 ½|SQL:1999|3B|5 m|5%|<5|~5|1e3|007|12 34|1950-|1.2.3|$5|1234567890123456"),
        (
            "en",
            "May 6, 2024",
            "3-5 May 2024|Before May 6, 2024|6 May 2024 BC|31/02/2024|May-June 2024|3 days ago",
        ),
        (
            "zh",
            "2024年5月6日",
            "2024年5月6日前|2024年5月6日晚上12:30|2024-05-06 10:00-12:00|2024年5月6日3点半",
        ),
    ],
)
def test_a_leftover_letter_or_sign_leaves_a_value_unread(language, usual, others):
    type = read_column([usual], language)[0].type
    for other in others.split("|"):
        first, second = read_column([usual, other], language, type=type)
        assert (first.unread, shown(second)) == (False, "unread"), other


@pytest.mark.parametrize(
    ("heading", "texts"),
    [
        ("Flat", "12|3B|14|2K"),
        ("Version", "1.1|1.9|2.0"),
        ("Release", "1.1|1.9|1.10|2.0"),
        ("Standard", "SQL:1999|SQL:2003"),
        ("Runtime", "PHP 8|PHP 7.4"),
        ("Case Number", "20210638|20200689"),
        ("productId", "1821267"),
        ("Season", "2009-10|2010-11|2011-12"),
        ("Record", "10-5-1|9-6-1"),
        ("Reviews", "(12)|(5)"),
        ("Size", "1.2M|34K"),
        ("Contact", "+49 123 456|+33 123 456"),
        ("Title", "Minutes May 6, 2024|Minutes June 3, 2024"),
        ("Price", "From $5|From $7"),
    ],
)
def test_what_only_looks_like_a_number_or_a_date_stays_text(heading, texts):
    assert {value.type for value in read_column(texts.split("|"), heading=heading)} == {"text"}


@pytest.mark.parametrize(
    ("language", "heading", "texts", "meant"),
    [
        ("en", "Opened", "25/03/2024|03/04/2024", "2024-03-25|2024-04-03"),
        ("fr", "Opened", "03/25/2024|03/04/2024", "2024-03-25|2024-03-04"),
        ("en-GB", "Born", "14/02/25", "2025-02-14 or 1925-02-14"),
        ("en", "Price", "1.299,00 €|1.299 €", "1299.00 EUR|1299 EUR"),
        ("en", "Price", "1.299 €|2.450 €", "1.299 or 1299|2.450 or 2450"),
        ("en", "Length", "1,5|2.5|1,234", "1.5|2.5|1234 or 1.234"),
        ("en", "Views", "12K|350|3M", "12000|350|3000000"),
        ("en", "Result", "120|(45)", "120|-45"),
        ("en", "Revenue ($m)", "12.5|(3.4)|2bn|5%", "12500000 USD|-3400000 USD|2000000000 USD|unread"),
        ("en", "Sales (€ '000)", "12", "12000 EUR"),
        ("en", "Price (CAD)", "$12", "12 CAD"),
        ("en", "Height (m)", "12|3m", "12 m|3 m"),
        ("en", "Cases per million", "12", "12"),
        ("en", "TOP", "12", "12"),
        ("zh", "金额（万元）", "12.5|1.2亿", "125000 CNY|120000000 CNY"),
        ("zh", "重量（千克）", "12", "12 千克"),
    ],
)
def test_a_value_is_read_in_the_light_of_its_column_and_heading(language, heading, texts, meant):
    assert list(map(shown, read_column(texts.split("|"), language, heading))) == meant.split("|")


def test_one_typing_error_does_not_turn_thousands_into_fractions():
    first, *_ = read_column([*(f"{n},500" for n in range(1, 30)), "1,23"])
    assert shown(first) == "1500 or 1.500"
