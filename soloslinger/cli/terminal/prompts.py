"""Questions at a terminal. questionary is slow to import, so each prompt does that itself."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from soloslinger.cli.terminal import fullscreen, printing
from soloslinger.engine import dice
from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.engine.words import printable
from soloslinger.journal.drafts import Draft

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


def build(kind: str, question: str, **more: Any) -> Any:
    import questionary

    from soloslinger.cli.terminal import keys

    more.setdefault("qmark", "?")
    if kind == "text":
        more.setdefault("key_bindings", keys.for_typing())
    style = questionary.Style.from_dict(STYLE if printing.coloured() else {"answer": "nobold"})
    return getattr(questionary, kind)(printable(question), style=style, **more)


def ask(kind: str, question: str, **more: Any) -> Any:
    try:
        return build(kind, question, **more).unsafe_ask()
    except (KeyboardInterrupt, EOFError):
        raise BackedOut from None


def pick(question: str, ways: dict[str, str]) -> str:
    """Ask for one of the ways. The first is the default."""
    return Prompts().choose(question, ways, next(iter(ways)))


@contextmanager
def prose(question: str, draft: Draft, text: str = "") -> Iterator[str]:
    """Gives what the player writes, starting from `text`. Backing out raises BackedOut.

    The draft holds whatever is on the screen, and is deleted only once the caller has saved it.
    """
    yield (prose_on_screen if fullscreen.window else prose_at_prompt)(question, draft, text)
    draft.discard()


def prose_on_screen(question: str, draft: Draft, text: str) -> str:
    try:
        return str(fullscreen.ask("prose", question, default=text, draft=draft))
    except BackedOut:
        # If the screen has closed, the draft must wait to be offered back.
        if fullscreen.window and not fullscreen.window.closed and draft.path.exists():
            printing.say(f"Left out of the journal, and kept in {draft.set_aside()}")
        raise


def prose_at_prompt(question: str, draft: Draft, text: str) -> str:
    from soloslinger.cli.terminal import keys

    printing.say("\n" + printing.wrapped(question), italic=True)
    bindings = keys.for_prose()
    hint = [("class:instruction", "Write a line, or Enter to go on. Ctrl-J: new paragraph")]
    prompt = build("text", "", qmark="✎", default=text, placeholder=hint, key_bindings=bindings)
    buffer, kept = prompt.application.current_buffer, text

    def keep(_: object = None) -> None:
        nonlocal kept
        # A full disk must not stop the typing: the words are handed back if saving fails too.
        with suppress(Refused, OSError):
            if buffer.text != kept:
                draft.write(buffer.text)
                kept = buffer.text

    # Once for each drawing, not each key, so that a paste is one write.
    prompt.application.before_render += keep
    try:
        return str(prompt.unsafe_ask())
    except KeyboardInterrupt:
        keep()
        if not buffer.text.strip():
            draft.discard()
        elif buffer.text != kept:
            printing.say(f"Your text was not saved. Here it is:\n{buffer.text}")
        elif draft.path.exists():
            printing.say(f"Left out of the journal, and kept in {draft.set_aside()}")
        raise BackedOut from None
    except EOFError:
        # Ctrl-D at an empty prompt, or the terminal has gone and the draft must wait.
        keep()
        if not buffer.text:
            draft.discard()
        raise BackedOut from None


class Prompts:
    def __init__(
        self,
        waiting: Callable[[], AbstractContextManager[None]] = nullcontext,
        typed: list[str] | None = None,
        keys: Callable[[Collection[str]], dict[str, str]] = lambda options: {},
    ) -> None:
        """`waiting` wraps a question, `typed` gathers what is written, `keys` letters a list."""
        self.waiting, self.keys = waiting, keys
        self.typed = [] if typed is None else typed

    def show(self, aside: str) -> None:
        with self.waiting():
            printing.say(aside if fullscreen.window else printing.wrapped(aside), fg="magenta")

    def choose(self, question: str, options: Mapping[str, str], default: str) -> str:
        keys = self.keys(options)
        if fullscreen.window:
            with self.waiting():
                return str(
                    fullscreen.ask("choose", question, options=options, default=default, keys=keys)
                )
        from questionary import Choice

        choices = [
            Choice(printable(label), key, shortcut_key=keys.get(key, False))
            for key, label in options.items()
        ]
        start = default if default in options else None
        long = len(choices) > LONG_LIST and not keys
        how = {"instruction": "(type to search)" if long else " ", "use_search_filter": long}
        how |= {"use_shortcuts": bool(keys), "use_jk_keys": not (long or keys)}
        with self.waiting():
            return str(ask("select", question, choices=choices, default=start, **how))

    def tick(self, question: str, options: list[str]) -> list[str]:
        with self.waiting():
            if fullscreen.window:
                return list(fullscreen.ask("tick", question, options={it: it for it in options}))
            return list(ask("checkbox", question, choices=options, instruction="(Space marks)"))

    def write(self, question: str, default: str) -> str:
        hint = [("class:instruction", printable(default))]
        with self.waiting():
            if fullscreen.window:
                self.typed.append(fullscreen.ask("write", question, default=default))
            else:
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
            if fullscreen.window:
                return read(fullscreen.ask("write", question, check=validate))
            return read(ask("text", question, validate=validate, validate_while_typing=False))
