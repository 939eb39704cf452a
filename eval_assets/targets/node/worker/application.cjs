// The application's function: loading it, and giving it what it asks for.
"use strict";

const { existsSync, realpathSync } = require("node:fs");
const { Refused, explain } = require("./failures.cjs");
const { loadModule } = require("./loading.cjs");

const ROUTE_HANDLERS = ["POST", "PUT", "PATCH"];
const NOT_INSTALLED = /Cannot find (package|module) '[^./]/;
const PIECE = /\/\*[^]*?\*\/|\/\/.*|(["'`])(?:\\.|(?!\1)[^\\])*\1|[^]/g;
// A default that is not text shows that `model` is an SDK's object, for which a name will not do.
// A compiler may number a name that hides another.
const WANTED = /^(model|context)\d*(?::\w+)?(?:=(["'`[].*|null|undefined|void0))?$/s;

async function loadFunction({ file, name, target, tiered }) {
  if (!existsSync(file)) throw new Refused(`${target} names no file. Start at the project folder.`);
  let exported;
  try {
    exported = await loadModule(realpathSync(file));
  } catch (error) {
    const hint = NOT_INSTALLED.test(error?.message) ? ". Install the application's packages." : "";
    throw new Refused(`${target} will not import: ${explain(error)}${hint}`);
  }
  const [owner, method] = find(exported, name, target);
  const later = parametersOf(method).slice(1);
  const wants = later.map((text) => (text[0] === "{" ? listedIn(text).map(wanted) : wanted(text)));

  function call({ input, model, context }) {
    const told = { model: (tiered && model) || undefined, context: context ?? undefined };
    const given = (want) => want && (told[want.name] ?? want.otherwise);
    const options = (keys) =>
      Object.fromEntries(keys.filter(Boolean).map((k) => [k.name, given(k)]));
    const rest = wants.map((want) => (Array.isArray(want) ? options(want) : given(want)));
    while (rest.length && rest.at(-1) === undefined) rest.pop();
    return method.call(owner, ROUTE_HANDLERS.includes(name) ? posted(name, input) : input, ...rest);
  }
  return { call, takesModel: tiered && wants.flat().some((want) => want?.name === "model") };
}

function wanted(parameter) {
  const [, name, byDefault] = WANTED.exec(parameter) ?? [];
  return name && { name, otherwise: name === "context" && !byDefault ? [] : undefined };
}

function posted(method, input) {
  const headers = { "content-type": "application/json" };
  return new Request("http://localhost/", { method, headers, body: JSON.stringify(input) });
}

/** The function of a dotted name, with what it is called on. */
function find(exported, name, target) {
  const [first, ...rest] = name.split(".");
  const main = exported.default ?? exported; // CommonJS, or a default export under its own name
  let value = exported[first] ?? main[first] ?? (main.name === first ? main : undefined);
  if (first === "default") value = main;
  let owner = exported;
  for (const step of rest) {
    owner = value?.[step] === undefined && value?.prototype?.[step] ? new value() : value;
    value = owner?.[step];
  }
  if (typeof value === "function") return [owner, value];
  const runs = ["invoke", "generate"].find((method) => typeof value?.[method] === "function");
  if (value !== undefined) {
    throw new Refused(`${target} is not a function.${runs ? ` Try ${target}.${runs}.` : ""}`);
  }
  const names = Object.keys(exported).join(", ") || "nothing";
  throw new Refused(`${target} is not exported. Its file exports ${names}.`);
}

function parametersOf(method) {
  const text = Function.prototype.toString.call(method);
  return /^(async\s+)?[\w$]+\s*=>/.test(text) ? [] : listedIn(text.slice(text.indexOf("(")));
}

/** What stands between the commas of the brackets that a text starts with, less all space. */
function listedIn(text) {
  const items = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(PIECE)) {
    if (/^(\s|\/[*/])/.test(piece)) continue;
    if (")]}".includes(piece) && !--depth) break;
    if (piece === "," && depth === 1) items.push("");
    else if (depth) items[items.length - 1] += piece;
    if ("([{".includes(piece)) depth++;
  }
  return items;
}

module.exports = { loadFunction };
