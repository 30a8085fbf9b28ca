"""`chapter --list` and `chapter --before`."""

import json
from datetime import date

from msgspec import to_builtins

from soloslinger.cli.dialogue import Dialogue, open_runner
from soloslinger.cli.options import Options
from soloslinger.cli.terminal import printing
from soloslinger.cli.writing import revising
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import printable
from soloslinger.export import counts
from soloslinger.journal.reading import Outline
from soloslinger.play.story.writing import chapter_before


def show(options: Options) -> None:
    found = counts.by_chapter(open_runner(options).campaign, date.today())
    words, today = sum(it.words for it in found), sum(it.today for it in found)
    if options.json:
        printing.say(json.dumps({"chapters": to_builtins(found), "words": words, "today": today}))
        return
    printing.say(f"{'Words':>9}{'Today':>8}{'Entry':>7}  Chapter", dim=True)
    for it in found:
        title = f"{it.number}. {printable(it.title)}"
        printing.say(f"{it.words:9,}{it.today:8,}{it.entry or '':>7}  {title}")
    printing.say(f"{words:9,}{today:8,}{'':7}  In all", bold=True)


def add_before(options: Options, title: str, number: str) -> None:
    dialogue = Dialogue.open(options)
    campaign, prose = dialogue.runner.campaign, dialogue.prose()
    with dialogue.keeping_words(prose):
        link = revising.entry_meant(campaign, number, options.interactive)
        outline = Outline(campaign)
        added = [chapter for chapter, anchor in outline.anchors.items() if anchor == link]
        for there in (link, *added):
            if there.file in outline.numbers:
                raise Refused(
                    f"A chapter begins there already: {revising.named(campaign, there)}."
                    f" Rename it with: soloslinger edit {there.number} --title TITLE"
                )
    dialogue.act(chapter_before(title, link.key, link.number), prose)
