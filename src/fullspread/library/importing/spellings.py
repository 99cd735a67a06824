"""The ways in which people write each kind of figure. A ValueError says what was expected."""

import re
from unicodedata import normalize

_DASH = re.compile("[\u2010-\u2015\u2212]")
_FOOTNOTE = re.compile(r"[*\u2020\u2021\u00a7\u00b9\u00b2\u00b3\u2070-\u2079]+|\[\w\]")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d+[-/. ]*{_MONTH}.*|{_MONTH}[-/. ]*\d.*|\d+([-/.])\d+\1\d+.*|\d+:0\d.*|\d+:\d+:\d+.*"
    r"|0\d[-/]\d+|[3-5]\d{4}"  # the last is a spreadsheet's count of days
)
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ARC_NAMES = {"forward": "f", "fore": "f", "fwd": "f", "port": "p", "aft": "a"}
_ARC_NAMES |= {"starboard": "s", "stbd": "s"}
_ARC = r"(?:arc[123]|[fpsa])"
_MOUNT = re.compile(rf"(?:\(?(\d\d?)\)? ?(x)? ?)?({_ARC}(?:[/-]?{_ARC})*)(?:[,; ]+|$)")

Group = tuple[int, str, bool]  # how many, their arcs, and whether they are written as one bank


def unmarked(text: str) -> str:
    """Without footnote marks, and with plain dashes and spaces."""
    if text.isascii() and "*" not in text and "[" not in text:
        return " ".join(text.split())
    # A word processor makes 1/2 into one character, which this takes apart again.
    text = _DASH.sub("-", normalize("NFKC", _FOOTNOTE.sub("", text)))
    return " ".join(text.replace("\u00d7", "x").replace("\u2044", "/").split())


def is_none(text: str) -> bool:
    return text.strip("().").lower() in ("none", "n/a", "na", "nil", "no", "-", "--", "---")


def is_unknown(text: str) -> bool:
    return text.lower() in ("unknown", "?", "??", "classified", "varies")


def whole(text: str) -> int:
    found = re.fullmatch(
        r"(\d{1,3}(?:[, ']\d{3})+|\d{1,9})(?:[.,]00?)? ?(?:\(?each\)?|ea\.?|points?|pts|units?)?",
        text.lower(),
    )
    if not found:
        raise ValueError("expected a whole number")
    return int(re.sub(r"\D", "", found[1]))


def decimal(text: str) -> float:
    if not re.fullmatch(r"\d{1,6}(\.\d+|,\d\d?)?([eE][-+]0?\d)?", text):
        raise ValueError("expected a number, like 36.4")
    return float(text.replace(",", "."))


def _pair(text: str, between: str, example: str) -> tuple[int, int]:
    text = text.lower().strip("()'= \"")
    if _DATE.fullmatch(text):
        raise ValueError(
            "a spreadsheet seems to have turned it into a date or a time. "
            f"Format the cell as text, and type it again like {example}"
        )
    found = re.fullmatch(rf"(\d\d?) ?(?:{between}) ?(\d\d?)", text)
    if not found:
        raise ValueError(f"write it like {example}")
    return int(found[1]), int(found[2])


def ratio(text: str) -> str:
    return "{}/{}".format(*_pair(text, "/|:|to|for", "4/1"))


def band(text: str) -> str:
    if alone := re.fullmatch(r"\((\d\d?)\)", text):
        return f"{alone[1]}-{alone[1]}"
    return "{}-{}".format(*_pair(text, "-+|to", "1-10"))


def bands(text: str) -> dict[str, str]:
    """All on one line: "+3 (1-10), +2 (11-17)"."""
    before, *parts = re.split(r"\+([123])", text)
    if before.strip() or len(set(parts[::2])) < len(parts[::2]):
        raise ValueError("write them like +2 (1-8), +1 (9-14)")
    ranges = [part.strip(" ,;:").removeprefix("at ") for part in parts[1::2]]
    return {f"plus{n}": band(r) for n, r in zip(parts[::2], ranges, strict=True) if not is_none(r)}


def most_power(text: str) -> int:
    """A power range such as 0-5 gives its top."""
    return whole(re.sub(r"^[01] ?(-|to) ?", "", text))


def chart(text: str) -> str:
    name = text.lower().removeprefix("chart ")
    return "station" if name in ("station", "outpost", "base") else name.upper()


def chart_pair(text: str) -> str:
    return "/".join(re.split(r" ?[/:,-] ?| ", text.upper()))


def damage(text: str) -> int | list[int]:
    points = [whole(part) for part in re.split("[,;/ ]+", text)]
    return points if len(points) > 1 else points[0]


def weapon_count(text: str) -> tuple[int, list[int]]:
    """The number of weapons, and the size of each bank that is named."""
    text = re.sub("|".join(_COUNTS), lambda word: str(_COUNTS.index(word[0]) + 1), text.lower())
    banks = r"(\d\d?) ?(?:banks? of|x) ?(\d)\b"
    sizes = [int(size) for count, size in re.findall(banks, text) for _ in range(int(count))]
    rest = re.sub(r"\b(?:in|and|each)\b|[,;()+]", " ", re.sub(banks, " ", text)).strip()
    if not (re.fullmatch(r"\d{1,3}(\.0)?", rest) or (sizes and not rest)):
        raise ValueError('write it like "6" or "6, in 3 banks of 2"')
    return int(float(rest)) if rest else sum(sizes), sizes


def arc_groups(text: str) -> list[Group]:
    text = re.sub("[a-z]{3,}", lambda word: _ARC_NAMES.get(word[0], word[0]), text.lower())
    text = re.sub(r" ?/ ?", "/", text.replace(" and ", ", ").replace("arc ", "arc"))
    if each := re.fullmatch(r"(\d\d?)(?:/| per | in each )arc", text):
        return [(int(each[1]), f"arc{number}", False) for number in (1, 2, 3)]
    groups, at = [], 0
    while at < len(text):
        found = _MOUNT.match(text, at)
        if not found or found[1] in ("0", "00"):
            raise ValueError('write arcs like "2f, 2f/p, 1a"')
        groups.append((int(found[1] or 1), "/".join(re.findall(_ARC, found[3])), bool(found[2])))
        at = found.end()
    return groups


def mounts(groups: list[Group], banks: list[int]) -> str:
    """Shares the banks out among the arcs. The other weapons are mounted singly."""
    left = [count for count, _, _ in groups]
    found: list[list[int]] = [[] for _ in groups]
    for size in sorted(set(banks), reverse=True):
        room = [at for at, count in enumerate(left) for _ in range(count // size)]
        wanted = banks.count(size)
        if len(room) < wanted:
            raise ValueError(f"these arcs do not make {wanted} banks of {size}")
        if size > 1 and len(room) > wanted and len(set(room)) > 1:
            raise ValueError('say which are banks, as "2xf" for a bank and "1xa 1xa" for two apart')
        for at in room[:wanted]:
            found[at].append(size)
            left[at] -= size
    words = []
    for (_, arcs, banked), sizes, rest in zip(groups, found, left, strict=True):
        words += [f"{size}x{arcs}" for size in sizes + ([rest] if banked and rest else [1] * rest)]
    return " ".join(words)
