"""Watching a program that has no shim, by standing in for the base URL that its SDK is given.

Only a variable that is already set is relayed. Setting another could override the program's own
`.env`, and send its requests and its key to a provider that it never meant to use.
"""

import asyncio
import os
import secrets
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING

from eval_assets.targets.replay.keys import BASE_URLS
from eval_assets.targets.watch.exchange import Exchange, RawReply
from eval_assets.targets.watch.server import WatchServer

if TYPE_CHECKING:
    from aiohttp import ClientResponse, ClientSession, web

# These describe one connection, or the bytes on it.
_NOT_PASSED_ON = {
    *("host", "connection", "keep-alive", "upgrade", "expect"),
    *("content-length", "transfer-encoding", "accept-encoding", "content-encoding"),
}


class Relay:
    """A loopback server that passes everything on, and shows the watch what is for a model."""

    def __init__(self, server: WatchServer, stand_ins: Mapping[str, str]) -> None:
        self._server = server
        named = {name: stand_ins.get(name, os.environ.get(name, "")) for name in BASE_URLS}
        self._originals = {name: url for name, url in named.items() if url.startswith("http")}
        self._sessions: dict[str, ClientSession] = {}
        self._runner: web.BaseRunner | None = None
        self._address = ""

    async def start(self) -> None:
        if self._runner or not self._originals:
            return
        from aiohttp import web

        app, token = web.Application(client_max_size=2**30), secrets.token_hex(8)
        app.router.add_route(
            "*", f"/{token}/{{process}}/{{variable:[A-Z_]+}}{{path:.*}}", self._handle
        )
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self._address = f"http://127.0.0.1:{self._runner.addresses[0][1]}/{token}"
        self._server.relayed = {name: (self._address, url) for name, url in self._originals.items()}

    async def close(self) -> None:
        if self._runner:
            await self._runner.cleanup()
        for session in self._sessions.values():
            await session.close()

    def environment(self, process: str) -> dict[str, str]:
        """The variables that send a process's requests here."""
        relayed = {
            name: f"{self._address}/{process}/{name}" + "/" * url.endswith("/")
            for name, url in self._originals.items()
        }
        if relayed and any(name.lower() in ("http_proxy", "all_proxy") for name in os.environ):
            direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
            listed = ",".join(filter(None, [direct, "127.0.0.1"]))
            relayed |= {"no_proxy": listed, "NO_PROXY": listed}
        return relayed

    async def _handle(self, incoming: "web.Request") -> "web.StreamResponse":
        from aiohttp import ClientError, web
        from yarl import URL

        from eval_assets.models.posting import open_session

        variable, watch = incoming.match_info["variable"], self._server.watch
        if variable not in self._originals:
            raise web.HTTPNotFound
        base = self._originals[variable].rstrip("/")
        url, body = base + incoming.raw_path.split(f"/{variable}", 1)[1], await incoming.read()
        exchange = None
        if incoming.method == "POST":
            exchange = watch.begin(url, body, process=incoming.match_info["process"])
        if exchange and exchange.reply:
            await asyncio.sleep(exchange.wait)
            return _given(exchange.reply)
        if exchange:
            url, body = exchange.outgoing(url, body)
        if variable not in self._sessions:
            self._sessions[variable] = open_session(base, {})
        sending = self._sessions[variable].request(
            incoming.method,
            URL(url, encoded=True),
            headers=[
                (k, v) for k, v in incoming.headers.items() if k.lower() not in _NOT_PASSED_ON
            ],
            data=body or None,
            allow_redirects=False,
        )
        status, kind, error, abandoned = 0, "", None, True
        chunks: list[bytes] = []
        started = time.perf_counter()
        try:
            async with sending as upstream:
                status, kind = upstream.status, upstream.headers.get("content-type", "")
                response = await _passed_on(incoming, upstream, exchange, chunks)
                abandoned = False
        except (ClientError, OSError) as failure:
            error, response = type(failure).__name__, web.Response(status=502)
            if status:
                raise  # half of the reply has gone, so the program must see its connection break
        finally:
            if exchange:
                seconds = time.perf_counter() - started
                reply = RawReply(status, kind, b"".join(chunks), seconds, error, abandoned)
                watch.finish(exchange, reply)
        return _given(exchange.reply) if exchange and exchange.hold and exchange.reply else response


async def _passed_on(
    incoming: "web.Request",
    upstream: "ClientResponse",
    exchange: Exchange | None,
    chunks: list[bytes],
) -> "web.StreamResponse":
    """Stream the reply to the program as it comes, unless it is held. `chunks` gets a copy."""
    from aiohttp import web

    headers = [(k, v) for k, v in upstream.headers.items() if k.lower() not in _NOT_PASSED_ON]
    response = web.StreamResponse(status=upstream.status, headers=headers)
    is_held = exchange is not None and exchange.hold
    if not is_held:
        await response.prepare(incoming)
    async for chunk in upstream.content.iter_any():
        if exchange:
            chunks.append(chunk)
        if not is_held:
            await response.write(chunk)
    return response


def _given(reply: RawReply) -> "web.Response":
    from aiohttp import web

    headers = {"Content-Type": reply.content_type}
    return web.Response(status=reply.status or 502, body=reply.body, headers=headers)
