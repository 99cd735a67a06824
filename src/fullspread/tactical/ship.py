"""One ship in play, as its own side knows it."""

from typing import Final

from fullspread.core.events import Data
from fullspread.core.goals import EXPECTED
from fullspread.core.hexes import bearing
from fullspread.core.numbers import total
from fullspread.tactical.arcs import SHIELD_NAMES, arc_mask, shields_facing
from fullspread.tactical.crew import SECTIONS, Character, casualty_penalty
from fullspread.tactical.design import PHOTON, Design
from fullspread.tactical.orders import Allocation
from fullspread.tactical.scenario import Damage, Deployment
from fullspread.tactical.settings import Rules, rounded
from fullspread.tactical.systems import System, Weapon

FIGHTING: Final = "fighting"
DISABLED: Final = "disabled"
SURRENDERED: Final = "surrendered"
EXPLODED: Final = "exploded"
WARPED_OUT: Final = "warped out"
LEFT_THE_MAP: Final = "left the map"
WITHDRAWN: Final = "withdrawn"  # by the GM
ON_MAP: Final[tuple[str, ...]] = (FIGHTING, DISABLED, SURRENDERED)

HELPLESS_CASUALTIES: Final = 70

_GENERATORS: Final = [
    (f"generator-{i + 1}", f"{name} shield generator") for i, name in enumerate(SHIELD_NAMES)
]


def mount_weapons(design: Design, rules: Rules, refit: bool) -> list[Weapon]:
    weapons: list[Weapon] = []
    counts: dict[str, int] = {}
    for number, bank in enumerate(design.banks):
        kind = bank.type
        spread = 1
        if rules.spreads and kind.kind == PHOTON:
            spread = max(kind.spread, rules.refit_spread if refit else 1)
        arcs = arc_mask(bank.arcs, rules)
        for _ in range(bank.count):
            counts[kind.noun] = counts.get(kind.noun, 0) + 1
            name = f"{kind.noun} {counts[kind.noun]}"
            weapons.append(Weapon(len(weapons), name, kind, number, arcs, spread))
    return weapons


def system_ids(design: Design) -> list[str]:
    start = Deployment("", "", "", design, (0, 0), 0, 0, 0, False, ())
    return [system.id for system in Ship(start, Rules()).systems]


class Ship:
    def __init__(self, start: Deployment, rules: Rules) -> None:
        design = start.design
        refit = start.late_refit or rules.late_refit
        self.start = start
        self.rules = rules
        self.design = design
        self.id = start.id
        self.name = start.name
        self.side = start.side
        self.field_rating = 0
        if rules.integrity_field:
            fitted = rounded(design.superstructure * rules.refit_field_percent, 100)
            self.field_rating = design.field_rating or (fitted if refit else 0)

        self.weapons = mount_weapons(design, rules, refit)
        self.generators = [System(id, name) for id, name in _GENERATORS]
        self.sensors = System("sensors", "sensors")
        self.shields_grid = System("shields-grid", "shields grid")
        self.weapons_grid = System("weapons-grid", "weapons grid")
        self.manoeuvre_grid = System("manoeuvre-grid", "manoeuvre grid")
        self.systems = [self.weapons_grid, self.shields_grid, self.manoeuvre_grid, self.sensors]
        self.systems.extend(self.generators)
        self.systems.extend(self.weapons)
        self.characters = [Character(person) for person in start.people]

        self.arrives = start.arrives
        self.status = FIGHTING if start.arrives <= 1 else EXPECTED
        self.left_in_turn = 0  # if it warped out or left the map
        self.q = start.at[0]
        self.r = start.at[1]
        self.facing = start.facing
        self.superstructure = design.superstructure
        self.engines = list(design.engines)
        self.rating = start.crew_efficiency
        self.casualties = 0
        self.section_damage = [0] * len(SECTIONS)
        self.breached: list[int] = []
        self.last_struck = rules.cook_off_shield - 1
        self.cloaked = False
        self.lock = ""  # T9's lock, or H3's full lock
        self.findings: list[Data] = []  # answers that Sensors has not passed on
        self.ever_exposed = False

        # For this turn.
        self.benefits: list[str] = []  # T11, named by station
        self.crew_offers: list[str] = []  # the benefits that a crew efficiency success may buy
        self.allocation = Allocation(len(self.weapons))
        self.turn_power = 0  # what was available at allocation
        self.movement = 0
        self.shields = [0] * 6
        self.specific = [0] * 6
        self.general = 0
        self.field = 0
        self.edge = 0  # to hit, from the GM
        self.cloak_barred = False
        self.warping_out = False
        self.held_last_turn = False  # ships arrive under way
        self.left_hex = False
        self.gone_ahead = False
        self.gone_astern = 0

        # For this phase.
        self.weapons_locks: list[str] = []  # rolled for, while the sensors are out
        self.tracking: list[str] = []
        self.tracked_before: list[str] = []
        self.evading = False
        self.hard_turned = False
        self.incoming: list[list[int]] = []  # [shield, damage] of each missile that hit
        self.dodge_turn = 0
        self.self_destructing = False
        self.lost_superstructure = False
        self.bridge_hit = False
        self.exposed = False  # for all that an enemy can tell, it may have been harmed
        self.sections_hit: list[int] = []

        if start.damage is not None:
            self._bear(start.damage)

    def _bear(self, damage: Damage) -> None:
        self.superstructure -= damage.superstructure
        self.casualties = damage.casualties
        self.breached = list(damage.breached)
        for engine, lost in enumerate(damage.engines):
            self.engines[engine] -= lost
        marks = dict(damage.marks)
        for system in self.systems:
            system.marks = marks.get(system.id, int(system.id in damage.out))
            system.out = system.id in damage.out or system.destroyed()

    def fighting(self) -> bool:
        return self.status == FIGHTING

    def on_map(self) -> bool:
        return self.fighting() or self.status in ON_MAP

    def power(self) -> int:
        return total(self.engines)

    def phase_points(self, phase: int) -> int:
        """The movement points that it can spend in a phase."""
        return 0 if self.manoeuvre_grid.out else phase_share(self.movement, phase)

    def protection(self, shield: int) -> int:
        return self.general + self.specific[shield] + self.shields[shield]

    def shield_toward(self, q: int, r: int) -> int:
        """T1: the shield that a line from this hex strikes. At a corner, the stronger."""
        bow, other = shields_facing(bearing(q - self.q, r - self.r, self.facing))
        return other if self.protection(other) > self.protection(bow) else bow

    def crew_efficiency(self) -> int:
        return max(min(10, self.rating), self.rating - 10 * casualty_penalty(self.casualties))

    def officer(self, station: str) -> Character | None:
        for character in self.characters:
            if character.person.station == station and character.on_duty():
                return character
        return None

    def has_officers(self) -> bool:
        return any(character.person.station for character in self.characters)

    def skill(self, station: str) -> int:
        """T11: the officer's skill, or crew efficiency in place of one who is missing."""
        officer = self.officer(station)
        return self.crew_efficiency() if officer is None else officer.skill(self.rules)


def phase_share(points: int, phase: int) -> int:
    """T4: a third for each phase; one spare point goes to phase 2, two to phases 1 and 3."""
    spare = points % 3
    extra = spare == 1 if phase == 2 else spare == 2
    return points // 3 + (1 if extra else 0)
