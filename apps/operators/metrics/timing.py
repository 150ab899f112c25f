"""How long requests take. Each process counts its own, and a scrape adds them up."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from prometheus_client import Histogram
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

# prometheus-client reads it too, as it is imported.
_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_REQUESTS = Histogram(
    "builazoo_request_duration_seconds",
    "Time taken to answer a request.",
    labelnames=("route", "status"),
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5),
    registry=None,
)


class RequestTimingMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        if not settings.METRICS_TOKEN:
            raise MiddlewareNotUsed
        _require_folder()
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = self.get_response(request)
        seconds = time.perf_counter() - started
        _REQUESTS.labels(_route_of(request), response.status_code).observe(seconds)
        return response


def request_times() -> Collector:
    return MultiProcessCollector(None) if _FOLDER in os.environ else _REQUESTS  # type: ignore[no-untyped-call]


def _route_of(request: HttpRequest) -> str:
    """Never what a client wrote: each new label is a series that is kept for good."""
    if (match := request.resolver_match) is None:
        return "none"
    return "/admin/" if match.route.startswith("admin/") else f"/{match.route}"


def _require_folder() -> None:
    """Without one, a scrape would see only the process that answers it."""
    folder = os.environ.get(_FOLDER)
    if folder is None and not settings.PRODUCTION:
        return
    if not (folder and Path(folder).is_dir() and os.access(folder, os.W_OK)):
        raise ImproperlyConfigured(
            f"With BUILAZOO_METRICS_TOKEN, {_FOLDER} must name a folder that the web server can "
            "write in, and that is emptied before it starts."
        )
