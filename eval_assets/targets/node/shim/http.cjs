// Seeing the requests that go through `node:http` and `node:https`, as those of axios do.
// The application gets a real request object, whose socket leads to a server in this process.
"use strict";

const http = require("node:http");
const https = require("node:https");
const { Duplex } = require("node:stream");
const { buffer } = require("node:stream/consumers");
const { urlToHttpOptions } = require("node:url");
const zlib = require("node:zlib");
const link = require("./link.cjs");
const { origin } = require("./origins.cjs");

const { ClientRequest, createServer } = http;
const DECODERS = {
  gzip: zlib.gunzipSync,
  deflate: zlib.inflateSync,
  br: zlib.brotliDecompressSync,
  zstd: zlib.zstdDecompressSync,
};

function install() {
  for (const [module, scheme, defaultPort] of [
    [http, "http", 80],
    [https, "https", 443],
  ]) {
    const send = module.request;
    module.request = function request(...args) {
      const options = optionsIn(args);
      const url = String(options.method).toUpperCase() === "POST" && urlOf(scheme, options);
      if (!(url && link.mayAskAModel(url))) return Reflect.apply(send, this, args);

      const [near, far] = socketPair();
      const call = { send, options, url, near, from: origin() };
      const serve = (incoming, outgoing) =>
        passOn(call, incoming, outgoing).catch((error) => near.destroy(error));
      createServer(serve).emit("connection", far);
      const local = { agent: undefined, protocol: "http:", createConnection: () => near };
      const callback = args.find((arg) => typeof arg === "function");
      const port = options.port || options.defaultPort || defaultPort;
      return new ClientRequest({ ...options, ...local, port, defaultPort }, callback);
    };
  }
}

function optionsIn([first, second]) {
  const isAddress = typeof first === "string" || first instanceof URL;
  if (!isAddress) return { ...first };
  return { ...urlToHttpOptions(new URL(first)), ...(typeof second === "object" && second) };
}

function urlOf(scheme, { hostname, host, port, path }) {
  if (/^https?:/.test(path)) return path; // on its way to a proxy
  const name = hostname || String(host || "localhost").replace(/:\d+$/, "");
  const bracketed = name.includes(":") && !name.startsWith("[") ? `[${name}]` : name;
  return `${scheme}://${bracketed}${port ? `:${port}` : ""}${path || "/"}`;
}

async function passOn({ send, options, url, near, from }, incoming, outgoing) {
  const body = await buffer(incoming);
  const transfer = link.begin(url, body, from);
  const give = (reply) => outgoing.writeHead(reply.status, reply.headers).end(reply.body);
  if (transfer?.isAnswered) return give(await transfer.answer());

  const sent = transfer?.changed ?? { url, body };
  const headers = { ...incoming.headers, "content-length": sent.body.length };
  for (const name of ["connection", "transfer-encoding", "expect"]) delete headers[name];
  const path = url === options.path ? sent.url : sent.url.replace(/^\w+:\/\/[^/]*/, "");
  const request = send({ ...options, path, headers });
  outgoing.on("close", () => outgoing.writableEnded || request.destroy());
  try {
    const reply = await new Promise((resolve, reject) => {
      request.on("response", resolve).on("error", reject).end(sent.body);
    });
    transfer?.replying(
      reply.statusCode,
      reply.headers,
      DECODERS[reply.headers["content-encoding"]],
    );
    if (!transfer?.holds) {
      outgoing.writeHead(reply.statusCode, reply.statusMessage, reply.rawHeaders).flushHeaders();
    }
    for await (const chunk of reply) {
      transfer?.add(chunk);
      near.keepAwake();
      if (!transfer?.holds) outgoing.write(chunk);
    }
  } catch (error) {
    transfer?.end(error);
    throw error;
  }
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

module.exports = { install };
