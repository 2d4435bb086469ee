"""After a redesign: finding the parts that a template's rules meant, under their new names."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from math import log2
from typing import NamedTuple

from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import RECORD, FieldRule, Mark
from pagepith.core.locators import candidates
from pagepith.core.methods import automatic
from pagepith.core.methods.counts import text_counts
from pagepith.core.page.page import Page
from pagepith.core.templates.applying import apply
from pagepith.core.templates.corrections.correction import Correction
from pagepith.core.templates.corrections.rule_from_correction import Seen, generalise
from pagepith.core.templates.matching import Match
from pagepith.core.templates.rules import Rule, opening
from pagepith.core.templates.template import Taught, Template

# The share of an old part's traits that an element needs to be taken for it.
_SAME_PART = 0.4
_EXAMPLES = 2

Traits = Counter[tuple[str, object]]


class Proposal(NamedTuple):
    taught: Taught
    changes: tuple[tuple[str, str | None], ...]
    text: str


def propose(template: Template, old: Sequence[Page], new: Sequence[Page]) -> Proposal | None:
    """What to teach a template for the `new` pages. None where their content cannot be found."""
    page = new[0]
    finder = _Finder(page)
    here, *others = (Seen(each, automatic(each)) for each in new)
    rules: list[Rule] = []
    changes: list[tuple[str, str | None]] = []
    for rule in template.taught.rules:
        found = rule if rule.spots(page, page.outline) else _found_again(rule, old, finder, here, others)
        rules += [found] if found else []
        changes += [(rule.expression, found.expression if found else None)] if found != rule else []
    fields = _fields_again(template, old, finder, new[1:])
    now = {rule.name: rule.expression for rule in reversed(fields)}
    was = {rule.name: rule.expression for rule in reversed(template.fields)}
    changes += [
        (expression, now.get(name)) for name, expression in was.items() if now.get(name) != expression
    ]
    taught = Taught(rules=tuple(rules), written_fields=fields, arranged=True)
    selection = apply(page, Match(Template(0, template.name, taught=taught), 1.0)).selection
    if selection.notice or not selection.texts:
        return None
    return Proposal(taught, tuple(changes), "\n\n".join(selection.texts.values()))


def _found_again(
    rule: Rule, old: Sequence[Page], finder: "_Finder", here: Seen, others: list[Seen]
) -> Rule | None:
    if rule.starts_with and rule.lines:
        return replace(rule, expression="body")
    examples = [(page, spots[0].element) for page in old if (spots := rule.spots(page, page.outline))]
    node = finder.best([(page, page.outline.nodes.get(element, 0)) for page, element in examples])
    if node is None:
        return None
    xpath = here.page.paths.of(here.page.outline.elements[node])
    return generalise(Correction(rule.action, xpath), here, others)


def _fields_again(
    template: Template, old: Sequence[Page], finder: "_Finder", others: Sequence[Page]
) -> tuple[FieldRule, ...]:
    """Rules for the fields, learned from marks put where the old values' like now stand."""
    page = finder.page
    present = read_fields(page, template.fields)
    if not template.fields or (not present.lost and all(present.fields.values())):
        return template.fields
    values = [read_fields(each, template.fields) for each in old]
    marks = []
    for name, rule in {rule.name: rule for rule in reversed(template.fields) if rule.name != RECORD}.items():
        found = [(each, v.fields[name]) for each, v in zip(old, values, strict=True) if v.fields.get(name)]
        examples = [(each, each.outline.nodes.get(value.element, 0)) for each, (value, *_) in found]
        for node in finder.ranked(examples)[: _EXAMPLES if rule.many else 1]:
            xpath = page.paths.of(page.outline.elements[node])
            text = (
                None
                if rule.attribute
                else _same_part(found[0][0], examples[0][1], found[0][1][0].text, page, node)
            )
            marks.append(Mark(name, xpath, text, rule.attribute))
    return tuple(learn_fields([(page, marks)], others)) if marks else ()


def _same_part(old: Page, old_node: int, value: str, page: Page, node: int) -> str | None:
    """The new element's text less the label that stood around the old value; None for all of it."""
    before, found, after = old.outline.text_in(old_node).partition(value)
    text = page.outline.text_in(node)
    part = text.removeprefix(before).removesuffix(after) if found else text
    return part if part and part != text else None


class _Finder:
    """Compares elements by what a redesign tends to leave alone: tags, wording, size and neighbours."""

    def __init__(self, page: Page) -> None:
        self.page = page
        sizes = text_counts(page).all
        self._traits = {node: _traits(page, node) for node in range(1, len(sizes)) if sizes[node]}

    def best(self, examples: Sequence[tuple[Page, int]]) -> int | None:
        return next(iter(self.ranked(examples)), None)

    def ranked(self, examples: Sequence[tuple[Page, int]]) -> list[int]:
        """The elements that are most like the examples, which are one part in several old pages."""
        seen = [_traits(page, node) for page, node in examples if node]
        # What differs between the old pages is content, and says nothing of the part.
        usual = Counter(
            {t: w for each in seen for t, w in each.items() if 2 * sum(t in o for o in seen) > len(seen)}
        )
        if not usual:
            return []
        scores = {node: (usual & traits).total() / usual.total() for node, traits in self._traits.items()}
        top = max(scores.values(), default=0)
        return [node for node, score in scores.items() if score >= max(top - 0.01, _SAME_PART)]


def _traits(page: Page, node: int) -> Traits:
    outline, counts = page.outline, text_counts(page)
    tags, blocks = outline.tags, outline.blocks_in(node)
    text, size = opening(outline, node), int(counts.all[node])
    above = [tags[each] for each in islice(outline.ancestors(node), 3)]
    traits: Traits = Counter({("tag", tags[node]): 3, ("text", text): 4, ("start", text[:8]): 2})
    traits.update({("above", tuple(above[:depth])): 1 for depth in (1, 2, 3)})
    traits.update({("child", tags[child]): 1 for child in islice(outline.children(node), 12)})
    traits.update({("name", name): 2 for name in candidates.names(outline.elements[node])[:2]})
    traits.update({("size", int(log2(size + 1) / 2 + shift)): 1 for shift in (0, 0.5)})
    traits["links", 2 * int(counts.plain[node]) < size] = 1
    traits["blocks", min(len(blocks), 3)] = 1
    traits["digits", any(map(str.isdigit, text[:40]))] = 1
    for side, block in (("before", blocks.start - 1), ("after", blocks.stop)):
        if 0 <= block < len(outline.texts):
            traits[side, outline.texts[block][:20]] = 2
            traits[f"tag {side}", tags[outline.boxes[block]]] = 1
    return traits
