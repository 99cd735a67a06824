"""Drafts for the sensors' sweep and for a rescue."""

from fullspread.tactical.crew import SENSORS
from fullspread.tactical.knowledge import Contact
from fullspread.tactical.orders import Rescue, Sweep
from fullspread.web.chair.draft import Draft, Edit


class SweepDraft(Draft[Sweep]):
    def start(self) -> None:
        super().start()
        self._hold()

    def _hold(self) -> None:
        """Someone at Sensors gets the answer first, if there is anyone to pass it on to."""
        seating = self.table.seating
        holder = seating.holder(self.ship.id, SENSORS)
        self.order.hold = holder is not None and not seating.holds_whole(holder, self.ship.id)

    def subject(self) -> Contact | None:
        """The ship that a question would be about."""
        return self.view.contacts.get(self.order.lock or self.ship.lock)

    def edit(self, edit: Edit) -> None:
        super().edit(edit)
        self._hold()
        # A scan takes the place of a lock attempt.
        if edit.name == "scan" and self.order.scan:
            self.order.lock = ""
        if edit.name == "lock" and self.order.lock:
            self.order.scan = 0
        if edit.name == "question":
            self.order.subject = 1
        if self.subject() is None:
            self.order.question = ""


class RescueDraft(Draft[Rescue]):
    def edit(self, edit: Edit) -> None:
        if edit.verb == "send":
            self.order.rescuers[edit.name] = str(edit.value)
        else:
            super().edit(edit)
