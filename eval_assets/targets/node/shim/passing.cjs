// Passing on the request of a client that reads and writes streams. The application's real client
// talks to a server in this process, which shows the request to the watch and sends it on.
"use strict";

const { Duplex } = require("node:stream");
const { buffer } = require("node:stream/consumers");
const zlib = require("node:zlib");
const link = require("./link.cjs");
const { origin } = require("./origins.cjs");
const { signedAgain } = require("./signing.cjs");

const DECODERS = {
  gzip: zlib.gunzipSync,
  deflate: zlib.inflateSync,
  br: zlib.brotliDecompressSync,
  zstd: zlib.zstdDecompressSync,
};

/**
 * A socket for one request to `server`, a scheme and a host. `createServer` speaks its protocol.
 *
 * `send({ path, headers, body, signal })` really sends it, and resolves to the reply's `status`,
 * `headers` and `body`, and the `head` to write if that says more. `fail` gives the application an
 * error.
 */
function localSocket({ createServer, server, send, fail }) {
  const [near, far] = socketPair();
  const call = { server, send, near, from: origin() };
  const failed = fail ?? ((error) => near.destroy(error));
  createServer((...exchange) => passOn(call, ...exchange).catch(failed)).emit("connection", far);
  return near;
}

async function passOn({ server, send, near, from }, incoming, outgoing) {
  const left = new AbortController();
  let timeout = null;
  const leave = () => left.abort();
  near.once("timeout", () => (timeout = new Error("the client's timeout passed")));
  outgoing.once("close", leave);
  const body = await buffer(incoming);
  const isForProxy = /^https?:/.test(incoming.url);
  const url = isForProxy ? incoming.url : server + incoming.url;
  const transfer = link.begin(url, body, from);
  const give = (reply) => outgoing.writeHead(reply.status, reply.headers).end(reply.body);
  if (transfer?.isAnswered) return give(await transfer.answer());

  const sent = transfer?.changed ?? { url, body };
  const headers = { ...incoming.headers, "content-length": String(sent.body.length) };
  for (const name of ["connection", "transfer-encoding", "expect"]) delete headers[name];
  const path = isForProxy ? sent.url : sent.url.replace(/^\w+:\/\/[^/]*/, "");
  try {
    if (transfer?.changed) Object.assign(headers, await signedAgain(headers.authorization, sent));
    const reply = await send({ path, headers, body: sent.body, signal: left.signal });
    transfer?.replying(reply.status, reply.headers, DECODERS[reply.headers["content-encoding"]]);
    if (!transfer?.holds) {
      outgoing.writeHead(reply.status, ...(reply.head ?? [reply.headers])).flushHeaders();
    }
    for await (const chunk of reply.body) {
      transfer?.add(chunk);
      near.keepAwake();
      if (!transfer?.holds) outgoing.write(chunk);
    }
  } catch (error) {
    if (left.signal.aborted && outgoing.headersSent && !timeout) return transfer?.abandon();
    transfer?.end(timeout ?? error);
    throw error;
  }
  outgoing.off("close", leave);
  const held = transfer?.end();
  return held ? give(held) : outgoing.end();
}

/** One end of a connection that never leaves the process. */
class LocalSocket extends Duplex {
  #timer;

  _read() {}

  _write(chunk, _encoding, done) {
    process.nextTick(() => {
      this.peer.push(chunk);
      done();
    });
  }

  _final(done) {
    this.peer.push(null);
    done();
  }

  _destroy(error, done) {
    clearTimeout(this.#timer);
    if (!this.writableFinished) this.peer.destroy();
    done(error);
  }

  setTimeout(milliseconds, listener) {
    clearTimeout(this.#timer);
    this.#timer = milliseconds
      ? setTimeout(() => this.emit("timeout"), milliseconds).unref()
      : null;
    return listener ? this.once("timeout", listener) : this;
  }

  keepAwake() {
    this.#timer?.refresh();
  }
}
for (const name of ["setKeepAlive", "setNoDelay", "ref", "unref"]) {
  LocalSocket.prototype[name] = function () {
    return this;
  };
}

function socketPair() {
  const [near, far] = [new LocalSocket(), new LocalSocket()];
  [near.peer, far.peer] = [far, near];
  return [near, far];
}

module.exports = { localSocket };
