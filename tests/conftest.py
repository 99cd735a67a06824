import os
import tempfile

import pytest

from fullspread.builds import current_build


def pytest_configure(config):
    """No test sees the real data folder, even while it is being collected."""
    home = tempfile.TemporaryDirectory()
    config.add_cleanup(home.cleanup)
    os.environ["FULLSPREAD_HOME"] = home.name


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty data folder."""
    monkeypatch.setenv("FULLSPREAD_HOME", str(tmp_path))
    return tmp_path


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the long sweeps too")


def pytest_collection_modifyitems(config, items):
    for item in [] if config.getoption("thorough") else items:
        if item.get_closest_marker("thorough"):
            item.add_marker(pytest.mark.skip(reason="it runs with --thorough"))
    for item in items if current_build() else []:
        if item.get_closest_marker("plain"):
            item.add_marker(pytest.mark.skip(reason="it runs with FULLSPREAD_PLAIN=1"))
