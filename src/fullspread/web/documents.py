"""A document of headings, paragraphs and tables, for a page or for Markdown."""

import re
from dataclasses import dataclass, field

from fullspread.core.battle import Outcome
from fullspread.core.words import counted


@dataclass
class Section:
    """A table's first row is its headings."""

    heading: str
    level: int = 2
    paragraphs: list[str] = field(default_factory=list)
    table: list[list[str]] = field(default_factory=list)


def verdict(sides: dict[str, str], outcome: Outcome | None, unit: str, now: int) -> str:
    """How a battle ended, or else the turn or round that it has reached."""
    if outcome is None:
        return f"The battle goes on, in {unit} {now}."
    result = f"{sides[outcome.winner]} won" if outcome.winner else "It was a draw"
    return f"{result} in {counted(outcome.turns, unit)}. {outcome.reason}"


def _literal(text: str) -> str:
    """Escapes whatever could begin markup, or a link that a renderer would make by itself."""
    line = " ".join(text.split())
    line = re.sub(r"[\\`*_{}\[\]<>#|~&@$]|:(?=\S)|(?<=\w)\.(?=[^\W\d])", r"\\\g<0>", line)
    return re.sub(r"^(\d*)([-+=.)])(?!\d)", r"\1\\\2", line)


def as_markdown(document: list[Section]) -> str:
    blocks: list[str] = []
    for section in document:
        blocks.append(f"{'#' * section.level} {_literal(section.heading)}")
        blocks += map(_literal, section.paragraphs)
        if section.table:
            rows = [" | ".join(map(_literal, row)) for row in section.table]
            rows.insert(1, " | ".join("---" for _ in section.table[0]))
            blocks.append("\n".join(f"| {row} |" for row in rows))
    return "\n\n".join(blocks) + "\n"
