"""The ``options`` of every environment's ``reset``."""

import warnings
from collections.abc import Mapping

from catamaran.core.errors import InvalidOptions
from catamaran.core.options import refuse_unknown
from catamaran.core.text import quoted

API_TESTS_DUMMY = "options"
"""PettingZoo's ``api_test`` passes this key, and fails an environment that raises."""


def state_in(options: object, *others: str) -> object:
    """The state to go on from, or None. ``others`` are options that the caller reads itself."""
    if options is None:
        return None
    if not isinstance(options, Mapping):
        raise InvalidOptions(f'options: must be like {{"state": state}}, not {quoted(options)}')
    if API_TESTS_DUMMY in options:
        warnings.warn(f'reset ignores the option "{API_TESTS_DUMMY}"', stacklevel=3)
    given = {name: value for name, value in options.items() if name != API_TESTS_DUMMY}
    refuse_unknown(given, ("state", *others), "reset")
    return given.get("state")
