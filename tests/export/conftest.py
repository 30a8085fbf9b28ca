import json
import os
import shutil
import warnings
import zipfile
from pathlib import Path

import pytest
import typst


@pytest.fixture
def tale(cli):
    """A prologue and two chapters over two days, with a fight of three rounds."""
    cli("ask", "Will the seer help me?", "--dice", "1,1", "-m", "She took my *last* tin.")
    cli("cast", "add", "Mother Ansel", "--about", "a seer")
    cli("chapter", "The Salt Road")
    cli("travel", "north", "--dice", "6,1,2", "--seed", 1, "-m", "The town was a smudge.")
    cli("fight", "thug", "--ready", "--range", "short", "--do", "shoot", "--dice", "3,2,1")
    cli("fight", "--do", "shoot", "--dice", "3,2,1,3", "-m", "He kept coming.")
    cli("fight", "--do", "shoot", "--dice", "2,1,20,4", "-m", "My hands shook.")
    cli("gun", "reload")
    cli("rest", "night", "--dice", 6, "--seed", 1)
    cli("note", "The fire went out twice.")
    cli("chapter", "What the Wire Said")
    cli("thread", "add", "Find the brother")
    cli("note", "--title", "A letter", "Dear Ansel.")
    return cli


@pytest.fixture
def export(shell):
    """Exports to a file, and gives its path."""

    def run(form, *more):
        shell("export", "--to", form, "-o", path := Path(f"out.{form}"), "--force", *more)
        return path

    return run


@pytest.fixture
def program():
    """Finds one of Debian's programs. CI installs them, so there a missing one is a failure."""

    def find(name):
        if not (path := shutil.which(name)):
            assert not os.environ.get("CI"), f"{name} is not installed"
            # A quiet run shows warnings, but not the reasons for skips.
            warnings.warn(f"Skipped, as {name} is not installed.", stacklevel=2)
            pytest.skip(f"{name} is not installed")
        return path

    return find


@pytest.fixture
def printed(export, monkeypatch):
    """All the text of an export. A PDF's is what typst was given."""
    calls, compile = [], typst.compile
    monkeypatch.setattr(typst, "compile", lambda *a, **k: calls.append(k) or compile(*a, **k))

    def run(form, *more):
        path = export(form, *more)
        if form == "pdf":
            return json.dumps(json.loads(calls[-1]["sys_inputs"]["book"]), ensure_ascii=False)
        if form in ("epub", "docx"):
            with zipfile.ZipFile(path) as book:
                return b"".join(map(book.read, book.namelist())).decode(errors="replace")
        return path.read_text()

    return run
