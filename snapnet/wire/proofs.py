"""Proving a seat or a password without giving either away."""

import hashlib
import hmac
import unicodedata

_PASSWORD_ROUNDS = 100_000  # slows guessing for someone who has recorded a handshake


def seat_token(secret: bytes, table_id: bytes) -> bytes:
    """Different at every table, so that one host cannot use it at another."""
    return hmac.digest(secret, table_id, "sha256")


def seat_key(token: bytes) -> bytes:
    """What the other players may know of a token."""
    return hashlib.sha256(token).digest()


def password_key(password: str, table_id: bytes) -> bytes:
    typed = unicodedata.normalize("NFC", password).encode("utf-8", "surrogatepass")
    return hashlib.pbkdf2_hmac("sha256", typed, table_id, _PASSWORD_ROUNDS)


def password_proof(key: bytes, nonce: bytes) -> bytes:
    return hmac.digest(key, nonce, "sha256")
