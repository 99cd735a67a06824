import pytest

from fullspread.web import rooms
from tests.web.kit import serving


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """However slow the machine, news of an order comes with the computer's reply to it."""
    monkeypatch.setattr(rooms, "PATIENCE", 60)


@pytest.fixture
def client(tmp_path):
    with serving(tmp_path) as client:
        yield client
