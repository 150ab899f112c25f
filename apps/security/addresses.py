"""Where a request comes from."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse

# One IPv6 subscriber holds every address under a prefix of this length.
_SUBSCRIBER_BITS = 64
_UNKNOWN = "0.0.0.0"


class ClientAddressMiddleware:
    """Behind proxies, makes `REMOTE_ADDR` the address that the outermost one saw.

    Each proxy appends to X-Forwarded-For. What stands further left is the client's own invention.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        hops = request.headers.get("X-Forwarded-For", "").split(",")
        proxies = settings.PROXY_COUNT
        if proxies and len(hops) >= proxies and (client := _address(hops[-proxies].strip())):
            request.META["REMOTE_ADDR"] = str(client)
        return self.get_response(request)


def network_of(request: HttpRequest) -> str:
    """The address under which a client's attempts are counted."""
    address = _address(request.META.get("REMOTE_ADDR", ""))
    if isinstance(address, IPv6Address):
        subscriber = ip_network((address.packed, _SUBSCRIBER_BITS), strict=False)
        return str(address.ipv4_mapped or subscriber.network_address)
    return str(address or _UNKNOWN)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(text)
    # Some proxies add the port.
    with suppress(ValueError):
        return ip_address(urlsplit(f"//{text}").hostname or "")
    return None
