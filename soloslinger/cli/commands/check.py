"""`check`: listing the faults in a campaign's entries and tables."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import typer

from soloslinger import games
from soloslinger.cli.options import Options, with_options
from soloslinger.cli.terminal import printing
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import counted
from soloslinger.journal import locate, settings
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.repair import checking
from soloslinger.play.game import Game
from soloslinger.play.ruleset import Ruleset
from soloslinger.play.scenes.checking import faults as scene_faults
from soloslinger.play.sites.checking import faults as site_faults
from soloslinger.play.story import content
from soloslinger.table_import import browsing, nesting


@with_options("campaign")
def check(options: Options) -> None:
    """List any faults in the campaign's files, and how to cure them."""
    folder, problems = locate.required(options.campaign), []
    try:
        chosen = settings.read(folder)
        game = games.load(chosen.game)
    except settings.TooNew:
        raise
    except Refused as error:
        problems.append(str(error))
        chosen = settings.Settings(settings.FORMAT, "", games.DEFAULT)
        game = games.load(chosen.game)
    campaign, tables = Campaign(folder, chosen), Library(*game.folders, own=folder / "tables")
    # The state's shape is the game's, and without the settings the game is only a guess.
    shape = dict if problems else game.state
    remarks = list[str]()
    problems += checking.files(campaign)
    problems += [*checking.entries(campaign, shape, remarks), *checking.links(campaign)]
    problems += dict.fromkeys(table_faults(game, tables, chosen.avoid))
    if not problems:
        try:
            state = campaign.load(game.state)[0]
            if isinstance(game, Ruleset):
                game.sheets.sheet(state, tables)
            problems += [*checking.changes(campaign), *checking.merges(campaign)]
        except Refused as error:
            problems.append(str(error))
    for line in (*problems, *remarks, *checking.strays(campaign)):
        printing.say(line)
    if problems:
        printing.say(f"{counted(len(problems), 'problem')}.")
        raise typer.Exit(1)
    printing.say(f"All is well, up to entry {campaign.links()[-1].number}.")


def table_faults(game: Game[Any], tables: Library, avoid: list[str]) -> Iterator[str]:
    checks: list[Callable[[], object]] = [partial(game.check_tables, tables)]
    checks += [partial(content.check_tag, tables, tag) for tag in avoid]
    own, problems = browsing.own_tables(tables)
    yield from map(str, [*problems, *dict(nesting.faults(own, tables)).values()])
    for run in checks:
        try:
            run()
        except Refused as error:
            yield str(error)
    if isinstance(game, Ruleset) and not problems:
        try:
            yield from scene_faults(game, tables, tables.own_names())
            yield from site_faults(tables, tables.own_names())
        except Refused as error:
            yield str(error)
