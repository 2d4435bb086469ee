"""The stated limits. Each is well above real use, and input past one is refused at once."""

MEGABYTE = 1024 * 1024

PAGE_BYTES = 64 * MEGABYTE
"""One page, after decompression."""

PAGE_TAGS = 2_000_000
"""Start and end tags in one page, counted before it is parsed."""

PAGE_ELEMENTS = 700_000
"""Elements of one page. Each takes up to 3.5 KB on its way to XML, and a page must fit in 4 GB."""

XPATH_CHARACTERS = 100_000_000
"""All the XPaths of one page. Deep nesting makes each long, and the XML has one for every block."""

RESOURCE_BYTES = 32 * MEGABYTE
"""One image, font or stylesheet."""

PAGE_RESOURCE_BYTES = 256 * MEGABYTE
"""All the images, fonts and stylesheets of one page."""

FETCHED_RESOURCES = 1000
"""Requests for the images, fonts and stylesheets of one page."""

COLLECTED_PAGES = 1000
"""The pages that one run of collecting asks for, unless it is given another limit."""

CONTAINER_BYTES = 512 * MEGABYTE
"""An MHTML, webarchive or HAR file, each of which is read whole."""

STYLESHEET_BYTES = 16 * MEGABYTE
"""All the CSS of one page."""

STYLESHEETS = 20_000
"""Stylesheets of one page, each import counted."""

STYLE_STEPS = 200_000_000
"""Tests of a selector against an element that the CSS of one page may need."""

MAPPING_DEPTH = 64
"""The most steps in a path of an export's mapping."""

IMPORT_DEPTH = 16
"""How deeply stylesheet imports may be nested."""

ARCHIVE_EXPANSION = 200
"""How many times its packed size a large archive may unpack to. Deflate itself reaches only 1,032."""

TEMPLATE_FILE_BYTES = 32 * MEGABYTE
"""One file of templates to import."""

RULE_LENGTH = 4000
"""Characters in one hand-written XPath or selector."""

RULE_STEPS = 200_000_000
"""Elements that one hand-written XPath may have to visit on one page."""

STEPS = 20
"""Cleaning steps on one field."""

STEP_LENGTH = 500
"""Characters in one cleaning step's search text and replacement."""

STEP_TEXT = 100_000
"""Characters in a value that goes into a step. A longer one is flagged as unread."""

STEP_MATCHES = 1000
"""Matches that one step substitutes in one value, since each is a search of its own."""
