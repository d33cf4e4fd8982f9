"""Table codes and seat tokens."""

import secrets
from base64 import b32encode
from hashlib import sha256

TOKEN_LENGTH = 32


def new_code() -> str:
    """Return 80 random bits that survive being read aloud or retyped in either case."""
    return b32encode(secrets.token_bytes(10)).decode().lower()


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


def digest(secret: str) -> str:
    """Return what is stored in a secret's place. Random secrets need no salt or stretching."""
    return sha256(secret.encode()).hexdigest()
