"""Modules that run on first use, as a command's time is mostly start-up and it needs few."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, cast

# Our libraries import these, for work that a command seldom asks of them.
SELDOM_USED = {
    *("ast", "difflib", "json", "linecache", "shellingham", "shutil", "subprocess", "textwrap"),
    *("token", "tokenize", "urllib.parse", "yaml"),
    *("msgspec.inspect", "msgspec.msgpack", "msgspec.toml", "msgspec.yaml"),
}
# They import these by name and only ever call them, so the module can wait for the call.
ONLY_CALLED = {
    "difflib.get_close_matches",
    "shutil.get_terminal_size",
    "urllib.parse.quote_from_bytes",
    "yaml.CSafeDumper",
    "yaml.CSafeLoader",
}
# `from` asks the first of any module. A class asks the second of its attributes, as a game's parts.
PROBES = {"__path__", "__isabstractmethod__"}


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
        if spec and (name in SELDOM_USED or spec.submodule_search_locations is None):
            self.waiting[name] = spec.loader
            spec.loader = cast(Any, self)
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        def first_use(name: str) -> object:
            if name in PROBES:
                raise AttributeError(name)
            if f"{module.__name__}.{name}" in ONLY_CALLED:
                return lambda *args, **named: getattr(self.run(module), name)(*args, **named)
            return getattr(self.run(module), name)

        vars(module)["__getattr__"] = first_use

    def run(self, module: Any) -> ModuleType:
        if loader := self.waiting.pop(module.__name__, None):
            del module.__getattr__
            module.__loader__ = module.__spec__.loader = loader
            loader.exec_module(module)
        return cast(ModuleType, module)


finder = OnFirstUse()


def put_off() -> None:
    """From now on, `from package import module` costs next to nothing until the module is used."""
    sys.meta_path.insert(0, finder)


def catch_up() -> None:
    """Run all that was put off, as two threads must not both be a module's first user."""
    if finder in sys.meta_path:
        sys.meta_path.remove(finder)
    while finder.waiting:
        finder.run(sys.modules[next(iter(finder.waiting))])
