"""Saying no: with a page to a browser that asked for one, and otherwise with JSON."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from fullspread.core.orders import OrderError
from fullspread.library.files import BadInput
from fullspread.table.store import NoSuchGame, StorageError
from fullspread.web.rendering import page

REFUSALS = (
    OrderError,
    BadInput,
    NoSuchGame,
    StorageError,
    RequestValidationError,
    HTTPException,
    ClientDisconnect,
)


def refusal(visit: HTTPConnection, status: int, message: str) -> Response:
    message = message.encode(errors="replace").decode()  # it may quote a path that is not Unicode
    if "text/html" in visit.headers.get("accept", ""):
        return page("problem.html", status, message=message, guest=True)
    return JSONResponse({"error": message}, status)


def explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, NoSuchGame):
        return 404, "There is no such game. It may have been deleted."
    if isinstance(error, StorageError):
        return 503, str(error)
    if isinstance(error, HTTPException):
        return error.status_code, f"{error.detail}."
    if isinstance(error, ClientDisconnect):
        return 400, "The request was cut short."
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return 422, f"{first['loc'][:2][-1]!a}: {first['msg']}."
    if isinstance(error, OrderError | BadInput):
        return 422, str(error)
    return 500, "The server met a fault, which it has printed. The games stand as last saved."


def refuse(request: Request, error: Exception) -> Response:
    return refusal(request, *explain(error))
