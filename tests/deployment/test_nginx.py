"""The game in production, behind the nginx configuration that ships."""

import gzip
import ssl
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection

import pytest

from apps.benchmarks.processes import free_port, kill
from builazoo.home import RESOURCES
from tests.support.metrics import BEARER, TOKEN, samples
from tests.support.races import PATIENCE_SECONDS, wait_until

pytestmark = [pytest.mark.nginx, pytest.mark.redis_server]

HOST = "zoo.example.org"
TEMPORARY = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"


class Site:
    def __init__(self, stack, **variables):
        self.stack, folder = stack, stack.folder
        self.http, self.https = free_port(), free_port()
        self.certificate, key = stack.certificate()
        stack.redis_server()
        self.gunicorn, port = stack.gunicorn(
            BUILAZOO_HOSTS=HOST, BUILAZOO_PROXY_COUNT="1", BUILAZOO_RATE_LIMITS="", **variables
        )
        self.port = port
        shipped = (RESOURCES / "deploy/nginx.conf").read_text()
        for there, here in {
            "listen 80;": f"listen 127.0.0.1:{self.http};",
            "listen 443 ": f"listen 127.0.0.1:{self.https} ",
            "127.0.0.1:8000": f"127.0.0.1:{port}",
            "/etc/ssl/certs/builazoo.pem": self.certificate,
            "/etc/ssl/private/builazoo.key": key,
            "/var/log/nginx": folder,
        }.items():
            shipped = shipped.replace(there, str(here))
        temporary = "".join(f"{name}_temp_path {folder}/{name};" for name in TEMPORARY)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;"
            f"events {{}} http {{ {temporary} {shipped} }}"
        )
        stack.start("nginx", "-e", "stderr", "-c", folder / "nginx.conf")
        wait_until((folder / "nginx.pid").exists)

    def get(self, path, secure=True, **headers):
        if secure:
            trust = ssl.create_default_context(cafile=self.certificate)
            web = HTTPSConnection("127.0.0.1", self.https, timeout=PATIENCE_SECONDS, context=trust)
        else:
            web = HTTPConnection("127.0.0.1", self.http, timeout=PATIENCE_SECONDS)
        self.stack.callback(web.close)
        web.request("GET", path, headers={"Host": HOST, "Accept-Encoding": "gzip"} | headers)
        return self.stack.enter_context(web.getresponse())

    def logged(self):
        return "".join(log.read_text() for log in self.stack.folder.glob("*.log"))


@pytest.fixture
def site(stack, world):
    return Site(stack)


def test_only_health_answers_over_http_and_the_rest_is_strict_and_compressed(site):
    assert b'"health"' in site.get("/healthz", secure=False).read()
    assert site.get("/login/", secure=False).headers["Location"] == f"https://{HOST}/login/"
    strictness = site.get("/login/").headers["Strict-Transport-Security"]
    assert strictness == f"max-age={180 * 86_400}; includeSubDomains"
    for suffix in ("css", "js", "svg"):
        file = max((RESOURCES / "static").rglob(f"*.{suffix}"), key=lambda f: f.stat().st_size)
        sent = site.get(f"/{file.relative_to(RESOURCES)}").read()
        assert gzip.decompress(sent) == file.read_bytes()


def test_a_failure_is_logged_without_its_link(site):
    kill(site.gunicorn)
    assert site.get("/reset/MQ/SECRET/").status == 502
    assert site.get("/zoo/", Referer="/sign-up/?invitation=SECRET").status == 502
    wait_until(lambda: "/zoo" in site.logged())
    assert "SECRET" not in site.logged()
    assert "502 GET /reset " in site.logged()


def test_metrics_add_up_every_process_and_are_closed_to_the_public(stack, world):
    """One process serves, is killed, and is replaced: what it counted stays."""
    (pool := stack.folder / "metrics").mkdir()
    site = Site(stack, BUILAZOO_METRICS_TOKEN=TOKEN, PROMETHEUS_MULTIPROC_DIR=str(pool))
    for path in ("/metrics", "//metrics", "/%6detrics", "/static/../metrics"):
        assert site.get(path, **BEARER).status == 403
    assert site.get("/metrics", secure=False, **BEARER).status == 301

    assert site.get("/login/").status == 200
    [first] = stack.children_of(site.gunicorn)
    first.kill()
    wait_until(lambda: set(stack.children_of(site.gunicorn)) - {first})
    assert site.get("/login/").status == 200
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE_SECONDS)) as local:
        local.request("GET", "/metrics", headers=BEARER)
        read = samples(local.getresponse().read().decode())
    assert read["request_duration_seconds_count", "/login/", "200"] == 2
    assert read["database_up",] == 1
