"""The routes of one seat: its page, its JSON, and its live link."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Annotated, Literal

import orjson
from fastapi import (
    APIRouter,
    HTTPException,
    Query,
    Request,
    Response,
    WebSocket,
    WebSocketDisconnect,
)
from fastapi.responses import HTMLResponse, RedirectResponse

from fullspread.core.events import Data
from fullspread.library.ships import OWN_SHIPS
from fullspread.table import views
from fullspread.web import pages
from fullspread.web.moments import Look
from fullspread.web.refusals import REFUSALS, explain
from fullspread.web.rooms import TheHouse
from fullspread.web.screens import Screen
from fullspread.web.sitting import PAGE, Sitting, TheSitting, sit

MAX_SCREENS = 16  # for one seat
GONE = 4403  # the code with which a link is closed for good

router = APIRouter()

Since = Annotated[int, Query(ge=0)]


def _state(sitting: Sitting, since: int) -> Response:
    state = views.state(sitting.saved_table(), sitting.seat, since)
    return Response(orjson.dumps(state), media_type="application/json")


@router.get("/")
async def screen(sitting: TheSitting) -> HTMLResponse:
    sitting.ration(PAGE)
    sitting.saved_table()
    return Screen(sitting.room).page(sitting.seat)


@router.get("/state")
async def state(sitting: TheSitting, since: Since = 0) -> Response:
    return _state(sitting, since)


@router.post("/messages")
async def send(sitting: TheSitting, request: Request, since: Since = 0) -> Response:
    message = sitting.read(await request.body())
    if not isinstance(message, Look):
        seat = sitting.seat
        await sitting.room.changed(lambda table: message.deliver(table, seat))
    return _state(sitting, since)


@router.get("/rules")
def rules(sitting: TheSitting) -> HTMLResponse:
    return pages.rules_page(guest=True)


@router.get("/ships")
async def ships(sitting: TheSitting) -> HTMLResponse:
    sitting.ration(PAGE)
    own, faults = await asyncio.to_thread(OWN_SHIPS.read)
    shown = views.may_look_up(sitting.saved_table(), sitting.seat, own)
    met = {id: sheet for id, sheet in own.items() if id in shown}
    return await asyncio.to_thread(pages.ships_page, met, faults, guest=True)


@router.get("/gm")
async def gm(sitting: TheSitting) -> RedirectResponse:
    """It leads to the gate, which wants the host's token."""
    return RedirectResponse(f"/games/{sitting.room.table.id}/")


class Link:
    """One open socket. It is sent the latest whenever it can take more, so nothing queues."""

    def __init__(self, socket: WebSocket, sitting: Sitting, as_json: bool) -> None:
        self.socket = socket
        self.sitting = sitting
        self.screen = Screen(sitting.room)
        self.as_json = as_json
        self.woken = asyncio.Event()
        self.replies: deque[Data] = deque(maxlen=100)

    def draw_ahead(self) -> None:
        if not (self.as_json or self.woken.is_set()):  # if it is, the socket is backed up
            with suppress(Exception):  # `speak` will meet it again, and it is no fault of the save
                self.screen.drawn(self.sitting.seat)

    def reply(self, key: str, error: Exception | None) -> None:
        self.replies.append({"key": key, "error": explain(error)[1] if error else ""})
        self.woken.set()

    async def listen(self) -> None:
        while (frame := await self.socket.receive())["type"] == "websocket.receive":
            self._take(frame.get("text") or frame.get("bytes") or "")
            await asyncio.sleep(0)  # a flood from one seat must not hold up the rest

    def _take(self, raw: str | bytes) -> None:
        try:
            self.sitting.ration()
            message, seat = self.sitting.read(raw), self.sitting.seat
        except REFUSALS as error:
            self.reply("", error)
            return
        if isinstance(message, Look):
            self.sitting.room.retry()
            self.screen.look = message
            self.reply(message.key, None)
        else:
            self.sitting.room.change(
                lambda table: message.deliver(table, seat),
                lambda error: self.reply(message.key, error),
            )

    async def speak(self) -> None:
        room = self.sitting.room
        while True:
            await self.woken.wait()
            self.woken.clear()
            if room.table.unsaved and not room.closed:
                continue  # the save will wake it again
            screen, seat = self.screen, self.sitting.seat
            news = screen.state_news(seat) if self.as_json else screen.panel_news(seat)
            if self.replies:
                news["replies"] = list(self.replies)
                self.replies.clear()
            if news:
                await self.socket.send_text(orjson.dumps(news).decode())

    async def serve(self) -> None:
        room, seat = self.sitting.room, self.sitting.seat_id
        if list(room.screens.values()).count(seat) >= MAX_SCREENS:
            raise HTTPException(429, f"A seat may be open on {MAX_SCREENS} screens at once")
        self.sitting.ration(PAGE)
        room.screens[self] = seat
        room.wake()
        tasks = [asyncio.create_task(self.listen()), asyncio.create_task(self.speak())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            del room.screens[self]
            room.wake()


@router.websocket("/live")
async def live(
    socket: WebSocket, key: str, house: TheHouse, form: Literal["panels", "json"] = "panels"
) -> None:
    await socket.accept()
    try:
        try:
            await Link(socket, await sit(key, socket, house), form == "json").serve()
        except REFUSALS as error:
            status, message = explain(error)
            await socket.send_json({"closed": message})
            await socket.close(GONE if status in (403, 404) else 1013)
    except WebSocketDisconnect:
        pass
