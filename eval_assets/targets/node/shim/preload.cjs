// The watch's half in a Node process, which NODE_OPTIONS loads first. It knows no provider's
// format. targets/watch/server.py describes what it says to ours. Any Node may read this file.
"use strict";

var setup = parseInt(process.versions.node, 10) >= 18 && require("./link.cjs").hello();
if (setup) {
  // Requests are seen in here, so they need not go through the relay too.
  Object.keys(setup.relayed).forEach(function (name) {
    var relay = setup.relayed[name][0];
    if ((process.env[name] || "").indexOf(relay) === 0) process.env[name] = setup.relayed[name][1];
  });
  require("./origins.cjs").install(setup);
  require("./fetch.cjs").watchFetchOf(globalThis);
  require("./http.cjs").install();
  require("./http2.cjs").install();
  require("./packages.cjs").install();
  require("./files.cjs").install(setup);
  require("node:module").syncBuiltinESMExports();
}
