"""Requests over HTTP/2, from AWS's real Bedrock client and from `node:http2` itself."""

import subprocess

import pytest

from eval_assets.core.grades import Tier
from eval_assets.core.seen import Evidence
from eval_assets.targets.replay.recordings import keep_recent
from eval_assets.targets.replay.step import Replay
from tests.targets.conftest import cases, outputs
from tests.targets.node.conftest import new_node
from tests.targets.test_watch_clients import Censor

# Stands before the model server, and refuses a wrong signature as AWS does.
FRONT = r"""
const { createHash, createHmac } = require("node:crypto");
const { buffer } = require("node:stream/consumers");
const sha = (data) => createHash("sha256").update(data).digest("hex");
const mac = (key, data) => createHmac("sha256", key).update(data).digest();

function isSigned({ url, headers }, body) {
  const parts = /Credential=[^/]+\/(.+), SignedHeaders=(.+), Signature=(.+)/;
  const [, scope, names, signature] = parts.exec(headers.authorization);
  const lines = names.split(";").map((name) => `${name}:${headers[name]}\n`).join("");
  const request = ["POST", url.replaceAll("%", "%25"), "", lines, names, sha(body)].join("\n");
  const text = ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha(request)].join("\n");
  const secret = `AWS4${process.env.AWS_SECRET_ACCESS_KEY}`;
  return [...scope.split("/"), text].reduce(mac, secret).toString("hex") === signature;
}

const server = require("node:http2").createServer(async (request, reply) => {
  const body = await buffer(request);
  if (request.headers.authorization && !isSigned(request, body)) return reply.writeHead(403).end();
  const answer = await fetch(process.env.MODEL_URL + request.url, { method: "POST", body });
  reply.writeHead(answer.status, { "content-type": answer.headers.get("content-type") });
  const bytes = Buffer.from(await answer.arrayBuffer());
  if (!/stalls|breaks/.test(body)) return reply.end(bytes);
  const first = bytes.subarray(0, bytes.indexOf("\n\n") + 2);
  reply.write(first, () => body.includes("breaks") && reply.destroy(new Error("broken")));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
"""
CLIENTS = """
    import { once } from "node:events";
    import { connect } from "node:http2";
    import { text } from "node:stream/consumers";
    import { BedrockRuntime } from "@aws-sdk/client-bedrock-runtime";

    const bedrock = new BedrockRuntime({ maxAttempts: 1 });
    const model = "small:0";
    const ask = (text) => ({ modelId: model, messages: [{ role: "user", content: [{ text }] }] });

    function post(path, data) {
      const session = connect(process.env.AWS_ENDPOINT_URL).on("error", () => {});
      const stream = session.request({ ":method": "POST", ":path": path });
      session.once("remoteSettings", () => session.close());
      return stream.end(JSON.stringify(data));
    }
    const chat = (content, stream) =>
      post("/v1/chat/completions", { model, messages: [{ role: "user", content }], stream });
    const start = async (stream) =>
      JSON.parse(String(await once(stream, "data")).slice(5)).choices[0].delta.content;

    const ways = {
      whole: async (q) => (await bedrock.converse(ask(q))).output.message.content[0].text,
      async *streamed(q) {
        const { stream } = await bedrock.converseStream(ask(q));
        for await (const event of stream) yield event.contentBlockDelta?.delta.text ?? "";
      },
      bare: async (q) => JSON.parse(await text(chat(q))).choices[0].message.content,
      other: async () => JSON.parse(await text(post("/log", { a: 1 }))),
      async fragment(q) {
        const stream = chat(q, true).on("error", () => {}), said = await start(stream);
        if (q.includes("leaves")) stream.close();
        else stream.setTimeout(q.includes("stalls") ? 50 : 0, () => stream.close());
        await new Promise((closed) => stream.resume().on("close", closed));
        for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
        return said;
      },
    };
    export const answer = (q) => ways[q.split(" ")[0]](q);
"""
WAYS = ["whole", "streamed", "bare"]
TIERS = {"std": "small:0", "deep": "larger:0"}


@pytest.fixture
def front(server, monkeypatch):
    with subprocess.Popen(["node", "-e", FRONT], stdout=subprocess.PIPE) as process:
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{int(process.stdout.readline())}")
        monkeypatch.setenv("AWS_REGION", "us-east-1")
        monkeypatch.delenv("AWS_BEARER_TOKEN_BEDROCK", raising=False)
        yield process
        process.kill()


@pytest.mark.parametrize("is_new", [False, True])
def test_requests_are_counted_swapped_held_and_replayed(application, server, front, is_new):
    interpreter = new_node() if is_new else None
    app = application(
        CLIENTS, packages=["@aws-sdk"], interpreter=interpreter, answer={"tiers": TIERS}
    )
    recording = Replay()
    with app.open(replay=recording) as target:
        live = target.call(cases(*WAYS), Tier.DEEP)
        assert outputs(live) == [f"larger:0 says: {way}" for way in WAYS]
        assert [reply.response.usage.tokens for reply in live] == [15] * len(WAYS)
        assert server.models == ["larger:0"] * len(WAYS)
        assert all(reply.trace.requests[0].sites for reply in live[:2])
        keep_recent(app.project, "answer", "cases", recording.recordings())

        held = target.call(cases("whole", "bare", "whole stop"), Tier.STD, steps=[Censor()])
        assert outputs(held)[:2] == ["small:0 whispers: whole", "small:0 whispers: bare"]
        assert "stopped" in held[2].error

    front.kill()
    front.wait()
    with app.open(replay=Replay.of_recent_runs(app.project, app.project.components["answer"])) as t:
        assert outputs(t.call(cases(*WAYS), Tier.DEEP)) == outputs(live)
        seen = t.seen()
        assert (seen.evidence, seen.requests, seen.replayed) == (Evidence.REPLAYED, 0, len(WAYS))
        for reply in t.call(cases("whole new", "bare new"), Tier.DEEP):
            assert "ECONNREFUSED" in reply.error
            assert reply.trace.requests[0].reply.usage.tokens == 0


def test_a_fragment_is_an_answer_only_if_the_application_chose_to_stop(application, front):
    app = application(CLIENTS, packages=["@aws-sdk"])
    asked = ["other", "fragment stalls leaves", "fragment stalls", "fragment breaks"]
    other, left, stalled, broken = outputs(app.call(*asked))
    assert other == {"got": {"a": 1}}
    assert left.startswith("small:0")
    assert stalled.startswith("!") and "timeout" in stalled
    assert broken.startswith("!") and "NGHTTP2_INTERNAL_ERROR" in broken
