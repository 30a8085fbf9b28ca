"""The play screen, while it is open. Questions and the terminal itself are then had through it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from soloslinger.screen.window import Window

T = TypeVar("T")

window: "Window | None" = None


def ask(kind: Any, question: str, **more: Any) -> Any:
    from soloslinger.screen.window import Question

    assert window
    return window.ask(Question(kind, question, **more))


def with_terminal(program: Callable[[], T]) -> T:
    """Run something that may take over the terminal, or ask for a password on it."""
    return window.lend(program) if window else program()
