// Stepping into the packages that send or sign requests by means of their own, as each loads.
"use strict";

const { createServer } = require("node:http");
const Module = require("node:module");
const { watchFetchOf } = require("./fetch.cjs");
const link = require("./link.cjs");
const { localSocket } = require("./passing.cjs");
const { watchSigner } = require("./signing.cjs");

const LOCAL = "watch.invalid"; // nothing is sent to it
const PATCHES = [
  // SDKs are given the package's own `fetch` in order to use a proxy.
  [/\/node_modules\/undici\/index\.js$/, ({ exports }) => watchFetchOf(exports)],
  [/\/node_modules\/undici\/lib\/api\/index\.js$/, watchUndici],
  [/\/node_modules\/@(smithy|aws-sdk)\/signature-v4\/dist-cjs\/index\.js$/, watchSigner],
];

function install() {
  const { load } = Module.prototype;
  Module.prototype.load = function (file, ...rest) {
    const result = load.call(this, file, ...rest);
    for (const [name, patch] of PATCHES) if (name.test(file)) patch(this);
    return result;
  };
}

/** These are the package's functions, and the methods of each `Agent`, `Pool` and `Client`. */
function watchUndici(module) {
  const api = module.exports;
  const { request } = api;
  for (const name of ["request", "stream", "pipeline"]) {
    const original = api[name];
    api[name] = function (options, ...rest) {
      const server = options?.method === "POST" && serverOf(this, options, module);
      if (!(server && link.mayAskAModel(server + options.path))) {
        return original.call(this, options, ...rest);
      }
      const send = (outgoing) => sendWith(request.bind(this), options, outgoing);
      const socket = localSocket({ createServer, server, send });
      const client = new (module.require("../..").Client)(`http://${LOCAL}`, {
        connect: (_, connected) => queueMicrotask(() => connected(null, socket)),
      });
      // The real request follows the redirects and keeps the time.
      const local = { maxRedirections: 0, headersTimeout: 0, bodyTimeout: 0, reset: true };
      return original.call(client, { ...options, ...local }, ...rest);
    };
  }
}

/** A `Pool` or a `Client` knows its own, and one that picks among several does not tell. */
function serverOf(dispatcher, { origin }, module) {
  const given = origin ?? dispatcher[module.require("../core/symbols").kUrl] ?? `http://${LOCAL}`;
  return String(given).replace(/\/$/, "");
}

async function sendWith(request, options, { headers, body, ...rest }) {
  if (headers.host === LOCAL) delete headers.host;
  // A `MockAgent` matches a body only as the text that it was given.
  const given = typeof options.body === "string" ? String(body) : body;
  const raw = { query: undefined, throwOnError: undefined, responseHeaders: undefined };
  const reply = await request({ ...options, ...raw, ...rest, headers, body: given });
  return { status: reply.statusCode, headers: reply.headers, body: reply.body };
}

module.exports = { install };
