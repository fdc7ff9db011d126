import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test may touch the user's settings or autosaves."""
    monkeypatch.setenv("MARCHLAND_HOME", str(tmp_path_factory.getbasetemp() / "home"))
