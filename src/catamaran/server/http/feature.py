"""What a feature adds to the server."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fastapi import APIRouter

from catamaran.server.live.hooks import Hooks


@dataclass(frozen=True, slots=True)
class Feature:
    router: APIRouter
    hooks: Hooks = field(default_factory=Hooks)
    body_limits: Mapping[str, int] = field(default_factory=dict)
    """In bytes, by path, for routes that take more than the usual body."""
