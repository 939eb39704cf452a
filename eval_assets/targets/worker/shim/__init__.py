"""The watch's half in the application's process. It knows no provider's format.

It marks call sites, carries the case's id, and hands each request that may be a model's to our
process. `targets/watch/server.py` describes what the two say to each other.
"""

from __future__ import annotations

import atexit
import os

from . import aiohttp_client, files, httpx_client, link, loading, origins, sync_clients


def install() -> None:
    """Does nothing unless the environment names a watch that is listening."""
    setup = link.tell({"do": "hello"})
    if setup is None:
        return
    # Requests are seen in here, so they need not go through the relay too.
    for name, (relay, original) in setup["relayed"].items():
        if os.environ.get(name, "").startswith(relay):
            os.environ[name] = original
    files.follow(setup["root"])
    loading.mark_sites(setup["sites"])
    loading.after_import(
        {
            "threading": origins.carry_into_threads,
            "concurrent.futures.thread": origins.carry_into_pools,
            "asyncio.base_events": origins.carry_into_tasks,
            "httpx": httpx_client.patch,
            "httpx2": httpx_client.patch,
            "aiohttp": aiohttp_client.patch,
            "urllib3": sync_clients.patch_urllib3,
            "http.client": sync_clients.patch_http_client,
            "botocore.endpoint": sync_clients.patch_botocore,
        }
    )
    atexit.register(link.end_unread)
