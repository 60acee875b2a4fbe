"""Caches of bounded size."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Cache(Generic[K, V]):
    """Keeps what was used most recently."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._items: OrderedDict[K, tuple[V, float]] = OrderedDict()

    def get(self, key: K) -> V | None:
        if (item := self._items.get(key)) is None:
            return None
        self.put(key, item[0])
        return item[0]

    def put(self, key: K, value: V) -> None:
        self._items[key] = value, time.monotonic()
        self._items.move_to_end(key)
        if len(self._items) > self._size:
            self._items.popitem(last=False)

    def drop(self, key: K) -> None:
        self._items.pop(key, None)

    def drop_unused(self, seconds: float) -> None:
        oldest = time.monotonic() - seconds
        while self._items and next(iter(self._items.values()))[1] < oldest:
            self._items.popitem(last=False)


class SharedAnswers(Generic[K, V]):
    """Keeps tasks and not their results, so that all who ask at once wait for one answer."""

    def __init__(self, size: int) -> None:
        self._tasks: Cache[K, asyncio.Task[V]] = Cache(size)

    async def get(self, key: K, work: Callable[[], Coroutine[Any, Any, V]]) -> V:
        if (task := self._tasks.get(key)) is None:
            task = asyncio.create_task(work())
            self._tasks.put(key, task)
        try:
            return await asyncio.shield(task)
        except Exception:
            self._tasks.drop(key)
            raise
