"""Calico in compiled code: the rules again, a learned value, and search. See docs/engines.md.

The rest of the package calls only ``interface``, and imports it on first use, as it loads Numba.
Each folder imports only those before it: rules, features, network, search, simulation, training.
"""

from catamaran.core.errors import BadInput
from catamaran.core.jit.compiled import jit_is_disabled

if jit_is_disabled():
    raise BadInput("Calico's engine runs only as compiled code: unset NUMBA_DISABLE_JIT")
