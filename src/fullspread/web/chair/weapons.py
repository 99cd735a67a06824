"""The fire order's draft."""

from fractions import Fraction
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from fullspread.captains.gunner import volley
from fullspread.core.orders import IllegalOrder
from fullspread.tactical import gunnery
from fullspread.tactical.crew import TACTICAL
from fullspread.tactical.explosions import blast_damage
from fullspread.tactical.knowledge import Contact
from fullspread.tactical.odds import Prospect, prospects
from fullspread.tactical.orders import Fire, Shot
from fullspread.tactical.systems import Weapon
from fullspread.web.chair.draft import Draft, Edit


class Line:
    """One weapon on the fire screen: why it cannot fire, or its worst and best prospects."""

    def __init__(self, draft: FireDraft, weapon: Weapon) -> None:
        ship = draft.ship
        self.weapon = weapon
        self.target = draft.target(weapon.bank)
        self.charge = sum(s.charge for s in draft.order.shots if s.weapon == weapon.index)
        self.obstacle = "there is no target"
        self.cases: list[Prospect] = []
        if self.target is not None:
            self.obstacle = gunnery.weapon_obstacle(ship, weapon, self.target, draft.order.turn)
            if not self.obstacle:
                self.cases = [*prospects(ship, weapon, self.target, self.charge or weapon.charge)]


class FireDraft(Draft[Fire]):
    """Its notes hold each bank's target, and whether beams go before missiles."""

    def start(self) -> None:
        self.order = Fire()
        if not self.manned(TACTICAL):
            self._take_advice()
            return
        for target in reversed(self.targets):
            for shot in volley(self.view, self.ship, target) if target.fighting() else []:
                self.notes[f"bank {self.ship.weapons[shot.weapon].bank}"] = target.id
        self._select(range(len(self.ship.design.banks)))

    @cached_property
    def targets(self) -> list[Contact]:
        """Those in the fight first, nearest first."""
        if gunnery.silenced(self.ship):
            return []
        contacts = self.view.contacts.values()
        found = [c for c in contacts if not gunnery.target_obstacle(self.view, self.ship, c)]
        reach = max((weapon.reach for weapon in self.ship.weapons), default=0)
        found = [contact for contact in found if contact.range_from(self.ship) <= reach]
        return sorted(found, key=lambda c: (not c.fighting(), c.range_from(self.ship)))

    def target(self, bank: int) -> Contact | None:
        chosen = self.notes.get(f"bank {bank}")
        aimed = [s.target for s in self.order.shots if self.ship.weapons[s.weapon].bank == bank]
        chosen = aimed[0] if aimed else chosen
        return next((c for c in self.targets if c.id == chosen), next(iter(self.targets), None))

    def choices(self) -> list[tuple[list[Weapon], list[tuple[str, str]]]]:
        """Each charged bank that has a choice of target, with the targets' ids and names."""
        charged = [weapon for weapon in self.ship.weapons if weapon.charge]
        banks = [list(bank) for _, bank in groupby(charged, attrgetter("bank"))]
        found = [(bank, self._choices_of(bank)) for bank in banks]
        return [(bank, targets) for bank, targets in found if len(targets) > 1]

    def _choices_of(self, bank: list[Weapon]) -> list[tuple[str, str]]:
        present, ship, turn = self.target(bank[0].bank), self.ship, self.order.turn
        found = []
        for target in self.targets:
            if any(not gunnery.weapon_obstacle(ship, weapon, target, turn) for weapon in bank):
                found.append((target.id, target.name))
            elif target is present:
                found.append((target.id, f"{target.name}: no shot"))
        return found

    def would_hold(self) -> bool:
        """Whether the computer would hold fire. It cannot see the models on a table."""
        return not self.view.miniatures and not self.advice().shots

    def chosen(self) -> bool:
        """Whether a person has had a hand in the shots."""
        return self.hand.sheet is not None and TACTICAL in self.hand.sheet.touched

    def lines(self) -> list[Line]:
        return self.table.remember(
            ("lines", repr((self.decision.id, self.order.to_parts(), self.notes))),
            lambda: [Line(self, weapon) for weapon in self.ship.weapons],
        )

    def shared_modifiers(self, ready: list[Line]) -> gunnery.Modifiers:
        """Those that every weapon has, to be listed once."""
        each = [line.cases[0].modifiers[1:] for line in ready] or [[]]
        return [modifier for modifier in each[0] if all(modifier in found for found in each)]

    def expected(self, lines: list[Line]) -> list[int]:
        """The average damage of the chosen shots, in the worst case and the best."""
        chosen = [line.cases for line in lines if line.charge and line.cases]
        return [round(sum((c[case].expected for c in chosen), Fraction())) for case in (0, 1)]

    def bearing_after(self, turn: int) -> int:
        """How many weapons could fire after a tactical heading change."""
        ship, targets = self.ship, self.targets
        return sum(
            any(not gunnery.weapon_obstacle(ship, weapon, target, turn) for target in targets)
            for weapon in ship.weapons
        )

    def blasts(self) -> list[tuple[Contact, int]]:
        """The most that each target's explosion could do to this ship, where that is notable."""
        contacts = [self.view.contacts[id] for id in {shot.target: 0 for shot in self.order.shots}]
        found = [
            (c, blast_damage(sum(c.design.engines), c.range_from(self.ship))) for c in contacts
        ]
        return [(contact, points) for contact, points in found if points >= 5]

    def edit(self, edit: Edit) -> None:
        order = self.order
        banks = range(len(self.ship.design.banks))
        if edit.verb == "hold":
            order.shots = []
            order.decloak = order.self_destruct = order.surrender = False
        elif edit.verb == "charge":
            self._charge(self.ship.weapons[edit.place(len(self.ship.weapons))], edit)
        elif edit.verb == "target":
            if edit.value not in [contact.id for contact in self.targets]:
                raise IllegalOrder("There is no shot at that ship.")
            chosen = banks if edit.index is None else banks[edit.index : edit.index + 1]
            self.notes |= {f"bank {bank}": edit.value for bank in chosen}
            self._select(chosen)
        elif edit.verb == "beams-first":
            self.notes["beams first"] = edit.value is True
            self._tidy()
        elif edit.verb == "last-resort":
            self.order = Fire()
            self.order.self_destruct = edit.value == "self-destruct"
            self.order.surrender = edit.value == "surrender"
        elif edit.verb == "advice":
            self._take_advice()
        else:
            super().edit(edit)
            if edit.name == "turn":
                self._select(banks)

    def _take_advice(self) -> None:
        self.order.fill({TACTICAL: self.advice().to_parts()[TACTICAL]})
        weapons = self.ship.weapons
        self.notes = {f"bank {weapons[s.weapon].bank}": s.target for s in self.order.shots}
        if self.order.shots:
            self.order.self_destruct = self.order.surrender = False

    def _charge(self, weapon: Weapon, edit: Edit) -> None:
        """A tick gives the whole charge, and a number that much."""
        charge = weapon.charge * edit.value if isinstance(edit.value, bool) else edit.number()
        least = min(self.ship.rules.least_beam_power, weapon.charge)
        if weapon.beam and 0 < charge < least:
            firing = any(shot.weapon == weapon.index for shot in self.order.shots)
            charge = 0 if firing else least
        target = self.target(weapon.bank)
        self.order.shots = [shot for shot in self.order.shots if shot.weapon != weapon.index]
        if charge > 0 and target is not None:
            self.order.shots.append(Shot(weapon.index, target.id, min(charge, weapon.charge)))
        self._tidy()

    def _select(self, banks: range) -> None:
        """Choose every shot that these banks have."""
        weapons = self.ship.weapons
        shots = [shot for shot in self.order.shots if weapons[shot.weapon].bank not in banks]
        self.order.shots = shots  # so that the banks' old shots no longer name their targets
        for bank in banks:
            target = self.target(bank)
            if target is not None and (target.fighting() or f"bank {bank}" in self.notes):
                offered = volley(self.view, self.ship, target, self.order.turn)
                shots += [s for s in offered if weapons[s.weapon].bank == bank and self._likely(s)]
        self._tidy()

    def _likely(self, shot: Shot) -> bool:
        """With a typed range no arc is checked, so suggest only what bears ahead."""
        measured = self.ship.id in self.view.contacts[shot.target].measured
        return not measured or self.ship.weapons[shot.weapon].bears(0)

    def _tidy(self) -> None:
        order, weapons = self.order, self.ship.weapons
        beams_first = self.notes.get("beams first", False)
        order.shots.sort(key=lambda shot: (weapons[shot.weapon].beam != beams_first, shot.weapon))
        order.decloak = self.ship.cloaked and bool(order.shots)
        if order.shots:
            order.self_destruct = order.surrender = False
