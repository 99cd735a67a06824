"""Who may come in: the holder of the GM's link, from this server's own pages."""

from hashlib import sha256
from secrets import compare_digest

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fullspread.web.rendering import page

MAX_BODY = 65_536

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Gate:
    """The token comes once in the link, and then lives in a cookie.

    A cookie is tied to a host name, so a hostile name pointed at this machine does not carry it.
    """

    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app = app
        self.token = token
        # Cookies ignore the port, so two data folders on one machine need two names.
        self.cookie = f"fullspread-{sha256(token.encode()).hexdigest()[:8]}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope)
        by_link = self._right(request.query_params.get("token"))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if by_link:
                    terms = "Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax"
                    headers.append("Set-Cookie", f"{self.cookie}={self.token}; {terms}")
            await send(message)

        await (self._refusal(request, by_link) or self.app)(scope, receive, send_with_headers)

    def _right(self, token: str | None) -> bool:
        return compare_digest((token or "").encode(errors="replace"), self.token.encode())

    def _refusal(self, request: Request, by_link: bool) -> Response | None:
        if request.scope["path"].startswith("/static/"):
            return None
        headers = request.headers
        if not (by_link or self._right(request.cookies.get(self.cookie))):
            message = "Open the link that Fullspread printed when it started. It holds the key."
            if request.method == "GET":
                return page("problem.html", 403, message=message)
            return JSONResponse({"error": message}, 403)
        origin = headers.get("origin")
        if origin is not None and origin.partition("://")[2] != headers.get("host"):
            return JSONResponse({"error": "That request came from another site."}, 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY:
            message = f"A request must state its length, of {MAX_BODY:,} bytes at most."
            return JSONResponse({"error": message}, 413)
        return None
