"""A site that changes at random between runs, and what an export of it must then hold."""

import random
from concurrent.futures import Future
from dataclasses import dataclass

from support.loopback import Reply, block_with, pdf, read_json_lines, redirect
from support.town import article, layout, paragraphs, table, title

ROWS_A_PAGE = 4
_TROUBLES = {
    "error": Reply("Sorry", status=403),
    "busy": Reply("Slow down", status=429, headers={"Retry-After": "3600"}),
    "maintenance": layout("Maintenance", "<h1>Down for maintenance</h1><p>Please try again later.</p>"),
    "blank": "<html><body></body></html>",
    "landing": redirect("/welcome"),
}


@dataclass
class Notice:
    number: int
    has_page: bool
    fee: int = 100
    edition: int = 0
    file_edition: int = 0
    moves: int = 0
    has_secret: bool = True
    is_listed: bool = True

    @property
    def path(self):
        return f"/n/{self.number}" + "-moved" * self.moves

    @property
    def line(self):
        return f"This is edition {self.edition} of the notice, which the clerk has signed."

    @property
    def secret(self):
        return (
            f"The resident, whose telephone is 555-{self.number:04}, asked that it should never be printed."
        )

    @property
    def file(self):
        return pdf(f"plan {self.number}, edition {self.file_edition}")


class ChangingSite:
    def __init__(self, site, seed):
        self.site, self.chance, self.start = site, random.Random(seed), site.url("/list?page=1")
        self.notices = {number: Notice(number, has_page=number % 5 != 3) for number in range(9)}
        self.excluded, self._count, self._views = set(), 9, 0

    def change(self):
        for _ in range(self.chance.randrange(4)):
            notice = self.chance.choice(list(self.notices.values()))
            kind = self.chance.choice(
                ["add", "add", "delete", "unlist", "fee", "text", "file", "move", "secret"]
            )
            is_spare = sum(each.is_listed for each in self.notices.values()) > 6
            if kind == "add":
                self.notices[self._count] = Notice(self._count, has_page=self.chance.random() < 0.8)
                self._count += 1
            elif kind == "delete" and is_spare:
                del self.notices[notice.number]
            elif kind == "unlist" and is_spare and notice.has_page:
                notice.is_listed = False
            notice.fee += 7 * (kind == "fee" and notice.is_listed)
            notice.edition += kind == "text"
            notice.file_edition += kind == "file"
            notice.moves += kind == "move" and notice.has_page
            notice.has_secret ^= kind == "secret"

    def publish(self, with_trouble=False):
        """Returns the path that is out of order, if any."""
        listed = [each for each in reversed(self.notices.values()) if each.is_listed]
        pages = {"/welcome": article("Welcome to the town", paragraphs("welcome"))}
        for first in range(0, len(listed), ROWS_A_PAGE):
            number = first // ROWS_A_PAGE + 1
            onward = f'<a rel="next" href="/list?page={number + 1}">Next</a>' * (
                first + ROWS_A_PAGE < len(listed)
            )
            rows = [[place, _name(each), f"${each.fee}.50"] for place, each in enumerate(listed, 1)]
            pages[f"/list?page={number}"] = table(
                ["No.", "Case", "Fee"], rows[first : first + ROWS_A_PAGE], onward
            )
        for notice in (each for each in self.notices.values() if each.has_page):
            pages |= {
                f"/n/{notice.number}" + "-moved" * n: redirect(notice.path, 301) for n in range(notice.moves)
            }
            pages |= {notice.path: self._page(notice), f"/f/{notice.number}.pdf": notice.file}
        self.site.requests.clear()
        self.site.pages = pages
        if not with_trouble:
            return None
        paths = [f"/list?page={n + 1}" for n in range(2)]
        paths += [path for each in listed if each.has_page for path in (each.path, f"/f/{each.number}.pdf")]
        path = self.chance.choice(paths)
        cut = pages[path][: len(pages[path]) * 2 // 3].rstrip(">") if isinstance(pages[path], str) else ""
        pages[path] = self.chance.choice([*_TROUBLES.values(), cut])
        return path

    def review(self, project):
        """Excludes a telephone number on a page that shows one, or accepts a page."""
        if not (pages := project.pages()):
            return
        page = self.chance.choice(pages)
        secrets = [block for block in page.document().blocks if "555-" in block.text]
        if secrets and secrets[0].kept and self.chance.random() < 0.7:
            page.exclude(block_with(page, "555-"), page_only=True)
            self.excluded.add(secrets[0].text)
        else:
            page.accept()

    def run(self, project, kill_after=None):
        """Collects, with a reviewer at work between the steps. None if it is killed after so many steps."""
        steps, count = project.collecting(self.start, pause=0), 0
        while kill_after is None or count < kill_after:
            try:
                step = next(steps)
            except StopIteration as end:
                return end.value
            if self.chance.random() < 0.02:
                self.review(project)
            if isinstance(step, Future):
                step.exception()
            count += 1
        steps.close()
        return None

    def check_export(self, documents, read_file):
        present = {each["title"]: each for each in documents if not each.get("gone")}
        assert len(present) == sum(not each.get("gone") for each in documents)
        # One that left the list before any run saw it cannot be known.
        wanted = [each for each in self.notices.values() if each.is_listed or title(each.number) in present]
        assert present.keys() == {title(each.number) for each in wanted}
        for notice in wanted:
            document = present[title(notice.number)]
            assert not notice.is_listed or document["fields"]["Fee"] == [f"${notice.fee}.50"]
            if notice.has_page:
                assert (document["url"], notice.line in document["text"]) == (
                    self.site.url(notice.path),
                    True,
                )
                assert list(map(read_file, document["files"].values())) == [notice.file.body]

    def _page(self, notice):
        self._views += 1
        lines = [f"Views: {self._views}", notice.line, *[notice.secret] * notice.has_secret]
        lines.append(f'The route of the diversion is drawn in <a href="/f/{notice.number}.pdf">the plan</a>.')
        return article(
            title(notice.number), paragraphs(notice.number) + "".join(f"<p>{line}</p>" for line in lines)
        )


def _name(notice):
    return f'<a href="{notice.path}">{title(notice.number)}</a>' if notice.has_page else title(notice.number)


def simulate(site, desk, seed, runs=20):
    """Returns how many runs were complete. Fails unless each export is what it must be."""
    town, complete = ChangingSite(site, seed), 0
    for number in range(runs):
        town.change()
        trouble = town.publish(with_trouble=number > 0 and town.chance.random() < 0.35)
        with desk.open() as project:
            found = town.run(project, town.chance.randrange(60) if town.chance.random() < 0.2 else None)
            town.review(project)
            report = next((each.report() for each in project.collections()), None)
        is_complete = found is not None and found.is_complete
        assert report is None or report.is_complete == is_complete or (found is None and not site.requests)
        assert is_complete or trouble or found is None, report.problems()
        exported = desk.export("pages.jsonl")
        documents = read_json_lines(exported)
        assert not [secret for secret in town.excluded if secret in str(documents)]
        assert "maintenance" not in str(documents)
        if is_complete:
            complete += 1
            town.check_export(documents, lambda path, folder=exported.parent: (folder / path).read_bytes())
    return complete
