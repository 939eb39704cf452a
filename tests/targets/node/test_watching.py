"""What the watch sees in Node: sites, files and requests, in a target, a command and a suite."""

import socket

import pytest

from eval_assets.core.grades import Tier
from eval_assets.models.meter import Meter
from eval_assets.project.settings import Caps
from eval_assets.scan import scan_source
from eval_assets.targets.node.marks import marked
from eval_assets.targets.watch.observing import observe_command
from tests.targets.conftest import TIERS, cases, outputs
from tests.targets.node.conftest import new_node
from tests.targets.test_watch_clients import Censor, Recorder

BRANCHES = """\
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { ask } from "./llm.mjs";

const refund = (q) => ask("You handle refunds. Be kind to every customer.", q);
const legal = (q) => ask("You are a lawyer. Promise nothing to anybody.", q);
const unused = (q) => ask("You are never asked anything at all, by anybody.", q);

export async function answer(q) {
  await new Promise((resolve) => setTimeout(resolve, q.length));
  if (q === "files") {
    writeFileSync("log.txt", readFileSync("src/rules.md") + readdirSync("notes"));
    return readFileSync("log.txt", "utf8") + readFileSync("src/bot.mjs", "utf8").length;
  }
  return q === "crash" ? (await legal(q)).no.such : refund(q);
}
"""


def test_cases_in_parallel_reach_only_their_own_sites(application):
    app = application(BRANCHES)
    *answered, crashed = app.call(*("q" * n for n in range(12, 0, -1)), "crash")
    for reply in answered:
        [request] = reply.trace.requests
        assert (request.reply.text, reply.response.usage.tokens) == (reply.response.output, 15)
        assert app.functions(request.sites) == {"refund", "ask"}
    assert "bot.mjs:14" in crashed.trace.traceback and "worker" not in crashed.trace.traceback
    assert (app.functions(app.seen.sites), app.seen.silent_sites) == ({"refund", "ask"}, [])


def test_files_that_are_read_count_and_source_that_is_read_as_data_has_no_marks(application):
    app = application(BRANCHES, files={"src/rules.md": "Be kind. ", "notes/a.md": ""})
    assert outputs(app.call("files")) == [f"Be kind. a.md{len(BRANCHES)}"]
    assert app.seen.files == ["notes/", "src/bot.mjs", "src/llm.mjs", "src/rules.md"]


def test_the_marks_change_no_result(application):
    code = """\ufeff
        import { ask } from "./llm.mjs";
        import OpenAI from "openai";

        const client = new OpenAI(), absent = process.env.NEVER_SET ? new OpenAI() : undefined;
        const request = (content) => ({ model: "small", messages: [{ role: "user", content }] });
        async function* words(prompt, q) { yield await ask(prompt, yield q) }

        export async function answer(q) {
          const said = ["é😀", await ask("You are asked second, about the first answer.", await ask(
            "You are asked first, before anybody else.", q, // a comma, then a comment
          ))]
          said.push(absent?.chat.completions.create(request("Say that you are absent.")).no.such)
          said.push((await client?.chat.completions.create(request(q) /* ) */)).model)
          const stream = words("You speak later, when you are asked to.", q)
          said.push((await stream.next()).value, (await stream.next("back")).value)
          return said
        }
    """
    app = application(code, packages=["openai"])
    [reply] = app.call("a")
    twice = "small says: small says: a"
    assert outputs([reply]) == [["é😀", twice, None, "small", "a", "small says: back"]]
    lines = [[app.sites[id].line for id in request.sites] for request in reply.trace.requests]
    assert lines == [[10, 4], [10, 4], [14], [15, 7, 4]]
    assert len({request.sites[0] for request in reply.trace.requests}) == 4
    assert [app.sites[id].line for id in app.sites.keys() - {*app.seen.sites}] == [13]
    assert not app.seen.silent_sites


def test_a_mark_starts_after_an_await_that_the_parser_takes_for_the_callee(tmp_path):
    code = 'import { generateText as ask } from "ai";\nconst a = await ask<T>({ prompt: "Hi" });'
    (tmp_path / "a.ts").write_text(code)
    sites = scan_source([tmp_path]).sites
    assert b"const a = await __evalAssetsMarks().leave(" in marked(code.encode(), sites)


def test_an_agent_is_reached_only_by_its_own_requests(application):
    code = """
        import { createOpenAI } from "@ai-sdk/openai";
        import { ToolLoopAgent } from "ai";

        const model = createOpenAI().chat("small");
        const sales = new ToolLoopAgent({ model, instructions: "You sell things to everybody." });
        const legal = new ToolLoopAgent({ model, instructions: "You promise nothing at all." });
        export const answer = (prompt) => (prompt === "sue" ? legal : sales).stream({ prompt });
    """
    app = application(code, packages=["ai", "@ai-sdk"])
    [reply] = app.call("buy")
    assert reply.trace.requests[0].agent == "sales"
    assert app.functions(app.seen.sites) == {"answer", "sales"}


CLIENTS = """
    import http from "node:http";
    import { text } from "node:stream/consumers";
    import axios from "axios";
    import OpenAI from "openai";
    import { PassThrough, Readable } from "node:stream";
    import undici, { Agent, Pool, fetch as ownFetch } from "undici";

    const url = `${process.env.OPENAI_BASE_URL}/chat/completions`;
    const ask = (content) => ({ model: "small", messages: [{ role: "user", content }] });
    const said = (data) => data.choices[0].message.content;
    const ways = {
      async request(q) {
        const request = new Request(url, { method: "POST", body: JSON.stringify(ask(q)) });
        return said(await (await fetch(request)).json());
      },
      async undici(q) {
        const client = new OpenAI({ fetch: ownFetch, fetchOptions: { dispatcher: new Agent() } });
        return said(await client.chat.completions.create(ask(q)));
      },
      async undiciRequest(q) {
        const options = { method: "POST", body: JSON.stringify(ask(q)), query: { v: 2 } };
        return said(await (await undici.request(url, options)).body.json());
      },
      async pool(q) {
        const { origin, pathname: path } = new URL(url), reply = new PassThrough();
        const body = Readable.from([JSON.stringify(ask(q))]);
        await new Pool(origin).stream({ path, method: "POST", body }, () => new PassThrough()
          .on("data", (chunk) => reply.write(chunk)).on("end", () => reply.end()));
        return said(JSON.parse(await text(reply)));
      },
      async pipeline(q) {
        const both = undici.pipeline(url, { method: "POST" }, ({ body }) => body);
        return said(JSON.parse(await text(both.end(JSON.stringify(ask(q))))));
      },
      axios: async (q) => said((await axios.post(url, ask(q), { timeout: 60000 })).data),
      async http(q) {
        const request = http.request(url, { method: "POST" });
        const body = JSON.stringify(ask(q));
        request.setHeader("content-length", body.length);
        request.write(body.slice(0, 5));
        request.end(body.slice(5));
        const reply = await new Promise((ok, no) => request.on("response", ok).on("error", no));
        return said(JSON.parse(await text(reply)));
      },
      async *stream(q) {
        const chunks = await new OpenAI().chat.completions.create({ ...ask(q), stream: true });
        for await (const chunk of chunks) yield chunk.choices[0].delta.content ?? "";
      },
      other: async () => (await axios.post(`${process.env.MODEL_URL}/log`, { a: 1 })).data,
    };
    export const answer = (q) => ways[q.split(" ")[0]](q);
"""
WAYS = ["request", "axios", "http", "stream", "undici", "undiciRequest", "pool", "pipeline"]


def test_every_step_works_through_every_client(application, server):
    app = application(CLIENTS, packages=["axios", "openai", "undici"], answer={"tiers": TIERS})
    recorder = Recorder()
    with app.open() as target:

        def call(inputs, *steps):
            return target.call(cases(*inputs), Tier.DEEP, steps=steps)

        replies = call(WAYS, recorder)
        assert outputs(replies) == [f"large says: {way}" for way in WAYS]
        assert [reply.response.usage.tokens for reply in replies] == [15] * len(WAYS)
        assert outputs(call(WAYS, recorder)) == outputs(replies)
        assert server.models == ["large"] * len(WAYS)
        assert outputs(call(WAYS, Censor())) == [f"large whispers: {way}" for way in WAYS]
        assert all(reply.error for reply in call([f"{way} stop" for way in WAYS], Censor()))
        assert outputs(call(["other", "http"]))[0] == {"got": {"a": 1}}


def test_a_request_that_cannot_connect_fails_as_it_would_unwatched(application, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
        replies = application(CLIENTS, packages=["axios", "openai", "undici"]).call(
            "request", "axios", "http", "undiciRequest", "pool"
        )
    for reply in replies:
        assert "ECONNREFUSED" in reply.error
        assert reply.trace.requests[0].reply.usage.tokens == 0


def test_a_request_over_the_cap_is_not_sent(application, server):
    app = application(BRANCHES, answer={"target": {"concurrency": 1}})
    replies = app.call("a", "b", "c", meter=Meter(Caps(calls=2)))
    assert ([bool(reply.error) for reply in replies], len(server.requests)) == ([0, 0, 1], 2)


@pytest.mark.parametrize("is_new", [False, True])
def test_a_command_that_runs_node_is_watched(application, server, is_new):
    script = """
        import { createInterface } from "node:readline";
        import { answer } from "./src/bot.mjs";
        for await (const line of createInterface({ input: process.stdin })) {
          const { id, input } = JSON.parse(line);
          console.log(JSON.stringify({ id, output: await answer(input) }));
        }
    """
    target = {"command": [new_node() if is_new else "node", "../eval.mjs"]}
    app = application(BRANCHES, files={"eval.mjs": script}, answer={"target": target})
    [reply] = app.call("a")
    assert (reply.response.usage.tokens, len(server.requests), app.seen.requests) == (15, 1, 1)
    assert app.functions(app.seen.sites) == {"refund", "ask"}


@pytest.mark.parametrize("pool", ["forks", "threads"])
def test_a_vitest_suite_is_observed(application, monkeypatch, pool):
    code = """
        import { streamText } from "ai";
        import { createOpenAI } from "@ai-sdk/openai";
        const model = createOpenAI().chat("small");
        export const tested = (prompt: string) => streamText({ model, prompt }).text;
        export const untested = (prompt: string) => streamText({ model, prompt }).text;
    """
    suite = """
        import { expect, test } from "vitest";
        import { tested } from "./bot";
        test("answers", async () => expect(await tested("a")).toBe("small says: a"));
    """
    files, packages = {"src/bot.test.ts": suite}, ["ai", "@ai-sdk", "vitest", ".bin"]
    app = application(code, file="bot.ts", files=files, packages=packages)
    monkeypatch.chdir(top := app.project.root.parent)
    command = ["npx", "--no", "--", "vitest", "run", "--no-cache", f"--pool={pool}"]
    exit_code, seen = observe_command(command, top, list(app.sites.values()))
    assert (exit_code, seen.requests, app.functions(seen.sites)) == (0, 1, {"tested"})


def test_a_build_is_watched_through_its_source_maps_and_gets_no_marks(application, monkeypatch):
    main = 'import { answer } from "./bot.mjs";\nawait answer("a");'
    app = application(BRANCHES, files={"src/main.mjs": main}, packages=[".bin"])
    monkeypatch.chdir(top := app.project.root.parent)
    build = "node_modules/.bin/tsc --allowJs --sourceMap --target es2022 --module nodenext"
    build += " --noCheck --noLib --outDir dist src/main.mjs"
    command = ["sh", "-c", f"{build}; node --enable-source-maps dist/main.mjs"]
    exit_code, seen = observe_command(command, top, list(app.sites.values()))
    assert (exit_code, app.functions(seen.sites)) == (0, {"refund", "ask"})
    assert "Marks" not in (top / "dist/bot.mjs").read_text()
