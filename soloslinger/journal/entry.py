"""The format of one entry: TOML front matter, a heading, a blockquote and the player's prose."""

import re
from datetime import datetime
from pathlib import Path
from typing import Any

import tomli_w
from frontmatter.default_handlers import BaseHandler
from msgspec import Struct, to_builtins

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import line_of, parse_toml, read_entry
from soloslinger.engine.tables import convert

BODY = re.compile(
    r"\s*(?:##[ \t]+(.*?)\r?(?:\n|\Z)(?:[ \t\r]*\n)*((?:^>.*\n?)*)(?:\r?\n)?)", re.MULTILINE
)
# Above the fence there may be blank lines, and the YAML that Obsidian keeps its properties in.
PREAMBLE = re.compile(r"(?s)\s*+(?:---\r?\n.*?(?<=\n)---\s++)?\+\+\+[ \t\r]*\n")
# What is left of another encoding, once it has been read as UTF-8.
NOT_TEXT = re.compile("[\0\udc80-\udcff]")


class Front(Struct, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    at: datetime
    outcome: str = ""
    rolls: list[str] = []
    full: bool = False
    unset: list[list[str]] = []
    state: dict[str, Any] = {}


class Body(Struct):
    title: str
    # The Warden's paragraphs. The first says when and where.
    told: list[str]
    prose: str = ""

    def markdown(self) -> str:
        quote = "\n>\n".join(f"> {one_line(line)}" for line in self.told)
        text = f"## {one_line(self.title)}\n\n{quote}\n"
        return text + continuation(text, self.prose)


class Entry(Struct):
    front: Front
    body: Body

    def text(self) -> str:
        front = FENCE.export(to_builtins(self.front, builtin_types=[datetime]))
        return f"+++\n{front}+++\n\n{self.body.markdown()}"


class TomlFence(BaseHandler):
    # Looking back for the line's start, rather than leading with ^, scans ten times as fast.
    FM_BOUNDARY = re.compile(r"\+\+\+(?<![^\n]...)[ \t\r]*$", re.MULTILINE)

    def export(self, metadata: dict[str, object], **kwargs: object) -> str:
        return tomli_w.dumps(metadata, indent=2)


FENCE = TomlFence()


def one_line(text: str) -> str:
    return " ".join(text.splitlines())


def continuation(text: str, prose: str) -> str:
    """What to append to the text so that the prose is a paragraph of its own, and untouched."""
    if not prose:
        return ""
    gap = "" if text.endswith(("\n\n", "\n\r\n")) else "\n" if text.endswith("\n") else "\n\n"
    return gap + prose + ("" if prose.endswith("\n") else "\n")


def read(path: Path | str) -> str:
    # Bytes that are not UTF-8 must survive in prose, so they are escaped rather than replaced.
    return read_entry(path).decode("utf-8", "surrogateescape").removeprefix("\ufeff")


def split(text: str) -> tuple[str | None, str]:
    """The front matter, if it is fenced properly, and the rest."""
    try:
        return FENCE.split(text) if FENCE.detect(text) or PREAMBLE.match(text) else (None, text)
    except ValueError:
        return None, text


def parse_front(text: str, path: Path) -> Front:
    return convert(front_data(text, path), Front, str(path))


def front_data(text: str, path: Path) -> dict[str, Any]:
    front, rest = split(text)
    if bad := NOT_TEXT.search(text, 0, len(text) - len(rest) if front else len(text)):
        line = line_of(text, bad.start())
        raise Refused(f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8.")
    if front is None:
        raise Refused(f"{path}, line 1: the front matter needs a +++ line above and below it.")
    # The lines above the fence are put back, so that TOML errors give the file's own line.
    above = text[: text.index("+++")].count("\n")
    return parse_toml("\n" * above + front, path)


def parse_body(markdown: str) -> Body:
    """Whatever does not look like the Warden's heading and blockquote is the player's prose."""
    if not (found := BODY.match(markdown)):
        return Body("", [], markdown.lstrip("\r\n"))
    told = [line[1:].strip() for line in found[2].split("\n")]
    return Body(found[1], list(filter(None, told)), markdown[found.end() :])
