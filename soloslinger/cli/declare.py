"""Making commands of actions. A command's parameters are the answers to the action's questions."""

import inspect
from collections.abc import Callable
from typing import Any

from soloslinger.cli.options import Command, Options, with_options
from soloslinger.cli.runner import Runner


def action(name: str) -> Callable[[Command], Command]:
    """The command plays that action, and writes its entry."""
    return declared(lambda runner, answers: runner.act(name, answers))


def query(name: str) -> Callable[[Command], Command]:
    """The same, for an action that only looks, and writes no entry."""
    return declared(lambda runner, answers: runner.look(name, answers), "campaign", "json")


def anywhere(name: str) -> Callable[[Command], Command]:
    """The same, for an action that needs no state: outside a campaign it is only printed."""

    def run(runner: Runner, answers: dict[str, Any]) -> None:
        (runner.act if runner.folder else runner.improvise)(name, answers)

    return declared(run, opened=Runner.open_if_any)


def declared(
    run: Callable[[Runner, dict[str, Any]], None],
    *only: str,
    opened: Callable[[Options], Runner] = Runner.open,
) -> Callable[[Command], Command]:
    def decorate(signature: Command) -> Command:
        def command(options: Options, **answers: Any) -> None:
            run(opened(options), answers)

        command.__signature__ = inspect.signature(signature)  # type: ignore[attr-defined]
        command.__name__, command.__doc__ = signature.__name__, signature.__doc__
        return with_options(*only)(command)

    return decorate
