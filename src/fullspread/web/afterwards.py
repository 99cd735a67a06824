"""A finished battle's replay and report. The GM may have them at any time."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.responses import HTMLResponse

from fullspread.core.events import REFEREE, Data
from fullspread.table.desk import GM
from fullspread.table.replay import Replay
from fullspread.web.chair import chart
from fullspread.web.chair.chair import scenery, ship_in_focus
from fullspread.web.chair.report import after_action
from fullspread.web.documents import as_markdown
from fullspread.web.rendering import page, render
from fullspread.web.sitting import TheSitting

STEPS_IN_LOG = 25

router = APIRouter()


async def _replay(sitting: TheSitting) -> Replay:
    table, for_gm = sitting.saved_table(), sitting.seat.id == GM
    if table.battle.outcome() is None and not for_gm:
        raise HTTPException(403, "The replay and the report open when the battle is over")
    stored = table.stored
    kept: list[Replay] = sitting.room.kept.get(("replay", for_gm), (table, stored), list)
    if not kept:
        entries = await asyncio.to_thread(table.store.entries, table.id)
        kept.append(Replay(table, entries[:stored], for_gm))
    return kept[0]


TheReplay = Annotated[Replay, Depends(_replay)]


def _frame(replay: Replay, step: int, inspected: str) -> tuple[Data, Data]:
    setup, battle = replay.after(step)
    view = battle.knowledge(REFEREE)
    context = scenery(setup, view, ship_in_focus(view, [inspected]), "")
    context["outcome"] = battle.outcome()
    lines = replay.events(max(0, step - STEPS_IN_LOG), step)
    return context, {
        "panels": {n: render(f"chair/{n}.html", context) for n in ("status", "pieces", "ships")},
        "whole_log": render("table/lines.html", context, lines=[(event, None) for event in lines]),
        "effects": chart.effects(replay.events(step, step)),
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
    return page("table/report.html", document=after_action(replay), guest=True)


@router.get("/report.md")
def report_text(replay: TheReplay) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="report.md"'}
    return Response(as_markdown(after_action(replay)), media_type="text/markdown", headers=headers)
