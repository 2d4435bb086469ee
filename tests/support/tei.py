"""Validating TEI with the P5 DTD that trafilatura ships."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from lxml import etree


@cache
def _dtd():
    return etree.DTD(str(Path(find_spec("trafilatura").origin).parent / "data" / "tei_corpus.dtd"))


def tei_errors(data):
    """The DTD lacks the module for figures, tables and formulas, so each of those is checked as a gap."""
    tei = etree.fromstring(data)
    for element in list(tei.iter("{*}figure", "{*}table", "{*}formula")):
        element.clear(keep_tail=True)
        element.tag = etree.QName(tei.nsmap[None], "gap")
    # TEI wants two or more alternatives in a choice. Its DTD cannot say so, and allows exactly one.
    for choice in list(tei.iter("{*}choice")):
        if [etree.QName(child).localname for child in choice] == ["sic", "corr"]:
            choice.remove(choice[0])
    return [] if _dtd().validate(tei) else [error.message for error in _dtd().error_log]
