"""Does every kind of action to a project, and records the project as each is undone.

Under a released version, `python every_action.py PROJECT [PAGES.json]` makes the project and writes the
record beside it. Only `state` and the functions after it run under today's code too.
"""

import gzip
import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from pagepith.core import Project, export

LARGE = 50
"""From this many pages, those that are not accepted are exported once, and not at every step."""


def longest_block(page, kept=True):
    return max((block for block in page.document().blocks if block.kept == kept), key=lambda b: len(b.text))


def act(project, folder):
    """Needs a template of nine pages or more, whose pages have lists."""
    has_format_2 = hasattr(project, "check")
    project.learn()
    templates = sorted(project.templates(), key=lambda each: -len(each.page_ids()))
    for template in [each for each in templates if len(each.page_ids()) >= 9]:
        a, b, c, d, e, f, g, *rest = map(project.page, template.page_ids())
        a.exclude([block for block in a.document().blocks if block.kept][-1])
        a.include(longest_block(a, kept=False))
        if has_format_2 and "/tide" in a.document().to_xml():
            a.exclude("//iframe")
            b.exclude("//figcaption", page_only=True)
        a.mark("lead", longest_block(a).xpath)
        a.accept()
        b.set_region(longest_block(b).xpath.rpartition("/")[0], page_only=True)
        b.set_field("title", "Typed")
        b.accept()
        c.exclude(longest_block(c))
        c.limit_last_correction()
        d.set_method("css-groups")
        e.skip()
        f.accept()
        f.unaccept()
        item = next(block for block in f.document().blocks if block.xpath.rpartition("/")[2].startswith("li"))
        f.mark("#record", item.xpath)
        f.mark("item", item.xpath)
        f.accept()
        g.exclude(longest_block(g))
        for conflict in project.conflicts()[:2]:
            project.settle(conflict, "both")
        template.roll_back(template.history()[1].id)
        template.rename(f"Named {template.id}")
        from pagepith.core.templates.rules import Rule  # Only the releases have it there.

        rule = (*template.value.rules, Rule("exclude", "aside"))[0]
        template.add_rule(rule)
        template.edit_rule(rule.target, replace(rule.target, action="include"))
        template.remove_rule(replace(rule.target, action="include"))
        rest[0].mark("spare", longest_block(rest[0]).xpath)
        template.rename_field("spare", "unused")
        template.remove_field("unused")
        if has_format_2:
            template.set_field_type("lead", "number")
            d.include(longest_block(d, kept=False))
            d.withdraw(d.review.corrections[-1])
        template.set_enabled(False)
        template.set_enabled(True)
        template.set_url_patterns(["*"])
        template.set_url_patterns([])
        other = template.split([page.id for page in rest])
        other.take([g.id])
        template.merge(other)
        project.remove([rest[-1]])
    (folder / "other.example.txt").write_text("body: //article\ntitle: //h1")
    project.import_templates(folder / "other.example.txt").templates[0].delete()
    project.recheck()
    list(project.queue.accepting_above(0.8, templates[0].id))
    project.pages()[0].set_field("author", "Undone")
    project.undo()


def as_released(exported):
    """The first release had no typed values, and its sources were paths of the machine."""
    return {key: value for key, value in exported.items() if key != "values"} | {"source": None}


def described(edit):
    """A correction's or a rule's action and expression, in any version."""
    if isinstance(edit.action, str):
        return [edit.action, edit.xpath if hasattr(edit, "xpath") else edit.expression]
    return [edit.action.name, edit.target.expression]


def state(project, whole=True):
    """All that the analyst decided, with the export of each accepted page or, if `whole`, of every page."""
    pages, accepted = {}, set(project.page_ids("accepted"))
    for page in project.pages():
        document = (whole or page.id in accepted) and page.document()
        pages[str(page.id)] = {
            "accepted": page.id in accepted,
            "skipped": page.state == "skipped",
            "corrections": list(map(described, page.review.corrections)),
            "fields": document and document.fields,
            "export": document and as_released(json.loads(export.render(document.result, "json"))),
        }
    taught = {
        each.name: [
            [described(rule) for rule in each.value.taught.rules if rule.origin != "learned"],
            [version.label for version in each.history()],
            each.page_ids(),
        ]
        for each in project.templates()
    }
    return {"undo": project.undo_label(), "redo": project.redo_label(), "pages": pages, "templates": taught}


def states_while_undoing(path):
    """The first is whole. Each of the others has only the pages that differ from the one before it."""
    with Project(path) as project:
        before = {}
        while True:
            now = state(project, whole=not before or len(before) < LARGE)
            yield now | {
                "pages": {key: page for key, page in now["pages"].items() if before.get(key) != page}
            }
            before = now["pages"]
            if not project.undo():
                return


def recorded(path):
    """The states that a release recorded beside its project."""
    text = gzip.decompress(path.with_suffix(".json.gz").read_bytes()).decode()
    # Two actions have had other names since.
    text = text.replace('"Exclude"', '"Drop"').replace('"Include"', '"Keep"')
    return json.loads(text.replace("ann:secret@", ""))


def decided(states):
    """The states with all their pages, less the results of pages that are not accepted, which are derived."""
    pages = {}
    for each in states:
        pages |= each["pages"]
        yield each | {
            "pages": {
                key: page if page["accepted"] else page | {"export": None} for key, page in pages.items()
            }
        }


def made_up_pages():
    sys.path.insert(0, str(Path(__file__).parent.parent))
    from support import made_site

    link = '<p>Read <a href="more">more of this story</a> in the paper of the weekend.</p>'
    figure = '<figure><img src="/quay.jpg"><figcaption>The quay at low water</figcaption></figure>'
    video = '<iframe src="https://video.example/embed/tide" allowfullscreen></iframe>'
    code = '<pre><span class="lineno">1 </span>tide = 4\n<span class="lineno">2 </span>wind = 7</pre>'
    link += figure + video + code
    urls = (made_site.url(n).replace("//", "//ann:secret@") for n in range(10))
    return [(made_site.story(n, link), url) for n, url in enumerate(urls)]


if __name__ == "__main__":
    path = Path(sys.argv[1])
    with Project(path) as project:
        if sys.argv[2:]:
            for file, url in json.loads(Path(sys.argv[2]).read_text(encoding="utf-8")):
                project.add_html(gzip.decompress(Path(file).read_bytes()), url)
        else:
            for html, url in made_up_pages():
                project.add_html(html, url)
            (path.parent / "loose.html").write_text("<h1>Loose</h1><p>A page from a file.</p>")
            project.add(path.parent / "loose.html")[0].accept()
        act(project, path.parent)
    record = list(states_while_undoing(shutil.copy(path, path.with_suffix(".copy"))))
    path.with_suffix(".json.gz").write_bytes(gzip.compress(json.dumps(record).encode(), mtime=0))
