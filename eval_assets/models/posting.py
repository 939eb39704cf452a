"""Posting JSON to a model or to an application, and reading no more than a reply can be."""

import os
import ssl
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import truststore

from eval_assets.models.failures import MAX_REPLY_BYTES, Address, CallFailed, Unusable
from eval_assets.project.files import MEGABYTE

_IDLE_SECONDS = 1  # under any server's own, so no request goes down a connection being closed


class Posted(NamedTuple):
    """A server's reply to a POST."""

    status: int
    headers: Mapping[str, str]
    content: bytes

    @property
    def text(self) -> str:
        return self.content.decode("utf-8-sig", errors="replace")


def proxy_for(url: str) -> str | None:
    """The proxy that the environment names for this address."""
    parts, proxies = urlsplit(url), getproxies()
    return None if proxy_bypass(parts.netloc) else proxies.get(parts.scheme, proxies.get("all"))


def open_session(url: str, headers: Mapping[str, str]) -> aiohttp.ClientSession:
    """A pool of connections to one server, with no time limit of its own."""
    names_certificates = os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")
    trusted = True if names_certificates else truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return aiohttp.ClientSession(
        headers={"Content-Type": "application/json", **headers},
        proxy=proxy_for(url),
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_IDLE_SECONDS, ssl=trusted),
        cookie_jar=aiohttp.DummyCookieJar(),  # no case may carry another's session
        timeout=aiohttp.ClientTimeout(),
    )


async def post(session: aiohttp.ClientSession, url: str, body: bytes, address: Address) -> Posted:
    """Raises `aiohttp.ClientError` when the server cannot be reached, or hangs up."""
    try:
        # A redirect could take the key, and the case, to another host.
        async with session.post(url, data=body, allow_redirects=False) as answer:
            content = bytearray()
            async for chunk in answer.content.iter_any():
                content += chunk
                if len(content) > MAX_REPLY_BYTES:
                    limit = f"{MAX_REPLY_BYTES // MEGABYTE} MB"
                    raise CallFailed(f"{address.url} sent over the limit of {limit}.")
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
        raise Unusable(
            f"{address.url} has a certificate that is not trusted ({cause}). If it is your "
            "company's own, name the file of its authority in SSL_CERT_FILE."
        ) from None
    return Posted(answer.status, answer.headers, bytes(content))
