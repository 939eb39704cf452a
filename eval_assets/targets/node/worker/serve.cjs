// The worker's main loop: requests in on descriptor 3, and replies out on 4.
"use strict";

const { writeSync } = require("node:fs");
const { Socket } = require("node:net");
const { createInterface } = require("node:readline");
const { answering } = require("../shim/origins.cjs");
const { loadFunction } = require("./application.cjs");
const { replyFor } = require("./data.cjs");
const { Refused, explain, failure } = require("./failures.cjs");

const { hrtime } = process;
const started = new Map();
let application = null;

const secondsOf = (id) => Number(hrtime.bigint() - (started.get(id) ?? hrtime.bigint())) / 1e9;

const handlers = {
  import_from() {
    const [major, minor] = process.versions.node.split(".").map(Number);
    if (major > 20 || (major === 20 && minor >= 6)) return { output: true };
    const fix = "Name a newer one as the target's `interpreter`.";
    throw new Refused(`Node must be 20.6 or later, and this is ${process.version}. ${fix}`);
  },

  async load(request) {
    if (application) throw new Refused("this worker is in use."); // so a fresh one is started
    application = await loadFunction(request);
    return { output: { takes_model: application.takesModel } };
  },

  async call(request) {
    const ran = new Set();
    const work = async () => replyFor(await application.call(request));
    return { ...(await answering(request.id, ran, work)), ran: [...ran] };
  },

  // No answer comes while a call blocks the event loop.
  running_time: (request) => ({ output: secondsOf(request.call) }),
};

async function handle(request) {
  started.set(request.id, hrtime.bigint());
  let reply;
  try {
    reply = await handlers[request.do](request);
  } catch (error) {
    reply = failure(error);
  }
  const line = JSON.stringify({ id: request.id, ...reply, seconds: secondsOf(request.id) });
  started.delete(request.id);
  const bytes = Buffer.from(line + "\n");
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(4, bytes, sent);
}

// It would end the application in production too. Node's own report would bury the cause.
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") > 1) return;
  process.stderr.write(`\nNothing caught ${explain(error)}\n`);
  process.exit(1);
});

createInterface({ input: new Socket({ fd: 3, writable: false }) })
  .on("line", (line) => handle(JSON.parse(line)))
  .on("close", () => process.exit());
