"""Where Catamaran keeps things on this computer. Neither folder need exist yet."""

import os
from pathlib import Path

import platformdirs

from catamaran.core.files import expanded


def data_folder() -> Path:
    """For what cannot be made again, such as the database."""
    return _chosen("CATAMARAN_DATA_DIR") or platformdirs.user_data_path("catamaran", False)


def cache_folder() -> Path:
    """For what can, such as compiled code and solved courses."""
    return _chosen("CATAMARAN_CACHE_DIR") or platformdirs.user_cache_path("catamaran", False)


def _chosen(variable: str) -> Path | None:
    folder = os.environ.get(variable)
    return expanded(folder) if folder else None
