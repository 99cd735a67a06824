"""What the file formats share: strict tables, safe text, and errors that name the field."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)

from fullspread.library.files import BadInput
from fullspread.library.settings import Value


def _printable(text: str) -> str:
    # Control characters would reach the terminal as commands.
    if re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", text):
        raise ValueError("text may not hold tabs or control characters")
    return text


def _one_line(text: str) -> str:
    return _printable(" ".join(text.split()))


def _plain_id(text: str) -> str:
    if not re.fullmatch("[a-z0-9][a-z0-9-]*", text):
        raise ValueError("an id is made of lower-case letters, digits and hyphens")
    return text


def _of_usable_size(value: Value) -> Value:
    if isinstance(value, int) and abs(value) > 1_000_000_000:
        raise ValueError("no setting takes so large a number")
    return value


def one_of(choices: Iterable[str]) -> AfterValidator:
    known = {choice.lower(): choice for choice in choices}

    def check(text: str) -> str:
        if text.lower() not in known:
            raise ValueError(f"use one of {', '.join(known.values())}")
        return known[text.lower()]

    return AfterValidator(check)


def no_repeats(what: str, names: list[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{count} {what} {name!r}")


Level = Literal["random", "cadet", "officer", "admiral"]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=60),
    AfterValidator(_one_line),
]
Prose = Annotated[str, StringConstraints(max_length=5000), AfterValidator(_printable)]
Title = Annotated[str, StringConstraints(min_length=1, max_length=200), AfterValidator(_one_line)]
_Coordinate = Annotated[int, Field(ge=-1000, le=1000)]  # a planet may lie partly off the map
Place = Annotated[list[_Coordinate], Field(min_length=2, max_length=2)]  # column, row
Players = Annotated[list[Annotated[int, Field(ge=1, le=99)]], Field(min_length=2, max_length=2)]
Id = Annotated[str, StringConstraints(max_length=60), AfterValidator(_plain_id)]
Settings = dict[str, Annotated[Value, AfterValidator(_of_usable_size)]]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, populate_by_name=True, defer_build=True)


def fill[F: Form](form: type[F], data: Any, source: str) -> F:
    try:
        return form.model_validate(data)
    except ValidationError as error:
        raise complaint(error, source) from error


def complaint(error: ValidationError, source: str) -> BadInput:
    return BadInput(f"{source}: {'; '.join(faults(error, 5))}.")


def faults(error: ValidationError, most: int = 50) -> list[str]:
    """Each begins with its field, as in "weapons #1 mounts"."""
    return [_fault(dict(fault)) for fault in error.errors()[:most]]


def _fault(fault: dict[str, Any]) -> str:
    where = " ".join(
        f"#{at + 1}" if isinstance(at, int) else ascii(at)[1:-1] for at in fault["loc"]
    )
    if fault["type"] == "missing":
        return f"{where} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{where} is not a known field"
    message = str(fault["msg"]).removeprefix("Value error, ").rstrip(".")
    if not isinstance(fault["input"], dict | list | bytes):
        message += f" (found {fault['input']!r:.60})"
    return f"{where}: {message}" if where else message
