// Finding and compiling TypeScript with what the application has installed. No type is checked.
"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const link = require("../shim/link.cjs");
const { OURS } = require("../shim/origins.cjs");
const { Refused } = require("./failures.cjs");

const COMPILED = [".ts", ".tsx", ".mts", ".cts", ".jsx"];
const compilers = new Map(); // by package

/** The nearest file or folder of this name, from the folder of `file` up. */
function nearest(name, file) {
  const folder = path.dirname(file);
  if (fs.existsSync(path.join(folder, name))) return path.join(folder, name);
  return folder === file ? null : nearest(name, folder);
}

/** The main file of a package that the application has, or null. */
function installed(name, file) {
  const from = [file, path.resolve("package.json")].find((at) =>
    nearest(`node_modules/${name}`, at),
  );
  return from ? Module.createRequire(from).resolve(name) : null;
}

function isModule(file) {
  if (/\.[cm][jt]s$/.test(file)) return /\.m.s$/.test(file);
  const manifest = nearest("package.json", file);
  return Boolean(manifest) && require(manifest).type === "module";
}

/** The repository's file that an import names as TypeScript reads it, or null to ask Node. */
function resolved(specifier, importer) {
  const isTheirs = importer && !importer.includes("/node_modules/") && !importer.startsWith(OURS);
  if (!isTheirs || Module.isBuiltin(specifier) || /^(\/|\w+:)/.test(specifier)) return null;
  // A package that is installed is Node's to find, as it is when the application runs.
  const name = /^(@[^/]+\/)?[\w-][^/]*/.exec(specifier)?.[0];
  const isPlain = !COMPILED.includes(path.extname(importer));
  if (name && isPlain && nearest(`node_modules/${name}`, importer)) return null;
  return link.tell({ do: "resolve", specifier, path: importer })?.file ?? null;
}

function compiled(file, asModule) {
  const home = nearest("package.json", file);
  if (!compilers.has(home)) compilers.set(home, compilerFor(file));
  return compilers.get(home)(fs.readFileSync(file, "utf8"), file, asModule);
}

function compilerFor(file) {
  const settings = nearest("tsconfig.json", file);
  const esbuild = installed("esbuild", file);
  if (esbuild) return withEsbuild(require(esbuild), settings);
  const typescript = installed("typescript", file);
  // From version 7, it is a program that cannot be called from JavaScript.
  if (typescript && require(typescript).transpileModule) {
    return withTypeScript(require(typescript), settings);
  }
  if (Module.stripTypeScriptTypes) return (source) => Module.stripTypeScriptTypes(source);
  throw new Refused(
    `nothing here can run TypeScript. Install the application's packages, add tsx to them, or ` +
      `name Node 22.13 or later as the target's \`interpreter\`. This is ${process.version}`,
  );
}

function withEsbuild(esbuild, settings) {
  const tsconfigRaw = settings ? fs.readFileSync(settings, "utf8") : undefined;
  return (source, file, asModule) =>
    esbuild.transformSync(source, {
      loader: path.extname(file).replace(/^\.[cm]?/, ""),
      format: asModule ? "esm" : "cjs",
      target: `node${process.versions.node}`,
      platform: "node",
      jsx: "automatic",
      sourcefile: file,
      sourcemap: "inline",
      tsconfigRaw,
    }).code;
}

function withTypeScript(ts, settings) {
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  const theirs = settings && ts.getParsedCommandLineOfConfigFile(settings, {}, host)?.options;
  return (source, file, asModule) => {
    const compilerOptions = {
      ...theirs,
      module: asModule ? ts.ModuleKind.ESNext : ts.ModuleKind.CommonJS,
      target: Math.max(theirs?.target ?? 0, ts.ScriptTarget.ES2020),
      jsx: ts.JsxEmit.ReactJSX,
      esModuleInterop: true,
      inlineSourceMap: true,
      sourceMap: false,
      sourceRoot: undefined,
      outDir: undefined,
    };
    const result = ts.transpileModule(source, {
      compilerOptions,
      fileName: file,
      reportDiagnostics: true,
    });
    // It writes output even for a file that it could not parse.
    const fault = result.diagnostics.find((each) => each.file);
    if (!fault) return result.outputText;
    const line = fault.file.getLineAndCharacterOfPosition(fault.start).line + 1;
    const message = ts.flattenDiagnosticMessageText(fault.messageText, " ");
    throw new SyntaxError(`${message} (${path.basename(file)}:${line})`);
  };
}

module.exports = { COMPILED, compiled, installed, isModule, nearest, resolved };
