// Which of the repository's files the application reads, writes or lists. Every loader reads its
// modules through `fs` too, so this is also where they get their marks.
"use strict";

const fs = require("node:fs");
const link = require("./link.cjs");
const { here, own, ownFrames, stackHere } = require("./origins.cjs");

const READS = ["readFile", "createReadStream"];
const WRITES = ["writeFile", "appendFile", "createWriteStream"];
const LISTS = ["readdir", "opendir"];
// Only these run what they read. A formatter or a bundler would write the marks to disk.
const LOADER = /node:internal\/modules\/|\/node_modules\/tsx\/|loadAndTransform|compiling\.cjs/;
const CHECKS_TYPES = /\/node_modules\/ts-node\//; // and would refuse the marks
const reported = new Set();
let sitesIn = {};

function install(setup) {
  sitesIn = setup.sites;
  for (const name of [...READS, ...WRITES, ...LISTS, "open"]) {
    for (const [owner, key] of [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ]) {
      if (owner[key]) owner[key] = new Proxy(owner[key], { apply: watching(name) });
    }
  }
}

function watching(name) {
  return (original, self, args) => {
    const file = own(args[0]);
    if (file) report(name, file, args[1]);
    const result = Reflect.apply(original, self, args);
    if (!(name === "readFile" && file && sitesIn[file] && result && isLoading())) return result;
    const mark = (source) => marked(file, source);
    return result.then ? result.then(mark) : mark(result);
  };
}

function report(name, file, flags) {
  const opensToWrite = typeof flags === "number" ? flags & 3 : /^[wa]|^rs?\+/.test(flags);
  if (WRITES.includes(name) || (name === "open" && opensToWrite)) note("written", file);
  else if (LISTS.includes(name)) {
    // A test runner lists folders to find its tests.
    if (here().call || ownFrames(stackHere()).length) note("files", file + "/");
  } else if (!/(^|\/)package\.json$/.test(file)) note("files", file); // it counts as packages
}

function note(kind, file) {
  if (reported.has(`${kind} ${file}`)) return;
  reported.add(`${kind} ${file}`);
  link.tell({ do: "note", [kind]: [file] });
}

function isLoading() {
  const frames = String(stackHere().stack).split("\n").slice(1);
  const reader = frames.find((frame) => !frame.includes(__dirname));
  return LOADER.test(reader) && !frames.some((frame) => CHECKS_TYPES.test(frame));
}

function marked(file, source) {
  const body = link.tell({ do: "mark", path: file }, Buffer.from(source))?.body;
  if (!body) return source;
  return typeof source === "string" ? body.toString() : body;
}

module.exports = { install };
