// Turning what the application throws into replies.
"use strict";

const { basename } = require("node:path");
const { inspect } = require("node:util");
const { OURS, ownFrames } = require("../shim/origins.cjs");

/** Our own complaint, worded for the user. */
class Refused extends Error {
  name = "Refused"; // the class does not survive the way from the thread of the hooks
}

/** What was thrown, and the last line of the application's own code that it passed. */
function explain(error) {
  if (error?.name === "Refused") return error.message;
  if (typeof error?.message !== "string") return `the target threw ${inspect(error)}`;
  const cause = error.cause?.message;
  const because = cause && !error.message.includes(cause) ? `: ${cause}` : "";
  const message = error.message.replace(/\nRequire stack:[^]*/, "");
  const [frame] = ownFrames(error);
  const place = frame ? ` (${basename(frame.file)}:${frame.line})` : "";
  return `${error.name ?? "Error"}: ${message}${because}${place}`;
}

function failure(error) {
  const reply = { error: explain(error) };
  if (error?.stack && !(error instanceof Refused)) {
    const lines = String(error.stack).split("\n");
    reply.traceback = lines.filter((line) => !line.includes(OURS)).join("\n");
  }
  // The shapes of a 429 in the AI SDK, the providers' own SDKs and axios.
  for (const each of [error, error?.lastError, error?.cause, error?.response]) {
    if (![each?.status, each?.statusCode, each?.$metadata?.httpStatusCode].includes(429)) continue;
    const headers = each.responseHeaders ?? each.headers ?? each.response?.headers;
    const seconds = Number(headers?.get?.("retry-after") ?? headers?.["retry-after"]);
    return { ...reply, retry_after: Number.isFinite(seconds) ? Math.max(0, seconds) : 0 };
  }
  return reply;
}

module.exports = { Refused, explain, failure };
