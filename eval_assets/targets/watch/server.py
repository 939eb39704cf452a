"""The socket that shims talk to.

`EVAL_ASSETS_WATCH` holds the path of a Unix socket. A message is one line of JSON, followed by as
many bytes of body as its `size` says. A connection serves one conversation at a time. A shim adds
its `EVAL_ASSETS_WATCH_PROCESS` to each message as `process`, and waits for the answer.

- `hello`, once for each process. The answer has the `root` that paths start from, `sites` by path
  (`id`, `span`, and whether it `defines` an agent), and the variables that are `relayed`.
- `note`: sites that `ran`, `files` that were used, and those opened to be `written`.
- `request`: the `url` and the body of a POST, with the `call` that it serves, the `sites` that it
  is under, and the application's `lines` (path, line and function, innermost first). The answer is
  `pass` (it is no model's), `answer` (a `status`, `type` and body to return in `wait` seconds,
  with nothing sent), or `send`. That has a `url` and a body if they changed, and `hold` if the
  reply must wait for us.
- `reply`, after `send` and on the same connection: `status`, `type`, `seconds`, any `error`, and
  the body, uncompressed. Only a held reply gets an answer: the `answer` to return.

Node's shim has no parser, and must step in before a request has its body. So it also asks:

- `mark`: the `path` of a file with sites, and its text as the body. The answer's is marked.
- `resolve`: the `specifier` that the file at `path` imports. The answer has the `file`, if any.
- `expects`: a `url`. The answer says whether a request to a model is `expected` there.
"""

import asyncio
import json
import os
import tempfile
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import msgspec

from eval_assets.models.wire import formats_at
from eval_assets.project.git import relative_name
from eval_assets.targets.watch.askers import without_bystanders
from eval_assets.targets.watch.exchange import Exchange, Line, Provenance, RawReply
from eval_assets.targets.watch.files import UsedFiles
from eval_assets.targets.watch.watching import Watch

if TYPE_CHECKING:
    from eval_assets.scan import Site
    from eval_assets.targets.node.answers import NodeAnswers

_STARTUP = Path(__file__).parent.parent / "worker" / "shim" / "startup"
_PRELOAD = Path(__file__).parent.parent / "node" / "shim" / "preload.cjs"
_LONGEST_FOLDER = 60  # a socket's path has about 100 characters


class _FromShim(msgspec.Struct):
    do: str
    size: int = 0
    process: str = ""
    ran: list[str] = []
    files: list[str] = []
    written: list[str] = []
    path: str = ""
    specifier: str = ""
    url: str = ""
    call: str = ""
    sites: list[str] = []
    lines: list[Line] = []
    status: int = 0
    type: str = ""
    seconds: float = 0.0
    error: str | None = None
    abandoned: bool = False


_DECODER = msgspec.json.Decoder(_FromShim)


class WatchServer:
    """Serves every process of a run. What they say goes to `watch`, that of the open target."""

    def __init__(self, top: Path, sites: Sequence["Site"]) -> None:
        self.watch = Watch()
        self.greeted: set[str] = set()  # the processes that have a shim
        self.relayed: dict[str, tuple[str, str]] = {}  # by variable: the relay, and the original
        self._top = top.resolve()
        # Outside a repository, a source root may lie above the project's parent.
        self._root = Path(os.path.commonpath([self._top, *(site.path for site in sites)]))
        self.files = UsedFiles(self._top)
        self._sites: dict[str, list[dict[str, Any]]] = {}
        self._by_id = {site.id: site for site in sites}
        self._paths = {path: relative_name(path, self._root) for path in {s.path for s in sites}}
        for site in sites:
            listed = self._sites.setdefault(self._paths[site.path], [])
            listed.append({"id": site.id, "span": site.span, "defines": site.kind == "agent"})
        self._server: asyncio.Server | None = None

    async def start(self) -> None:
        """Listen, on the running loop. Only this user can reach the socket's folder."""
        is_short = len(tempfile.gettempdir()) < _LONGEST_FOLDER
        self._folder = tempfile.TemporaryDirectory(dir=None if is_short else "/tmp")
        self._address = f"{self._folder.name}/watch"
        self._server = await asyncio.get_running_loop().create_unix_server(
            lambda: _Conversation(self), self._address, backlog=1024
        )

    def close(self) -> None:
        if self._server:
            self._server.close()
            self._folder.cleanup()

    def environment(self, process: str, inherited: Mapping[str, str]) -> dict[str, str]:
        """The variables under which a process, and whatever it starts, is watched."""
        if self._server is None:
            return dict(inherited)
        path = filter(None, [str(_STARTUP), inherited.get("PYTHONPATH")])
        preload = f"--require {json.dumps(str(_PRELOAD), ensure_ascii=False)}"
        return {
            **inherited,
            "EVAL_ASSETS_WATCH": self._address,
            "EVAL_ASSETS_WATCH_PROCESS": process,
            "PYTHONPATH": os.pathsep.join(path),
            "NODE_OPTIONS": f"{preload} {inherited.get('NODE_OPTIONS', '')}".strip(),
        }

    @cached_property
    def node(self) -> "NodeAnswers":
        from eval_assets.targets.node.answers import NodeAnswers

        return NodeAnswers(self._root, list(self._by_id.values()))

    def hello(self, said: _FromShim) -> dict[str, Any]:
        self.greeted.add(said.process)
        return {"root": str(self._root), "sites": self._sites, "relayed": self.relayed}

    def note(self, said: _FromShim) -> None:
        self.watch.note_run(said.ran, said.process)
        self.watch.files.update(map(self._from_top, said.files))
        self.files.written.update(map(self._from_top, said.written))

    def begin(self, said: _FromShim, body: bytes) -> Exchange | None:
        lines = [line._replace(path=self._from_top(line.path)) for line in said.lines]
        sites = [self._by_id[id] for id in said.sites if id in self._by_id]
        sites = without_bystanders(sites, self._by_id)
        # A stream may be read far from the line that asked for it, so a site says more.
        if site := next((site for site in reversed(sites) if site.kind != "agent"), None):
            own = Line(self._from_top(self._paths[site.path]), site.line, site.function)
            spanned = range(site.line, site.span.end_line + 1)
            lines = [own, *(x for x in lines if x.path != own.path or x.number not in spanned)]
        agent = next((site.name for site in reversed(sites) if site.kind == "agent"), None)
        source = Provenance([site.id for site in sites], lines, agent)
        return self.watch.begin(said.url, body, call=said.call, process=said.process, source=source)

    def _from_top(self, path: str) -> str:
        if self._root == self._top:
            return path
        return relative_name(self._root / path, self._top) + "/" * path.endswith("/")


class _Conversation(asyncio.Protocol):
    def __init__(self, server: WatchServer) -> None:
        self._server, self._watch = server, server.watch
        self._received = bytearray()
        self._said: _FromShim | None = None
        self._exchange: Exchange | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._exchange:
            self._watch.finish(self._exchange, RawReply(0, error="the process ended first"))

    def data_received(self, data: bytes) -> None:
        self._received += data
        while True:
            if self._said is None:
                if (end := self._received.find(b"\n")) < 0:
                    return
                self._said = _DECODER.decode(self._received[:end])
                del self._received[: end + 1]
            if len(self._received) < self._said.size:
                return
            said, self._said = self._said, None
            body = bytes(self._received[: said.size])
            del self._received[: said.size]
            self._hear(said, body)

    def _hear(self, said: _FromShim, body: bytes) -> None:
        if said.do == "hello":
            self._say("ok", **self._server.hello(said))
        elif said.do == "note":
            self._server.note(said)
            self._say("ok")
        elif said.do == "mark":
            self._say("ok", self._server.node.marked(said.path, body))
        elif said.do == "resolve":
            self._say("ok", file=self._server.node.resolved(said.specifier, said.path))
        elif said.do == "expects":
            self._say("ok", expected=bool(formats_at(said.url)))
        elif said.do == "request":
            self._watch, self._exchange = self._server.watch, self._server.begin(said, body)
            self._order(self._exchange)
        elif exchange := self._exchange:
            reply = RawReply(said.status, said.type, body, said.seconds, said.error, said.abandoned)
            self._watch.finish(exchange, reply)
            if exchange.hold:
                self._order(exchange)

    def _order(self, exchange: Exchange | None) -> None:
        if exchange is None:
            self._say("pass")
        elif reply := exchange.reply:
            self._say(
                "answer",
                reply.body,
                status=reply.status,
                type=reply.content_type,
                wait=exchange.wait,
            )
        elif exchange.request is exchange.asked:
            self._say("send", hold=exchange.hold)
        else:
            url, body = exchange.outgoing("", b"")
            self._say("send", body, url=url, hold=exchange.hold)

    def _say(self, do: str, body: bytes = b"", **fields: Any) -> None:
        head = msgspec.json.encode({"do": do, "size": len(body), **fields})
        self._transport.write(head + b"\n" + body)
