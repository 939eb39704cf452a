// Loading the application's file: through its own tsx, or else through hooks of ours.
"use strict";

const Module = require("node:module");
const { pathToFileURL } = require("node:url");
const { COMPILED, compiled, installed, isModule, nearest, resolved } = require("./compiling.cjs");

async function loadModule(file) {
  process.setSourceMapsEnabled(true);
  const tsx = installed("tsx", file);
  if (tsx) {
    const settings = nearest("tsconfig.json", file) ?? nearest("jsconfig.json", file);
    if (settings) process.env.TSX_TSCONFIG_PATH ??= settings;
    await import(pathToFileURL(tsx));
  } else {
    hookRequire();
    if (Module.registerHooks) Module.registerHooks(require("./hooks.cjs"));
    else Module.register("./hooks.cjs", pathToFileURL(__filename));
  }
  hookServerOnly();
  return isModule(file) ? import(pathToFileURL(file)) : required(file);
}

function required(file) {
  try {
    return require(file);
  } catch (error) {
    // Node goes by the syntax of a file whose package does not say what it is.
    if (/^ERR_REQUIRE_(ESM|ASYNC_MODULE)$/.test(error?.code)) return import(pathToFileURL(file));
    throw error;
  }
}

function hookRequire() {
  const resolve = Module._resolveFilename;
  Module._resolveFilename = function (specifier, parent, ...rest) {
    return resolved(specifier, parent?.filename) ?? resolve.call(this, specifier, parent, ...rest);
  };
  for (const suffix of COMPILED) {
    require.extensions[suffix] = (module, file) => module._compile(compiled(file, false), file);
  }
}

/** Next.js supplies this package itself. It does nothing on a server, and throws anywhere else. */
function hookServerOnly() {
  const load = Module._load;
  Module._load = function (specifier, ...rest) {
    return specifier === "server-only" ? {} : load.call(this, specifier, ...rest);
  };
}

module.exports = { loadModule };
