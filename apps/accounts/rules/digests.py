"""What the database keeps in place of an API token or a session's key."""

import hashlib

# In hexadecimal, it fills the key column of Django's sessions and of REST framework's tokens.
_BYTES = 20


def digest(secret: str) -> str:
    """A quick hash is enough: unlike passwords, these secrets are too random to guess."""
    return hashlib.blake2b(secret.encode(errors="surrogatepass"), digest_size=_BYTES).hexdigest()
