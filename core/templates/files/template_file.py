"""Templates as a text file that people can read, edit and keep under version control."""

import tomllib
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO, NamedTuple

import msgspec
import tomli_w

from pagepith.core import limits
from pagepith.core.edits.edit import check_rule_of_template
from pagepith.core.edits.target import LIKE_EXAMPLES
from pagepith.core.errors import RuleError
from pagepith.core.fields.marks import check_rule
from pagepith.core.fields.steps import check_steps
from pagepith.core.locators import evaluation
from pagepith.core.page.encoding import decode
from pagepith.core.phrase import Phrase
from pagepith.core.templates.files import five_filters
from pagepith.core.templates.files.migrations import MIGRATIONS
from pagepith.core.templates.files.plan import Plan
from pagepith.core.templates.files.stored import Stored
from pagepith.core.templates.files.stored_annotations import (
    StoredAnnotations,
    StoredBlockLesson,
    StoredWordLesson,
    dump_annotations,
    load_annotations,
)
from pagepith.core.templates.files.stored_conversions import (
    StoredConversion,
    dump_conversions,
    load_conversions,
)
from pagepith.core.templates.files.stored_fields import (
    StoredFieldRule,
    StoredRecordRule,
    dump_field_rules,
    dump_record_rules,
    load_field_rules,
)
from pagepith.core.templates.files.stored_rules import (
    StoredModel,
    StoredPath,
    StoredRule,
    dump_model,
    dump_paths,
    dump_rules,
    load_model,
    load_paths,
    load_rules,
)
from pagepith.core.templates.files.stored_usual import StoredUsual, dump_usual, load_usual
from pagepith.core.templates.template import Identity, Learned, Taught, Template, text_digest

FORMAT = max(MIGRATIONS)
_FORMAT_KEY = "pagepith_templates"
_TABLES = ("rule", "removed", "record", "field", "conversion", "path", "learned_words", "learned_blocks")


class _Entry(Stored, frozen=True):
    """One `[[template]]` of the file. It holds no page, and nothing of the project that it came from."""

    name: str
    enabled: bool = True
    sites: tuple[str, ...] = ()
    url_patterns: tuple[str, ...] = ()
    only_at_url_patterns: bool = False
    key_nodes: tuple[tuple[str, ...], ...] = ()
    region_is_optional: bool = False
    boilerplate: tuple[str, ...] = ()
    """Only ever written by hand."""
    boilerplate_digests: tuple[str, ...] = ()
    known_names: tuple[str, ...] = ()
    rule: tuple[StoredRule, ...] = ()
    removed: tuple[StoredRule, ...] = ()
    """What was learned, and the analyst removed."""
    record: tuple[StoredRecordRule, ...] = ()
    field: tuple[StoredFieldRule, ...] = ()
    conversion: tuple[StoredConversion, ...] = ()
    path: tuple[StoredPath, ...] = ()
    model: StoredModel | None = None
    usual: StoredUsual | None = None
    learned_words: tuple[StoredWordLesson, ...] = ()
    learned_blocks: tuple[StoredBlockLesson, ...] = ()
    list_of: str = ""
    """For the template of a collection's list pages, that collection's start."""


class _File(Stored, frozen=True):
    pagepith_templates: int
    template: tuple[_Entry, ...] = ()
    collection: tuple[Plan, ...] = ()
    export: dict[str, dict[str, Any]] = {}  # noqa: RUF012 (msgspec copies it)


class TemplateFile(NamedTuple):
    templates: Sequence[Template]
    plans: Sequence[tuple[Plan, Template | None]] = ()
    """Each plan with the template of its list pages. That template is not in `templates`."""
    exports: Mapping[str, dict[str, Any]] = {}
    """Saved exports by name. They refer to their templates by name."""


def dumps(content: TemplateFile) -> str:
    # Each table is written apart, so that none is folded into one long line.
    parts = [f"{_FORMAT_KEY} = {FORMAT}\n"]
    parts += [_table("collection", msgspec.to_builtins(plan)) for plan, _ in content.plans]
    if content.exports:
        parts.append(tomli_w.dumps({"export": content.exports}))
    lists = [_entry(template, plan.start) for plan, template in content.plans if template]
    for stored in sorted([*map(_entry, content.templates), *lists], key=lambda each: each.name):
        entry = msgspec.to_builtins(stored)
        tables = {name: entry.pop(name, []) for name in _TABLES}
        model = entry.pop("model", {})
        findings = model.pop("finding", [])
        usual = entry.pop("usual", {})
        places = usual.pop("metadata", [])
        parts.append(f"[[template]]\n{tomli_w.dumps(entry)}")
        parts += [_table(f"template.{name}", table) for name in tables for table in tables[name]]
        if usual:
            parts.append(f"[template.usual]\n{tomli_w.dumps(usual)}")
        parts += [_table("template.usual.metadata", each) for each in places]
        if model:
            parts.append(f"[template.model]\n{tomli_w.dumps(model)}")
        parts += [_table("template.model.finding", finding) for finding in findings]
    return "\n".join(parts)


def load(file: BinaryIO, name: str) -> tuple[TemplateFile, list[str]]:
    """Read a template file or a FiveFilters site config. Return its content and notes on skipped lines."""
    data = file.read(limits.TEMPLATE_FILE_BYTES + 1)
    if len(data) > limits.TEMPLATE_FILE_BYTES:
        limit = limits.TEMPLATE_FILE_BYTES // limits.MEGABYTE
        raise RuleError(Phrase("{name} is larger than {limit} MB.", name=name, limit=limit))
    text = "\n".join(decode(data).removeprefix("\ufeff").replace("\r\n", "\n").split("\r"))
    if _FORMAT_KEY not in text and "[[template]]" not in text:
        template, passed_over = five_filters.read(text, name)
        return TemplateFile([template]), passed_over
    try:
        content = tomllib.loads(text)
        format = msgspec.convert(content.get(_FORMAT_KEY), int)
        stored = _File(format) if format > FORMAT else msgspec.convert(_migrated(content, format), _File)
    except (ValueError, AttributeError, TypeError, RecursionError) as error:
        raise RuleError(
            Phrase("{name} is not a valid template file: {cause}", name=name, cause=str(error))
        ) from None
    if format > FORMAT:
        raise RuleError(
            Phrase("{name} was written by a newer Pagepith. Update Pagepith to read it.", name=name)
        )
    lists = {entry.list_of: _template(entry) for entry in stored.template if entry.list_of}
    templates = [_template(entry) for entry in stored.template if not entry.list_of]
    plans = [(plan, lists.pop(plan.start, None)) for plan in stored.collection]
    if lists:
        template = next(iter(lists.values()))
        raise RuleError(
            Phrase("{name} is for the list of a collection that the file lacks.", name=template.name)
        )
    return TemplateFile(templates, plans, stored.export), []


def _migrated(content: dict[str, Any], format: int) -> dict[str, Any]:
    for number in range(max(format, 1) + 1, FORMAT + 1):
        content = content | {"template": list(map(MIGRATIONS[number], content.get("template", [])))}
    return content


def _entry(template: Template, list_of: str = "") -> _Entry:
    learned, taught = template.learned or Learned(), template.taught
    annotations = dump_annotations(template.annotations) or StoredAnnotations()
    return _Entry(
        name=template.name,
        enabled=taught.enabled,
        sites=template.identity.sites,
        url_patterns=template.url_patterns,
        only_at_url_patterns=taught.url_patterns is not None,
        key_nodes=template.identity.key_nodes,
        region_is_optional=taught.region_is_optional,
        boilerplate_digests=learned.boilerplate,
        known_names=learned.known_names,
        rule=dump_rules(template.rules),
        removed=dump_rules(taught.removed_rules),
        learned_words=annotations.words,
        learned_blocks=annotations.blocks,
        record=dump_record_rules(template.records),
        field=dump_field_rules(template.fields),
        conversion=dump_conversions(template.conversions.values()),
        path=dump_paths(learned.paths),
        model=dump_model(template.model),
        usual=dump_usual(learned.usual),
        list_of=list_of,
    )


def _template(entry: _Entry) -> Template:
    if not entry.name.strip():
        raise RuleError(Phrase("Each template needs a name."))
    model = load_model(entry.model)
    annotations = None
    if entry.learned_blocks or entry.learned_words:
        annotations = load_annotations(StoredAnnotations(entry.learned_blocks, entry.learned_words))
    models = [model]
    if annotations:
        models += [lesson.model for lesson in annotations.blocks]
    if not all(each.is_sound for each in models if each):
        raise RuleError(Phrase("The model of {name} is damaged. Export the template again.", name=entry.name))
    if not (entry.sites or entry.url_patterns or entry.key_nodes or entry.list_of):
        raise RuleError(
            Phrase("{name} has no sites, URL patterns or key nodes, so no page can have it.", name=entry.name)
        )
    rules, fields = load_rules(entry.rule), load_field_rules(entry.record, entry.field)
    removed = load_rules(entry.removed)
    learned_rules = [finding.rule for finding in model.findings] if model else []
    if annotations:
        learned_rules += [lesson.rule for lesson in annotations.words]
    for rule in (*rules, *(each for each in removed if each.target != LIKE_EXAMPLES), *learned_rules):
        check_rule_of_template(rule)
    for field in fields:
        check_rule(field)
    conversions = load_conversions(entry.conversion)
    for conversion in conversions:
        check_steps(conversion.steps)
        conversion.format.check()
    _check_nesting({rule.name: rule.inside for rule in reversed(entry.record)})
    for selector in (key for keys in entry.key_nodes for key in keys):
        evaluation.check_selector(selector)
    learned = Learned(
        boilerplate=tuple(sorted({*entry.boilerplate_digests, *map(text_digest, entry.boilerplate)})),
        known_names=entry.known_names,
        paths=load_paths(entry.path),
        usual=load_usual(entry.usual),
    )
    by_url_alone = not (entry.sites or entry.key_nodes or entry.list_of)
    taught = Taught(
        enabled=entry.enabled,
        url_patterns=entry.url_patterns if entry.only_at_url_patterns or by_url_alone else None,
        rules=rules,
        removed_rules=removed,
        written_fields=fields,
        conversions=conversions,
        frozen=True,
        imported=True,
        of_list=bool(entry.list_of),
        region_is_optional=entry.region_is_optional,
    )
    identity = Identity(entry.sites, entry.url_patterns, entry.key_nodes)
    return Template(
        0,
        entry.name,
        identity,
        learned,
        taught,
        model=model,
        imported_model=model,
        annotations=annotations,
        imported_annotations=annotations,
    )


def _check_nesting(outer: dict[str, str | None]) -> None:
    for name in outer:
        around, kind = {name}, outer[name]
        while kind is not None:
            if kind in around:
                raise RuleError(Phrase("The records {name} cannot be inside themselves.", name=kind))
            around.add(kind)
            kind = outer.get(kind)


def _table(name: str, table: dict[str, Any]) -> str:
    inner = {key: value for key, value in table.items() if isinstance(value, dict)}
    plain_keys = tomli_w.dumps({key: value for key, value in table.items() if key not in (*inner, "steps")})
    parts = [f"[[{name}]]\n{plain_keys}", *(f"[{name}.{k}]\n{tomli_w.dumps(v)}" for k, v in inner.items())]
    return "".join([*parts, *(_table(f"{name}.steps", step) for step in table.get("steps", ()))])
