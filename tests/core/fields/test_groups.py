"""A list in groups is proposed as its items, and not as its groups."""

import pytest

from pagepith.core import extract


def link(number):
    return f'<a href="/n/{number}">Notice {number} on the harbour and the ferry</a>'


GROUPS = {
    "headings": ("<h2>{year}</h2><ul>{items}</ul>", "<li>{link}</li>"),
    "sections": ("<section><h2>{year}</h2><ul>{items}</ul></section>", "<li>{link}</li>"),
    "boxes": (
        "<div class=year><h3>{year}</h3>{items}</div>",
        "<div class=item>{link} <i>2024-01-02</i></div>",
    ),
    "articles": ("<section><h2>{year}</h2>{items}</section>", "<article><h3>{link}</h3><p>A line.</article>"),
    "terms": ("<dl><dt>{year}</dt>{items}</dl>", "<dd>{link}</dd>"),
    "tables": ("<h2>{year}</h2><table><tr><th>Case<th>Day{items}</table>", "<tr><td>{link}<td>2024-01-02"),
}


@pytest.mark.parametrize("sizes", [(5, 5, 5), (5, 4, 6, 1)])
@pytest.mark.parametrize("kind", GROUPS)
def test_every_item_of_every_group_is_a_row(kind, sizes):
    group, item = GROUPS[kind]
    groups = (
        group.format(year=2020 + n, items="".join(item.format(link=link(10 * n + i)) for i in range(size)))
        for n, size in enumerate(sizes)
    )
    document = extract(f"<main><h1>Notices</h1>{''.join(groups)}</main>", url="https://example.org/list")
    assert len(document.proposed_records[0]) == sum(sizes)
