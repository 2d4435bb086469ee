"""Kill a process while it works on a project, and see what it left."""

import itertools
import json
import logging
import multiprocessing
import os
import random
import shutil
import time
from contextlib import nullcontext, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree

from pagepith.core import Export, Project, batch, run_export
from support import made_site as site
from support.collected_sites import Government
from support.every_action import state
from support.stored_bytes import stored_bytes

FORMAT_1 = Path(__file__).parents[1] / "core/storage/formats/format-1-every-action.pith"
_PAGES = 6


class Reviewing:
    """Imports, learns, corrects, annotates, checks and exports, over and over. Checking stores results."""

    messages, seconds, server = 2 * (_PAGES + 9), 0.02, nullcontext

    @staticmethod
    def work(folder, say, _):
        with Project(folder / "work.pith") as project:
            for start in itertools.count(0, _PAGES):
                for number in range(start, start + _PAGES):
                    page = project.add_html(site.story(number), url=site.url(number))
                    say("added", page.id)
                project.learn()
                say("learned", None)
                page.exclude(site.NOTE)
                say("corrected", page.id)
                block = next(block for block in page.document().blocks if block.kept)
                page.label("lead", block)
                say("labelled", page.id)
                page.replace_text(block, block.text.split()[0], "Mended")
                say("mended", page.id)
                page.set_note("Noted")
                say("noted", page.id)
                page.accept()
                say("accepted", page.id)
                project.recheck(jobs=0)
                say("checked", None)
                for destination in (folder / "all.xml", folder / "each"):
                    target = batch.Destination(destination, "xml", folder=not destination.suffix)
                    list(batch.export_pages(project, project.page_ids(), target, jobs=0))
                    say("exported", None)

    @staticmethod
    def faults(folder, said, _):
        checks = {
            "added": lambda page: page.document().text,
            "corrected": lambda page: page.review.corrections,
            "labelled": lambda page: page.document().labels,
            "mended": lambda page: "Mended" in page.document().text,
            "noted": lambda page: page.note == "Noted",
            "accepted": lambda page: page.state == "accepted",
        }
        with Project(folder / "work.pith") as project:
            pages = {page.id: page for page in project.pages()}
            for word, page_id in said:
                if page_id and not (page_id in pages and checks[word](pages[page_id])):
                    yield f"page {page_id} is not {word}"
            project.learn()
            run_export(project, folder / "stored.jsonl", Export())
            stored = [
                json.loads(line)["text"] for line in (folder / "stored.jsonl").read_bytes().splitlines()
            ]
            if stored != [page.document().text for page in project.pages()]:
                yield "an export of the stored results differs from a fresh extraction"
        for path in folder.rglob("*.xml"):
            try:
                etree.parse(path)
            except etree.XMLSyntaxError:
                yield f"{path.name} is half written"


class Migrating:
    """Opens one copy after another of a project of format 1."""

    messages, seconds, server = 2, 0.15, nullcontext

    @staticmethod
    def work(folder, say, _):
        for number in itertools.count():
            path = shutil.copy(FORMAT_1, folder / f"{number}.pith")
            say("copied", path)
            Project(path).close()

    @staticmethod
    def faults(folder, said, _):
        with Project(said[-1][1]) as project:
            if state(project) != _migrated_in_peace():
                yield "the project differs from one that was migrated without a kill"


@cache
def _migrated_in_peace():
    with TemporaryDirectory() as folder, Project(shutil.copy(FORMAT_1, folder)) as project:
        return state(project)


class Collecting:
    """Collects a site of split notices with attachments. The next run has to finish the job."""

    messages, seconds, server = 14, 0.04, Government

    @staticmethod
    def work(folder, say, start):
        with Project(folder / "work.pith") as project:
            while True:
                project.collect(start, pause=0, on_page=lambda page_id: say("stored", page_id))

    @staticmethod
    def faults(folder, said, server):
        with Project(folder / "work.pith") as project:
            if lost := {page_id for _, page_id in said}.difference(project.page_ids()):
                yield f"pages {lost} are lost"
            project.collect(server.start, pause=0)
            found = sorted((page.url, page.document().text) for page in project.pages())
        wanted = sorted(
            (server.story_url(story.number, number), part)
            for story in server.stories.values()
            for number, part in enumerate(story.parts)
        )
        if [url for url, _ in found] != [url for url, _ in wanted]:
            yield "the next run left a page out, or stored one twice"
        elif not all(
            line in text for (_, text), (_, part) in zip(found, wanted, strict=True) for line in part
        ):
            yield "a page is not whole"


class Erasing:
    """Adds and accepts pages, and erases every second one. Each has a word that no other has."""

    messages, seconds, server = 15, 0.04, nullcontext

    @staticmethod
    def work(folder, say, _):
        with Project(folder / "work.pith") as project:
            for number in itertools.count():
                html = site.story(number).replace("</h1>", f" {_secret(number)}</h1>")
                page = project.add_html(html, url=site.url(number))
                page.accept()
                say("erasing" if number % 2 else "kept", number)
                if number % 2:
                    project.erase([page])
                    say("erased", number)

    @staticmethod
    def faults(folder, said, _):
        with Project(folder / "work.pith") as project:
            shown = {page.url: page.document().title for page in project.pages() if page.state == "accepted"}
        stored = stored_bytes(folder / "work.pith")
        stored += b"".join(path.read_bytes() for path in folder.iterdir())
        for word, number in said:
            is_there = _secret(number) in shown.get(site.url(number), "")
            if word == "kept" and not is_there:
                yield f"page {number} is lost"
            if (word == "erased" or not is_there) and _secret(number).encode() in stored:
                yield f"page {number} is erased, but its words are in the file"


def _secret(number):
    return f"secret{number}word"


JOBS = Reviewing, Migrating, Collecting, Erasing


def _work(job, folder, pipe, start):
    logging.disable()
    job.work(folder, lambda *message: pipe.send(message), start)


def faults_after_kill(job, folder, seed):
    """What is wrong after a kill at a seeded moment: some time after one of the job's first messages."""
    chance, said = random.Random(seed), []
    context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    context.set_forkserver_preload([__name__, "pagepith.core.methods.auto"])
    messages, pipe = context.Pipe(duplex=False)
    with job.server() as server, messages, pipe:
        process = context.Process(target=_work, args=[job, folder, pipe, server and server.start])
        process.start()
        pipe.close()
        said += [messages.recv() for _ in range(chance.randint(1, job.messages))]
        time.sleep(chance.random() * job.seconds)
        assert process.is_alive(), "the process ended by itself"
        process.kill()
        process.join()
        with suppress(EOFError, BrokenPipeError):
            while True:
                said.append(messages.recv())
        return list(job.faults(folder, said, server))
