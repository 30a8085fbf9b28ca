"""Starting a campaign: the one action that has no state to load."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from soloslinger import games
from soloslinger.cli import turn, unsaved
from soloslinger.cli.options import Options
from soloslinger.cli.runner import Runner
from soloslinger.cli.terminal import screen
from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.journal import locate, settings
from soloslinger.journal.campaign import Campaign, check_free
from soloslinger.journal.settings import Settings
from soloslinger.story import content

UNTITLED = "Dust Road"


def found(options: Options, game: str, answers: dict[str, Any]) -> None:
    with unsaved.still_in_pipe(options):
        chosen = Settings(settings.FORMAT, "", games.key_of(game))
        runner = Runner(options, None, chosen)
    prose, w = (
        runner.prose(),
        Warden(runner.tables, answers=answers, player=runner.player(False), defaults=options.yes),
    )
    with runner.keeping_words(prose):
        chosen.title = w.write("title", "What is this tale called?", spare_title())
        folder = locate.named(options.campaign) or locate.for_title(chosen.title)
        check_free(folder)
        chosen.avoid = to_avoid(runner, w)
        w = runner.warden(w.answers)
        chosen.git = w.offer("git", "Keep it in git, with a commit for each entry?", default="no")
        runner.state, entry = turn.first(runner.game, w, runner.scroll.watch)
        entry.body.prose = prose
        runner.campaign = Campaign.create(folder, chosen, entry)
    runner.folder = folder
    runner.last = runner.campaign.links()[-1]
    # The campaign stands even where the shell's folder cannot hold a pointer to it.
    with suppress(OSError):
        locate.remember(folder)
    options.sitting.campaign = folder
    if chosen.git:
        start_repository(folder)
    runner.written = [runner.last]
    with runner.committing():
        if not options.json:
            runner.draw_sheet()
        runner.show(entry)
        if not prose:
            runner.invite(w)
    if not options.json and not options.sitting.looping:
        screen.say(f"\nYour journal is in {folder / 'journal'}\nNext: soloslinger travel", dim=True)


def start_repository(folder: Path) -> None:
    from soloslinger.journal import git

    try:
        git.start(folder)
    except Refused as error:
        screen.complain(error)


def to_avoid(runner: Runner, w: Warden) -> list[str]:
    if typed := ",".join(w.given("avoid") or []):
        tags = filter(None, map(str.strip, re.split("[,;]", typed)))
        return [content.check_tag(runner.tables, tag) for tag in tags]
    options = {"all": "No, show me everything", "some": "Yes, let me choose"}
    if (
        w.choose("", "This is a dark game. Is there anything you would rather not meet?", options)
        == "all"
    ):
        return []
    from soloslinger.cli.terminal.prompts import Prompts

    return Prompts().tick("Leave out:", content.tags(runner.tables))


def spare_title() -> str:
    number, title = 1, UNTITLED
    while locate.for_title(title).exists():
        number += 1
        title = f"{UNTITLED} {number}"
    return title
