// Hooks for `import`. An older Node runs them on another thread, and a newer one on this.
"use strict";

const { readFileSync } = require("node:fs");
const { extname } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const { COMPILED, compiled, resolved } = require("./compiling.cjs");

const fileAt = (url) => (url?.startsWith("file:") ? fileURLToPath(url) : "");
const isImport = (context) => ![...(context.conditions ?? [])].includes("require");

exports.resolve = (specifier, context, next) => {
  const file = isImport(context) && resolved(specifier, fileAt(context.parentURL));
  return file ? { url: pathToFileURL(file).href, shortCircuit: true } : next(specifier, context);
};

exports.load = (url, context, next) => {
  const file = isImport(context) ? fileAt(url) : "";
  const suffix = extname(file);
  if (suffix === ".json" && !context.importAttributes?.type) {
    const source = `export default JSON.parse(${JSON.stringify(readFileSync(file, "utf8"))})`;
    return { format: "module", source, shortCircuit: true };
  }
  if (!COMPILED.includes(suffix)) return next(url, context);
  const format = suffix === ".cts" ? "commonjs" : "module";
  return { format, source: compiled(file, format === "module"), shortCircuit: true };
};
