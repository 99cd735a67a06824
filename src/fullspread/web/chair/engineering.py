"""The power allocation's draft."""

from fullspread.core.orders import MalformedOrder
from fullspread.table.drafts import Drafting
from fullspread.tactical import power
from fullspread.tactical.crew import ENGINEERING, HELM, MEDICAL, NAVIGATION, TACTICAL
from fullspread.tactical.orders import Allocation
from fullspread.tactical.power import SPENDERS
from fullspread.web.chair import presets
from fullspread.web.chair.draft import Draft, Edit


class PowerDraft(Draft[Allocation]):
    """Power is `divided` into shares when a person at Engineering leaves its spending to others."""

    def __init__(self, hand: Drafting) -> None:
        super().__init__(hand)
        seating, ship = self.table.seating, self.ship.id
        engineer = seating.holder(ship, ENGINEERING)
        self.divided = engineer is not None and any(
            seating.holder(ship, station) is not engineer for station in SPENDERS
        )
        if self.divided:
            self.order.shares = self._shares_of(self.order) | self.order.shares
        elif engineer is not None:
            self.order.shares = {}

    def start(self) -> None:
        self.order = self.advice()
        self.notes["preset"] = self.presets()[0]

    def presets(self) -> list[str]:
        return presets.names(self.view)

    def spent(self) -> dict[str, int]:
        return power.spending(self.ship, self.order)

    def available(self) -> int:
        return power.available_power(self.ship, self.order)

    def unshared(self) -> int:
        return self.available() - self.spent()[ENGINEERING] - sum(self.order.shares.values())

    def loads_a_spread(self) -> bool:
        return any(w.hot_with(self.order.charges[w.index]) for w in self.ship.weapons)

    def blocked(self) -> bool:
        hand, shares = self.hand, self.order.shares
        if hand.is_last() or hand.commands:
            return super().blocked()
        return any(
            spent > shares.get(s, spent) for s, spent in self.spent().items() if s in hand.held
        )

    def _shares_of(self, plan: Allocation) -> dict[str, int]:
        spent = power.spending(self.ship, plan)
        shares = {station: spent[station] for station in SPENDERS}
        shares[NAVIGATION] += max(0, power.available_power(self.ship, plan) - sum(spent.values()))
        return shares

    def edit(self, edit: Edit) -> None:
        design, plan = self.ship.design, self.order
        before = self.spent()
        self.notes["preset"] = edit.name if edit.verb == "preset" else ""
        if edit.verb == "preset":
            self._adopt(presets.preset(edit.name, self.view, self.ship))
            return
        if edit.verb == "share" and edit.name in plan.shares:
            wanted = design.movement_cost(edit.number()) if edit.name == HELM else edit.number()
            plan.shares[edit.name] = wanted
        elif edit.verb == "speed":
            plan.movement = design.movement_cost(edit.number())
        elif edit.verb == "shield":
            self._guard(edit.place(6), edit.number())
        elif edit.verb == MEDICAL:
            if edit.name not in ("", "treat", "stand_by"):
                raise MalformedOrder("There is no such control.")
            plan.fill({MEDICAL: {"treat": "", "stand_by": ""}})
            plan.fill({MEDICAL: {edit.name: edit.value} if edit.name else {}})
        else:
            super().edit(edit)
        if self.divided and self.hand.may_edit(ENGINEERING):
            self._balance(before, edit.name if edit.verb == "share" else "")

    def _guard(self, shield: int, amount: int) -> None:
        """One slider buys both the shield and H1's reinforcement, the cheaper first."""
        design, plan = self.ship.design, self.order
        full = design.shield_cost(design.max_shield)
        room = max(0, power.reinforcement_cap(self.ship) - plan.general)
        first = min(amount, room) if full > design.max_shield else 0
        plan.shields[shield] = min(amount - first, full)
        plan.specific[shield] = amount - plan.shields[shield]

    def _adopt(self, plan: Allocation) -> None:
        """The seat takes its own parts from a preset. Engineering's shares carry the rest."""
        plan.shares = self._shares_of(plan) if self.divided else {}
        parts = plan.to_parts()
        mine = [s for s in parts if s in SPENDERS or s == ENGINEERING or self.hand.whole]
        self.order.fill(
            {station: parts[station] for station in mine if self.hand.may_edit(station)}
        )

    def _balance(self, before: dict[str, int], moved: str) -> None:
        """What one station is given comes out of the others' shares, largest first."""
        spent = self.spent()
        shares = self.order.shares = self._shares_of(self.order) | self.order.shares
        for station in SPENDERS:
            if spent[station] != before[station]:
                shares[station], moved = spent[station], station
        donors = [station for station in (TACTICAL, NAVIGATION, HELM) if station != moved]
        for _ in range(min(-self.unshared(), self.available())):
            donor = max(donors, key=lambda s: (shares[s] > 0, s != HELM, shares[s]))
            donor = donor if shares[donor] or not moved else moved
            shares[donor] = max(0, shares[donor] - 1)
