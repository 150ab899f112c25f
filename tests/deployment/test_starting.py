"""The web server and Celery, as they start."""

import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from apps.benchmarks.processes import free_port
from tests.support.races import PATIENCE_SECONDS, wait_until

pytestmark = pytest.mark.redis_server


def test_requests_that_wait_for_gunicorn_to_start_are_all_answered(stack, world):
    stack.redis_server()
    server, port = stack.gunicorn(threads=8, BUILAZOO_RATE_LIMITS="")

    def status(_):
        web = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        stack.callback(web.close)
        web.request("GET", "/login/")
        return web.getresponse().status

    with ThreadPoolExecutor(8) as players:
        assert list(players.map(status, range(8))) == [200] * 8, stack.said(server)


def test_celery_checks_the_certificate_of_redis(stack):
    (certificate, key), port = stack.certificate(), free_port()
    tls = f"--port 0 --tls-port {port} --tls-cert-file {certificate} --tls-key-file {key}"
    server = stack.start(*f"redis-server --bind 127.0.0.1 {tls} --tls-auth-clients no".split())
    wait_until(lambda: "Ready to accept" in stack.said(server))

    def connecting(options=""):
        code = "from builazoo.celery import app; app.connection().connect(); print('Connected')"
        url = f"rediss://127.0.0.1:{port}/0{options}"
        client = stack.start(sys.executable, "-c", code, REDIS_URL=url)
        client.wait(PATIENCE_SECONDS)
        return stack.said(client)

    assert "certificate verify failed" in connecting()
    assert connecting(f"?ssl_ca_certs={certificate}") == "Connected\n"
