"""Work that grows with a table: replaying it, or drawing it on a stranger's course.

Python's threads share one core, so many busy ones would starve the event loop. Heavy tables all
take turns on a single thread, where they hold up only each other.
"""

import asyncio
import json
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

LONG_GAME = 2000  # moves; about ten times the usual
BULKY_OPTIONS = 12_000  # characters; about twice a course as large as Atlantic

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_ONE_AT_A_TIME = ThreadPoolExecutor(1, "heavy-table")


def is_bulky(options: Mapping[str, Any] | None) -> bool:
    return len(json.dumps(options)) > BULKY_OPTIONS


async def in_thread(work: Callable[[*Ts], T], *arguments: *Ts, heavy: bool) -> T:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_ONE_AT_A_TIME if heavy else None, work, *arguments)


async def in_thread_if(heavy: bool, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """For work that is usually quicker than the trip to a thread."""
    return await in_thread(work, *arguments, heavy=True) if heavy else work(*arguments)
