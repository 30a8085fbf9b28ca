"""The player's prose in a chapter's note, where wiki links lead to notes and pictures to copies."""

from pathlib import Path

from markdown_it.token import Token

from soloslinger.engine.words import fold
from soloslinger.export import escaping, prose
from soloslinger.export.prose_markdown import Rewriter
from soloslinger.export.typography import typeset
from soloslinger.export.vault import markup, seals
from soloslinger.journal import obsidian, pictures


class Targets:
    """What prose can point to in a vault."""

    def __init__(self, reader: prose.Reader, campaign: str, notes: dict[str, str]) -> None:
        self.reader, self.campaign = reader, campaign
        # The path of each note by its name, and of each picture's copy by its original.
        self.notes = {fold(typeset(name)): path for name, path in notes.items()}
        self.copies: dict[Path, str] = {}
        self.pictures: dict[str, bytes] = {}

    def note(self, target: str) -> str:
        name = fold(typeset(obsidian.HEADING.split(target)[0])).removesuffix(".md")
        return self.notes.get(name) or self.notes.get(name.rpartition("/")[2], "")

    def picture(self, address: str) -> str:
        if not (picture := self.reader.album and self.reader.album.picture(address)):
            return ""
        if picture.path not in self.copies:
            ending = Path(picture.name).suffix
            path = seals.picture_path(self.campaign, picture.path.stem, ending, picture.data)
            self.copies[picture.path], self.pictures[path] = path, picture.data
        return self.copies[picture.path]

    def markdown(self, path: str, text: str) -> str:
        """Some prose for the note at that path."""
        if not escaping.needs_parser(text):
            return escaping.prose(text)
        return Linker(text, self, path).markdown()


class Linker(Rewriter):
    def __init__(self, text: str, targets: Targets, path: str) -> None:
        super().__init__(text, targets.reader, Path())
        self.targets, self.path = targets, path

    def link(self, token: Token) -> str:
        if not (target := self.targets.note(token.meta["target"])):
            return super().link(token)
        return self.kept(markup.link(self.path, target, prose.shown(token)))

    def picture(self, token: Token) -> str:
        if not (target := self.targets.picture(pictures.address(token))):
            return ""
        return self.kept(f"!{markup.link(self.path, target, prose.described(token)[0])}")
