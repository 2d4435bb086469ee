from pagepith.core import extract

PROSE = (
    "<p>The towns of the county are listed here, with the people who lived in each at the last census.</p>"
)


def test_a_cell_whose_hidden_sort_key_is_longer_than_its_value_keeps_the_value():
    key = '<span style="display:none">7001000000000000000♠</span>'
    rows = "".join(f"<tr><td>Town {n}<td>{key}1,20{n}</tr>" for n in range(5))
    html = f"<article><h1>Towns</h1>{PROSE}<table><tr><th>Town<th>People</tr>{rows}</table>{PROSE}</article>"

    text = extract(html.encode()).text

    assert "Town 3\t1,203" in text
    assert "♠" not in text
