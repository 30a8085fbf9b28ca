"""Modules that run on first use, as a command's time is mostly start-up and it needs few."""

import re
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, cast

from soloslinger.engine import patterns

# Our libraries import these, for work that a command seldom asks of them.
SELDOM_USED = {"ast", "ipaddress", "subprocess"}
SELDOM_USED |= {"msgspec.inspect", "msgspec.msgpack", "msgspec.toml", "msgspec.yaml"}


class OnFirstUse:
    """Finds and loads modules that are run only once something in them is asked for.

    Before Python 3.12, importlib's own LazyLoader runs one as soon as it is imported again.
    """

    def __init__(self) -> None:
        self.waiting: dict[str, Any] = {}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not (name.startswith("soloslinger.") or name in SELDOM_USED):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.submodule_search_locations is None:
            self.waiting[name] = spec.loader
            spec.loader = cast(Any, self)
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        def first_use(name: str) -> object:
            # A class asks this of each of its attributes, and a game's parts are modules.
            if name == "__isabstractmethod__":
                raise AttributeError(name)
            return getattr(self.run(module), name)

        vars(module)["__getattr__"] = first_use

    def run(self, module: Any) -> ModuleType:
        del module.__getattr__
        module.__loader__ = module.__spec__.loader = self.waiting.pop(module.__name__)
        module.__loader__.exec_module(module)
        return cast(ModuleType, module)


finder = OnFirstUse()


def put_off() -> None:
    """From now on, `from package import module` costs next to nothing until the module is used."""
    # python-frontmatter loads PyYAML, whose patterns take longer than all the rest of it.
    compile_now, re.compile = re.compile, patterns.compile  # type: ignore[assignment]
    try:
        import_module("yaml")
    finally:
        re.compile = compile_now
    sys.meta_path.insert(0, finder)


def catch_up() -> None:
    """Run all that was put off, as two threads must not both be a module's first user."""
    if finder in sys.meta_path:
        sys.meta_path.remove(finder)
    while finder.waiting:
        finder.run(sys.modules[next(iter(finder.waiting))])
