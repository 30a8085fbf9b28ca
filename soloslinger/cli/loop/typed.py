"""A line typed in `play`, as arguments. Words are taken as they come, with no shell quoting."""

import re
from collections.abc import Collection
from typing import Any

from soloslinger.cli import commands, main
from soloslinger.engine.words import clip, find, nearest
from soloslinger.journal import locate

LEAVING = {"quit", "exit", "q", "bye"}
TOKEN = re.compile(r"""(?:[^\s"'=]+=)?'[^']*'(?=\s|$)|(?:"[^"]*"|\S)+""")
QUOTED = re.compile(r"""((?:[^\s"'=]+=)?)(?:"([^"]*)"|'([^']*)')""")
# Arguments that are the player's own words, kept with every space and quotation mark.
VERBATIM = {
    "question",
    "text",
    "intent",
    "title",
    "event",
    "what",
    "sacrifice",
    "quest",
    "name",
    "idea",
}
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
# A question that no yes or no could answer is one for the cards.
OPEN_QUESTION = re.compile(r"(?i)(?:what|who|whom|whose|why|where|when|how|which)\b(?! if\b)")
SHORTHAND = {
    **{way: f"travel {way}" for way in ("explore", "forage")},
    **dict.fromkeys(("go", "ride"), "travel"),
    **{kind: f"rest {kind}" for kind in ("breather", "camp")},
    **{answer: f"encounter {answer}" for answer in ("talk", "hide", "leave", "deal")},
    **{verb: f"town {verb}" for verb in ("buy", "sell", "hire", "job")},
    **{verb: f"pack {verb}" for verb in ("take", "drop", "wear")},
    **{verb: f"gun {verb}" for verb in ("reload", "repair")},
    "sleep": "rest night",
    "sneak": "encounter hide",
    "look": "recap",
    "write": "note",
    "inventory": "pack",
    "shop": "town buy",
}


def in_full(line: str, moves: Collection[str]) -> str:
    """The command that a fight's move, or a bare verb, stands for. Any other line is itself."""
    word, _, rest = line.partition(" ")
    word = word.lower()
    if word in moves:
        command = f"fight --do {word}"
        return f"{command} --target {rest}" if rest and word != "use" else command
    if word == "use" and rest and not find(rest, locate.known()):
        return f"pack {line}"
    # Longer than this, "Take care on the stairs" is more likely a sentence.
    if word in SHORTHAND and not line.endswith(("?", ".", "!")) and len(line.split()) <= 4:
        return f"{SHORTHAND[word]} {rest}".strip()
    return line


def reads_as_command(line: str) -> bool:
    """Whether the line is a menu key, or a short command with no capital or full stop."""
    first, *rest = line.split()
    known = first in commands.MODULE_OF or first in SHORTHAND or (len(line) == 1 and line.islower())
    return known and len(rest) < 3 and not line.endswith((".", "!", "?", ","))


def unquoted(text: str) -> str:
    found = QUOTED.fullmatch(text)
    return found[1] + (found[2] or found[3] or "") if found else text


def arguments(line: str) -> list[str] | None:
    """The line's arguments, or None if it is neither a command nor a question."""
    line = re.sub(rf"^{main.NAME}\s+", "", line.strip())
    first = line.split()[0].lower()
    known = first in commands.MODULE_OF
    if line.endswith("?") and first not in QUESTIONING and not (known and " -" in line):
        return ["card" if OPEN_QUESTION.match(line) else "ask", "--", line]
    if not known:
        return None
    tokens = list(TOKEN.finditer(line))[1:]
    path, command = [first], commands.build(first)
    if tokens and (verb := getattr(command, "commands", {}).get(tokens[0][0].lower())):
        path, command, tokens = [*path, tokens[0][0].lower()], verb, tokens[1:]
    if hasattr(command, "commands"):
        return path + [unquoted(token[0]) for token in tokens]
    return path + split(line, tokens, command)


def split(line: str, tokens: list[re.Match[str]], command: Any) -> list[str]:
    """A command's options, then its words. A dash among the words is just a dash."""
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
    names = [param.name for param in command.params if param.opts[0][0] != "-"]
    # Where there are several arguments, spaces part them.
    name = names[0] if len(names) == 1 else ""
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
            greedy = bare and (
                last or name in ("-m", "--note", "--to", "--with", "--drawn", "--pin")
            )
            while greedy and end < len(tokens) and not flag(end):
                end += 1
            text = line[tokens[at].start() : tokens[end - 1].end()]
            found.append(text if bare else unquoted(text))
            at = end
    return found, at


def not_understood(line: str) -> str:
    near = nearest(word := line.split()[0], list(commands.MODULE_OF))
    way = f"Did you mean {near[0]}?" if near else "See them all with: help"
    return f'There is no command "{clip(word)}". {way}'
