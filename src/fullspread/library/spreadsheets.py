"""Keeps text as text in a spreadsheet, which would otherwise read a formula, a number or a date."""

import re

_NOT_TEXT = re.compile(
    r"(?i)[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d+$"
)


def to_cell(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def from_cell(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text, 1) else text
