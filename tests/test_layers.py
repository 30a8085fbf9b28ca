"""The lines that the architecture draws."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import soloslinger

PACKAGE = Path(soloslinger.__file__).parent
LAYERS = ["engine", "journal", "story", "games", "export", "cli"]
OUTSIDE_WORLD = {
    *("typer", "questionary", "rich", "prompt_toolkit", "random", "secrets", "time", "datetime"),
    *("os", "sys", "pathlib", "io", "shutil", "subprocess", "soloslinger.journal"),
}


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def using(layer, modules):
    return [name for name in imports(layer) if any(f"{name}.".startswith(f"{m}.") for m in modules)]


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_imports_point_down(layer):
    assert not using(layer, [f"soloslinger.{up}" for up in LAYERS[LAYERS.index(layer) + 1 :]])


@pytest.mark.parametrize("layer", ["games", "story"])
def test_rules_reach_the_world_only_through_the_warden(layer):
    assert not using(layer, OUTSIDE_WORLD)


def test_an_action_loads_nothing_that_it_does_not_need(cli):
    script = "import sys, soloslinger.cli.main as m; m.run(['ask', 'Well?']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rich", "questionary", "jinja2", "markdown_it"} & set(loaded)
    assert {name.split(".")[2] for name in loaded if name.startswith("soloslinger.games.")} == {
        "lead"
    }
