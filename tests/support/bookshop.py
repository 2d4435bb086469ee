"""A made-up bookshop and forum, and a schema in the manner of ONIX with a mapping for it."""

TEMPLATES = """pagepith_templates = 2
[[template]]
name = "Books"
url_patterns = ["books.example/*"]
field = [
    {name = "title", expression = "h1"},
    {name = "author", expression = ".by", many = true},
    {name = "publisher", expression = ".house"},
    {name = "published", expression = ".day"},
    {name = "isbn", expression = ".isbn"},
    {name = "price", expression = ".price"},
]
conversion = [{name = "published", type = "date"}, {name = "price", type = "money"}]
[[template]]
name = "Forum"
url_patterns = ["forum.example/*"]
record = [{name = "posts", expression = "article"}, {name = "replies", expression = "li", inside = "posts"}]
field = [
    {name = "by", expression = "h2", record = "posts"},
    {name = "score", expression = "b", record = "posts"},
    {name = "reply", expression = "li", record = "replies"},
]
conversion = [{name = "score", type = "number"}]
"""
THREAD = """<h1>Ferries</h1><article><h2>Ann</h2><b>-4.5</b><ul><li>=1+1<li>No</ul></article>
<article><h2>Bo</h2><b>many</b></article><article><h2>Cy</h2><b>1.2K</b><ul><li>Yes</ul></article>"""

SCHEMA = """<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" targetNamespace="urn:example:trade"
 elementFormDefault="qualified"><xs:element name="Message"><xs:complexType><xs:sequence>
<xs:element name="Header"><xs:complexType><xs:sequence><xs:element name="Sender" type="xs:string"/>
</xs:sequence></xs:complexType></xs:element>
<xs:element name="Product" maxOccurs="unbounded"><xs:complexType><xs:sequence>
 <xs:element name="Identifier" minOccurs="2" maxOccurs="2"><xs:complexType><xs:sequence>
  <xs:element name="Type" type="xs:token"/><xs:element name="Value" type="xs:token"/>
 </xs:sequence></xs:complexType></xs:element>
 <xs:element name="Title" type="xs:string"/>
 <xs:element name="Contributor" minOccurs="0" maxOccurs="unbounded"><xs:complexType><xs:sequence>
  <xs:element name="Role" fixed="A01"/><xs:element name="Name" type="xs:string"/>
 </xs:sequence></xs:complexType></xs:element>
 <xs:element name="Date" minOccurs="0">
  <xs:simpleType><xs:union memberTypes="xs:date xs:gYearMonth"/></xs:simpleType></xs:element>
 <xs:element name="Price" minOccurs="0"><xs:complexType><xs:simpleContent><xs:extension base="xs:decimal">
  <xs:attribute name="currency" use="required"><xs:simpleType><xs:restriction base="xs:string">
  <xs:pattern value="[A-Z]{3}"/></xs:restriction></xs:simpleType></xs:attribute>
 </xs:extension></xs:simpleContent></xs:complexType></xs:element>
</xs:sequence></xs:complexType></xs:element>
</xs:sequence><xs:attribute name="release" fixed="3.0" use="required"/></xs:complexType></xs:element>
</xs:schema>"""
MAPPING = """namespace = "urn:example:trade"
entries = [
    {path = "Message/@release", text = "3.0"},
    {path = "Message/Header/Sender", text = "Harbour Books"},
    {path = "Message/Product", each = "page"},
    {path = "Message/Product/Identifier/Type", text = "15"},
    {path = "Message/Product/Identifier/Value", source = "isbn"},
    {path = "Message/Product/Identifier[2]/Type", text = "01"},
    {path = "Message/Product/Identifier[2]/Value", source = "url"},
    {path = "Message/Product/Title", source = "title"},
    {path = "Message/Product/Contributor", each = "author"},
    {path = "Message/Product/Contributor/Role", text = "A01"},
    {path = "Message/Product/Contributor/Name", source = "author"},
    {path = "Message/Product/Date", source = "published"},
    {path = "Message/Product/Price", source = "price"},
    {path = "Message/Product/Price/@currency", source = "price.currency"},
]
"""
COLUMNS = "title=Title,author=Author,publisher=Publisher,published=Date,isbn=ISBN,price=Price,url=Address"


def add_book(project, n, price=None, title=None):
    html = f"""<html lang=en><h1>{title or f"Tides {n}"}</h1><p><i class=by>Ann</i>, <i class=by>Bo {n}</i>
    <p class=house>Pier Press<p class=day>May {n}, 2024<p class=isbn>012345678{n}
    <p class=price>{f"${n}.07" if price is None else price}<p>A book on the tides of the harbour number{n}."""
    return project.add_html(html, f"https://books.example/{n}")


def fill(project, folder):
    """Three books and a thread."""
    for name, text in {"templates.toml": TEMPLATES, "trade.xsd": SCHEMA, "trade.toml": MAPPING}.items():
        (folder / name).write_text(text, encoding="utf-8")
    for n in (1, 2, 3):
        add_book(project, n)
    project.add_html(THREAD, "https://forum.example/1")
    project.import_templates(folder / "templates.toml")
    project.learn()
    return project
