"""A damaged file gives a result or a message, and never another kind of error."""

import pytest

from support import fuzzing
from support.containers import write


@pytest.mark.parametrize("reader", fuzzing.samples(), ids=lambda reader: reader.__name__)
def test_sound_files_are_read_and_mangled_ones_raise_only_our_errors(reader, tmp_path):
    for name, data in fuzzing.samples()[reader].items():
        reader(write(tmp_path, {name: data}) / name)
    for seed in range(10):
        fuzzing.read_mangled(reader, tmp_path, seed)
