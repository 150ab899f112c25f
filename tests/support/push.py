"""A push service on loopback, which is also the browser that decrypts what it gets."""

import json
import os
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from apps.notifications.push.keys import public_key
from apps.notifications.rules import push as rules

CONTACT = "olga@zoo.example"
HANG, DRIP, CUT = "hang", "drip", "cut"


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(f"{text}==")


class Push(NamedTuple):
    payload: dict
    claims: dict
    headers: dict


class Phone:
    """One subscription. `answer` is a status, or a way to misbehave."""

    def __init__(self, endpoint):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": endpoint,
            "p256dh": encoded(point),
            "auth": encoded(self.secret),
        }
        self.answer, self.answer_headers, self.requests = 201, {}, []

    @property
    def pushes(self):
        return [Push(self._read(body), _claims(head), head) for head, body in self.requests]

    def _read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret))


def _claims(headers):
    """Only if the key that browsers subscribe with has signed them."""
    token, key = re.fullmatch(r"vapid t=(.+),k=(.+)", headers["Authorization"]).groups()
    assert key == public_key()
    signed, _, signature = token.rpartition(".")
    halves = decoded(signature)[:32], decoded(signature)[32:]
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key)).verify(
        encode_dss_signature(*map(int.from_bytes, halves)),
        signed.encode(),
        ec.ECDSA(hashes.SHA256()),
    )
    return json.loads(decoded(signed.partition(".")[2]))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        phone, released = self.server.phones[self.path], self.server.released
        phone.requests.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        if phone.answer == HANG:
            released.wait()
        elif phone.answer == DRIP:
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.1 201 Created\r\nX-Slow: ")
                while not released.wait(0.1):
                    self.wfile.write(b"z")
        elif phone.answer != CUT:
            self.send_response(phone.answer)
            for name, value in phone.answer_headers.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.phones, self.released = {}, threading.Event()

    def phone(self):
        path = f"/secret-endpoint-{len(self.phones)}"
        return self.phones.setdefault(path, Phone(self.origin + path))


@contextmanager
def only_known_service(settings, monkeypatch):
    """Push is on, and the stand-in takes the place of every real service."""
    with PushService() as service:
        settings.PUSH_CONTACT = CONTACT
        monkeypatch.setattr(rules, "_ENDPOINT", re.compile(re.escape(service.origin) + r"/[\w-]+"))
        threading.Thread(target=service.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield service
        finally:
            service.released.set()
            service.shutdown()
