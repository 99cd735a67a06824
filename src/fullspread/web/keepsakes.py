"""Rendered panels, kept for as long as what they were made from stays the same."""

from collections.abc import Callable, Hashable
from typing import Any, cast

_MOST = 5000


class Keepsakes:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def get[T](self, key: Hashable, stamp: object, make: Callable[[], T]) -> T:
        """`stamp` must hold all that `make` depends on. Each key keeps only its latest."""
        found = self._kept.get(key)
        if found is None or found[0] != stamp:
            if len(self._kept) > _MOST:
                self._kept.clear()
            found = self._kept[key] = stamp, make()
        return cast(T, found[1])
