"""The lines that the architecture draws."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import soloslinger

PACKAGE = Path(soloslinger.__file__).parent
LAYERS = [
    *("engine", "journal", "play", "games", "table_import", "turn", "runner", "export"),
    *("drawing", "screen", "cli"),
]
OUTSIDE_WORLD = {
    *("typer", "questionary", "rich", "prompt_toolkit", "random", "secrets", "time", "datetime"),
    *("os", "sys", "pathlib", "io", "shutil", "subprocess", "soloslinger.journal"),
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def files(part):
    return list(part.rglob("*.py")) if part.is_dir() else [part.with_suffix(".py")]


def imports(layer):
    return [name for path in files(PACKAGE / layer) for name in imported_by(path)]


def using(layer, modules):
    return [name for name in imports(layer) if any(f"{name}.".startswith(f"{m}.") for m in modules)]


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_imports_point_down(layer):
    assert not using(layer, [f"soloslinger.{up}" for up in LAYERS[LAYERS.index(layer) + 1 :]])


@pytest.mark.parametrize(
    "package",
    [path.parent for path in PACKAGE.rglob("*/__init__.py") if "cli" not in path.parts],
    ids=lambda path: str(path.relative_to(PACKAGE)),
)
def test_no_import_goes_round_in_a_circle_inside_a_package(package):
    prefix = ".".join(package.relative_to(PACKAGE.parent).parts) + "."
    parts = {path.stem for path in package.iterdir() if not path.name.startswith("_")}
    uses = {
        part: {
            name.removeprefix(prefix).partition(".")[0]
            for path in files(package / part)
            for name in imported_by(path)
            if name.startswith(prefix)
        }
        - {part}
        for part in parts
    }
    # This raises CycleError, naming the circle, if there is one.
    assert set(TopologicalSorter(uses).static_order()) >= parts


def test_the_runner_prints_nothing():
    assert not using("runner", ["typer", "questionary", "rich", "sys"])
    assert not re.search(r"\bprint\(", (PACKAGE / "runner.py").read_text("utf-8"))


@pytest.mark.parametrize("layer", ["games", "play"])
def test_rules_reach_the_world_only_through_the_warden(layer):
    assert not using(layer, OUTSIDE_WORLD)


def test_an_action_loads_nothing_that_it_does_not_need(cli):
    script = "import sys, soloslinger.cli.main as m; m.run(['ask', 'Well?']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rich", "questionary", "jinja2", "markdown_it", "textual"} & set(loaded)
    assert {name.split(".")[2] for name in loaded if name.startswith("soloslinger.games.")} == {
        "lead"
    }


@pytest.mark.parametrize("layer", [layer for layer in LAYERS if layer != "screen"])
def test_only_the_screen_imports_textual(layer):
    assert not using(layer, ["textual"])


def test_no_file_is_read_or_written_in_the_systems_own_encoding_or_line_ends():
    bare = re.compile(r"\.read_text\(\)|\.write_text\(|text=True")
    assert not [path for path in files(PACKAGE) if bare.search(path.read_text("utf-8"))]
