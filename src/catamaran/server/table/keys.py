"""Secrets, and who holds them. Only their hashes are ever stored."""

import hashlib
import re
import secrets
from typing import NamedTuple

ID_LENGTH = 12
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily misread
_ID = re.compile(f"[{_ID_LETTERS}]{{{ID_LENGTH}}}")
_KEY = re.compile("[0-9a-f]{64}")


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(ID_LENGTH))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_key() -> str:
    """256 random bits in hex, which no command line mistakes for a flag."""
    return secrets.token_hex(32)


def is_key(text: str) -> bool:
    return _KEY.fullmatch(text) is not None


def hashed(key: str) -> str:
    """Keys are random, so a fast hash without salt is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


class Holder(NamedTuple):
    """Who has a seat, or is asking for one: a program by its token, a browser by its profile."""

    token: str | None = None
    """Hashed."""
    profile: str | None = None

    def matches(self, other: "Holder") -> bool:
        return (self.token is not None and self.token == other.token) or (
            self.profile is not None and self.profile == other.profile
        )


NOBODY = Holder()
