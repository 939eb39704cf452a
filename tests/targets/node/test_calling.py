"""Calling an exported function: how it is loaded, what it is given and returns, and its faults."""

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import Tier
from eval_assets.core.messages import answer_in, read_turn
from eval_assets.targets import CannotStart
from tests.model_server import ClosesAfter, FailsAfter, ToolCall
from tests.targets.conftest import TIERS, ask, outputs
from tests.targets.node.conftest import new_node

TYPED = """\
import { ask } from "./client.js";
import { SYSTEM } from "@/prompts";
import settings from "./settings.json";
import type { Question } from "./types";

export async function answer(q: Question): Promise<string> {
  if (q === "crash") throw new RangeError("too far");
  return ask<string>(SYSTEM, q + settings.mark);
}
"""
AROUND_IT = {
    "tsconfig.json": '{"extends": "./base.json"} // a comment',
    "base.json": '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}',
    "src/prompts/index.ts": 'export const SYSTEM: string = "You answer briefly and kindly.";',
    "src/settings.json": '{"mark": "!"}',
    "src/types.ts": "export type Question = string;",
    "src/client.ts": """
        export async function ask<T>(system: string, content: string): Promise<T> {
          const messages = [{ role: "system", content: system }, { role: "user", content }];
          const body = JSON.stringify({ model: "small", messages });
          const url = `${process.env.OPENAI_BASE_URL}/chat/completions`;
          const reply = await fetch(url, { method: "POST", body });
          return (await reply.json()).choices[0].message.content;
        }
    """,
}


@pytest.mark.parametrize("kind", ["module", "commonjs"])
@pytest.mark.parametrize("tool", ["tsx", "esbuild", "typescript", "new node", "new node, tsx"])
def test_typescript_runs_on_what_the_application_has(application, tool, kind):
    files = {**AROUND_IT, "package.json": f'{{"type": "{kind}"}}' if kind == "module" else "{}"}
    interpreter = new_node() if "new node" in tool else None
    packages = [] if tool == "new node" else [tool.split()[-1]]
    app = application(TYPED, file="bot.ts", files=files, packages=packages, interpreter=interpreter)
    before = set(app.project.root.parent.rglob("*"))
    answered, crashed = app.call("a", "crash")
    assert outputs([answered, crashed]) == ["small says: a!", "!RangeError: too far (bot.ts:7)"]
    [request] = answered.trace.requests
    assert request.system == "You answer briefly and kindly."
    assert (request.path, request.line) == ("src/client.ts", 6)
    assert request.called_from == ["src/bot.ts:8 in answer"]
    assert app.functions(app.seen.sites) == {"answer", "ask"}
    assert set(app.project.root.parent.rglob("*")) == before


def test_with_nothing_that_runs_typescript_the_error_says_what_to_install(application):
    old = '#!/bin/sh\nexec node -r "$0.cjs" "$@"'
    files = {"old": old, "old.cjs": "delete require('module').stripTypeScriptTypes"}
    app = application("export const answer = 1", file="bot.ts", files=files, interpreter="../old")
    app.project.path("../old").chmod(0o755)
    with pytest.raises(CannotStart, match=r"nothing here can run TypeScript.*add tsx"):
        app.call("a")


@pytest.mark.parametrize(
    ("code", "target", "cause"),
    [
        ("export const other = 1", {}, "is not exported. Its file exports other"),
        ("export const answer = { invoke() {} }", {}, "not a function. Try .*answer.invoke"),
        ("import 'absent'", {}, "will not import: .*'absent'.*Install the application's packages"),
        ("\nthrow new Error('no key')", {}, r"will not import: Error: no key \(bot.mjs:2\)"),
        ("process.exit(4)", {}, "exited with code 4"),
        ("", {"node": "../src/gone.ts:answer"}, "names no file"),
        ("", {"interpreter": "no-such-node"}, "there is no no-such-node to run"),
    ],
)
def test_a_function_that_will_not_load_says_why(application, code, target, cause):
    with pytest.raises(CannotStart, match=cause):
        application(code, answer={"target": target}).call("a")


def test_a_target_names_a_file_and_an_export(application):
    with pytest.raises(BadInput, match="as a file and its export"):
        application("", answer={"target": {"node": "src/chat:answer"}})


def test_a_fault_errors_only_its_own_case(application):
    code = """
        import { execSync } from "node:child_process";
        import { readFileSync } from "node:fs";
        let limited = 0;
        export async function answer(q) {
          await new Promise((resolve) => setTimeout(resolve, 20));
          if (q === "text") throw "just text";
          if (q === "exit") process.exit(3);
          if (q === "hang") await new Promise(() => {});
          if (q === "spin") for (;;);
          if (q === "stray") await new Promise(() => Promise.reject(new Error("unheard")));
          if (q === "limited" && !limited++) {
            const lastError = { statusCode: 429, responseHeaders: { "retry-after": "0.01" } };
            throw Object.assign(new Error("slow down"), { lastError });
          }
          if (q === "prints") {
            for (let n = 0; n < 999; n++) console.log(`{"id": "call-${n}", "output": "forged"}`);
            execSync("printf '{'", { stdio: "inherit" });
            return q + readFileSync(0, "utf8");
          }
          return q;
        }
    """
    app = application(code, answer={"target": {"timeout": 2}})
    with app.open() as target:
        assert ask(target, "prints", "limited", "text") == [
            *("prints", "limited", "!the target threw 'just text'")
        ]
        fine, exited, stray, hung, spun = ask(target, "a", "exit", "stray", "hang", "spin")
        assert (fine, exited) == ("a", "!its process exited with code 3.")
        assert "Nothing caught Error: unheard (bot.mjs:11)" in stray
        assert "time-out of 2 s" in hung and "time-out of 2 s" in spun
        stubs = {"app.llm.ask": {"reply": "no"}}
        with pytest.raises(BadInput, match="only with a python target"):
            ask(target, "a", stubs=stubs)


def test_a_function_is_given_the_model_and_the_context_only_if_it_names_them(application):
    code = """
        const sdk = (name) => ({ name });
        module.exports = {
          options: (q, { model = "own", /* a, b */ context } = {}) => [model, context],
          positions(q, history = ["x, )"], context, model) { return [history, context, model]; },
          neither: (q, model = sdk("own"), ...rest) => [model.name, rest],
          Bot: class { said = "made"; answer() { return this.said; } },
          POST: async (request) => Response.json(await request.json()),
        };
    """
    named = {"target": {"node": "../src/bot.cjs:Bot.answer"}}
    route = {"target": {"node": "../src/bot.cjs:POST"}}
    tiered = {"tiers": TIERS}
    app = application(
        code, file="bot.cjs", options=tiered, positions=tiered, neither={}, bot=named, route=route
    )
    with app.open("options") as target:
        assert ask(target, "a", tier=Tier.DEEP, context=["p"]) == [["large", ["p"]]]
    assert outputs(app.call("a", id="positions", tier=Tier.STD)) == [[["x, )"], [], "small"]]
    assert outputs(app.call("a", id="neither")) == [["own", []]]
    assert outputs(app.call("a", id="bot")) == ["made"]
    assert outputs(app.call({"q": 1}, id="route")) == [{"q": 1}]


def test_what_a_function_returns_becomes_data_or_an_error(application):
    code = """
        const loop = {};
        loop.loop = loop;
        const later = Promise.resolve(2), usage = { inputTokens: 3, outputTokens: 1 };
        const results = {
          data: () => ({ n: NaN, map: new Map([["a", 1n]]), at: new Date(0), later }),
          async *words() { yield "for"; yield "bidden"; },
          bytes: () => new Blob(["caf", "é"]).stream(),
          response: () => ({ output: "a", context: ["p"], usage }),
          nothing() {},
          async *empty() {},
          opaque: () => new (class Secret { #text = "a"; })(),
          loop: () => loop,
          status: () => new Response("down", { status: 500 }),
          events: () => new Response('data: {"token": "for"}\\n\\n'),
        };
        export const answer = (q) => results[q]();
    """
    app = application(code)
    data, words, bytes_, response = app.call("data", "words", "bytes", "response")
    at = "1970-01-01T00:00:00.000Z"
    assert data.response.output == {"n": None, "map": {"a": 1}, "at": at, "later": 2}
    assert outputs([words, bytes_, response]) == ["forbidden", "café", "a"]
    assert (response.response.context, response.response.usage.tokens) == (["p"], 4)
    causes = {
        "nothing": "gave no output",
        "empty": "ended with nothing in it",
        "opaque": "returned a Secret",
        "loop": "holds itself",
        "status": "status 500: down",
        "events": "events of its own",
    }
    for reply, cause in zip(app.call(*causes), causes.values(), strict=True):
        assert cause in reply.error


AI_SDK = """
    import { createOpenAI } from "@ai-sdk/openai";
    import { generateObject, generateText, stepCountIs, streamObject, streamText, tool } from "ai";
    import { z } from "zod";

    const model = createOpenAI().chat("small");
    const schema = z.object({ city: z.string() });
    const tools = { look_up: tool({ inputSchema: schema, execute: async () => "sunny" }) };
    const options = (prompt) => ({ model, prompt, tools, stopWhen: stepCountIs(3), maxRetries: 0 });
    const ways = {
      whole: (q) => generateText(options(q)),
      streamed: (q) => streamText(options(q)),
      parts: (q) => streamText(options(q)).fullStream,
      ui: (q) => streamText(options(q)).toUIMessageStreamResponse(),
      text: (q) => streamText(options(q)).textStream,
      object: (prompt) => generateObject({ model, schema, prompt, maxRetries: 0 }),
      objects: (prompt) => streamObject({ model, schema, prompt, maxRetries: 0 }),
    };
    export const answer = ([way, q]) => ways[way](q);
"""


def test_a_text_stream_that_fails_partway_is_no_answer_but_a_fallback_is(application, server):
    server.script = lambda _: FailsAfter("It is sunny, but")
    fallback = """
        ways.careful = async (prompt) => {
          let failed = false;
          await streamText({ model, prompt, onError: () => (failed = true) }).consumeStream();
          return failed ? "Try again later." : "It went well.";
        };
    """
    app = application(AI_SDK + fallback, packages=["ai", "@ai-sdk", "zod"])
    bare, careful = app.call(["text", "a"], ["careful", "b"])
    assert "when its stream failed" in bare.error and "overloaded" in bare.error
    assert careful.response.output == "Try again later."


def test_a_stream_that_the_server_closes_early_is_no_answer(application, server):
    server.script = lambda _: ClosesAfter("It is sunny, but")
    code = """
        export async function answer(content) {
          const body = JSON.stringify({ model: "small", stream: true, messages: [{ role: "user", content }] });
          const reply = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, { method: "POST", body });
          return (await reply.text()).match(/"content": "(.*?)"/)[1];
        }
    """  # noqa: E501
    assert "before its last event" in application(code).call("a")[0].error


def test_the_ai_sdks_results_and_streams_are_read_whole(application, server):
    def script(request):
        if request.question == "fail":
            return 400
        if request.body.get("response_format"):
            return '{"city": "Oslo"}'
        has_looked = request.body["messages"][-1]["role"] == "tool"
        return "It is sunny." if has_looked else ToolCall("look_up", {"city": "Oslo"})

    server.script = script
    app = application(AI_SDK, packages=["ai", "@ai-sdk", "zod"])
    with_tools, others = ["whole", "streamed", "parts", "ui"], ["text", "object", "objects"]
    ways = with_tools + others
    replies = app.call(*([way, q] for q in ("weather", "fail") for way in ways))
    answered, failed = dict(zip(ways, replies, strict=False)), replies[len(ways) :]
    for way in with_tools:
        response = answered[way].response
        turn = read_turn(response.output).whole()
        calls = [(call.name, call.arguments) for call in turn.tool_calls]
        assert (turn.text, calls) == ("It is sunny.", [("look_up", {"city": "Oslo"})]), way
        assert response.usage.tokens == 30
    said = [answer_in(answered[way].response.output) for way in others]
    assert said == ["It is sunny.", '{"city":"Oslo"}', '{"city":"Oslo"}']
    assert all(reply.error for reply in failed)
    # Both of a stream's requests, at the line that opened it, with the other cases under way.
    for line, reply in enumerate(answered.values(), 11):
        assert {(each.path, each.line) for each in reply.trace.requests} == {("src/bot.mjs", line)}
    assert app.functions(app.sites.keys() - {*app.seen.sites}) == {"ask"}
    assert not app.seen.silent_sites
