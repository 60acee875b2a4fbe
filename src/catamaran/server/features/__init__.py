"""Additions to the server. Each module here has a ``feature``, and is found by being here.

A feature declares its SQL tables on ``storage.schema.metadata``, and creates them in a revision
of its own under ``storage/migrations/versions/``.
"""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from fastapi import APIRouter
from sqlalchemy import Connection

from catamaran.server.table import Table


@dataclass(frozen=True, slots=True)
class Feature:
    router: APIRouter | None = None
    on_finish: Callable[[Connection, Table], None] | None = None
    """Runs inside the transaction that stores a game's last move, so it takes effect once."""
    on_close: Callable[[Connection, Table], None] | None = None
    """Likewise for a game that is given up, or replaced by an Undo."""
    on_merge: Callable[[Connection, str, str], None] | None = None
    """Given the old profile and the new, when a browser takes up another profile's link."""


def find_features() -> list[Feature]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    return [importlib.import_module(f"{__name__}.{name}").feature for name in names]
