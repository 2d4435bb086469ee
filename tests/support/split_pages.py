"""An article and a list that run over several pages."""

LEAD = "The harbour board has published its plan for the ferries, and here is what it means for each island."
CREDIT = "This report was written with the help of the harbour archive, whose staff found the old timetables."


def paragraph(story, number, line):
    return (
        f"Section {number}.{line} of the {story} report explains that the ferry will cross the harbour more "
        f"often, and that hundreds of people came to pier {number * 7 + line} to hear about the change."
    )


def file_of(story, number):
    return f"{story}.html" if number == 1 else f"{story}_{number}.html"


def numbers(story, number, count):
    row = " ".join(
        f"<span>{each}</span>" if each == number else f'<a href="{file_of(story, each)}">{each}</a>'
        for each in range(1, count + 1)
    )
    following = f'<a href="{file_of(story, number + 1)}">Next</a>' if number < count else ""
    return f"<div>{row} {following}</div>"


def part(story, number, count=3, pager=None, extra=""):
    title = f"The {story} report"
    lines = "".join(f"<p id=p{line}>{paragraph(story, number, line)}</p>" for line in (1, 2, 3))
    return (
        f"<!doctype html><meta charset=utf-8><title>{title}</title><nav><a href=/>Home</a></nav>"
        f"<article><h1>{title}</h1><p>{LEAD}</p>{lines}{extra}<p>{CREDIT}</p>"
        f"{numbers(story, number, count) if pager is None else pager}</article><footer>Harbour News</footer>"
    ).encode()


def whole_text(story, present=(1, 2, 3)):
    return "\n\n".join([LEAD, *(paragraph(story, n, line) for n in present for line in (1, 2, 3)), CREDIT])


def listing(pager):
    rows = "".join(
        f'<li><a href="/n/{each}.html">Notice {each} on the ferry timetable</a> 2024-03-{each:02}</li>'
        for each in range(1, 16)
    )
    return f"<meta charset=utf-8><title>Notices</title><main><ul>{rows}</ul>{pager}</main>".encode()
