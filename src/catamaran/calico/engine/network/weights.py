"""The learned weights, as files: plain arrays, never a pickle."""

import io
import os
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from catamaran.calico.engine.network.forward import SHAPE
from catamaran.calico.rules.options import Options
from catamaran.core.errors import BadInput
from catamaran.core.files import naming, write_file
from catamaran.core.jit.stack import Array, aligned_zeros

FORMAT = 1
FOR_POINTS, FOR_SCENARIOS = "points", "scenarios"  # the two networks, by what they play for
SHIPPED = Path(__file__).with_name("weights.npz")
OTHER_WEIGHTS = "CATAMARAN_CALICO_WEIGHTS"  # names a file to play by instead


def write_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    content = io.BytesIO()
    named: dict[str, Any] = {"format": FORMAT, **arrays}
    np.savez_compressed(content, **named)
    write_file(path, content.getvalue())


def read_arrays(path: Path, shapes: Mapping[str, tuple[int, ...]]) -> dict[str, Array]:
    """Exactly these arrays, of finite numbers."""
    with naming(path):
        content = io.BytesIO(path.read_bytes())
        try:
            with np.lib.npyio.NpzFile(content, allow_pickle=False) as file:
                arrays = {name: file[name] for name in ("format", *shapes)}
            fits = arrays.pop("format").item() == FORMAT and all(
                array.shape == shapes[name] and np.isfinite(array).all()
                for name, array in arrays.items()
            )
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError):
            fits = False
        if not fits:
            raise BadInput(
                "this version's `catamaran train calico` did not make it, or it is damaged"
            )
    return arrays


def save_weights(path: Path, networks: Mapping[str, Array]) -> None:
    write_arrays(path, {name: weights.astype(np.float16) for name, weights in networks.items()})


def aligned_copy(stored: Array) -> Array:
    weights = aligned_zeros(*stored.shape)
    weights[:] = stored
    return weights


@cache
def _load(path: Path, name: str) -> Array:
    return aligned_copy(read_arrays(path, {name: SHAPE})[name])


def network(name: str) -> Array:
    return _load(Path(os.environ.get(OTHER_WEIGHTS) or SHIPPED), name)


def weights_for(options: Options) -> Array:
    return network(FOR_SCENARIOS if options.scenario else FOR_POINTS)
