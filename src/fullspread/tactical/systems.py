"""The parts of a ship that hits knock out and repairs bring back."""

from typing import Final

from fullspread.tactical.design import BEAM, WeaponType

MARKS_TO_DESTROY: Final = 5


class System:
    def __init__(self, id: str, name: str) -> None:
        self.id = id
        self.name = name
        self.marks = 0
        self.out = False
        self.failed_repairs = 0
        self.just_hit = False

    def destroyed(self) -> bool:
        return self.marks >= MARKS_TO_DESTROY

    def take_hit(self, damage: int) -> None:
        self.marks = min(MARKS_TO_DESTROY, self.marks + max(1, damage // 5))
        self.out = True
        self.just_hit = True

    def repair_number(self) -> int:
        return 10 - 2 * self.marks


class Weapon(System):
    """`charge` is a beam's unspent power, or the missiles in a launcher."""

    def __init__(
        self, index: int, name: str, type: WeaponType, bank: int, arcs: int, spread: int
    ) -> None:
        super().__init__(f"weapon-{index}", name)
        self.index = index
        self.type = type
        self.beam = type.kind == BEAM
        self.reach = len(type.to_hit)
        self.bank = bank
        self.arcs = arcs
        self.spread = spread
        self.charge = 0
        self.proximity = False

    def destroyed(self) -> bool:
        return self.marks >= 2

    def take_hit(self, damage: int) -> None:
        self.marks += 1
        self.out = True
        self.just_hit = True
        self.charge = 0

    def repair_number(self) -> int:
        return 8 if self.beam else 6

    def capacity(self) -> int:
        """The most charge that it can be given."""
        if self.out:
            return 0
        if not self.beam:
            return self.spread
        return (self.type.max_power + 1) // 2 if self.marks else self.type.max_power

    def unit_cost(self) -> int:
        return 1 if self.beam else self.type.power_to_arm

    def bears(self, bearing: int) -> bool:
        return (self.arcs >> bearing) & 1 == 1

    def hot(self) -> bool:
        return self.hot_with(self.charge)

    def hot_with(self, charge: int) -> bool:
        """H5."""
        return not self.beam and charge >= 2
