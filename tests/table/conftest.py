import pytest

from fullspread.table.store import Store
from tests.table.kit import Evening


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


@pytest.fixture
def evening(store):
    """Five players aboard Halcyon, at the first power allocation."""
    return Evening(store)
