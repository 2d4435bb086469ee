"""The window's interface to a project: its operations, and the values that they take and return.

An operation is a function whose first parameter is the `Project`, so the project's own methods are
operations too, and `on_page` and `on_template` make one of a page's or a template's method. A long one
returns `Steps`. `perform` runs a write, and returns the `Change` with its result.
"""

from pagepith.core.collect.changes import Difference
from pagepith.core.collect.options import CollectOptions
from pagepith.core.export.shape import Column
from pagepith.core.fields.conversions import Step, ValueType
from pagepith.core.fields.rules import RECORDS, FieldRule, Mark, RecordRule, ValueRule
from pagepith.core.fields.values import Value
from pagepith.core.page.source import Source
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.batches import Progress
from pagepith.core.project.check.report import CheckReport, CheckRow
from pagepith.core.project.check.spot_check import USUAL_SIZE, SpotCheck
from pagepith.core.project.collecting import Collected, CollectPreview
from pagepith.core.project.conflicts import Conflict
from pagepith.core.project.corrections import ListedCorrection
from pagepith.core.project.grid import Condition, GridColumn, GridPage, GridQuery, GridRow
from pagepith.core.project.operations.adding import (
    Added,
    OnFirstPage,
    adding_pasted,
    adding_urls,
    fetching_resources,
)
from pagepith.core.project.operations.checking import (
    check_report,
    excluding_line,
    judge_page,
    read_spot_check,
    start_spot_check,
)
from pagepith.core.project.operations.collecting import (
    Collection,
    adding_link,
    adding_missing,
    adding_source,
    lacks_parts,
    link_at,
    list_collections,
    missing_urls,
    page_changes,
    read_capture,
    remember_collection,
)
from pagepith.core.project.operations.columns import (
    TemplateField,
    arranged,
    cell_text,
    copied_text,
    read_columns,
    save_columns,
    template_field,
    try_conversion,
)
from pagepith.core.project.operations.correcting import correct, list_corrections, settle_withdrawn
from pagepith.core.project.operations.listing import (
    CHUNK,
    Chosen,
    Listing,
    ProjectStatus,
    SectionKey,
    key_of,
    list_queue,
    listed_ids,
    project_status,
    remove_listed,
    set_site,
    title_of,
)
from pagepith.core.project.operations.reviewing import (
    Effects,
    accepting_above,
    choose_encoding,
    count_waiting_pages,
    encoding_choices,
    finding_effects,
    list_conflicts,
    load_next_page,
    undo_or_redo,
)
from pagepith.core.project.operations.rule_trials import RuleTrial, try_part, trying_parts
from pagepith.core.project.operations.snapshot import (
    MAIN,
    LoadedPage,
    PageSnapshot,
    PreloadedPage,
    load_last_page,
    load_page,
    preload_next_page,
    preload_samples,
    reload_page,
    remember_last_page,
    take_snapshot,
)
from pagepith.core.project.operations.templates import (
    field_suggestions,
    finding_learned,
    marked_area,
    merge_templates,
    other_templates,
    read_grid,
    save_templates,
    template_pages,
    template_summary,
)
from pagepith.core.project.operations.writing import Operation, on_page, on_template, perform
from pagepith.core.project.project import Imported, Project
from pagepith.core.project.project_page import ProjectPage, Target
from pagepith.core.project.project_template import FieldSuggestion, ProjectTemplate, Repair, Version
from pagepith.core.project.queue import Section
from pagepith.core.sources import Skipped
from pagepith.core.storage.changes import Change
from pagepith.core.storage.page_list import Filter, ListedPage
from pagepith.core.templates.checking import AnyRule, TemplatePart
from pagepith.core.templates.corrections.correction import Correction
from pagepith.core.templates.rules import Rule, RuleAction
from pagepith.core.templates.site_model.model import Finding
from pagepith.core.templates.template import Template
from pagepith.core.wildcards import expand_wildcards

__all__ = [
    "CHUNK", "MAIN", "RECORDS", "USUAL_SIZE", "Added", "AnyRule", "Change", "CheckReport", "CheckRow",
    "Chosen", "CollectOptions", "CollectPreview", "Collected", "Collection", "Column", "Condition",
    "Conflict", "Correction", "Difference", "Effects", "FieldRule", "FieldSuggestion", "Filter", "Finding",
    "GridColumn", "GridPage", "GridQuery", "GridRow", "Imported", "ListedCorrection", "ListedPage", "Listing",
    "LoadedPage", "Mark", "OnFirstPage", "Operation", "PageSnapshot", "PreloadedPage", "Progress", "Project",
    "ProjectPage", "ProjectStatus", "ProjectTemplate", "RecordRule", "Repair", "Rule", "RuleAction",
    "RuleTrial", "Section", "SectionKey", "Skipped", "Source", "SpotCheck", "Step", "Steps", "Target",
    "Template", "TemplateField", "TemplatePart", "Value", "ValueRule", "ValueType", "Version",
    "accepting_above", "adding_link", "adding_missing", "adding_pasted", "adding_source", "adding_urls",
    "arranged", "cell_text", "check_report", "choose_encoding", "copied_text", "correct",
    "count_waiting_pages", "encoding_choices", "excluding_line", "expand_wildcards", "fetching_resources",
    "field_suggestions", "finding_effects", "finding_learned", "in_background", "judge_page", "key_of",
    "lacks_parts", "link_at", "list_collections", "list_conflicts", "list_corrections", "list_queue",
    "listed_ids", "load_last_page", "load_next_page", "load_page", "marked_area", "merge_templates",
    "missing_urls", "on_page", "on_template", "other_templates", "page_changes", "perform",
    "preload_next_page", "preload_samples", "project_status", "read_capture", "read_columns", "read_grid",
    "read_spot_check", "reload_page", "remember_collection", "remember_last_page", "remove_listed",
    "save_columns", "save_templates", "set_site", "settle_withdrawn", "start_spot_check", "take_snapshot",
    "template_field", "template_pages", "template_summary", "title_of", "try_conversion", "try_part",
    "trying_parts", "undo_or_redo",
]  # fmt: skip
