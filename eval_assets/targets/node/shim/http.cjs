// Seeing the requests that go through `node:http` and `node:https`, as those of axios do.
"use strict";

const http = require("node:http");
const https = require("node:https");
const { urlToHttpOptions } = require("node:url");
const link = require("./link.cjs");
const { localSocket } = require("./passing.cjs");

const { ClientRequest, createServer } = http;

function install() {
  for (const [module, scheme, defaultPort] of [
    [http, "http", 80],
    [https, "https", 443],
  ]) {
    const original = module.request;
    module.request = function request(...args) {
      const options = optionsIn(args);
      const server = String(options.method).toUpperCase() === "POST" && serverOf(scheme, options);
      const isForProxy = /^https?:/.test(options.path);
      if (!(server && link.mayAskAModel((isForProxy ? "" : server) + (options.path || "/")))) {
        return Reflect.apply(original, this, args);
      }
      const send = ({ body, ...head }) => replyTo(original({ ...options, ...head }), body);
      const socket = localSocket({ createServer, server, send });
      const local = { agent: undefined, protocol: "http:", createConnection: () => socket };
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

function serverOf(scheme, { hostname, host, port }) {
  const name = hostname || String(host || "localhost").replace(/:\d+$/, "");
  const bracketed = name.includes(":") && !name.startsWith("[") ? `[${name}]` : name;
  return `${scheme}://${bracketed}${port ? `:${port}` : ""}`;
}

async function replyTo(request, body) {
  const reply = await new Promise((resolve, reject) => {
    request.on("response", resolve).on("error", reject).end(body);
  });
  const head = [reply.statusMessage, reply.rawHeaders];
  return { status: reply.statusCode, headers: reply.headers, head, body: reply };
}

module.exports = { install };
