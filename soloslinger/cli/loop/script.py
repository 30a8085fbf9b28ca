"""`play` with piped input: each line is a command, and the first that fails stops it."""

import re

import typer

from soloslinger.cli import main, recap
from soloslinger.cli.dialogue import open_runner
from soloslinger.cli.loop import typed
from soloslinger.cli.options import Options, Session
from soloslinger.cli.terminal import printing
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip


def play(text: str, session: Session) -> None:
    session.scripted = True
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    lines = [(n, line) for n, line in numbered if line.strip()[:1] not in ("", "#")]
    if not lines:
        recap.show(open_runner(Options(session)))
    for number, line in lines:
        if line.strip().lower() in typed.LEAVING:
            return
        if (args := typed.arguments(line)) is None:
            raise Refused(f"Line {number}: {typed.not_understood(line)}")
        if status := main.run(args, session):
            printing.complain(Refused(f"The script stopped at line {number}: {clip(line)}"))
            raise typer.Exit(status)
