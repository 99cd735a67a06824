import pytest

from benchmarks.speed import first_load


@pytest.mark.parametrize("scenario", ["bridge-crew", "quick-skirmish"])
def test_a_stations_first_load_is_under_150_kilobytes(browser, server, scenario):
    assert 10_000 < first_load(browser, server, scenario) < 150_000
