"""Keeps the usual run short."""

import pytest


def thorough(*cases):
    """Further cases of a test, for `--thorough`."""
    whole = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*case, marks=pytest.mark.thorough) for case in whole]
