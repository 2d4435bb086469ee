"""Three made-up sites with a paged list, each of a different make, served on the loopback address."""

import itertools
import random
from dataclasses import dataclass
from hashlib import md5

from support.web import Server

_WORDS = (
    "council harbour budget river school bridge market winter survey permit garden library road plan".split()
)
_PHRASES = "各区县人民政府 应当加强组织领导 完善工作机制 落实属地责任 推进项目建设".split()
_PHRASES += "保障资金投入 做好政策解读 及时报送进展情况 强化监督检查".split()
_PER_PAGE = 3


@dataclass
class Story:
    number: int
    title: str
    parts: list[list[str]]
    """The paragraphs of each page."""
    attachment: bytes = b""

    @property
    def date(self):
        return f"2024-03-{self.number:02}"

    @property
    def paragraphs(self):
        return [text for part in self.parts for text in part]


class Site(Server):
    """Seven stories on three pages of a list, the newest first. Each request raises the counter."""

    charset = "utf-8"
    start_path = "/"
    etags = False

    def __init__(self):
        super().__init__()
        self.start = self.url + self.start_path
        self.stories, self.statuses = {}, []
        self.views = itertools.count(998, 7)
        for number in range(1, 8):
            self.publish(number)

    def publish(self, number):
        parts = [
            [self.paragraph(f"{number}.{part}.{n}") for n in range(3)]
            for part in range(self.parts_of(number))
        ]
        self.stories[number] = Story(
            number, self.title(number), parts, b"%%PDF-1.4 %d" % number * (number % 2)
        )
        newest = sorted(self.stories.values(), key=lambda story: -story.number)
        pages = [newest[start : start + _PER_PAGE] for start in range(0, len(newest), _PER_PAGE)]
        for page, stories in enumerate(pages):
            self.route(self.list_path(page), self.list_page, stories, page, len(pages))
        for part in range(len(parts)):
            self.route(self.story_path(number, part), self.story_page, self.stories[number], part)
        self.routes[f"/files/{number}.pdf"] = (
            200,
            {"Content-Type": "application/pdf"},
            self.stories[number].attachment,
        )

    def route(self, path, write, *arguments):
        def answer(handler):
            body = write(*arguments).encode(self.charset)
            headers = {"Content-Type": "text/html"} | (
                {"ETag": f'"{md5(body).hexdigest()}"'} if self.etags else {}
            )
            same = self.etags and handler.headers["If-None-Match"] == headers["ETag"]
            self.statuses.append(304 if same else 200)
            handler.answer(self.statuses[-1], headers, b"" if same else body)

        self.routes[path] = answer

    def parts_of(self, number):
        return 1

    def title(self, number):
        return f"The {_WORDS[number]} and the {_WORDS[number + 1]}: what was decided"

    def paragraph(self, seed):
        words = random.Random(seed).choices(_WORDS, k=40)
        return f"In section {seed} the {' '.join(words[:20])}, and the {' '.join(words[20:])}."

    def story_url(self, number, part=0):
        return self.url + self.story_path(number, part)


class Government(Site):
    """GBK, index_1.html, split notices, attachments, and a counter under the headline."""

    charset = "gbk"
    start_path = "/tzgg/index.html"

    def parts_of(self, number):
        return 3 if number % 3 else 1

    def title(self, number):
        return f"关于{_PHRASES[number % 9]}的通知（第{number}号）"

    def paragraph(self, seed):
        return f"第{seed}条 " + "，".join(random.Random(seed).choices(_PHRASES, k=12)) + "。"

    def list_path(self, page):
        return f"/tzgg/index{f'_{page}' if page else ''}.html"

    def story_path(self, number, part):
        return f"/tzgg/202403/t202403_{5100 + number}{f'_{part}' if part else ''}.html"

    def frame(self, title, content):
        menu = "".join(
            f'<li><a href="/{path}/">{name}</a></li>'
            for path, name in [("zw", "政务公开"), ("fw", "办事服务"), ("hd", "互动交流")]
        )
        return f"""<html><head><meta http-equiv="Content-Type" content="text/html; charset=gb2312">
            <title>{title}_青河市人民政府</title></head>
            <body><div class="top"><ul class="menu">{menu}</ul></div>
            <div class="main">{content}</div>
            <div class="foot">主办：青河市人民政府办公室 版权所有</div></body></html>"""

    def pager(self, paths, here):
        numbers = (
            f"<span>{n + 1}</span>" if n == here else f'<a href="{path}">{n + 1}</a>'
            for n, path in enumerate(paths)
        )
        following = "".join(f'<a href="{path}">下一页</a>' for path in paths[here + 1 : here + 2])
        return f'<div class="page">{" ".join(numbers)} {following}</div>' if paths[1:] else ""

    def list_page(self, stories, page, pages):
        rows = (
            f'<li><a href="{self.story_path(s.number, 0)}">{s.title}</a><span>{s.date}</span></li>'
            for s in stories
        )
        pager = self.pager([self.list_path(n) for n in range(pages)], page)
        return self.frame("通知公告", f'<ul class="list">{"".join(rows)}</ul>{pager}')

    def story_page(self, story, part):
        text = "".join(f"<p>{each}</p>" for each in story.parts[part])
        if story.attachment and part == len(story.parts) - 1:
            text += f'<p>附件：<a href="/files/{story.number}.pdf">申报表.pdf</a></p>'
        pager = self.pager([self.story_path(story.number, n) for n in range(len(story.parts))], part)
        return self.frame(
            story.title,
            f"""<h1>{story.title}</h1><div class="TRS_Editor">
            <p>来源：市政府办公室 浏览次数：{next(self.views)}</p>
            {text}</div>{pager}<div>下一篇：<a href="/tzgg/other.html">其他通知</a></div>""",
        )


class Blog(Site):
    """Cards with excerpts, /page/2/, tracking parameters that differ at each visit, and ETags."""

    etags = True

    def list_path(self, page):
        return f"/page/{page + 1}/" if page else "/"

    def story_path(self, number, part):
        return f"/2024/{_WORDS[number]}/"

    def frame(self, title, content):
        return f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>{title} | Town Notes</title>
            <header><nav><a href="/">Home</a> <a href="/about/">About</a></nav></header>
            <main>{content}</main>
            <aside><ul><li><a href="/archive/2024/">2024</a>
            <li><a href="/archive/2023/">2023</a></ul></aside>"""

    def list_page(self, stories, page, pages):
        cards = (
            f"""<article class="post">
            <h2><a href="{self.story_path(s.number, 0)}?utm_source=v{next(self.views)}#more">
            {s.title}</a></h2><time>{s.date}</time><p>{s.paragraphs[0][:90]}</p></article>"""
            for s in stories
        )
        older = f'<nav><a class="next" href="{self.list_path(page + 1)}">Older posts</a></nav>' * (
            page + 1 < pages
        )
        return self.frame("Posts", "".join(cards) + older)

    def story_page(self, story, part):
        text = "".join(f"<p>{each}</p>" for each in story.paragraphs)
        following = '<nav><a rel="next" href="/2024/other/">Next post</a></nav>'
        return self.frame(story.title, f"<article><h1>{story.title}</h1>{text}</article>{following}")


class Register(Site):
    """A table with sort links and a column of views, ?page=2, and a counter under each story."""

    start_path = "/list.php"

    def parts_of(self, number):
        return 2 if number == 4 else 1

    def list_path(self, page):
        return f"/list.php?page={page + 1}" if page else "/list.php"

    def story_path(self, number, part):
        return f"/show.php?id={number}" + (f"&page={part + 1}" if part else "")

    def pager(self, paths, here):
        numbers = (
            f"<b>{n + 1}</b>" if n == here else f'<a href="{path}">{n + 1}</a>'
            for n, path in enumerate(paths)
        )
        return f'<div class="pagination">{" ".join(numbers)}</div>' if paths[1:] else ""

    def list_page(self, stories, page, pages):
        head = "".join(
            f'<th><a href="/list.php?sort={name}">{name}</a></th>' for name in ("Subject", "Date", "Views")
        )
        rows = (
            f"""<tr><td><a href="{self.story_path(s.number, 0)}">{s.title}</a>
            <td>{s.date}<td>{next(self.views)}</tr>"""
            for s in stories
        )
        pager = self.pager([self.list_path(n) for n in range(pages)], page)
        return f"""<title>Register</title><h1>Decisions</h1>
            <table id="register"><tr>{head}</tr>{"".join(rows)}</table>{pager}"""

    def story_page(self, story, part):
        text = "".join(f"<p>{each}</p>" for each in story.parts[part])
        pager = self.pager([self.story_path(story.number, n) for n in range(len(story.parts))], part)
        return f"""<title>{story.title}</title><div id="content"><h1>{story.title}</h1>{text}
            <p>This decision is entry {story.number} | Views: {next(self.views)}</p>{pager}</div>"""
