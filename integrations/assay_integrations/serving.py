"""JSON over HTTP, with the standard library alone."""

import argparse
import contextlib
import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlsplit

Json = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Request:
    query: Json
    body: Json


Routes = Mapping[str, Callable[[Request], Json]]
"""Handlers by method and path, such as "POST /ask"."""


class HttpError(Exception):
    """Assay takes a 4xx to mean that nothing was stored, so raise one only before storing."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def field(parent: Json, name: str, kind: type[T], default: T | None = None) -> T:
    """The field is required unless it has a default."""
    value = default if parent.get(name) is None else parent[name]
    if not isinstance(value, kind):
        raise HttpError(400, f"{name} must be of type {kind.__name__}")
    return value


def messages(body: Json) -> list[Json]:
    found = field(body, "messages", list)
    if not found or not all(isinstance(message, dict) for message in found):
        raise HttpError(400, "messages must be a list of one or more objects")
    return [{"role": field(message, "role", str), "content": field(message, "content", str)} for message in found]


class Server(ThreadingHTTPServer):
    # The default of 5 drops connections when Assay opens all of its own at once.
    request_queue_size = 256

    def __init__(self, routes: Routes, host: str, port: int) -> None:
        super().__init__((host, port), _Handler)
        self.routes = routes
        self.url = f"http://{host}:{self.server_port}"


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def respond(self) -> None:
        try:
            status, reply = 200, json.dumps(self.route())
        except HttpError as error:
            status, reply = error.status, json.dumps({"error": {"message": str(error)}})
        except Exception as error:
            logging.exception("%s %s failed", self.command, self.path)
            status, reply = 500, json.dumps({"error": {"message": f"{type(error).__name__}: {error}"}})
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(reply.encode())

    do_POST = do_DELETE = respond

    def route(self) -> Json:
        url = urlsplit(self.path)
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        except ValueError:
            body = None
        handler = self.server.routes.get(f"{self.command} {url.path}")
        if handler is None:
            raise HttpError(404, f"nothing is at {self.command} {url.path}")
        if not isinstance(body, dict):
            raise HttpError(400, "the body must be a JSON object")
        return handler(Request(dict(parse_qsl(url.query)), body))


def command_line(description: str | None, port: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--host", default="127.0.0.1", help="no key is asked for, so keep to a trusted network")
    parser.add_argument("--port", type=int, default=port, help=f"{port} by default; 0 takes a free one")
    return parser


def serve(routes: Routes, options: argparse.Namespace) -> None:
    with Server(routes, options.host, options.port) as server, contextlib.suppress(KeyboardInterrupt):
        print(server.url, flush=True)
        server.serve_forever()
