"""The pages of a made-up town, for a `loopback.Site`."""

import random

from support.loopback import block_with, page_at

WORDS = (
    "harbour ferry council river bridge market school winter garden budget station library "
    "morning island workers meeting festival railway village museum engine coast teacher forest"
).split()


def prose(seed):
    """Three sentences, which are the same whenever the seed is."""
    chance = random.Random(str(seed))
    sentence = "The {} near the {} and the {} of the {} were shown to the {}, with the {} and the {}."
    return " ".join(sentence.format(*chance.sample(WORDS, 7)) for _ in range(3))


def paragraphs(seed, count=4):
    return "".join(f"<p>{prose((seed, place))}</p>" for place in range(count))


def layout(title, main, aside=""):
    return f"""<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{title}</title></head>
    <body><header><nav><a href="/">Home</a> <a href="/about">About</a></nav></header>
    <main>{main}</main>{aside}<footer>Copyright Town</footer></body></html>"""


def title(number):
    first, second = random.Random(number).sample(WORDS, 2)
    return f"Notice {number} on the {first} and the {second}"


def article(headline, body, aside=""):
    return layout(headline, f'<article class="story"><h1>{headline}</h1>{body}</article>', aside)


def notice(number, line=""):
    """A notice of five paragraphs, with one more line before the last if it is given."""
    extra = f"<p>{line}</p>" if line else ""
    return article(title(number), paragraphs(number) + extra + f"<p>{prose((number, 'end'))}</p>")


def link(number):
    return f'<a href="/n/{number}">{title(number)}</a>'


def bullets(items):
    return '<ul class="list">' + "".join(f"<li>{item}</li>" for item in items) + "</ul>"


def listing(items, next_path=None):
    pager = f'<div class="pager"><a rel="next" href="{next_path}">Next</a></div>' if next_path else ""
    return layout("Notices", "<h1>Notices</h1>" + bullets(items) + pager)


def table(headings, rows, after=""):
    lines = ["".join(f"<th>{heading}</th>" for heading in headings)]
    lines += ["".join(f"<td>{cell}</td>" for cell in row) for row in rows]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return layout("Notices", f"<h1>Notices</h1><table>{body}</table>{after}")


def publish(site, numbers=range(5)):
    """Puts these notices on the site, with a list of them. Returns the list's address."""
    site.pages["/list"] = listing(map(link, numbers))
    for number in numbers:
        site.pages[f"/n/{number}"] = notice(number)
    return site.url("/list")


def part_path(part):
    return "/report" if part == 1 else f"/report?page={part}"


def publish_in_parts(site, parts):
    """Puts one article on the site, with a page for each (headline, body). Returns its address."""
    numbers = range(1, len(parts) + 1)
    for part, (headline, body) in enumerate(parts, start=1):
        pager = [f'<a href="{part_path(number)}">{number}</a>' for number in numbers]
        pager[part - 1] = f'<span class="current">{part}</span>'
        site.pages[part_path(part)] = article(headline, f'{body}<div class="pager">{" ".join(pager)}</div>')
    return site.url("/report")


REPORT = [("The harbour report", paragraphs(f"part {part}")) for part in (1, 2, 3)]
PHONE = "The resident, whose private telephone is 555-0100, asked that it should never be printed."


def exclude_the_phone(desk, url):
    with desk.open() as project:
        page = page_at(project, url)
        page.exclude(block_with(page, "555-0100"), page_only=True)
        page.accept()
