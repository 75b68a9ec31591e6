"""Who may use the app: the browser that was given the token, on this machine, from our pages."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from web.errors import problem

MOST_BODY_MB = 50
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
PUBLIC = ("/static/style.css", "/static/icon.svg")
"""What the page that refuses a visitor is drawn with."""


class Tokens:
    """New at each start."""

    def __init__(self) -> None:
        self.printed, self.cookie = secrets.token_urlsafe(32), secrets.token_urlsafe(32)
        self.for_browser = secrets.token_urlsafe(32)
        """It works once, since every account on the machine can read a browser's command line."""

    def admit(self, token: str) -> bool:
        if _same(token, self.for_browser):
            self.for_browser = secrets.token_urlsafe(32)
            return True
        return _same(token, self.printed)


class Guard:
    def __init__(self, app: ASGIApp, port: int, tokens: Tokens) -> None:
        self._app, self._tokens = app, tokens
        self._hosts = {f"{name}:{port}" for name in ("127.0.0.1", "localhost")}
        # A browser sends a host's cookies to all of its ports.
        self._cookie = f"bulletproof-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await (self._instead(Request(scope)) or self._app)(scope, receive, with_headers)

    def _instead(self, request: Request) -> Response | None:
        """The answer to a request that must not reach the app."""
        if request.headers.get("host") not in self._hosts or _is_foreign(request):
            return problem(request, 403, "This request did not come from Bulletproof's own pages.")
        if request.method == "GET" and self._tokens.admit(request.query_params.get("token", "")):
            response = RedirectResponse("/", 303)
            response.set_cookie(self._cookie, self._tokens.cookie, httponly=True, samesite="lax")
            return response
        known = _same(request.cookies.get(self._cookie, ""), self._tokens.cookie)
        if not known and request.scope["path"] not in PUBLIC:
            remedy = "Open the link in the window where you started Bulletproof, then come back."
            return problem(
                request, 403, "This page is locked, to keep your resumes private.", remedy
            )
        length = int(request.headers.get("content-length", 0))
        if length > MOST_BODY_MB * 2**20 or "transfer-encoding" in request.headers:
            cause = f"That is too large: up to {MOST_BODY_MB} MB can be sent at once."
            return problem(request, 413, cause, "Each file can be up to 10 MB.")
        return None


def _is_foreign(request: Request) -> bool:
    """Another site may link to a page, but may not fetch, embed or change anything."""
    headers = request.headers
    if headers.get("origin") not in (None, f"http://{headers['host']}"):
        return True
    is_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
