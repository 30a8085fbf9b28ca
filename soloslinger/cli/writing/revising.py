"""Saving a note or a revision, and finding the entry that the player means."""

import re

from msgspec.structs import replace

from soloslinger.cli.dialogue import Dialogue, commit
from soloslinger.cli.terminal import printing, prompts
from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.engine.words import capital, clip, listing, sentence
from soloslinger.journal import edits, reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.play.story import writing
from soloslinger.runner import Runner


def note(dialogue: Dialogue, prose: str, title: str = "") -> None:
    if not prose.strip():
        raise Refused(
            'The note is empty, so nothing was written. Try: soloslinger note "Your words"'
        )
    dialogue.act(writing.note(title), prose)


def rewrite(dialogue: Dialogue, link: Link, old: str, prose: str) -> None:
    now = edits.version(dialogue.runner.campaign, link)
    revise(dialogue, link, replace(now, prose=old), replace(now, prose=prose))


def revise(dialogue: Dialogue, link: Link, old: edits.Version, new: edits.Version) -> None:
    if new.prose.rstrip("\r\n") == old.prose.rstrip("\r\n"):
        new.prose = old.prose
    if new == old:
        printing.say("Nothing was changed.")
        return
    deeds = {
        "rewrote": new.prose != old.prose,
        "retitled": new.title != old.title,
        "hid" if new.hidden else "brought back": new.hidden != old.hidden,
    }
    campaign = dialogue.runner.campaign
    with dialogue.keeping_words(new.prose if deeds["rewrote"] else ""), campaign.locked():
        edits.revise(campaign, link, old, new)
    advice = " The old text is in undone/." if old.words_lost(new) else ""
    if new.hidden:
        advice += f" No export has it until you use: soloslinger edit {link.number} --show"
    done = capital(listing([deed for deed, happened in deeds.items() if happened]))
    report(dialogue.runner, f"{done} {named(campaign, link)}", advice)


def entry_meant(campaign: Campaign, name: str | None, asking: bool) -> Link:
    """The entry of that number, or number and id. After a fork, a number may fit several."""
    links = campaign.links()
    name = name or str(links[-1].number)
    wanted = re.fullmatch(r"0*([0-9]+)(?:-(\w+))?", name.strip().lower())
    fitting = {
        f"{link.number}-{link.id}": link
        for link in links
        if wanted and str(link.number) == wanted[1] and wanted[2] in (None, link.id)
    }
    if not fitting:
        raise Refused(f"There is no entry {clip(name)}. See the numbers with: soloslinger read")
    first, *others = fitting
    if not others:
        return fitting[first]
    labels = {
        key: f"{key}: {sentence(saved.body.title)} {clip(saved.body.prose, 40)}".strip()
        for key, saved in zip(
            fitting, reading.entries(campaign.journal, fitting.values()), strict=True
        )
    }
    question = f"{len(fitting)} entries are numbered {name}. Which do you mean?"
    if not asking:
        error = Unanswered("number", question, list(fitting))
        error.add_note("\n".join(labels.values()))
        raise error
    return fitting[prompts.Prompts().choose(question, labels, first)]


def report(runner: Runner, done: str, advice: str = "") -> None:
    commit(runner, done)
    printing.say(f"{done}.{advice}")


def named(campaign: Campaign, link: Link, undone: bool = False) -> str:
    [saved] = reading.entries(campaign.undone if undone else campaign.journal, [link])
    return f'entry {link.number}, "{saved.body.title}"'
