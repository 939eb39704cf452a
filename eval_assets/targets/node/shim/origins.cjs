// Where a request comes from: its case, its sites and the application's lines.
// targets/node/marks.py puts the calls to `enter` and `leave` into the application's code.
"use strict";

const { AsyncLocalStorage } = require("node:async_hooks");
const path = require("node:path");
const { fileURLToPath } = require("node:url");
const link = require("./link.cjs");

const OURS = path.dirname(__dirname) + path.sep;
const FRAME = /^\s*at (?:async )?(?:(?:Object\.|Module\.)?(.*?) \()?(.+?):(\d+):(\d+)\)?$/;
const MOST_LINES = 4;
const RUNS_AN_AGENT =
  /^(invoke|batch|call|run|network|(generate|stream)(Text|Object|Events|Log|Legacy|VNext)?)$/;
const COPIES_AN_AGENT = /^(withConfig|withRetry|clone)$/;

// Node carries this across awaits, timers and streams.
const places = new AsyncLocalStorage();
const OUTSIDE = { call: "", sites: [], ran: new Set() };
const definitions = new Set();
const markedFiles = new Set();
let root = null;
let sitesIn = {};

const here = () => places.getStore() ?? OUTSIDE;
const under = (place, sites) => ({ ...place, sites: [...new Set([...place.sites, ...sites])] });

function install(setup) {
  root = path.join(setup.root, path.sep);
  sitesIn = setup.sites;
  const fileOf = new Map();
  for (const [file, sites] of Object.entries(sitesIn)) {
    for (const site of sites) {
      fileOf.set(site.id, file);
      if (site.defines) definitions.add(site.id);
    }
  }
  const marks = {
    enter(site) {
      markedFiles.add(fileOf.get(site));
      if (!definitions.has(site)) enter(site);
      return [];
    },
    leave: (site, value) => (definitions.has(site) ? asAgent(value, site) : leave(site, value)),
  };
  Object.defineProperty(process, "__evalAssetsMarks", { value: marks, configurable: true });
}

/** Runs once the arguments are ready, so that their own requests are not this site's. */
function enter(site) {
  const outer = here();
  if (!outer.ran.has(site)) {
    outer.ran.add(site);
    if (!outer.call) link.tell({ do: "note", ran: [site] });
  }
  places.enterWith({ ...under(outer, [site]), site, outer, entered: stackHere() });
}

function leave(site, value) {
  const place = here();
  if (place.site !== site) return value; // `?.` skipped the call
  places.enterWith(place.outer);
  return keptUnder(place.sites, value);
}

/** A generator does its work later, wherever it is read. */
function keptUnder(sites, value) {
  if (/Generator]$/.test(Object.prototype.toString.call(value))) {
    for (const step of ["next", "return", "throw"]) {
      around(value, step, (run) => places.run(under(here(), sites), run));
    }
  }
  return value;
}

/** The same agent, whose requests count for the site that defined it. */
function asAgent(agent, site) {
  if (Object(agent) !== agent) return agent;
  if (agent instanceof Promise) return agent.then((made) => asAgent(made, site));
  const running = (run) => {
    const place = { ...under(here(), [site]), agent: null };
    return keptUnder(place.sites, places.run(place, run));
  };
  for (const name of methodsOf(agent)) {
    if (RUNS_AN_AGENT.test(name)) around(agent, name, running);
    if (COPIES_AN_AGENT.test(name)) around(agent, name, (copy) => asAgent(copy(), site));
    // A runner that is handed agents asks each for this as its turn begins.
    if (name === "getSystemPrompt") around(agent, name, (run) => (takeTurn(site), run()));
  }
  if (typeof agent !== "function") return agent;
  return new Proxy(agent, { apply: (...call) => running(() => Reflect.apply(...call)) });
}

function takeTurn(agent) {
  if (here() === OUTSIDE) places.enterWith({ ...OUTSIDE });
  here().agent = agent;
}

function methodsOf(object) {
  const names = new Set();
  for (let owner = object; owner; owner = Object.getPrototypeOf(owner)) {
    if (owner === Object.prototype || owner === Function.prototype) break;
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value === "function") names.add(name);
    }
  }
  return names;
}

function around(object, name, wrap) {
  const method = object[name];
  const apply = (...call) => wrap(() => Reflect.apply(...call));
  const value = new Proxy(method, { apply });
  Reflect.defineProperty(object, name, { value, configurable: true, writable: true });
}

/** Requests that `work` makes belong to this call. `ran` gets the sites that it runs. */
function answering(call, ran, work) {
  return places.run({ call, sites: [], ran }, work);
}

/** Of the request that is being made. */
function origin() {
  const { call, sites, agent, entered } = here();
  let frames = ownFrames(stackHere());
  if (!frames.length && entered) frames = ownFrames(entered);
  const unmarked = frames.flatMap(siteAt).reverse();
  return {
    call,
    sites: [...new Set([...unmarked, ...sites, ...(agent ? [agent] : [])])],
    lines: frames.slice(0, MOST_LINES).map(({ file, line, name }) => [file, line, name]),
  };
}

/** In a file that something else compiled, a site is known only from the stack's source maps. */
function siteAt({ file, line, column }) {
  const holds = ({ span: [first, from, last, to] }) =>
    (line > first || (line === first && column > from)) &&
    (line < last || (line === last && column <= to));
  const sites = markedFiles.has(file) ? [] : (sitesIn[file] ?? []);
  return sites
    .filter((site) => !site.defines && holds(site))
    .slice(-1)
    .map((site) => site.id);
}

function stackHere() {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 60;
  const error = new Error();
  Error.stackTraceLimit = limit;
  return error;
}

/** Those of an error's stack that are in the application's own files, innermost first. */
function ownFrames(error) {
  return String(error.stack)
    .split("\n")
    .flatMap((text) => {
      const [, name = "", place, line, column] = FRAME.exec(text) ?? [];
      const file = /^(\/|file:)/.test(place) && own(place.replace(/\?[^/]*$/, ""));
      return file ? [{ file, line: Number(line), column: Number(column), name }] : [];
    });
}

/** The path from the top of the repository, unless the file lies outside or is a library's. */
function own(place) {
  const name = place instanceof URL ? place.href : Buffer.isBuffer(place) ? String(place) : place;
  if (!root || typeof name !== "string") return null;
  const file = name.startsWith("file:///") ? fileURLToPath(name) : path.resolve(name);
  const inside = file.startsWith(root) && !file.startsWith(OURS) && file.slice(root.length);
  return inside && !inside.split(path.sep).includes("node_modules") ? inside : null;
}

module.exports = { OURS, answering, here, install, origin, own, ownFrames, stackHere };
