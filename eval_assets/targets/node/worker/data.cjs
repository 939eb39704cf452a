// Turning what a target returns into JSON. Reading its messages and usage is left to our process.
"use strict";

const { types } = require("node:util");
const { Refused } = require("./failures.cjs");
const { bodyOf, isStream, joined, settled } = require("./streams.cjs");

const MAX_NESTING = 100;
const RESPONSE_KEYS = ["output", "context", "usage"];
// A LangChain message's id, and the rest of its metadata, differ from call to call.
const MESSAGE_KEYS = ["name", "tool_calls", "invalid_tool_calls", "usage_metadata"];
const SAYS_WHAT_HAPPENED =
  /^((finish|stop|done)_?reason|status|incomplete_details|error|refusal|tool_calls|function_call)$/i;

async function replyFor(result) {
  const keys = isPlain(result) ? Object.keys(result) : [];
  const isResponse =
    keys.length > 1 && keys.includes("output") && keys.every((key) => RESPONSE_KEYS.includes(key));
  const reply = await asData(isResponse ? result : { output: result });
  return { ...reply, output: reply.output ?? null }; // a line with no output is not a reply
}

async function asData(pending, depth = 0) {
  if (depth > MAX_NESTING) {
    throw new Refused(`the output holds itself, or is nested over ${MAX_NESTING} levels deep.`);
  }
  const value = await pending;
  if (typeof value === "bigint")
    return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  if (value == null || ["string", "number", "boolean"].includes(typeof value)) return value;
  const plain = (await ofAnSdk(value)) ?? value;
  const isData = Array.isArray(plain) || (isPlain(plain) && !isStream(plain));
  if (!isData) return asData(plainer(plain), depth + 1);
  const entries = [];
  for (const [key, item] of Object.entries(plain)) {
    if (typeof item !== "function") entries.push([key, await asData(item, depth + 1)]);
  }
  return Array.isArray(plain) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function isPlain(value) {
  return Object(value) === value && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** These hold their request, their client or a stream beside what was said. */
async function ofAnSdk(value) {
  if (Object(value) !== value) return null;
  if ("fullStream" in value) return ofAiSdk(await settled(value));
  if ("finishReason" in value && "response" in value && ("steps" in value || "object" in value)) {
    return ofAiSdk(value);
  }
  if ("finalOutput" in value && "history" in value) {
    if ("completed" in value) await value.completed; // OpenAI's Agents SDK, streaming
    return { final_output: value.finalOutput, messages: value.history };
  }
  const type = "additional_kwargs" in value && (value.getType ?? value._getType)?.call(value);
  return type ? ofLangChain(value, type) : null;
}

function ofAiSdk({ steps, object, finishReason, usage }) {
  if (!steps?.length) {
    const text = typeof object === "string" ? object : JSON.stringify(object);
    return { text, toolCalls: [], finishReason, usage };
  }
  const said = ({ text, toolCalls, toolResults, finishReason, usage }) => {
    return { text, toolCalls, toolResults, finishReason, usage };
  };
  return { text: steps.at(-1).text, finishReason, steps: steps.map(said) };
}

function ofLangChain(message, type) {
  const isFilled = ([, item]) => item && Object.keys(item).length;
  const extras = MESSAGE_KEYS.map((key) => [key, message[key]]);
  for (const key of ["additional_kwargs", "response_metadata"]) {
    const told = Object.entries(message[key] ?? {}).filter(([name]) =>
      SAYS_WHAT_HAPPENED.test(name),
    );
    extras.push([key, Object.fromEntries(told.filter(isFilled))]);
  }
  return { type, content: message.content, ...Object.fromEntries(extras.filter(isFilled)) };
}

function plainer(value) {
  if (value instanceof Error) throw value;
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  if (types.isTypedArray(value)) return [...value];
  if (value.headers && typeof value.arrayBuffer === "function") return bodyOf(value);
  if (isStream(value)) return joined(value);
  if (typeof value.toJSON === "function") return value.toJSON();
  if (typeof value === "object" && Object.keys(value).length) return { ...value };
  // As "{}" it would pass every check that only forbids something.
  const kind = value.constructor?.name ?? typeof value;
  throw new Refused(`the target returned a ${kind}. Return text or JSON-like data.`);
}

module.exports = { replyFor };
