"""The help page."""

import io

from rich.console import Console
from rich.table import Table

PLAYING = {
    "Choose": "Type an offer's number or letter, then Enter. Or use ↑↓ and Enter, or click it."
    " Beside it are its chance of going well and what is at stake.",
    "Write": "Type anything else, and Enter adds it to the newest entry. You never have to.",
    "Ask": "End a line with ? and the oracle answers yes or no. Begin it with who, what or why,"
    " and a card answers.",
    "Try": "Do something that is not on offer: F4, or try climb the water tower",
    "Command": "Type any of those below. For more, try help fight, or rules saves.",
    "": "The line under the box always says what Enter will do.",
}
KEYS = {
    "F2 F3 F4": "Ask the oracle, draw a card, try an idea",
    "F5 F6 F7 F8": "The map, the sheet, the people, the whole journal",
    "F9": "Hide or show the dice",
    "PgUp PgDn": "Scroll the story",
    "Ctrl-J": "A new paragraph. So is Shift-Enter, in terminals that send it",
    "Ctrl-S": "Keep the line as prose, whatever it looks like",
    "Ctrl-R": "Run a line that looks like prose but begins with a command",
    "Ctrl-Z Ctrl-Y": "Undo and redo typing. To take back an entry, type undo",
    "Tab": "Complete a command",
    "Esc": "Go back from a question or a page",
    "Ctrl-Q": "Leave. Entries are saved already, and unfinished words are offered next time",
}


def page(commands: dict[str, list[str]], width: int) -> str:
    listed = {title: ", ".join(names) for title, names in commands.items()}
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="red", max_width=14)
    grid.add_column()
    for title, rows in {"How to play": PLAYING, "Keys": KEYS, "Commands": listed}.items():
        grid.add_row(title, style="bold default")
        for row in rows.items():
            grid.add_row(*row)
        grid.add_row()
    out = io.StringIO()
    Console(file=out, width=width, force_terminal=True, color_system="standard").print(grid)
    return out.getvalue().rstrip()
