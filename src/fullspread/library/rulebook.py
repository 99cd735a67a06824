"""The bundled statement of the rules."""

import re
from functools import cache

from fullspread.library.files import DATA


def rulebook() -> str:
    return (DATA / "rules.md").read_text(encoding="utf-8")


@cache
def rule_titles() -> dict[str, str]:
    return dict(re.findall(r"^### ([THQ]\d+) (.+)$", rulebook(), re.MULTILINE))
