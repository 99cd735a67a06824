"""Who may come in, from where, and with how much."""

from hashlib import sha256
from ipaddress import ip_address
from socket import gethostname
from urllib.parse import urlsplit

from fastapi import Response
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fullspread.library.files import MAX_BYTES
from fullspread.library.importing.reading import MAX_IMPORT
from fullspread.table.club import MAX_FILE
from fullspread.table.seating import same_secret
from fullspread.table.store import Store
from fullspread.web.refusals import refusal

MAX_MESSAGE = 65_536
COOKIE_TERMS = "Max-Age=31536000; HttpOnly; SameSite=Lax"

# The routes under these check a token of their own.
_GUESTS = ("/static/", "/play/", "/join/")
_UPLOADS = {"/games/import": MAX_FILE, "/ships/import": MAX_IMPORT}
# These may be sent a whole crew or scenario.
_DRAFTS = ("/crews", "/campaign/", "/scenarios", "/forecasts")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
}


class Premises:
    """The host's token, and the `address` at which players reach this server."""

    def __init__(self, store: Store, address: str) -> None:
        self.token = store.host_token()
        self.address = address
        machine = gethostname().lower()
        self.names = {"localhost", machine, f"{machine}.local", urlsplit(address).hostname}

    def cookie(self) -> str:
        # Cookies ignore the port, so two data folders on one machine need two names.
        return f"fullspread-{sha256(self.token.encode()).hexdigest()[:8]}"

    def is_local(self) -> bool:
        return urlsplit(self.address).hostname == "127.0.0.1"

    def answers_to(self, host: str) -> bool:
        """A stranger can point a name at this machine, but cannot do that with a number."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self.names or bool(ip_address(name))
        except ValueError:
            return False

    def is_host(self, visit: HTTPConnection) -> bool:
        given = [
            visit.query_params.get("token", ""),
            visit.cookies.get(self.cookie(), ""),
            visit.headers.get("authorization", "").removeprefix("Bearer "),
        ]
        return any(same_secret(token, self.token) for token in given)


class Gate:
    """The host's token comes once in the link, and then lives in a cookie."""

    def __init__(self, app: ASGIApp, premises: Premises) -> None:
        self.app = app
        self.premises = premises

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        visit, premises = HTTPConnection(scope), self.premises
        refused = self._refusal(visit)
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if refused else self.app(scope, receive, send))
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if same_secret(visit.query_params.get("token", ""), premises.token) and not refused:
                    cookie = f"{premises.cookie()}={premises.token}; Path=/; {COOKIE_TERMS}"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        await (refused or self.app)(scope, receive, send_with_headers)

    def _refusal(self, visit: HTTPConnection) -> Response | None:
        headers, path, premises = visit.headers, visit.scope["path"], self.premises
        host, origin = headers.get("host", ""), headers.get("origin")
        if not premises.answers_to(host):
            message = "Fullspread does not answer to that name. Start it with --url to allow it."
            return refusal(visit, 403, message)
        if origin not in (None, premises.address) and origin.partition("://")[2] != host:
            return refusal(visit, 403, "That request came from another site.")
        if not (path.startswith(_GUESTS) or premises.is_host(visit)):
            message = (
                "Open the link that Fullspread printed when it started, or scan the GM's code."
            )
            return refusal(visit, 403, message)
        most = _UPLOADS.get(path, MAX_MESSAGE)
        if path.startswith(_DRAFTS):
            most = max(most, MAX_BYTES)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > most:
            return refusal(
                visit, 413, f"A request must state its length, of {most:,} bytes at most."
            )
        return None
