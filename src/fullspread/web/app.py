"""Puts the server together."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from fullspread.core.orders import OrderError
from fullspread.library.files import BadInput
from fullspread.table.club import Club
from fullspread.table.store import NoSuchGame, StorageError, Store
from fullspread.web import games, pages
from fullspread.web.access import Gate
from fullspread.web.rendering import page


def create_app(store: Store, token: str) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.club = Club(store)
    app.include_router(pages.router)
    app.include_router(games.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for kind in (OrderError, BadInput, NoSuchGame, StorageError, RequestValidationError):
        app.add_exception_handler(kind, _refuse)
    app.add_exception_handler(HTTPException, _refuse)
    app.add_middleware(Gate, token=token)
    app.add_middleware(GZipMiddleware, compresslevel=1)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    status, message = 422, str(error)
    if isinstance(error, NoSuchGame):
        status, message = 404, "There is no such game. It may have been deleted."
    elif isinstance(error, StorageError):
        status = 503
    elif isinstance(error, HTTPException):
        status, message = error.status_code, f"{error.detail}."
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        message = f"{first['loc'][-1]!a}: {first['msg']}."
    if request.method == "GET":
        return page("problem.html", status, message=message)
    return JSONResponse({"error": message}, status)
