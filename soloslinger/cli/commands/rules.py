"""`rules TOPIC`: sections of the manual's rules pages, in the terminal."""

import re
from typing import Annotated

from rich.markdown import Markdown

from soloslinger import games
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.terminal import printing, sheets
from soloslinger.engine.library import shipped
from soloslinger.engine.words import find, match, stems
from soloslinger.journal import locate, settings

# A section that has a term among its first few words is about it.
OPENING = 4


def sections(game: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for name in (game, "shared"):
        page = (shipped("docs") / "rules" / f"{name}.md").read_text("utf-8")
        parts = re.split(r"^## (.+)\n", page, flags=re.MULTILINE)
        found |= zip(parts[1::2], parts[2::2], strict=True)
    return found


@with_options("campaign")
def rules(
    options: Options,
    topic: Annotated[list[str] | None, words("Such as duel or scars.", "[TOPIC]")] = None,
) -> None:
    """Look up a rule. House rulings are marked."""
    wanted, folder = " ".join(topic or []), locate.current(options.campaign)
    game = games.key_of(settings.read(folder).game) if folder else games.DEFAULT
    known = sections(game)
    if not wanted.strip():
        printing.say(printing.wrapped(f"Topics: {', '.join(known)}."))
        return
    title = find(wanted, known) or mentioning(wanted, known)
    title = title or match(wanted, known, "topic", "See them all with: soloslinger rules")
    sheets.console().print(Markdown(f"**{title}**\n{known[title]}"))


def mentioning(topic: str, known: dict[str, str]) -> str | None:
    """The section that has most to say of those words."""
    wanted = stems(topic)

    def mentions(title: str) -> tuple[bool, bool, int]:
        said = stems(known[title])
        opens = set(wanted) <= set(said[:OPENING])
        return set(wanted) <= set(stems(title)), opens, min(map(said.count, wanted), default=0)

    best = max(known, key=mentions)
    return best if wanted and any(mentions(best)) else None
