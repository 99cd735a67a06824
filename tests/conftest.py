import pytest

from fullspread.builds import current_build


def pytest_collection_modifyitems(items):
    for item in items if current_build() else []:
        if item.get_closest_marker("plain"):
            item.add_marker(pytest.mark.skip(reason="it runs with FULLSPREAD_PLAIN=1"))
