import socket
from pathlib import Path

import pytest
from lxml import etree

from pagepith.core import Export, PagepithError, run_export
from pagepith.core.batch.operations import export_preview
from pagepith.core.export.shape import MappingEntry, XmlMapping
from support.bookshop import MAPPING, add_book
from support.command import pagepith

TRADE = Export.from_toml(f'sites = ["books.example"]\nschema = "trade.xsd"\n[mapping]\n{MAPPING}')


def stylesheet(body, top="", doctype=""):
    Path("s.xsl").write_text(
        f'{doctype}<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" '
        f'xmlns:e="http://exslt.org/common" extension-element-prefixes="e">{top}'
        f'<xsl:template match="/"><out>{body}</out></xsl:template></xsl:stylesheet>',
        encoding="utf-8",
    )
    return Export(xslt="s.xsl")


def test_mapped_xml_is_valid_against_a_schema_of_another_design(shop):
    add_book(shop, 4, price="")
    choices = ("--site", "books.example", "--mapping", "trade.toml", "--schema", "trade.xsd")
    assert pagepith("export", shop.path, *choices, "-o", "out.xml", "-j", 1).returncode == 0
    written, tree, spaces = Path("out.xml").read_bytes(), etree.parse("out.xml"), {"t": "urn:example:trade"}
    etree.XMLSchema(file="trade.xsd").assertValid(tree)
    assert tree.xpath("//t:Price[@currency='USD']/text()", namespaces=spaces) == ["1.07", "2.07", "3.07"]
    assert tree.xpath("//t:Product[4]/t:Contributor/t:Name/text()", namespaces=spaces) == ["Ann", "Bo 4"]
    run_export(shop, "out.xml", TRADE)
    assert Path("out.xml").read_bytes() == written
    run_export(shop, "folder", TRADE)
    assert [len(etree.parse(path).getroot()) for path in Path("folder").glob("*.xml")] == [2] * 4


def test_invalid_xml_names_its_document_and_replaces_nothing(shop):
    add_book(shop, 4, price="Sold out")
    Path("out.xml").write_text("old")
    with pytest.raises(PagepithError, match=r"books\.example/4: .*Price") as raised:
        run_export(shop, "out.xml", TRADE)
    assert "example/1" not in str(raised.value)
    assert Path("out.xml").read_text(encoding="utf-8") == "old"


def test_nested_records_are_mapped_and_previewed(shop):
    entries = [
        MappingEntry("t/p", each="posts"),
        MappingEntry("t/p/@x:by", "by"),
        MappingEntry("t/p/r", "reply", each="replies"),
    ]
    shape = Export(mapping=XmlMapping(tuple(entries), prefixes={"x": "urn:x"}))
    root = etree.fromstring(export_preview(shop, [4], "xml", False, shape).encode())
    assert [(post.get("{urn:x}by"), [r.text for r in post]) for post in root] == [
        ("Ann", ["=1+1", "No"]),
        ("Bo", []),
        ("Cy", ["Yes"]),
    ]


@pytest.mark.parametrize(
    "entries",
    [
        (),
        (MappingEntry("a b"),),
        (MappingEntry("x:a"),),
        (MappingEntry("a"), MappingEntry("b")),
        (MappingEntry("a/@b/c"),),
        (MappingEntry("a", "url"),),
    ],
)
def test_a_bad_mapping_is_refused(shop, entries):
    with pytest.raises(PagepithError, match="mapping"):
        shop.saved_exports.save("bad", Export(mapping=XmlMapping(entries)))


def test_a_stylesheet_gets_the_whole_file(shop):
    stylesheet(
        '<xsl:value-of select="round(100 * sum(//value[@currency]/@value))"/>&n;',
        doctype='<!DOCTYPE x [<!ENTITY n "!">]>',
    )
    assert b"<out>621!</out>" in pagepith("export", shop.path, "--xslt", "s.xsl", "-j", 1).stdout


@pytest.mark.parametrize("on_server", [False, True])
@pytest.mark.parametrize(
    "parts",
    [
        ("<xsl:copy-of select=\"document('{}')\"/>",),
        ("", '<xsl:include href="{}"/>'),
        ("", '<xsl:import href="{}"/>'),
        ("&x;", "", '<!DOCTYPE x [<!ENTITY x SYSTEM "{}">]>'),
        ("&x;", "", '<!DOCTYPE x SYSTEM "{}">'),
        ('<e:document href="{}"><changed/></e:document>',),
    ],
)
def test_a_stylesheet_reaches_no_file_and_no_server(shop, parts, on_server):
    stylesheet("private")
    other = Path("s.xsl").rename("other.xsl").absolute()
    before = other.read_bytes()
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/" if on_server else other.as_uri()
        with pytest.raises(PagepithError, match="stylesheet"):
            run_export(shop, "out.xml", stylesheet(*(part.format(address) for part in parts)))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert (other.read_bytes(), Path("out.xml").exists()) == (before, False)


XSL = 'xmlns:xsl="http://www.w3.org/1999/XSL/Transform"'


def refusal(shop, export, monkeypatch):
    """The message of an export that must fail before it reads a page."""
    monkeypatch.setattr(type(shop.exports), "packed_pages", lambda *_: pytest.fail("The work began."))
    with pytest.raises(PagepithError) as raised:
        run_export(shop, "out.xml", export)
    return str(raised.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'<xsl:stylesheet version="2.0" {XSL}/>', "It uses XSLT 2.0"),
        (f'<xsl:transform version="3" {XSL}/>', "It uses XSLT 3,"),
        (f'<xsl:package version="3.0" {XSL}/>', "It uses XSLT 3.0"),
        (f'<out xsl:version="2.0" {XSL}/>', "It uses XSLT 2.0"),
        (f'<out xsl:version="1.0" {XSL}><a xsl:version="3.0"/></out>', "It uses XSLT 3.0"),
        (f'<out xsl:version="1.0" {XSL}><xsl:sequence select="1"/></out>', "It uses xsl:sequence"),
        (f'<out xsl:version="1.0" {XSL}><xsl:value-of select="*" separator=","/></out>', "@separator"),
        (f'<xsl:transform version="1.0" {XSL}><xsl:import href="b.xsl"/></xsl:transform>', "imports b.xsl"),
    ],
)
def test_a_later_xslt_is_refused_before_the_work(shop, monkeypatch, text, cause):
    Path("s.xsl").write_text(text, encoding="utf-8")
    Path("b.xsl").write_text(f'<xsl:stylesheet version="2.0" {XSL}/>', encoding="utf-8")
    message = refusal(shop, Export(xslt="s.xsl"), monkeypatch)
    assert cause in message
    assert "XSLT 1.0" in message


def test_the_version_of_the_output_is_not_that_of_the_stylesheet(shop):
    run_export(shop, "out.xml", stylesheet('<a version="2.0"/>', '<xsl:output method="html" version="4.0"/>'))
    assert '<a version="2.0">' in Path("out.xml").read_text(encoding="utf-8")


def schema(name, content):
    Path(name).write_text(
        f'<schema xmlns="http://www.w3.org/2001/XMLSchema">{content}</schema>', encoding="utf-8"
    )
    return Export(schema=name)


@pytest.mark.parametrize("is_nested", [False, True])
@pytest.mark.parametrize("tag", ["include", "redefine", 'import namespace="urn:other"'])
def test_a_schema_that_names_a_url_is_refused_before_the_work(shop, monkeypatch, tag, is_nested):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/other.xsd"
        export = schema("inner.xsd", f'<{tag} schemaLocation="{address}"/><element name="documents"/>')
        if is_nested:
            export = schema("outer.xsd", '<include schemaLocation="inner.xsd"/>')
        message = refusal(shop, export, monkeypatch)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert f"It refers to {address}" in message
    assert "Save that file" in message


def test_a_schema_may_include_a_local_file(shop):
    schema("inner.xsd", '<element name="documents"/>')
    assert run_export(shop, "out.xml", schema("outer.xsd", '<include schemaLocation="inner.xsd"/>')).written


def test_a_path_of_thousands_of_steps_is_refused():
    with pytest.raises(PagepithError, match="at most 64 steps"):
        Export.from_toml(f"[mapping]\nentries = [{{path = '{'a/' * 5000}b', text = 'c'}}]").check("xml")
