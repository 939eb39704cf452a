// AWS's signature covers a request's path and body, so one that the watch changes needs another.
"use strict";

const link = require("./link.cjs");

const MOST_KEPT = 2000; // more than are ever signed and not yet sent
const signers = new Map(); // by the `authorization` header that each wrote

function watchSigner({ exports: { SignatureV4 } }) {
  const sign = SignatureV4?.prototype.sign;
  if (!sign) return;
  SignatureV4.prototype.sign = async function (request, options) {
    const signed = await sign.call(this, request, options);
    if (request.method === "POST" && link.mayAskAModel(`//${request.hostname}${request.path}`)) {
      const bare = { ...request, body: undefined };
      const again = (changed) => sign.call(this, withChanges(bare, changed), options);
      signers.set(signed.headers.authorization, again);
      if (signers.size > MOST_KEPT) signers.delete(signers.keys().next().value);
    }
    return signed;
  };
}

function withChanges(request, { url, body }) {
  const named = Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]);
  const headers = Object.fromEntries(named);
  delete headers["x-amz-content-sha256"];
  if ("content-length" in headers) headers["content-length"] = String(body.length);
  return { ...request, path: new URL(url).pathname, headers, body };
}

/** The headers that sign the `changed` address and body, if AWS's own signer signed the first. */
async function signedAgain(authorization, changed) {
  const { headers = {} } = (await signers.get(authorization)?.(changed)) ?? {};
  const isOfSignature = ([name]) => /^(authorization$|x-amz-)/.test(name);
  return Object.fromEntries(Object.entries(headers).filter(isOfSignature));
}

module.exports = { signedAgain, watchSigner };
