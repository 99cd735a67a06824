"""Small turns of English."""


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} and {items[-1]}"


def counted(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count} {noun}{'es' if noun.endswith(('x', 'do')) else 's'}"


def verdict(face: int, needed: int) -> str:
    return "success" if face <= needed else "failure"
