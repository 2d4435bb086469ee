"""A small feed or sitemap of each kind."""

SITE = "http://site.test/"
RSS = """<rss xmlns:atom="http://www.w3.org/2005/Atom"><channel><link>/</link><atom:link rel="next" href="2"/>
<item><title><![CDATA[朱镕基]]></title><link> /a </link><pubDate>2026</pubDate></item></channel></rss>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom"><link rel="next" href="2"/><entry xml:base="/x/">
<title type="html">&lt;b>朱镕基&lt;/b></title><link rel="edit" href="e"/><link href="../a"/>
<updated>2027</updated><published>2026</published></entry></feed>"""
RDF = """<rdf:RDF xmlns:rdf="r:" xmlns="http://purl.org/rss/1.0/" xmlns:dc="d:"><channel/>
<item><title>朱镕基</title><link>a</link><dc:date>2026</dc:date></item></rdf:RDF>"""
SITEMAP = """<!-- made today --><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:i="i:">
<url><i:image><i:loc>b.png</i:loc></i:image><loc>http://site.test/a</loc><lastmod>2026</lastmod></url></urlset>"""
INDEX = "<sitemapindex><sitemap><loc>http://site.test/2</loc></sitemap></sitemapindex>"
