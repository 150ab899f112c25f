"""The game's only requests to other sites.

pywebpush encrypts them. Its own sending would follow redirects, obey proxy variables, and read
an answer of any size for as long as it drips.
"""

import asyncio
import json
import time
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
from django.conf import settings
from py_vapid import Vapid
from pywebpush import WebPusher

from apps.notifications.models import Device
from apps.notifications.push.keys import private_key
from apps.notifications.push.payloads import Payload
from apps.notifications.rules.push import Answer

# For a whole exchange, from looking the name up to the last header.
PATIENCE_SECONDS: float = 10
_CLAIM_SECONDS = 12 * 60 * 60


class Request(NamedTuple):
    url: str
    headers: dict[str, str]
    body: bytes


def request_to(device: Device, payload: Payload, kept_seconds: int) -> Request:
    keys = {"p256dh": device.p256dh, "auth": device.auth}
    pusher = WebPusher({"endpoint": device.endpoint, "keys": keys})
    address = urlsplit(device.endpoint)
    claims = {
        "aud": f"{address.scheme}://{address.netloc}",
        "sub": f"mailto:{settings.PUSH_CONTACT}",
        "exp": int(time.time()) + _CLAIM_SECONDS,
    }
    headers = Vapid(private_key()).sign(claims)
    headers |= {"Content-Encoding": "aes128gcm", "TTL": str(kept_seconds)}
    body = pusher.encode(json.dumps(payload, ensure_ascii=False).encode())["body"]
    return Request(device.endpoint, headers, body)


def send(requests: Sequence[Request]) -> list[Answer]:
    """All at once, so that they wait together."""
    return asyncio.run(_send_all(requests))


async def _send_all(requests: Sequence[Request]) -> list[Answer]:
    async with aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
        cookie_jar=aiohttp.DummyCookieJar(),
        trust_env=False,
    ) as session:
        return await asyncio.gather(*(_send_one(session, request) for request in requests))


async def _send_one(session: aiohttp.ClientSession, request: Request) -> Answer:
    url, headers, body = request
    try:
        async with session.post(url, data=body, headers=headers, allow_redirects=False) as answer:
            wait = answer.headers.get("Retry-After", "")[:9]
            return Answer(answer.status, int(wait) if wait.isdecimal() else 0)
    # Their words would quote the endpoint.
    except (aiohttp.ClientError, OSError, ValueError):
        return Answer()
