"""Work that grows with a table: replaying it, or drawing it on a stranger's course.

Python's threads share one core, so many busy ones would starve the event loop. Heavy tables all
take turns on a single thread, where they hold up only each other.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_ONE_AT_A_TIME = ThreadPoolExecutor(1, "heavy-table")


async def in_thread(work: Callable[[*Ts], T], *arguments: *Ts, heavy: bool) -> T:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_ONE_AT_A_TIME if heavy else None, work, *arguments)


async def in_thread_if(heavy: bool, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """For work that is usually quicker than the trip to a thread."""
    return await in_thread(work, *arguments, heavy=True) if heavy else work(*arguments)
