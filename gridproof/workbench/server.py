"""The web server. Only its own page, opened with the token, can use it."""

from __future__ import annotations

import hmac
import logging
import socket
from collections.abc import Callable
from typing import Any

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from cluegraph.errors import InputError
from converters import limits, loose
from gridproof.workbench.bench import Bench

HOST, PORT = "127.0.0.1", 8731
_WAIT = 20.0
"""Seconds for which a request for news is held open."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def application(bench: Bench, token: str) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 2 * limits.MAX_INPUT
    relay_key = hmac.new(token.encode(), b"drawing", "sha256").hexdigest()[:24]
    """The bookmarklet runs in another site's page, so it has a key that can only hand in a drawing."""

    @app.before_request
    def guard() -> None:
        hosts = [f"{name}:{request.environ['SERVER_PORT']}".removesuffix(":80") for name in (HOST, "localhost")]
        if request.headers.get("Host") not in hosts or request.origin not in (None, f"http://{request.host}"):
            abort(403, "The workbench answers only its own page.")
        wanted = relay_key if request.endpoint in ("relay", "drawing") else token
        given = request.args.get("token", "")
        if request.endpoint != "static" and not hmac.compare_digest(given.encode(errors="replace"), wanted.encode()):
            abort(403, "Open the whole address that gridproof serve printed.")

    @app.after_request
    def seal(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(HTTPException)
    @app.errorhandler(InputError)
    def refuse(error: Exception) -> Response:
        words, status = (error.description, error.code) if isinstance(error, HTTPException) else (str(error), 400)
        return Response(words, status, mimetype="text/plain")

    def body() -> dict[str, Any]:
        return loose.fields(request.get_json())

    routes: dict[str, Callable[..., Any]] = {
        "GET /": lambda: app.send_static_file("index.html"),
        "GET /view": lambda: jsonify(bench.view(request.args.get("after", 0, int), _WAIT) | {"relay": relay_key}),
        "POST /change": lambda: {"edition": bench.change(body())},
        "POST /ask/<name>": lambda name: {"revision": bench.ask(name, body())},
        "GET /relay": lambda: app.send_static_file("relay.html"),
        "POST /drawing": lambda: {"edition": bench.change({"link": body().get("link")})},
    }
    for route, view in routes.items():
        method, path = route.split()
        app.add_url_rule(path, path.split("/")[1] or "page", view, methods=[method])
    return app


def listening(port: int | None) -> socket.socket:
    """With no port given, the usual one if it is free, and else any."""
    try:
        return socket.create_server((HOST, PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listening(0)
        raise InputError(f"Cannot listen on port {port}: {str(error.strerror).partition(' (')[0].lower()}.") from None


def server(app: Flask, listener: socket.socket) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.CRITICAL)  # Its lines have the token in them.
    return make_server(HOST, listener.getsockname()[1], app, threaded=True, fd=listener.fileno())
