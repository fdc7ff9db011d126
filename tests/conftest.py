import gc
import os
from contextlib import suppress

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test may touch the user's settings or autosaves."""
    monkeypatch.setenv("MARCHLAND_HOME", str(tmp_path_factory.getbasetemp() / "home"))


@pytest.fixture(autouse=True)
def _collection_goes_on(request):
    """A task leaves garbage collection to an event loop, which a test without Qt does not run."""
    if "qapp" not in request.fixturenames:
        gc.enable()


@pytest.fixture
def symlink():
    """Make a symbolic link, or skip the test where none can be made."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if not link.is_symlink():
            pytest.skip("Wine makes no symbolic links, nor does Windows without Developer Mode.")

    return make
