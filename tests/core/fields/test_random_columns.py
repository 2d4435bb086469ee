"""Random columns, written by babel in 20 locales, are read back right or are flagged."""

import datetime
import random
from decimal import Decimal

import pytest
from babel import Locale, dates, numbers

from support.tables import read_column

LOCALES = (
    "en_US en_GB en_IN en_ZA de_DE de_CH fr_FR es_ES es_MX it_IT pt_BR nl_NL sv_SE pl_PL ru_RU tr_TR "
    "zh_CN zh_TW ja_JP ko_KR"
).split()
COLUMNS = 25
LEAST_READ = 0.7
"""So that flagging every value cannot pass. Dates with two-digit years often wait for their century."""


def amounts(chance, places):
    digits = chance.randint(1, 8)
    size = 10 ** (digits + places)
    return [Decimal(chance.randint(-size // 4, size)).scaleb(-places) for _ in range(chance.randint(1, 12))]


def numbers_in(chance, locale):
    meant = amounts(chance, chance.choice((0, 0, 1, 2, 3)))
    form = chance.choice(("plain", "plain", "percent", "words"))
    if form == "percent":
        meant = [round(each) for each in meant]
        return [numbers.format_percent(Decimal(each) / 100, locale=locale) for each in meant], meant, None
    if form == "words":
        meant = [Decimal(chance.randint(11, 99)).scaleb(chance.randint(3, 9)) for _ in meant]
        write = numbers.format_compact_decimal
        return (
            [write(each, format_type="long", locale=locale, fraction_digits=3) for each in meant],
            meant,
            None,
        )
    return [numbers.format_decimal(each, locale=locale) for each in meant], meant, None


def money_in(chance, locale):
    own = numbers.get_territory_currencies(locale.territory)[0]
    currency, form = chance.choice((own, own, "EUR", "USD")), chance.choice(("standard", "accounting"))
    meant = amounts(chance, numbers.get_currency_precision(currency))
    return (
        [numbers.format_currency(n, currency, locale=locale, format_type=form) for n in meant],
        meant,
        currency,
    )


def dates_in(chance, locale):
    start, span = datetime.datetime(chance.choice((1940, 1995, 2020)), 1, 1), 12 * 365 * 24 * 60
    meant = [start + datetime.timedelta(minutes=chance.randrange(span)) for _ in range(chance.randint(1, 12))]
    form = chance.choice(("short", "short", "medium", "long", "full"))
    texts = [dates.format_date(each, form, locale) for each in meant]
    if chance.random() < 0.5:
        return texts, [each.date().isoformat() for each in meant], None
    times = [dates.format_time(each, "short", locale=locale) for each in meant]
    return list(map("{} {}".format, texts, times)), [each.isoformat()[:16] for each in meant], None


@pytest.mark.parametrize("write", [numbers_in, money_in, dates_in])
@pytest.mark.parametrize("name", LOCALES)
def test_no_value_is_wrong_without_a_flag(name, write):
    chance, read = random.Random(f"{name} {write.__name__}"), []
    for _ in range(COLUMNS):
        texts, meant, currency = write(chance, Locale.parse(name))
        for value, right in zip(read_column(texts, name.replace("_", "-")), meant, strict=True):
            read.append(value.value is not None)
            as_meant = str if write is dates_in else Decimal
            if value.value is not None:
                assert as_meant(value.value) == right, (value, texts)
                assert value.currency == currency or value.currency in value.text, value
            elif value.readings:
                assert right in map(as_meant, value.readings), (value, texts)
    assert sum(read) >= LEAST_READ * len(read)


@pytest.mark.parametrize("name", LOCALES)
def test_no_date_is_wrong_on_a_page_that_declares_english_by_default(name):
    chance = random.Random(name)
    for _ in range(COLUMNS):
        texts, meant, _ = dates_in(chance, Locale.parse(name))
        for value, right in zip(read_column(texts, "en", type="date"), meant, strict=True):
            assert value.value in (None, right), (value, texts)
