"""Long work in the background, which stops as soon as nobody is waiting for it."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

unwanted: ContextVar[Event | None] = ContextVar("unwanted", default=None)


class Abandoned(Exception):
    pass


async def run(work: Callable[[], T]) -> T:
    """Do it on another thread. If the caller is cancelled, it ends at its next `give_way`."""
    import asyncio

    unwanted.set(event := Event())
    try:
        return await asyncio.to_thread(work)
    finally:
        event.set()
        unwanted.set(None)


def give_way() -> None:
    if (event := unwanted.get()) and event.is_set():
        raise Abandoned
