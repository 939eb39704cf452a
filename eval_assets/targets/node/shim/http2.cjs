// Seeing the requests that go through `node:http2`, as those of AWS's Bedrock client do.
// The session stays the real one, so that its other streams, such as gRPC's, are left alone.
"use strict";

const { errorMonitor } = require("node:events");
const http2 = require("node:http2");
const { promisify } = require("node:util");
const link = require("./link.cjs");
const { localSocket } = require("./passing.cjs");

const { connect, createServer } = http2;

function install() {
  http2.connect = (authority, ...rest) => watched(connect(authority, ...rest), authority);
  http2.connect[promisify.custom] = async (authority, ...rest) =>
    watched(await promisify(connect)(authority, ...rest), authority);
}

function watched(session, authority) {
  const { protocol, hostname, host, port } =
    typeof authority === "string" ? new URL(authority) : authority;
  const server = `${protocol ?? "https:"}//${hostname ?? host}${port ? `:${port}` : ""}`;
  const { request, close } = session;
  const open = new Set(); // a promise for each stream that the real session does not know of
  let failure = null;
  session.once(errorMonitor, (error) => (failure = error));

  session.request = (headers, options) => {
    const { ":method": method, ":path": path } = asObject(headers);
    const isUsable = !(session.closed || session.destroyed);
    if (!(isUsable && method === "POST" && link.mayAskAModel(server + path))) {
      return request.call(session, headers, options);
    }
    const send = async (outgoing) => {
      if (failure) throw failure;
      return replyTo(request.bind(session), outgoing);
    };
    const fail = (error) => stream.destroy(error);
    const socket = localSocket({ createServer, server, send, fail });
    const local = connect(authority, { createConnection: () => socket }).on("error", fail);
    const stream = local.request(headers, options).once("timeout", () => socket.emit("timeout"));
    const closed = new Promise((resolve) => stream.once("close", resolve));
    open.add(closed);
    closed.then(() => (open.delete(closed), local.close()));
    return stream;
  };

  // Closing lets the streams that have begun finish, and one of these may not be sent yet.
  session.close = (callback) => {
    if (!open.size) return close.call(session, callback);
    if (callback) session.once("close", callback);
    Promise.all(open).then(() => close.call(session));
  };
  return session;
}

/** A later Node also takes names and values in one flat list. */
function asObject(headers) {
  if (!Array.isArray(headers)) return headers ?? {};
  const pairs = headers.flatMap((name, at) => (at % 2 ? [] : [[name, headers[at + 1]]]));
  return Object.fromEntries(pairs);
}

async function replyTo(request, { path, headers, body, signal }) {
  const stream = request({ ...headers, ":path": path }, { signal });
  const { ":status": status, ...received } = await new Promise((resolve, reject) => {
    stream.on("response", resolve).on("error", reject).end(body);
    stream.on("close", () => reject(new Error("the stream was closed with no reply")));
  });
  return { status, headers: received, body: stream };
}

module.exports = { install };
