"""Write docs/commands.md from the commands themselves."""

from collections import defaultdict
from pathlib import Path

from soloslinger.cli import main
from soloslinger.cli.options import COMMON

PAGE = Path(__file__).parent.parent / "docs/commands.md"
HEAD = """\
# Commands

<!-- Made by scripts/commands.py. Change the command, then run that. -->

`soloslinger COMMAND --help` shows the same in the terminal. The
[options of every action](playing.md#options-of-every-action) are not repeated here.
"""


def flag(option):
    value = "" if option.is_flag else f" {option.metavar or option.name.upper()}"
    return " / ".join([max(option.opts, key=len), *option.secondary_opts]) + value


def describe(name, command):
    if verbs := getattr(command, "commands", None):
        yield f"### {name}\n\n{command.help}"
        for verb, inner in verbs.items():
            yield from describe(f"{name} {verb}", inner)
        return
    arguments = {
        p.metavar or (p.name.upper() if p.required else f"[{p.name.upper()}]"): p.help
        for p in command.params
        if not p.opts[0].startswith("-")
    }
    options = [p for p in command.params if p.opts[0].startswith("-")]
    own = {flag(p): p.help for p in options if p.rich_help_panel != COMMON}
    title = "" if " " in name else f"### {name}\n\n"
    usage = f"**`{' '.join([name, *arguments])}`** {' '.join(command.help.split())}"
    yield title + usage
    if lines := [f"- `{part}` {help}" for part, help in (arguments | own).items() if help]:
        yield "\n".join(lines)


def page():
    panels = defaultdict(list)
    for name in main.MODULE_OF:
        command = main.build(name)
        panels[command.rich_help_panel] += describe(name, command)
    parts = [part for title, parts in panels.items() for part in (f"## {title}", *parts)]
    return HEAD + "\n" + "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
