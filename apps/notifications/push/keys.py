"""The game's VAPID key, by which push services know it, and the keys of browsers."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac

_CURVE = ec.SECP256R1()
_POINT_BYTES, _AUTH_BYTES = 65, 16


def private_key() -> ec.EllipticCurvePrivateKey:
    """Derived from the secret key, so all servers agree and there is nothing more to keep."""
    seed = salted_hmac("builazoo.push", "vapid", algorithm="sha512").digest()
    return ec.derive_private_key(int.from_bytes(seed) % (_CURVE.group_order - 1) + 1, _CURVE)


def public_key() -> str:
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return _encoded(point)


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decoded(p256dh, _POINT_BYTES))
        _decoded(auth, _AUTH_BYTES)
    except ValueError:
        return False
    return True


def _encoded(key: bytes) -> str:
    return urlsafe_b64encode(key).decode().rstrip("=")


def _decoded(text: str, size: int) -> bytes:
    key = urlsafe_b64decode(f"{text}==")
    # The decoder skips what it cannot read.
    if len(key) != size or _encoded(key) != text:
        raise ValueError
    return key
