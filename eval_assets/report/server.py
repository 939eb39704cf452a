"""Serving the reports on loopback, since a browser follows no link from a page to a file."""

import threading
import zlib
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from eval_assets.project.state import State

_HOST = "127.0.0.1"
_PORTS = range(20_000, 30_000)


def local_url(state: State) -> str:
    """The same each time for one state folder, so that a run can link to it in advance."""
    return f"http://{_HOST}:{_port(state)}"


def serve_reports(state: State) -> str | None:
    """In the background, until the process ends. None if something else has the port."""
    try:
        server = ThreadingHTTPServer(
            (_HOST, _port(state)), partial(_Files, directory=state.reports)
        )
    except OSError:
        return None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return local_url(state)


def _port(state: State) -> int:
    return _PORTS[zlib.crc32(bytes(state.root.resolve())) % len(_PORTS)]


class _Files(SimpleHTTPRequestHandler):
    def send_head(self) -> Any:
        # Reports quote cases, and any web site can point a name of its own at loopback.
        if self.headers.get("Host", "").partition(":")[0] not in (_HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return None
        del self.headers["If-Modified-Since"]  # it counts whole seconds, and would keep a green one
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        pass
