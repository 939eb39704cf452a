// Seeing the requests that go through `fetch`.
"use strict";

const { Blob } = require("node:buffer"); // jsdom replaces the global one
const link = require("./link.cjs");
const { origin } = require("./origins.cjs");
const { signedAgain } = require("./signing.cjs");

/** `owner` also has the `Request` and `Response` that go with its `fetch`. */
function watchFetchOf(owner) {
  const send = owner.fetch;
  if (!send) return;
  owner.fetch = function fetch(input, init) {
    const url = String(input?.url ?? input);
    const isPost = String(init?.method ?? input?.method).toUpperCase() === "POST";
    if (!(isPost && link.mayAskAModel(url))) return send(input, init);
    return watched(owner, send, url, input, init, origin());
  };
}

async function watched({ Request, Response }, send, url, input, init, from) {
  const responseOf = ({ body, ...head }, address = url) =>
    Object.defineProperty(new Response(body, head), "url", { value: address });
  const request = new Request(input, init);
  request.signal.throwIfAborted();
  const body = Buffer.from(await request.arrayBuffer());
  const transfer = link.begin(url, body, from);
  if (transfer?.isAnswered) return responseOf(await transfer.answer(request.signal));

  const { headers } = request;
  headers.delete("content-length");
  const outgoing = transfer?.changed ?? { url, body };
  const signed = transfer?.changed && (await signedAgain(headers.get("authorization"), outgoing));
  for (const [name, value] of Object.entries(signed ?? {})) headers.set(name, value);
  const signal = init?.signal ?? input.signal;
  const options = { ...init, method: "POST", redirect: request.redirect, headers, signal };
  // Unlike bytes, a blob can be sent again after a redirect.
  const sending = send(outgoing.url, { ...options, body: new Blob([outgoing.body]) });
  if (!transfer) return sending;
  try {
    const response = await sending;
    transfer.replying(response.status, Object.fromEntries(response.headers));
    if (!response.body) {
      transfer.end();
      return response;
    }
    if (!transfer.holds) return responseOf(copying(response, transfer), response.url);
    transfer.add(await response.arrayBuffer());
  } catch (error) {
    transfer.end(error);
    throw error;
  }
  return responseOf(transfer.end());
}

/** The reply as it arrives, for the application and for the transfer, whether or not it is read. */
function copying(response, transfer) {
  const reader = response.body.getReader();
  async function copy(controller) {
    try {
      for (let read; !(read = await reader.read()).done; ) {
        transfer.add(read.value);
        controller.enqueue(read.value);
      }
      transfer.end();
      controller.close();
    } catch (error) {
      transfer.end(error);
      controller.error(error);
    }
  }
  const body = new ReadableStream({
    start: (controller) => void copy(controller),
    cancel(reason) {
      transfer.abandon();
      return reader.cancel(reason);
    },
  });
  const { status, statusText, headers } = response;
  return { body, status, statusText, headers };
}

module.exports = { watchFetchOf };
