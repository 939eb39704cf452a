// Talking to our process. It blocks, so nothing is lost when a test runner kills this one.
"use strict";

const { readSync, writeSync } = require("node:fs");
const { connect } = require("node:net");
const { setTimeout: sleep } = require("node:timers/promises");

const { EVAL_ASSETS_WATCH: ADDRESS, EVAL_ASSETS_WATCH_PROCESS: PROCESS } = process.env;
const { hrtime } = process; // taken before a test can fake it
const NOTHING = Buffer.alloc(0);
// They describe the bytes as they travelled, and an answer's body is plain.
const FRAMING = ["content-length", "content-encoding", "transfer-encoding"];
const idle = [];
const unfinished = new Set();

/** Serves one conversation at a time. Its methods throw if nobody listens any more. */
class Connection {
  constructor() {
    // A Unix socket connects at once. Paused, it leaves the reading to us.
    this.socket = connect(ADDRESS)
      .on("error", () => {})
      .pause()
      .unref();
    this.socket._handle.setBlocking(true);
  }

  send(message, body = NOTHING) {
    const head = JSON.stringify({ ...message, process: PROCESS, size: body.length });
    const bytes = Buffer.concat([Buffer.from(head + "\n"), body]);
    for (let sent = 0; sent < bytes.length; ) sent += this.#use(writeSync, bytes.subarray(sent));
  }

  ask(message, body) {
    this.send(message, body);
    let received = NOTHING;
    while (!received.includes("\n")) received = Buffer.concat([received, this.#more(8192)]);
    const end = received.indexOf("\n");
    const answer = JSON.parse(received.subarray(0, end));
    const chunks = [received.subarray(end + 1)];
    for (let left = answer.size - chunks[0].length; left > 0; left -= chunks.at(-1).length) {
      chunks.push(this.#more(Math.min(left, 1 << 18)));
    }
    return { ...answer, body: Buffer.concat(chunks) };
  }

  #more(most) {
    const chunk = Buffer.allocUnsafe(most);
    const count = this.#use(readSync, chunk);
    if (!count) throw new Error("the watch has ended");
    return chunk.subarray(0, count);
  }

  #use(operation, bytes) {
    for (;;) {
      try {
        return operation(this.socket._handle.fd, bytes, 0, bytes.length, null);
      } catch (error) {
        if (error.code !== "EINTR") throw error;
      }
    }
  }
}

/** What `talk` gives, or null if no watch is listening: the application may outlive it. */
function whileListening(talk) {
  try {
    return ADDRESS ? talk() : null;
  } catch {
    return null;
  }
}

function tell(message, body) {
  return whileListening(() => {
    const connection = idle.pop() ?? new Connection();
    const answer = connection.ask(message, body);
    idle.push(connection);
    return answer;
  });
}

function hello() {
  const setup = tell({ do: "hello" });
  if (setup) process.on("exit", () => unfinished.forEach((transfer) => transfer.abandon()));
  return setup;
}

/** One request to a model. Send it, as `changed` if that is set, unless it `isAnswered`. */
class Transfer {
  #connection;
  #order;
  #started = hrtime.bigint();
  #reply = { status: 0, headers: {}, decode: (bytes) => bytes };
  #chunks = [];
  #isAbandoned = false;

  constructor(connection, order) {
    this.#connection = connection;
    this.#order = order;
    this.isAnswered = order.do === "answer";
    this.changed = order.url ? { url: order.url, body: order.body } : null;
    this.holds = Boolean(order.hold); // `end` gives the reply, so read it whole first
    if (this.isAnswered) idle.push(connection);
    else unfinished.add(this);
  }

  /** The reply that our process has given in the model's place, once it is due. */
  async answer(signal) {
    if (this.#order.wait) await sleep(this.#order.wait * 1000, null, { signal });
    return given(this.#order, {});
  }

  /** The reply has begun. `decode` undoes the compression of what `add` is given. */
  replying(status, headers, decode = this.#reply.decode) {
    this.#reply = { status, headers, decode };
  }

  add(chunk) {
    this.#chunks.push(Buffer.from(chunk));
  }

  /** Ends it because the application has stopped reading. */
  abandon() {
    this.#isAbandoned = true;
    this.end();
  }

  /** Hands the reply over. If it was held, this gives the one that replaces it. */
  end(error) {
    if (!unfinished.delete(this)) return null;
    const { status, headers, decode } = this.#reply;
    const seconds = Number(hrtime.bigint() - this.#started) / 1e9;
    let body = NOTHING;
    try {
      body = decode(Buffer.concat(this.#chunks));
    } catch (undecodable) {
      error ??= undecodable;
    }
    const type = headers["content-type"] ?? "";
    const reply = { do: "reply", status, type, seconds, error: error ? described(error) : null };
    reply.abandoned = this.#isAbandoned;
    const order = whileListening(() => {
      const answer = this.#connection[this.holds ? "ask" : "send"](reply, body);
      idle.push(this.#connection);
      return answer;
    });
    return this.holds ? given(order ?? { status, type, body }, headers) : null;
  }
}

function given({ status, type, body }, received) {
  const headers = { ...received };
  for (const name of FRAMING) delete headers[name];
  Object.assign(headers, { "content-type": type, "content-length": String(body.length) });
  return { status: status || 502, headers, body };
}

function described(error) {
  const code = error.cause?.code ?? error.code;
  return typeof code === "string" ? `${error} (${code})` : String(error);
}

/** Whether a POST to this address could be a model's. Its body decides. */
function mayAskAModel(url) {
  return Boolean(tell({ do: "expects", url })?.expected);
}

/** Null if the request is not a model's, and is to be left alone. */
function begin(url, body, origin) {
  return whileListening(() => {
    const connection = idle.pop() ?? new Connection();
    const order = connection.ask({ do: "request", url, ...origin }, body);
    if (order.do !== "pass") return new Transfer(connection, order);
    idle.push(connection);
    return null;
  });
}

module.exports = { begin, hello, mayAskAModel, tell };
