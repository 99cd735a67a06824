"""The power allocation's draft."""

from fullspread.tactical.orders import Allocation
from fullspread.web.chair import presets
from fullspread.web.chair.draft import Draft, Edit


class PowerDraft(Draft[Allocation]):
    def start(self) -> None:
        self.edit(Edit(verb="preset", name=self.presets()[0]))

    def presets(self) -> list[str]:
        return presets.names(self.view)

    def edit(self, edit: Edit) -> None:
        design = self.ship.design
        self.notes["preset"] = edit.name if edit.verb == "preset" else ""
        if edit.verb == "preset":
            self.order = presets.preset(edit.name, self.view, self.ship)
        elif edit.verb == "speed":
            self.order.movement = design.movement_cost(edit.number())
        elif edit.verb == "shield":
            # One slider for each shield: past the shield's maximum it buys H1's reinforcement.
            shield = edit.place(6)
            self.order.shields[shield] = min(edit.number(), design.shield_cost(design.max_shield))
            self.order.specific[shield] = edit.number() - self.order.shields[shield]
        else:
            super().edit(edit)
