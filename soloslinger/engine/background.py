"""Long work in the background, which stops as soon as nobody is waiting for it."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

unwanted: ContextVar[Event | None] = ContextVar("unwanted", default=None)


class Abandoned(Exception):
    """Nobody is waiting for this work any more."""


async def run(work: Callable[[], T]) -> T:
    """Do the work on another thread. If the caller is cancelled, it ends at its next `give_way`."""
    import asyncio

    event = Event()
    unwanted.set(event)
    try:
        return await asyncio.to_thread(work)
    finally:
        event.set()
        unwanted.set(None)


def give_way() -> None:
    """End the work that calls this, if it has been abandoned."""
    if (event := unwanted.get()) and event.is_set():
        raise Abandoned
