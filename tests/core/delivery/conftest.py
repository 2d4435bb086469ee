import pytest

from support import bookshop


@pytest.fixture
def shop(empty_project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return bookshop.fill(empty_project, tmp_path)
