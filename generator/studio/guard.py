"""Keeping the studio to its own page. Any site open in the same browser can send it requests."""

from __future__ import annotations

import secrets

from flask import Flask, Response, abort, request

TOKEN_HEADER = "X-Playkit-Token"

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, port: int) -> str:
    """Refuse requests from elsewhere. Returns the token that the page must send with every change."""
    token = secrets.token_urlsafe()
    names = ("127.0.0.1", "localhost")
    hosts = {f"{name}:{port}" for name in names} | (set(names) if port == 80 else set())

    @app.before_request
    def refuse_strangers() -> None:
        host = request.headers.get("Host", "").lower()
        own_origin = f"http://{host}"
        if host not in hosts or request.headers.get("Origin", own_origin) != own_origin or _is_embedded():
            abort(403)
        given = request.headers.get(TOKEN_HEADER, "")
        if request.method not in ("GET", "HEAD") and not secrets.compare_digest(
            given.encode(), token.encode()
        ):
            abort(403)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return token


def _is_embedded() -> bool:
    """Another site may link to the studio, but not load anything from it into a page of its own."""
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    return is_foreign and request.headers.get("Sec-Fetch-Dest") != "document"
