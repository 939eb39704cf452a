import pytest

from eval_assets.scan import new_or_edited
from tests.scan.conftest import written

ASK = (
    'import { generateText } from "ai";\nexport const ask = (prompt) => generateText({ prompt });\n'
)
CHAT = 'import { ChatOpenAI } from "@langchain/openai"; const m = new ChatOpenAI();'
CALLS = {
    "ai": 'import { streamObject as s } from "ai"; s({ prompt: "x" })',
    "ai, whole": 'import * as sdk from "npm:ai@5"; sdk.generateText({})',
    "ai, required": 'const { generateText } = require("ai"); generateText({})',
    "ai, loaded": 'const { generateText } = await import("ai"); generateText({})',
    "ai, traced": 'import * as ai from "ai"; const { streamText } = wrapAISDK(ai); streamText({})',
    "ai agent": 'import { ToolLoopAgent } from "ai"; new ToolLoopAgent({}).generate({})',
    "openai": 'import O from "openai"; const c = new O(); c.responses.create({})',
    "openai, required": 'const O = require("openai"); new O().chat.completions.create({})',
    "anthropic": 'import A from "@anthropic-ai/sdk"; new A().beta.messages.stream({})',
    "google": 'import { GoogleGenAI as G } from "@google/genai";'
    "new G({}).chats.create({}).sendMessage({})",
    "google, older": 'import { GoogleGenerativeAI as G } from "@google/generative-ai";'
    "new G(k).getGenerativeModel({}).startChat().sendMessageStream(q)",
    "bedrock": 'import { ConverseCommand } from "@aws-sdk/client-bedrock-runtime";'
    "const command = new ConverseCommand({}); client.send(command)",
    "langchain": CHAT + "m.bindTools([]).withConfig({}).invoke(q)",
    "langchain, piped": CHAT + 'import { PromptTemplate as P } from "@langchain/core/prompts";'
    'P.fromTemplate("x").pipe(m).pipe(parser).invoke({})',
    "langchain, sequence": 'import { RunnableSequence as S } from "@langchain/core/runnables";'
    "export const go = (llm) => S.from([prompt, llm]).stream({})",
    "langgraph": 'import { createReactAgent } from "@langchain/langgraph/prebuilt";'
    "createReactAgent({}).streamEvents({})",
    "mastra": 'import { Agent } from "@mastra/core/agent"; new Agent({}).stream(q)',
    "mastra, by name": 'export const step = ({ mastra }) => mastra?.getAgent("a").generate(q)',
    "genkit": 'import { genkit } from "genkit"; genkit({}).generate(q)',
    "genkit prompt": 'import { genkit } from "genkit"; const p = genkit({}).definePrompt({}); p(q)',
    "agents": 'import { Agent, run } from "@openai/agents"; run(new Agent({}), q)',
    "ollama": 'import ollama from "ollama"; ollama.chat({})',
    "fetch": 'const url = `${base}/chat/completions`; fetch(url, { method: "POST" })',
    "fetch, by body": "fetch(url, { body: JSON.stringify({ model, messages }) })",
    "axios": 'import axios from "axios";'
    'const c = axios.create({ baseURL: "https://x/v1/messages" }); c.post("", body)',
    "as a key": 'import { generateText } from "ai"; const o = { [await generateText({})]: 1 }',
    "past a namesake": 'import { streamText } from "ai";'
    "function f(x) { for (const streamText of x) {} return streamText({}) }",
    "on a prototype": 'import O from "openai"; function A() { this.c = new O() };'
    "A.prototype.go = function () { this.c.responses.create(p) }",
    "in markup": 'import { generateText } from "ai";'
    "export default () => <p onClick={() => generateText({})}>Q & A</p>",
}
NO_CALLS = {
    "own function": "const generateText = (x) => x; generateText({})",
    "types": 'import type { generateText } from "ai"; let x: typeof generateText',
    "embedding": 'import { embed } from "ai"; import O from "openai"; embed({});'
    "new O().embeddings.create({})",
    "a provider": 'import { openai } from "@ai-sdk/openai"; openai.chat("m"); p.languageModel("m")',
    "retriever": CHAT + "retriever.invoke(q)",
    "own route": 'fetch("/api/chat", { body: JSON.stringify({ model, messages }) })',
    "a served route": 'app.post("/v1/chat/completions", (req, res) => res.end())',
    "an answer": "res.send({ model, messages })",
    "text": '// generateText({})\nconst s = "client.chat.completions.create()"',
}
WAYS_TO_IMPORT = {
    "compiled name": ({}, "../lib/ask.js"),
    "index": ({"lib/index.ts": 'export * from "./ask"'}, "../lib"),
    "renamed default": (
        {
            "lib/a.ts": 'import { ask } from "./ask"; export default ask',
            "lib/b.ts": 'export { default as ask } from "./a"',
        },
        "../lib/b",
    ),
    "commonjs": ({"lib/c.cjs": 'module.exports = { ask: require("./ask").ask }'}, "../lib/c.cjs"),
    "alias": (
        {
            "app/tsconfig.json": '{"extends": "../base", /* note */}',
            "base.json": '{"compilerOptions": {"paths": {"$x/*": ["./lib/*"]}}}',
        },
        "$x/ask",
    ),
    "base url": ({"jsconfig.json": '{"compilerOptions": {"baseUrl": "."}}'}, "lib/ask"),
    "workspace": (
        {"lib/package.json": '{"name": "@a/b", "exports": {"./*": {"import": "./dist/*.js"}}}'},
        "@a/b/ask",
    ),
}
WAYS_TO_CALL = {
    "field": "class A { go = (q) => ask(q) }; export const it = new A(); const run = it.go",
    "inherited": "class A { go(q) { ask(q) } }; class B extends A {}; const run = new B().go",
    "injected": "interface M { go(q): void }; class A implements M { go(q) { ask(q) } };"
    "class S { constructor(private m: M) {} use(q) { this.m.go(q) } }; const run = new S().use",
    "factory": "const make = () => ({ go(q) { ask(q) }, no() {} }); const { go: run } = make()",
    "traced": 'const run = traceable(async (q) => ask(q), { name: "x" })',
    "registry": "const all = { a: ask }; const more = { ...all }; const run = (k) => more[k](k)",
    "map": 'const all = new Map(); all.set("a", ask); const run = (k) => all.get(k)(k)',
    "callback": "const run = () => serve({ hooks: 1, async onText(q) { await ask(q) } })",
    "hoisted": "function run() { return later(); function later() { ask(1) } }",
    "graph": 'import { StateGraph } from "@langchain/langgraph";'
    'const g = new StateGraph({}).addNode("a", ask).compile(); const run = () => g.invoke({})',
}


@pytest.mark.parametrize("name", CALLS)
def test_a_model_call_is_direct(verdicts, name):
    assert verdicts({"a.tsx": CALLS[name]}) == {"a.tsx": "direct"}


@pytest.mark.parametrize("name", NO_CALLS)
def test_what_only_looks_like_one_is_not(verdicts, name):
    assert verdicts({"a.ts": NO_CALLS[name]}) == {"a.ts": "none"}


@pytest.mark.parametrize("name", WAYS_TO_IMPORT)
def test_imports_are_followed(verdicts, name):
    files, specifier = WAYS_TO_IMPORT[name]
    caller = f'import {{ ask }} from "{specifier}"; ask("x")'
    assert verdicts({"lib/ask.ts": ASK, "app/a.ts": caller, **files})["app/a.ts"] == "indirect"


@pytest.mark.parametrize("name", WAYS_TO_CALL)
def test_calls_are_followed(verdicts, name):
    middle = f'import {{ ask }} from "./ask"; {WAYS_TO_CALL[name]}; export {{ run }}'
    caller, idle = (f'import {{ run }} from "./middle"; {use}' for use in ("run(1)", "run.name"))
    found = verdicts({"ask.ts": ASK, "middle.ts": middle, "a.ts": caller, "idle.ts": idle})
    assert (found["a.ts"], found["idle.ts"]) == ("indirect", "none")


def test_a_call_that_the_parser_lost_makes_the_file_unreadable(scan):
    module = scan({"a.ts": "\nconst a = generateText({ a: 1 b: 2;\nother(1)"})["a.ts"]
    assert (module.calls_model, module.line) == ("unreadable", 2)


def test_tests_bundles_and_declarations(scanned):
    names = ("a.test.ts", "__tests__/b.ts", "app/test/route.ts", "c.min.js", "d.d.ts")
    scan = scanned(dict.fromkeys(names, ASK))
    assert [site.path.name for site in scan.sites] == ["route.ts"]
    assert (len(scan.modules), scan.unread) == (3, {".js": 1})


def test_a_file_named_like_a_test_is_read_whole_when_the_application_imports_it(scanned):
    scan = scanned({"ab.test.ts": ASK, "main.ts": 'import "./ab.test"'})
    assert [site.path.name for site in scan.sites] == ["ab.test.ts"]


FEATURE = """
import { ask } from "./llm";
import { TONE } from "./wording";

export async function summarize(text: string) {
  console.log("about to summarize a text for someone");
  const parts = ["Summarize the text that follows here."];
  if (text) parts.push(text, TONE);
  const é = 1, reply = await ask<string>(parts.join("-"));
  return reply.text;
}
"""
APP = {"llm.ts": ASK, "feature.ts": FEATURE, "wording.ts": "export const TONE = 'Briefly.'"}


def test_sites_have_their_exact_spans_and_share_no_id_with_python(scanned):
    python = "import openai\ndef ask(q):\n    openai.responses.create(input=q)\n"
    sites = scanned(APP | {"llm.py": python}).sites
    assert [(site.id, site.kind, site.in_wrapper, written(site)) for site in sites] == [
        ("js:summarize:ask", "wrapper", False, 'ask<string>(parts.join("-"))'),
        ("ask:create", "call", False, "openai.responses.create(input=q)"),
        ("js:ask:generateText", "call", True, "generateText({ prompt })"),
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "edited"),
    [
        ("feature.ts", "Summarize", "Shorten", ["js:summarize:ask"]),
        ("feature.ts", "if (text)", "if (!text)", ["js:summarize:ask"]),
        ("wording.ts", "Briefly", "At length", ["js:summarize:ask"]),
        ("llm.ts", "{ prompt }", "{ prompt, seed: 1 }", ["js:ask:generateText"]),
        ("llm.ts", "{ prompt }", "{\n  prompt, // as given\n}", []),
        ("feature.ts", '"', "'", []),
        ("feature.ts", "reply.text", "reply.text.trim()", []),
    ],
)
def test_a_site_is_edited_when_its_request_is(scanned, file, old, new, edited):
    after = scanned(APP | {file: APP[file].replace(old, new)})
    assert [site.id for site in new_or_edited(scanned(APP).sites, after.sites)] == edited


def test_agents_have_names_handoffs_and_tools(scanned):
    code = """
    import { Agent, handoff, run, tool } from "@openai/agents";
    const refund = tool({ name: "refund", execute: async () => 1 });
    const billing = new Agent({ name: "Billing", tools: [refund] });
    export const triage = Agent.create({ name: "Triage", handoffs: [handoff(billing)] });
    export const chat = (text) => run(triage, text);
    """
    billing, triage, call = scanned({"desk.ts": code}).sites
    assert (billing.name, [tool.name for tool in billing.tools]) == ("Billing", ["refund"])
    assert (triage.handoffs, call.runs) == ([billing.id], [billing.id, triage.id])
