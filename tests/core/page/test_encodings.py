import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import cleanup, extract
from pagepith.core.errors import InputError
from pagepith.core.methods import automatic
from pagepith.core.page.encoding import ENCODINGS, decode, decode_css, encoding_named
from pagepith.core.page.garbled import garbling
from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource, Source
from pagepith.core.urls import SAVED_BASE
from support.shared import ROOT

ENGLISH = "The ferry sails at noon, and it is back in the harbour before the tide turns against it."
FRENCH = "Le bac a repris son service après un hiver en cale sèche : c’est une journée très attendue à Sète."
RUSSIAN = "Паром снова вышел на линию после зимы в сухом доке, и теперь дорога занимает восемнадцать минут."
POLISH = "Prom wrócił na trasę po zimie w suchym doku, a podróż będzie teraz trwała osiemnaście minut."
CHINESE = "港口渡轮在船坞里度过了整个冬天，本周一终于恢复运营，船身已经重新修补和油漆，票价保持不变。"
TRADITIONAL = "港口渡輪在船塢度過了整個冬天，本週一終於恢復營運，船身已經重新修補和油漆，票價保持不變。"
JAPANESE = "今朝、新しいフェリーが初めて港を渡り、多くの市民が見守りました。運賃は据え置くそうです。"
SAMPLES = [
    (FRENCH, "windows-1252"),
    (RUSSIAN, "windows-1251"),
    (POLISH, "iso-8859-2"),
    (CHINESE, "gbk"),
    (TRADITIONAL, "big5"),
    (JAPANESE, "shift_jis"),
    (FRENCH, "utf-8"),
    (CHINESE, "utf-8"),
]
each_sample = pytest.mark.parametrize(("text", "encoding"), SAMPLES, ids=[name for _, name in SAMPLES])


def saved(text, codec, declared=None):
    return f"{f'<meta charset={declared}>' if declared else ''}<p>{text}</p>".encode(codec)


def read(html, stated=None):
    page = Page(Source(html, encoding=stated))
    text = "\n".join(automatic(page).texts.values())
    return text, garbling(page, text)


@pytest.mark.parametrize(
    ("text", "codec", "declared"),
    [
        (f"{ENGLISH} It costs €5 – a “fair” price.", "cp1252", "windows-1252"),
        (f"{ENGLISH} It’s £5.", "cp1252", "iso-8859-1"),
        (f"{TRADITIONAL}這裏有恒生銀行。", "cp950", "big5"),
        (f"①髙橋さんと㈱山﨑。{JAPANESE}", "cp932", "shift_jis"),
        (f"朱镕基说：{CHINESE}", "gbk", "gb2312"),
        ("Use ~{~a~} to loop; the home folder is ~/docs, as the manual says.", "ascii", "utf-8"),
        (CHINESE, "utf-8", "gb2312"),
    ],
)
def test_a_declared_page_is_read_rightly(text, codec, declared):
    document = extract(saved(text, codec, declared))
    assert (document.text, document.notice) == (text, None)


@each_sample
def test_a_stated_encoding_overrules_the_declaration_and_gets_no_notice(text, encoding):
    assert read(saved(text, encoding, "koi8-r"), encoding) == (text, None)


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_overrules_a_stated_encoding(codec):
    assert read(f"\ufeff<p>{RUSSIAN}".encode(codec), "big5") == (RUSSIAN, None)


@pytest.mark.parametrize(
    ("label", "name"),
    [
        (" Latin1 ", "windows-1252"),
        ("latin-1", "windows-1252"),
        ("GB2312", "gbk"),
        ("cp950", "big5"),
        ("utf-8-sig", "utf-8"),
        ("IBM437", "cp437"),
        *((label, None) for label in (None, "", "none", "base64", "rot13", "idna", "unicode_escape", "a\0")),
    ],
)
def test_labels_have_canonical_names(label, name):
    assert encoding_named(label) == name


def test_an_unknown_stated_encoding_is_refused_by_name():
    with pytest.raises(InputError, match="klingon"):
        decode(b"text", "klingon")


@given(st.binary(max_size=60), st.sampled_from([None, "cp437", *ENCODINGS]))
def test_any_bytes_are_parsed_as_they_are_decoded(data, stated):
    page = Page(Source(data, encoding=stated))
    assert page.tree.html == Page(Source.of("\ufeff" + decode(data, stated))).tree.html
    cause = garbling(page, page.root.text)
    assert cause is None or cause.isprintable()


def test_a_stylesheet_is_read_in_its_stated_charset():
    css = '@charset "windows-1251"; .я { display: none }'.encode("cp1251") + b"/* \x98 */"
    html = f"<link rel=stylesheet href=a.css><p>{ENGLISH} <span class=я>Copied.</span></p>".encode()
    page = Page(Source(html, resources={f"{SAVED_BASE}a.css": Resource(css, "text/css")}))
    assert list(cleanup.select(page).texts.values()) == [ENGLISH]


@pytest.mark.parametrize("start", [b'@charset "utf-16";', b'@charset "none";', codecs.BOM_UTF8])
def test_a_stylesheet_with_an_impossible_charset_is_still_read(start):
    assert decode_css(start + "p::after { content: '→ 渡轮' }".encode()).endswith("'→ 渡轮' }")


@pytest.mark.parametrize(
    ("text", "encoding", "stated", "advice"),
    [
        (FRENCH, "utf-8", "iso-8859-1", "utf-8"),
        (CHINESE, "utf-8", "gbk", "utf-8"),
        (CHINESE, "gbk", "big5", "gbk"),
        (CHINESE, "gbk", "utf-8", "gbk"),
        (RUSSIAN, "windows-1251", "windows-1252", "windows-1251"),
        (FRENCH, "windows-1252", "utf-8", "windows-1252"),
    ],
)
@pytest.mark.parametrize("declared", [True, False])
def test_a_wrongly_stated_encoding_is_noticed_and_the_right_one_named(
    text, encoding, stated, advice, declared
):
    _, cause = read(saved(text, encoding, encoding if declared else None), stated)
    assert cause.endswith(f"Set its encoding to {advice}.")


@each_sample
@pytest.mark.parametrize("declared", [True, False])
def test_a_damaged_byte_never_gives_wrong_text_without_the_notice(text, encoding, declared):
    html = saved(text, encoding, encoding if declared else None) + b"<!-- \xff -->"
    found, cause = read(html)
    assert (found == text) == (cause is None)
    assert read(html, encoding) == (text, None)


@pytest.mark.parametrize(
    "text",
    [
        FRENCH.encode().decode("latin-1"),
        decode(POLISH.encode(), "windows-1252"),
        decode(RUSSIAN.encode(), "windows-1252"),
        decode(RUSSIAN.encode(), "windows-1251"),
        decode(CHINESE.encode(), "windows-1252"),
        decode(CHINESE.encode(), "gbk"),
        RUSSIAN.encode("cp1251").decode("latin-1"),
        CHINESE.encode("gbk").decode("latin-1"),
        f"{ENGLISH} It\x92s late.",
        f"{ENGLISH} The caf\ufffd is shut.",
    ],
    ids=range(10),
)
def test_text_that_was_garbled_at_its_source_is_noticed(text):
    assert "before it was collected" in read(saved(text, "utf-8", "utf-8"))[1]


@pytest.mark.parametrize(
    "text",
    [
        'Many times I saw "Ã¤" instead of ä, and the sign “\ufffd” instead of ö.',
        "„Ich weiß“, sagte er, „es ist zu heiß…“ Il a été « acquitté\xa0» et « relâché…» hier.",
        "“ATÉ AMANHÃ”, disse a IRMÃ… em SÃO PAULO, a 5 m³ de água.",
        "The letters àáâãäåæçèé are accented. ··········· ½½½½½½½½",
    ],
    ids=range(4),
)
def test_unusual_but_sound_text_gets_no_notice(text):
    assert read(saved(text, "utf-8")) == (" ".join(text.split()), None)


def test_a_file_with_a_damaged_byte_says_which_encoding_reads_it():
    case = ROOT / "tests/cases/garbled-one-bad-byte"
    html = (case / "page.html").read_bytes()
    document = extract(html)
    assert (document.notice, document.confidence < 0.5) == ("garbled", True)
    assert read(html)[1].endswith("Set its encoding to utf-8.")
    text, cause = read(html, "utf-8")
    assert text.splitlines() == (case / "expected.txt").read_text(encoding="utf-8").splitlines()
    assert "cannot be read as utf-8" in cause
