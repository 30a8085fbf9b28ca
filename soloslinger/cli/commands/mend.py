"""`mend`: asking which line of a broken journal goes on, and showing what was repaired."""

from typing import Annotated

from msgspec import to_builtins
from typer import Option

from soloslinger import turn
from soloslinger.cli.dialogue import Dialogue, commit
from soloslinger.cli.options import Options, with_options
from soloslinger.cli.terminal import entries, printing
from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.engine.warden import Page
from soloslinger.engine.words import UNTITLED, clip, listing
from soloslinger.journal import reading
from soloslinger.journal.entry import Body
from soloslinger.journal.repair import lines, mending, placing
from soloslinger.journal.repair.lines import Line
from soloslinger.journal.repair.unapplied import Change
from soloslinger.runner import Runner

SHOWN = 5


@with_options("campaign", "note", "yes", "json")
def mend(
    options: Options,
    keep: Annotated[
        str | None, Option(metavar="ID", help="The line of play to go on from, by its id.")
    ] = None,
) -> None:
    """Repair what check finds, such as a fork or a conflict copy."""
    dialogue = Dialogue.open(options)
    runner, prose = dialogue.runner, dialogue.prose()
    campaign = runner.campaign
    with dialogue.keeping_words(prose), campaign.locked():
        placing.place(campaign)
        runner.last = campaign.links()[-1]
        found = lines.candidates(campaign, runner.game.state)
        if not options.json:
            for line in found:
                show(runner, line)
        if found:
            line = choose(dialogue, found, keep)
        else:
            runner.load()
            line = lines.trace(lines.Ancestry(campaign), runner.last, runner.game.state)
        runner.state, applied = mending.whole_state(campaign, line, runner.game.state)
        page = mend_page(runner, line, found, applied)
        entry = turn.to_entry(page, None, to_builtins(runner.state))
        entry.body.prose = prose
        if found or applied or prose:
            runner.written += campaign.append(runner.last, [entry], line.data)
            runner.last = runner.written[-1]
        repaired = mending.repair_files(campaign)
    if not options.json:
        for text in repaired:
            printing.say(text)
    if runner.written:
        dialogue.scroll.watch(page)
        with dialogue.committing():
            dialogue.show(entry)
    elif repaired:
        commit(runner, "Mend the journal's files")
    else:
        printing.say("The journal is one unbroken line. There is nothing to mend.")


def show(runner: Runner, line: Line) -> None:
    journal = runner.campaign.journal
    shown = reading.entries(journal, [e for e in line.own[-SHOWN:] if (journal / e.file).exists()])
    told = [f"{saved.link.number}. {saved.body.title} {clip(saved.body.prose)}" for saved in shown]
    if len(line.own) > SHOWN:
        told.insert(0, f"…{len(line.own) - SHOWN} earlier, then:")
    if line.lost:
        told.append(f"It lacks whatever entry {listing(map(str, line.lost))} changed.")
    if line.fault:
        told.append(f"**It cannot go on.** {line.fault}")
    title = f"Line {line.tip.id}, to entry {line.tip.number}"
    print(entries.whole(Body(title, [line.at and f"Last played {line.at}", *told])))
    if line.state:
        from soloslinger.cli.terminal import sheets

        runner.state = line.state
        if (sheet := runner.sheet()) and line.lost:
            sheets.draw(sheet, runner.stamp())
        else:
            sheets.draw_status(sheet, runner.stamp())


def choose(dialogue: Dialogue, found: list[Line], keep: str | None) -> Line:
    if not (sound := [line for line in found if line.state]):
        raise Refused(
            f"No line can go on. Restore the missing entry, or mend this: {found[0].fault}"
        )
    if keep:
        return kept(found, keep.strip().lower())
    if dialogue.options.yes:
        return sound[0]
    if not (player := dialogue.player(locked=True)):
        raise Unanswered(
            "keep", "Which line goes on? --yes keeps the longer.", [s.tip.id for s in sound]
        )
    labels = {s.tip.key: f"{s.tip.id}: to entry {s.tip.number}, {s.state.when()}" for s in sound}
    return kept(sound, player.choose("Whose state goes on? Both stay in the story.", labels, ""))


def kept(found: list[Line], name: str) -> Line:
    """The line with that entry at its end or, failing that, anywhere in it."""
    named = [line for line in found if name in (line.tip.id, line.tip.key)]
    named = named or [line for line in found if any(name in (e.id, e.key) for e in line.own)]
    if len(named) != 1:
        ids = listing((line.tip.id for line in found), "or")
        raise Refused(f'"{clip(name)}" does not name one line. Give --keep {ids}.')
    if named[0].fault:
        raise Refused(f"That line cannot go on. {named[0].fault}")
    return named[0]


def mend_page(runner: Runner, line: Line, found: list[Line], applied: list[Change]) -> Page:
    def last_words(of: Line) -> str:
        [saved] = reading.entries(runner.campaign.journal, [of.tip])
        # Two notes of one number can be told apart only by their ids, as `edit` takes them.
        id = f"-{of.tip.id}" if saved.body.title == UNTITLED and found[1:] else ""
        return f'entry {of.tip.number}{id}, "{saved.body.title}"'

    page = Page("mend", "The trail is one again", line.tip.id, runner.stamp())
    page.lines.append(f"The tale goes on from {last_words(line)}.")
    for other in found:
        if other is not line and other.tip not in line.own:
            page.lines.append(
                f"What led to {last_words(other)}, stays in the story as it was told."
            )
    if applied:
        page.lines.append(f"Applied at last: {listing(map(str, applied))}.")
    return page
