"""Questions at a terminal. questionary is slow to import, so each prompt does that itself."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from soloslinger.cli import editor
from soloslinger.cli.terminal import screen
from soloslinger.cli.terminal.screen import printable
from soloslinger.engine import dice
from soloslinger.engine.errors import Refused

# The terminal's own colours, which suit light and dark alike.
STYLE = {
    "qmark": "fg:ansired bold",
    "question": "bold",
    "answer": "fg:default nobold",
    "pointer": "fg:ansired bold",
    "highlighted": "bold",
    "selected": "noreverse",
    "instruction": "fg:ansibrightblack",
}
LONG_LIST = 20


def posed(kind: str, question: str, **more: Any) -> Any:
    import questionary

    more.setdefault("qmark", "?")
    style = questionary.Style.from_dict(STYLE if screen.coloured() else {"answer": "nobold"})
    return getattr(questionary, kind)(printable(question), style=style, **more)


def ask(kind: str, question: str, **more: Any) -> Any:
    try:
        return posed(kind, question, **more).unsafe_ask()
    except EOFError:
        raise KeyboardInterrupt from None


def prose(question: str, folder: Path) -> str:
    """What the player writes. If they back out, it is set aside in that campaign's drafts."""
    from prompt_toolkit.key_binding import KeyBindings

    screen.say("\n" + screen.wrapped(question), italic=True)
    keys = KeyBindings()
    keys.add("escape", "enter")(lambda event: event.current_buffer.insert_text("\n\n"))
    hint = [("class:instruction", "Write a line, or Enter to go on. Alt-Enter: new paragraph")]
    prompt = posed("text", "", qmark="✎", placeholder=hint, key_bindings=keys)
    try:
        return str(prompt.unsafe_ask())
    except (KeyboardInterrupt, EOFError):
        if (typed := prompt.application.current_buffer.text).strip():
            screen.say(f"Left out of the journal, and kept in {editor.draft(folder, typed)}")
        return ""


class Prompts:
    def __init__(
        self,
        waiting: Callable[[], AbstractContextManager[None]] = nullcontext,
        typed: list[str] | None = None,
    ) -> None:
        """`waiting` wraps each question, and `typed` collects what is written."""
        self.waiting = waiting
        self.typed = [] if typed is None else typed

    def show(self, aside: str) -> None:
        with self.waiting():
            screen.say(screen.wrapped(aside), fg="magenta")

    def choose(self, question: str, options: Mapping[str, str], default: str) -> str:
        from questionary import Choice

        choices = [Choice(printable(label), key) for key, label in options.items()]
        start = default if default in options else None
        long = len(choices) > LONG_LIST
        how = {"instruction": "(type to search)" if long else " ", "use_search_filter": long}
        with self.waiting():
            return str(
                ask("select", question, choices=choices, default=start, use_jk_keys=not long, **how)
            )

    def tick(self, question: str, options: list[str]) -> list[str]:
        with self.waiting():
            return list(ask("checkbox", question, choices=options, instruction="(Space marks)"))

    def write(self, question: str, default: str) -> str:
        hint = [("class:instruction", printable(default))]
        with self.waiting():
            self.typed.append(str(ask("text", question, placeholder=hint)))
        return self.typed[-1]

    def faces(self, label: str, count: int, sides: int) -> list[int]:
        def read(text: str) -> list[int]:
            if len(faces := dice.read_faces(text)) != count:
                raise Refused(f"Type {count} of them, with spaces between.")
            return [dice.check_face(face, sides, label) for face in faces]

        def validate(text: str) -> bool | str:
            try:
                return bool(read(text))
            except Refused as error:
                return str(error)

        question = f"{label}: roll {count if count > 1 else 'a '}d{sides}."
        with self.waiting():
            return read(ask("text", question, validate=validate, validate_while_typing=False))
