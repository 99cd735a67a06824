"""What the chair shows and does, for one request."""

from typing import Any

from fullspread.core.battle import Decision
from fullspread.core.events import Data
from fullspread.core.orders import MalformedOrder, OrderError
from fullspread.table.table import PERSON, Table
from fullspread.tactical.knowledge import Knowledge
from fullspread.web.chair import chart, standing
from fullspread.web.chair.draft import Draft, Edit
from fullspread.web.chair.engineering import PowerDraft
from fullspread.web.chair.helm import MoveDraft
from fullspread.web.chair.posts import RescueDraft, SweepDraft
from fullspread.web.chair.weapons import FireDraft
from fullspread.web.rendering import render

_DRAFTS: dict[str, type[Draft[Any]]] = {
    "power": PowerDraft,
    "move": MoveDraft,
    "fire": FireDraft,
    "sensors": SweepDraft,
    "rescue": RescueDraft,
}
_PANELS = ("status", "orders", "ships", "pieces")


class Chair:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.side = next(side for side, seat in table.seats.items() if seat == PERSON)
        self.view: Knowledge = table.battle.knowledge(self.side)

    def draft(self, decision: Decision) -> Draft[Any]:
        return _DRAFTS.get(decision.kind, Draft)(self.table, decision)

    def act(self, decision: str, edit: Edit, key: str) -> str:
        """Returns why it was refused, if it was."""
        try:
            if edit.verb == "standing":
                if edit.value not in standing.TOPICS.get(edit.name, ("", {}))[1]:
                    raise MalformedOrder("There is no such standing order.")
                self.table.set_standing(self.side, edit.name, str(edit.value))
            elif (edit.verb or key) and key not in self.table.keys:
                draft = self.draft(self.table.decision(self.side, decision))
                if edit.verb:
                    draft.edit(edit)
                if key:
                    self.table.submit(self.side, decision, draft.order.to_parts(), key)
                else:
                    draft.save()
        except OrderError as error:
            return str(error)
        return ""

    def context(self, seen: int = 0, inspected: str = "") -> Data:
        table = self.table
        awaited = table.awaiting(self.side)
        draft = self.draft(awaited[0]) if awaited else None
        ships = list(self.view.ships.values())
        outcome = table.battle.outcome()
        log = table.logs[self.side]
        return {
            "scenario": table.header["setup"]["scenario"],
            "view": self.view,
            "draft": draft,
            "kind": draft.decision.kind if draft else "",
            "ship": draft.ship if draft else next((s for s in ships if s.on_map()), ships[0]),
            "inspected": inspected,
            "outcome": outcome,
            "fates": table.battle.summary() if outcome else [],  # secrets end with the battle
            "standing": [
                (topic, name, answers, table.standing(self.side, topic))
                for topic, (name, answers) in standing.TOPICS.items()
            ],
            "events": log[seen:],
            "seen": len(log),
            "chart": chart,
        }

    def update(self, seen: int, inspected: str) -> Data:
        """The panels, with what has happened since the page last heard."""
        context = self.context(seen, inspected)
        return {
            "panels": {name: render(f"chair/{name}.html", **context) for name in _PANELS},
            "log": render("chair/log.html", **context),
            "effects": chart.effects(context["events"]),
            "seen": context["seen"],
        }
