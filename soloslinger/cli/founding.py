"""Starting a campaign: the one action that has no state to load."""

from contextlib import suppress
from typing import Any

from soloslinger import games
from soloslinger.cli import turn
from soloslinger.cli.options import Options
from soloslinger.cli.runner import Runner
from soloslinger.cli.terminal import screen
from soloslinger.journal import locate, settings
from soloslinger.journal.campaign import Campaign, check_free
from soloslinger.journal.settings import Settings

UNTITLED = "Dust Road"


def found(options: Options, game: str, answers: dict[str, Any]) -> None:
    chosen = Settings(settings.FORMAT, "", games.key_of(game))
    runner = Runner(options, None, chosen)
    prose, w = runner.prose(), runner.warden(answers)
    with runner.keeping_words(prose):
        chosen.title = w.write("title", "What is this tale called?", spare_title())
        folder = locate.named(options.campaign) or locate.for_title(chosen.title)
        check_free(folder)
        runner.state, entry = turn.first(runner.game, w, runner.scroll.watch)
        entry.body.prose = prose
        runner.campaign = Campaign.create(folder, chosen, entry)
    runner.last = runner.campaign.links()[-1]
    # The campaign stands even where the shell's folder cannot hold a pointer to it.
    with suppress(OSError):
        locate.remember(folder)
    options.sitting.campaign = folder
    if not options.json:
        runner.draw_sheet()
    runner.show(entry)
    if not prose:
        runner.invite(w)
    if not options.json and not options.sitting.looping:
        screen.say(f"\nYour journal is in {folder}. Next: soloslinger travel", dim=True)


def spare_title() -> str:
    number, title = 1, UNTITLED
    while locate.for_title(title).exists():
        number += 1
        title = f"{UNTITLED} {number}"
    return title
