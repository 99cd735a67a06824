"""Puts the server together."""

import gc
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from fullspread.library.setups import new_battle, prepare
from fullspread.library.ships import fleet
from fullspread.table import club
from fullspread.table.store import Store
from fullspread.web import (
    afterwards,
    campaigns,
    crews,
    editing,
    forecasts,
    games,
    hints,
    joining,
    pages,
    printing,
    rulesets,
    scenarios,
    seats,
    ships,
)
from fullspread.web.access import Gate, Premises
from fullspread.web.bureau import Bureau
from fullspread.web.refusals import REFUSALS, refuse
from fullspread.web.rendering import compile_templates
from fullspread.web.rooms import House
from fullspread.web.sitting import message_reader


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.bureau.close()
    app.state.house.staff.close()


def create_app(store: Store, address: str) -> FastAPI:
    """`address` is where players reach it, such as http://192.168.1.5:8701."""
    app = FastAPI(openapi_url=None, lifespan=_lifespan)
    app.state.bureau = Bureau()
    app.state.house = house = House(store, Premises(store, address))
    app.include_router(pages.router)
    app.include_router(games.router)
    app.include_router(forecasts.router)
    for module in (crews, scenarios, campaigns, editing, ships, rulesets, printing):
        app.include_router(module.router)
    app.include_router(joining.router)
    # The GM's screen is a seat like any other, but for how it is opened.
    for prefix in ("/play/{key}", "/games/{key}"):
        app.include_router(seats.router, prefix=prefix)
        app.include_router(printing.seat_router, prefix=prefix)
        app.include_router(hints.router, prefix=prefix)
        app.include_router(afterwards.router, prefix=prefix)
    # Windows takes these from its registry, where other programs may have put text/plain.
    for suffix, media in (
        (".js", "text/javascript"),
        (".css", "text/css"),
        (".svg", "image/svg+xml"),
    ):
        mimetypes.add_type(media, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for kind in (*REFUSALS, Exception):
        app.add_exception_handler(kind, refuse)
    app.add_middleware(Gate, premises=house.premises)
    app.add_middleware(GZipMiddleware, compresslevel=1)
    return app


def warm_up() -> None:
    """Do now, while the GM reads the home page, what would otherwise delay a first order."""
    fleet()
    compile_templates()
    message_reader()
    club.desk_reader()
    for scenario in ("first-contact", "quick-skirmish"):
        new_battle(prepare([scenario]))
    import_module("fullspread.web.questions")
    gc.collect()
    gc.freeze()  # so that later collections need not look at any of it
    gc.set_threshold(50_000)  # House.tidy_soon collects between orders instead
