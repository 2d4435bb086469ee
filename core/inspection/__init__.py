"""What can be shown and asked of one extracted page. Nothing here reads or writes a project."""

from pagepith.core.document import Document
from pagepith.core.inspection.fields import (
    FieldCell,
    PageFields,
    cell_area,
    field_area,
    fields_of,
    possible_marks,
)
from pagepith.core.inspection.highlights import Highlights
from pagepith.core.inspection.inert_copy import SCHEME, InertCopy
from pagepith.core.inspection.offers import Offer, offers_of, unasked_offer
from pagepith.core.inspection.pick import PageArea, Pick, correction_area, node_name
from pagepith.core.inspection.preview import Preview, preview_of
from pagepith.core.inspection.reasons import Explanation, Verdict, explain
from pagepith.core.inspection.search import find_in_page
from pagepith.core.inspection.structure import PageStructure
from pagepith.core.inspection.style_rules import AppliedRule, AppliedRules, applied_rules
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.methods.css_groups import Options
from pagepith.core.methods.groups import FEATURES, CssGroup, Feature, Group
from pagepith.core.methods.regions import REGION_NAMES, css_label
from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource

__all__ = [
    "FEATURES",
    "METADATA_FIELDS",
    "REGION_NAMES",
    "SCHEME",
    "AppliedRule",
    "AppliedRules",
    "CssGroup",
    "Document",
    "Explanation",
    "Feature",
    "FieldCell",
    "Group",
    "Highlights",
    "InertCopy",
    "Offer",
    "Options",
    "Page",
    "PageArea",
    "PageFields",
    "PageStructure",
    "Pick",
    "Preview",
    "Resource",
    "Verdict",
    "applied_rules",
    "cell_area",
    "correction_area",
    "css_label",
    "explain",
    "field_area",
    "fields_of",
    "find_in_page",
    "node_name",
    "offers_of",
    "possible_marks",
    "preview_of",
    "unasked_offer",
]  # fmt: skip
