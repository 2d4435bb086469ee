"""Patterns that the shell has left as they are."""

import re

from support.command import pagepith


def test_a_pattern_is_expanded_unless_it_matches_nothing(tmp_path):
    folder = tmp_path / "[saved]"
    folder.mkdir()
    for name in ("b.html", "a.html", "c.htm"):
        (folder / name).write_text(f"<p>This is {name}.", encoding="utf-8")
    run = pagepith("extract", folder / "*.html")
    assert re.findall(rb"This is (\S+)\.<", run.stdout) == [b"a.html", b"b.html"]
    assert "There is no file" in pagepith("extract", folder / "*.mht").errors
