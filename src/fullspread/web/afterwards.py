"""A finished battle's replay and report. The GM may have them at any time."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.responses import HTMLResponse

from fullspread.core.events import Data
from fullspread.table.desk import GM
from fullspread.table.replay import Replay
from fullspread.web.documents import as_markdown
from fullspread.web.fronts import front_of
from fullspread.web.rendering import page, render
from fullspread.web.sitting import TheSitting

STEPS_IN_LOG = 25

router = APIRouter()


async def _replay(sitting: TheSitting) -> Replay:
    table, seat = sitting.saved_table(), sitting.seat
    if table.battle.outcome() is None and seat.id != GM:
        raise HTTPException(403, "The replay and the report open when the battle is over")
    stored, viewpoint = table.stored, table.seating.viewpoint(seat)
    kept: list[Replay] = sitting.room.kept.get(("replay", viewpoint), (table, stored), list)
    if not kept:
        entries = await asyncio.to_thread(table.store.entries, table.id)
        kept.append(Replay(table, entries[:stored], seat))
    return kept[0]


TheReplay = Annotated[Replay, Depends(_replay)]


def _frame(replay: Replay, step: int, inspected: str) -> tuple[Data, Data]:
    setup, battle = replay.after(step)
    front = front_of(setup)
    context = front.scenery(setup, battle.knowledge(replay.viewpoint), inspected)
    context |= {"outcome": battle.outcome(), "front": front}
    lines = replay.events(max(0, step - STEPS_IN_LOG), step)
    names = ("status", "pieces", "ships")
    return context, {
        "panels": {name: render(f"{front.moment.folder}/{name}.html", context) for name in names},
        "whole_log": render("table/lines.html", context, lines=[(event, None) for event in lines]),
        "effects": front.effects(replay.events(step, step)),
    }


@router.get("/replay")
def replay_page(replay: TheReplay) -> HTMLResponse:
    context, frame = _frame(replay, 0, "")
    panels = frame["panels"] | {"cards": ""}
    return page(
        "table/replay.html", panels=panels, tab="log", last=len(replay.steps) - 1, **context
    )


@router.get("/replay/{step}")
def replay_step(replay: TheReplay, step: int, inspected: str = "") -> Data:
    if not 0 <= step < len(replay.steps):
        raise HTTPException(404, f"The steps run from 0 to {len(replay.steps) - 1}")
    return _frame(replay, step, inspected)[1]


@router.get("/report")
def report_page(replay: TheReplay) -> HTMLResponse:
    return page("table/report.html", document=front_of(replay.setup).report(replay), guest=True)


@router.get("/report.md")
def report_text(replay: TheReplay) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="report.md"'}
    return Response(
        as_markdown(front_of(replay.setup).report(replay)),
        media_type="text/markdown",
        headers=headers,
    )
