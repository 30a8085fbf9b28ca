"""The player's Markdown, with its HTML, images and unsafe links turned to text."""

import re

WEB = r"(?:https?://|mailto:)"
# Only a fence at the margin is sure to be one, whatever the entry before it ended with.
# With a bar on its line, some viewers see a table instead.
FENCED = re.compile(
    r"^(?P<fence>(?P<tick>`)``++(?!.*`)|~~~++)(?!.*\|).*"
    r"(?:(?s:.*?)(?P<closed>\n {0,3}(?P=fence)(?(tick)`*|~*)[ \t]*$)|(?s:.*))",
    re.MULTILINE,
)
CODE = re.compile(r"((?<![^\s(*_\"])`[^`|\n]+`(?!`))")
HEADING = re.compile(r"^( {0,3})#{1,3}(?=[ \t]|$)", re.MULTILINE)
# A word processor's indent, which Markdown would take for code or run into the line above.
INDENT = re.compile(r"(?:\A|\n\n?)\t(?![\t*+>-]|[0-9]+[.)] )")
STRAY_FENCE = re.compile(r"^([ \t]*)(?=```|~~~)", re.MULTILINE)
LIVE = re.compile(
    rf"""(?P<keep> \\[^<\]] | <{WEB}[^\s<>`\[\]]+> )
    | (?P<tag> \\<|<(?=\S) )
    | (?P<image> !(?=\[[^\[\]]*\]\() )
    | (?P<after> \\?\](?= \((?!{WEB}|[\w./\#%-]+\)) | :(?![ ]*{WEB}) ) | !(?=\[) )
    | (?P<before> !(?=!\[) | (?<=[0-9])\*(?=[0-9])
        | \$(?=\$|[^\s$][^$]*+(?<=\S)\$(?![0-9])) )""",
    re.VERBOSE,
)


def sanitise(text: str) -> str:
    pieces, at = [], 0
    for code in FENCED.finditer(text):
        closing = "" if code["closed"] else f"\n{code['fence']}"
        pieces += [unfenced(text[at : code.start()]), code[0] + closing]
        at = code.end()
    return "".join(pieces) + unfenced(text[at:])


def unfenced(text: str) -> str:
    text = STRAY_FENCE.sub(r"\1\\", HEADING.sub(r"\1####", text))
    pieces = CODE.split(INDENT.sub(lambda found: "" if found[0] == "\t" else "\n\n", text))
    # Escapes would show in a code span, but a link or a loose backtick can make one not be code.
    if any("`" in piece or "[" in piece for piece in pieces[::2]):
        pieces = ["".join(pieces)]
    pieces[::2] = [LIVE.sub(escape, piece) for piece in pieces[::2]]
    return "".join(pieces)


def escape(found: re.Match[str]) -> str:
    text = found[0]
    ways = {"keep": text, "tag": "&lt;", "image": "", "after": f"{text}\\", "before": f"\\{text}"}
    return ways[found.lastgroup or "keep"]
