"""Entries retold as a story: a heading for each scene, a day's small entries joined, no sums."""

from collections.abc import Iterable, Iterator

from soloslinger.engine import patterns
from soloslinger.engine.words import lead_in, sentence
from soloslinger.export import answers, comments
from soloslinger.export.passages import FIGHTS, Passage, extend, gather, stamped, titled_by_round
from soloslinger.export.told import Told
from soloslinger.journal import bookkeeping, chain, older
from soloslinger.journal.saved import Facts, SavedEntry

# Entries that keep their own headings, and those that leave a scene behind and need none.
HEADED = ("new", "heir")
MOVING_ON = ("travel", "rest")
# Entries whose titles say what the hero did, and so stay when nothing else of them does.
DEEDS = ("choose", "try")
# What opens a scene that breaks in on a rest.
DISTURBED = "**Disturbed**"
# Brackets that hold a number, such as dice or a stat line, which has brackets of its own.
FIGURES = patterns.compile(r" ?\((?=[^()]*\d)(?:[^()]++|\([^()]*+\))*+\)")
# A sentence in bold that opens a paragraph.
LEAD_IN = patterns.compile(r"\*\*[^*]+[.!?]\*\*")


def retell(entries: Iterable[tuple[SavedEntry, Facts]]) -> Iterator[Passage]:
    passage, scene, talk = None, "", ""
    # A fight repeats itself, so each of its sentences is told once.
    said: set[str] = set()
    for read in entries:
        saved, facts = read
        kind, day, lines = facts.kind, facts.day, stamped(saved, facts)[1]
        if kind in ("chapter", "note"):
            if passage:
                yield passage
            passage, (own,) = None, gather([read])
            own.stamp = own.stamp and f"Day {day}"
            yield own
            continue
        opened = comments.strip(saved.scene)
        title = "" if opened == scene else opened
        scene = opened or ("" if kind in MOVING_ON else scene)
        begins_fight = kind in FIGHTS and facts.round <= 1
        own_title = (title or kind in MOVING_ON) and retitled(saved)
        if own_title or kind in HEADED or (begins_fight and not scene):
            title = saved.body.title
        if begins_fight or kind not in FIGHTS:
            said = set()
        label = "" if kind in MOVING_ON or titled_by_round(saved, facts) else saved.body.title
        # The exchanges of one parley share a title, which is told once.
        label, talk = "" if label == talk else label, label if kind == "parley" else ""
        if title and (at := lines_before_scene(facts, lines, title)):
            passage = passage or begin("day", "", day)
            extend(passage, paragraphs(label, story_lines(saved, facts, lines[:at], "", said)), "")
            label, lines = "", lines[at:]
            day += lines[0].startswith(dawn(facts))
        if title or not passage or passage.day != day or (kind in MOVING_ON and passage.title):
            if passage:
                yield passage
            passage = begin(kind if title else "day", title, day)
        passage.entries.append(read)
        beats = passage.beats
        if not title and kind in MOVING_ON + FIGHTS:
            kept = [" ".join(story_lines(saved, facts, run, title, said)) for run in runs(lines)]
            if facts.round > 1 and not label and beats and not beats[-1].prose:
                beats[-1].told[-1].lines += filter(None, [kept.pop(0)])
            kept = list(filter(None, kept))
        else:
            kept = story_lines(saved, facts, lines, title, said)
        told = paragraphs(label if label != title and (kept or kind in DEEDS) else "", kept)
        if (asked := answers.question(saved.body)) and answers.needs_question(saved.body.prose):
            told.append(Told("", [asked], []))
        extend(passage, told, saved.body.prose)
    if passage:
        yield passage


def retitled(saved: SavedEntry) -> bool:
    """Whether the player has given an entry a title, which its file's name then lacks."""
    return chain.file_slug(saved.body.title) not in saved.link.file


def begin(kind: str, title: str, day: int) -> Passage:
    return Passage(kind, title, day, f"Day {day}" if day else "")


def dawn(facts: Facts) -> str:
    return f"Day {facts.day + 1} dawns."


def lines_before_scene(facts: Facts, lines: list[str], title: str) -> int:
    """How many of an entry's lines end what went before the scene that it opens."""
    if facts.kind not in ("rest", *DEEDS):
        return 0
    opening = (DISTURBED, dawn(facts), lead_in(title))
    return next((at for at, line in enumerate(lines) if line.startswith(opening)), 0)


def runs(lines: list[str]) -> list[list[str]]:
    """The lines in runs that read as one paragraph. News, such as a milestone, begins a new one."""
    found: list[list[str]] = [[]]
    for line in lines:
        if LEAD_IN.match(line):
            found.append([])
        found[-1].append(line)
    return found


def story_lines(
    saved: SavedEntry, facts: Facts, lines: list[str], title: str, said: set[str]
) -> list[str]:
    """Those lines of an entry without their bookkeeping, their figures or the scene's title."""
    marks, asked, kept = saved.bookkeeping, answers.question(saved.body), list[str]()
    if not marks and facts.kind in older.BOOKKEEPING:
        return []
    for line in lines:
        if line in facts.ledgers or line == asked:
            continue
        story = [
            plain
            for text in bookkeeping.sentences(line)
            if not (bookkeeping.mark(text) in marks if marks else older.is_bookkeeping(text))
            if (plain := FIGURES.sub("", text).replace("**", "")) not in ("", sentence(title))
            if plain not in said
        ]
        if facts.kind in FIGHTS:
            said.update(story)
        kept += [" ".join(story)] if story else []
    return kept


def paragraphs(label: str, lines: list[str]) -> list[Told]:
    """The lines, after what the player chose or asked, unless they begin by saying it."""
    told = [Told("", [line], []) for line in lines]
    if label and not (lines and lines[0].startswith(label)):
        told[:1] = [Told(sentence(label), lines[:1], [])]
    return told
