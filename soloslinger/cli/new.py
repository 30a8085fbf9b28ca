"""`new`: starting a campaign, the one action that has no state to load."""

import re
from contextlib import suppress
from pathlib import Path

from soloslinger import games
from soloslinger.cli import recap
from soloslinger.cli.dialogue import Dialogue
from soloslinger.cli.options import Options
from soloslinger.cli.terminal import fullscreen, printing
from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.journal import locate, settings
from soloslinger.journal.campaign import check_free
from soloslinger.journal.settings import Settings
from soloslinger.play.game import Wishes
from soloslinger.play.story import content
from soloslinger.runner import Runner

UNTITLED = "Dust Road"


def start(
    options: Options, title: str, game: str, git: bool | None, avoid: list[str], wishes: Wishes
) -> None:
    chosen = Settings(settings.FORMAT, "", games.key_of(game))
    dialogue = Dialogue(options, runner := Runner(chosen, None, options.session.tables))
    prose, w = dialogue.prose(), runner.warden(player=dialogue.player(False), defaults=options.yes)
    with dialogue.keeping_words(prose):
        chosen.title = w.write("What is this tale called?", title, default=spare_title())
        folder = locate.named(options.campaign) or locate.for_title(chosen.title)
        check_free(folder)
        chosen.avoid = to_avoid(w, avoid)
        chosen.git = w.agrees("Keep it in git, with a commit for each entry?", git, default="no")
        w = dialogue.warden()
        entry = runner.start(folder, w, wishes, prose, dialogue.scroll.watch)
    # The campaign stands even where the shell's folder cannot hold a pointer to it.
    with suppress(OSError):
        locate.remember(folder)
    options.session.campaign = folder
    if chosen.git:
        start_repository(folder)
    with dialogue.committing():
        if (sheet := runner.sheet()) and not options.json and not fullscreen.window:
            from soloslinger.cli.terminal import sheets

            sheets.draw(sheet, runner.stamp())
        dialogue.show(entry)
        if not prose:
            dialogue.invite(w)
    if not options.json and not options.session.looping:
        recap.show_choices(runner)
        printing.say(f"\nYour journal is in {folder / 'journal'}\nNext: soloslinger play", dim=True)


def start_repository(folder: Path) -> None:
    from soloslinger.journal.git import repository

    try:
        repository.start(folder)
    except Refused as error:
        printing.complain(error)


def to_avoid(w: Warden, given: list[str]) -> list[str]:
    if typed := ",".join(given):
        tags = filter(None, map(str.strip, re.split("[,;]", typed)))
        return [content.check_tag(w.tables, tag) for tag in tags]
    options = {"all": "No, show me everything", "some": "Yes, let me choose"}
    question = "This is a dark game. Is there anything you would rather not meet?"
    if w.choose(question, options) == "all":
        return []
    from soloslinger.cli.terminal.prompts import Prompts

    return Prompts().tick("Leave out:", content.tags(w.tables))


def spare_title() -> str:
    number, title = 1, UNTITLED
    while locate.for_title(title).exists():
        number += 1
        title = f"{UNTITLED} {number}"
    return title
