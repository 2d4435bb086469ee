"""A few words of a page as each encoding reads them, so that the analyst can pick the right one by eye."""

from pagepith.core.page.encoding import ENCODINGS, decode
from pagepith.core.regex import regex
from pagepith.core.text import one_line

# The text between two tags, where some of it is not ASCII.
_TEXT = regex(rb">([^<>\x80-\xff]*+[\x80-\xff][^<]*+)")
_SAMPLE_BYTES = 240
_SAMPLE_LENGTH = 80
_COMMONEST = ("utf-8", "gb18030", "big5", "windows-1252", "shift_jis", "euc-kr", "windows-1251")


def encoding_samples(html: bytes) -> dict[str, str]:
    """Return a sample of the page's text in each encoding. Encodings that decode it cleanly come first."""
    sample = b""
    for text in _TEXT.finditer(html):
        sample += text[1].strip()[:_SAMPLE_BYTES] + b" "
        if len(sample) > _SAMPLE_BYTES:
            break
    samples = {name: one_line(decode(sample, name))[:_SAMPLE_LENGTH] for name in (*_COMMONEST, *ENCODINGS)}
    return dict(sorted(samples.items(), key=lambda item: "\ufffd" in item[1]))
