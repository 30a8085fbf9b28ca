"""Markdown: one clean manuscript."""

from soloslinger.export import escaping
from soloslinger.export.book import Book, Scene, Told


def render(book: Book) -> str:
    blocks = [f"# {escaping.words(book.title)}"]
    for chapter in book.chapters(lambda scene: setting(scene, book.dice)):
        if chapter.heading:
            blocks.append(f"## {escaping.words(chapter.heading)}")
        blocks += filter(None, chapter.scenes)
    return "\n\n".join(blocks) + "\n"


def setting(scene: Scene, dice: bool) -> str:
    blocks = []
    if scene.title:
        blocks.append(f"### {escaping.words(scene.title)}")
    elif scene.pause and not dice:
        blocks.append("* * *")
    if scene.stamp:
        blocks.append(f"*{escaping.words(scene.stamp)}*")
    for beat in scene.beats:
        blocks += ["\n>\n".join(map(quoted, beat.told)), escaping.prose(beat.prose)]
    return "\n\n".join(filter(None, blocks))


def quoted(told: Told) -> str:
    label = told.label and f"*{escaping.words(told.label)}* "
    return f"> {label}{escaping.told(' '.join(told.lines))}"
