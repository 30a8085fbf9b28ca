"""A line typed in `play`, as arguments. Words are taken as spoken, with no shell quoting."""

import re
from typing import Any

from soloslinger.cli import main

TOKEN = re.compile(r"""(?:[^\s"'=]+=)?'[^']*'(?=\s|$)|(?:"[^"]*"|\S)+""")
QUOTED = re.compile(r"""((?:[^\s"'=]+=)?)(?:"([^"]*)"|'([^']*)')""")
# Arguments that are the player's own words, kept with every space and quotation mark.
VERBATIM = {"question", "text", "intent", "title", "event", "what", "sacrifice", "quest", "name"}
# Commands whose words may well end in a question mark without being for the oracle.
QUESTIONING = {
    "ask",
    "card",
    "fate",
    "note",
    "search",
    "chapter",
    "thread",
    "cast",
    "clock",
    "edit",
}


def unquoted(text: str) -> str:
    found = QUOTED.fullmatch(text)
    return found[1] + (found[2] or found[3] or "") if found else text


def arguments(line: str) -> list[str] | None:
    """None, if the line is neither a command nor a question."""
    line = re.sub(rf"^{main.NAME}\s+", "", line.strip())
    first = line.split()[0].lower()
    known = first in main.MODULE_OF
    if line.endswith("?") and first not in QUESTIONING and not (known and " -" in line):
        return ["ask", "--", line]
    if not known:
        return None
    tokens = list(TOKEN.finditer(line))[1:]
    path, command = [first], main.build(first)
    if tokens and (verb := getattr(command, "commands", {}).get(tokens[0][0].lower())):
        path, command, tokens = [*path, tokens[0][0].lower()], verb, tokens[1:]
    if hasattr(command, "commands"):
        return path + [unquoted(token[0]) for token in tokens]
    return path + split(line, tokens, command)


def split(line: str, tokens: list[re.Match[str]], command: Any) -> list[str]:
    """Options count only before and after the words, so that a dash among them is just a dash."""
    takes = {"--help": False} | {
        flag: not param.is_flag
        for param in command.params
        for flag in (*param.opts, *param.secondary_opts)
        if flag.startswith("-")
    }
    leading, start = options(line, tokens, takes, 0, last=False)
    for end in range(start, len(tokens) + 1):
        trailing, stop = options(line, tokens, takes, end, last=True)
        if stop == len(tokens):
            break
    words = tokens[start:end]
    name = next((param.name for param in command.params if param.opts[0][0] != "-"), "")
    as_one = name in VERBATIM or (name == "foes" and ":" in line and '"' not in line)
    if words and as_one:
        text = line[words[0].start() : words[-1].end()]
        return [
            *leading,
            *trailing,
            "--",
            unquoted(text) if len(words) == 1 and text[0] in "\"'" else text,
        ]
    return [*leading, *trailing, *(unquoted(word[0]) for word in words)]


def options(
    line: str, tokens: list[re.Match[str]], takes: dict[str, bool], at: int, *, last: bool
) -> tuple[list[str], int]:
    """The run of options from a token on, and where it stops. A `last` value may be many words."""
    found: list[str] = []

    def flag(index: int) -> str:
        name = tokens[index][0].partition("=")[0]
        return name if name in takes else ""

    while at < len(tokens) and (name := flag(at)):
        found.append(unquoted(tokens[at][0]))
        at += 1
        if takes[name] and found[-1] == name and at < len(tokens):
            end, bare = at + 1, not QUOTED.fullmatch(tokens[at][0])
            greedy = bare and (last or name in ("-m", "--note", "--to", "--with", "--drawn"))
            while greedy and end < len(tokens) and not flag(end):
                end += 1
            text = line[tokens[at].start() : tokens[end - 1].end()]
            found.append(text if bare else unquoted(text))
            at = end
    return found, at
