"""Breaches, and what characters do and suffer. Hails aside, only their own side is told."""

from fullspread.core.events import Throw
from fullspread.core.words import listed, verdict
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.crew import MEDICAL, SECTIONS, Character
from fullspread.tactical.narration.audiences import to_all, to_own
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State


def section_name(section: int) -> str:
    return f"{SHIELD_NAMES[section]} hull" if section < 6 else SECTIONS[section]


def _tell(
    state: State, ship: Ship, who: Character, text: str, rule: str, throws: list[Throw]
) -> None:
    facts = {"character": who.person.name, "condition": who.condition(ship.rules)}
    to_own(state, ship, "character", text, rule, throws, facts)


def _dex_throws(who: Character, face: int, injury: list[int], harm: int) -> list[Throw]:
    name = who.person.name
    throws = [Throw(f"{name}, DEX", 100, [face], who.dex, None, verdict(face, who.dex), name)]
    if injury:
        label = "Injury" if harm == sum(injury) else "Injury, with Medical standing by"
        throws.append(Throw(label, 10, injury, None, None, f"END falls to {who.end}", name))
    return throws


def _fate(state: State) -> str:
    return "is out of action" if state.rules.nobody_dies else "dies"


def thrown(
    state: State, ship: Ship, who: Character, face: int, injury: list[int], harm: int
) -> None:
    text = f"{who.person.name} rides out the hit."
    if injury:
        result = f"takes {harm} damage, and is {who.condition(ship.rules)}"
        text = f"{who.person.name} is thrown across the bridge, {result}."
    _tell(state, ship, who, text, "T7", _dex_throws(who, face, injury, harm))


def breach(state: State, ship: Ship, section: int, face: int, percent: int) -> None:
    opened = face <= percent
    label = f"Breach: {ship.section_damage[section]} damage of {ship.design.superstructure}"
    throw = Throw(label, 100, [face], percent, None, "breached" if opened else "holds")
    place = f"{ship.name}'s {section_name(section)}"
    text = f"{place} is breached!" if opened else f"{place} stays sealed."
    to_own(state, ship, "breach" if opened else "sealed", text, "H8", [throw])


def escape(
    state: State, ship: Ship, who: Character, face: int, injury: list[int], harm: int
) -> None:
    deed = f"is caught in the rush of air and takes {harm} damage" if injury else "gets out"
    _tell(
        state, ship, who, f"{who.person.name} {deed}.", "H8", _dex_throws(who, face, injury, harm)
    )


def overcome(state: State, ship: Ship, who: Character) -> None:
    deed = f"runs out of time, and {_fate(state)}" if who.lost else "lies unconscious in the breach"
    _tell(state, ship, who, f"{who.person.name} {deed}.", "H8", [])


def rescue(
    state: State, ship: Ship, victim: Character, rescuer: Character | None, face: int
) -> None:
    name = victim.person.name
    if rescuer is None:
        text = f"Nobody can reach {name} before the bulkheads seal. {name} {_fate(state)}."
        _tell(state, ship, victim, text, "H8", [])
        return
    hero, luck = rescuer.person.name, rescuer.luc
    text = f"{hero} goes back and pulls {name} clear."
    if victim.lost:
        text = f"{hero} goes back for {name}, too late. {name} {_fate(state)}."
    throws = [Throw(f"{hero}, LUC", 100, [face], luck, None, verdict(face, luck), hero)]
    _tell(state, ship, victim, text, "H8", throws)


def lost_with_ship(state: State, ship: Ship, aboard: list[Character]) -> None:
    names = listed([character.person.name for character in aboard])
    fate = "Out of action" if state.rules.nobody_dies else "Killed"
    to_own(state, ship, "character", f"{fate} with the ship: {names}.", "H8")


def treated(state: State, ship: Ship, who: Character, faces: list[int]) -> None:
    throw = Throw("Treatment", 10, faces, None, None, f"END rises to {who.end}", MEDICAL)
    text = f"Medical treats {who.person.name}, who is now {who.condition(ship.rules)}."
    _tell(state, ship, who, text, "T11", [throw])


def post_name(post: str) -> str:
    return section_name(SECTIONS.index(post)) if post in SECTIONS else post.replace("-", " ")


def takes_post(state: State, ship: Ship, who: Character) -> None:
    to_own(state, ship, "post", f"{who.person.name} takes post: {post_name(who.post)}.", "H8")


def hail(state: State, ship: Ship, text: str) -> None:
    to_all(state, "hail", f"{ship.name} hails: \u201c{text}\u201d", "", {"ship": ship.id})
