"""Lists of numbers as they are typed into one field."""

import re
from typing import Any


def numbers_in(typed: Any) -> Any:
    """Whatever is not a number is left as it is, for the form's check to name."""
    if not isinstance(typed, str):
        return typed
    words = re.findall(r"[^\s,;]+", typed)
    return [int(word) if re.fullmatch(r"-?\d{1,9}", word) else word for word in words]
