// Reading a stream to its end. A check must see whole text, since a phrase may span two chunks.
"use strict";

const { Refused } = require("./failures.cjs");

// The kinds of line in the AI SDK's data stream, up to its version 4.
const DATA_STREAM = {
  0: (text) => ({ type: "text-delta", text }),
  3: (error) => ({ type: "error", error }),
  9: (call) => ({ type: "tool-call", ...call }),
  f: () => ({ type: "start-step" }),
  d: (finish) => ({ type: "finish", ...finish }),
};
const AI_SDK_PARTS =
  /^(text-delta|start-step|step-start|finish-step|step-finish|start|finish|error)$/;

const isStream = (value) =>
  Symbol.asyncIterator in Object(value) || typeof value.next === "function";

/** Text or bytes as one text, and the chunks of a message as one message. Else the list. */
async function joined(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  // The AI SDK's `textStream` just ends when its request fails.
  if (!chunks.length) throw new Refused("the target's stream ended with nothing in it.");
  if (chunks.every((chunk) => typeof chunk === "string")) return fromText(chunks.join(""));
  if (chunks.every((chunk) => chunk instanceof Uint8Array)) {
    return fromText(Buffer.concat(chunks).toString());
  }
  if (chunks.every((chunk) => chunk?.additional_kwargs && chunk.concat)) {
    return chunks.reduce((message, chunk) => message.concat(chunk));
  }
  return fromParts(chunks) ?? chunks;
}

function fromText(text) {
  if (!/^((event|id|retry)?:.*\r?\n\s*)*data:.*\r?\n/.test(text)) return text;
  const events = [...text.matchAll(/^data: ?(\{.*)/gm)].map(([, data]) => JSON.parse(data));
  const message = fromParts(events);
  if (message) return message;
  throw new Refused("the target returned server-sent events of its own. Return the text in them.");
}

/** The message in the AI SDK's `fullStream`, or in its stream for a UI. Null for other parts. */
function fromParts(parts) {
  const isTheirs = (part) => typeof part?.type === "string";
  if (!parts.every(isTheirs) || !parts.some(({ type }) => AI_SDK_PARTS.test(type))) return null;
  const message = { text: "", toolCalls: [] };
  let isKnown = false;
  for (const part of parts) {
    throwIfFailed(part);
    const { type, toolCallId, toolName } = part;
    const text = type === "text-delta" ? (part.text ?? part.delta ?? part.textDelta) : undefined;
    if (type === "start-step" || type === "step-start") message.text = "";
    else if (type === "finish") message.finishReason = part.finishReason;
    else if (typeof text === "string") [message.text, isKnown] = [message.text + text, true];
    else if (toolName && (type === "tool-call" || type === "tool-input-available")) {
      message.toolCalls.push({ toolCallId, toolName, input: part.input ?? part.args });
      isKnown = true;
    }
  }
  return isKnown ? message : null;
}

function throwIfFailed(part) {
  if (part.type === "abort") throw new Error("the stream was aborted");
  if (part.type !== "error") return;
  const error = part.error ?? part.errorText ?? part.payload?.error ?? part;
  if (error instanceof Error) throw error;
  throw new Error(error.message ?? (typeof error === "string" ? error : JSON.stringify(error)));
}

/** What `streamText` or `streamObject` comes to. They report a failure only inside the stream. */
async function settled(result) {
  let finishReason;
  for await (const part of result.fullStream) {
    throwIfFailed(part);
    if (part.type === "finish") finishReason = part.finishReason;
  }
  finishReason ??= await result.finishReason;
  if ("steps" in result) return { steps: await result.steps, finishReason };
  return { object: await result.object, usage: await result.usage, finishReason };
}

/** What a route handler's `Response` says. */
async function bodyOf(response) {
  const { status, headers } = response;
  if (!response.ok) {
    const error = new Refused(
      `the target answered with status ${status}: ${await response.text()}`,
    );
    throw Object.assign(error, { status, headers });
  }
  if (/^application\/json/.test(headers.get("content-type"))) return response.json();
  if (!headers.has("x-vercel-ai-data-stream")) return joined(response.body ?? []);
  const lines = [...(await response.text()).matchAll(/^(\w):(.*)/gm)];
  const parts = lines.flatMap(([, kind, data]) => DATA_STREAM[kind]?.(JSON.parse(data)) ?? []);
  return fromParts(parts);
}

module.exports = { bodyOf, isStream, joined, settled };
