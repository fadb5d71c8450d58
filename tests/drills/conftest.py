from contextlib import closing

import pytest

from tiptap.drills.store import Store


@pytest.fixture(autouse=True)
def _fresh_home(tmp_path, monkeypatch, _own_home):
    monkeypatch.setenv("TIPTAP_HOME", str(tmp_path))


@pytest.fixture
def store():
    with closing(Store()) as opened:
        yield opened
