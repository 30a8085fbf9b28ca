"""Markdown: one clean manuscript."""

from soloslinger.export import escaping
from soloslinger.export.book import Book, Scene


def render(book: Book) -> str:
    blocks = [f"# {escaping.words(book.title)}"]
    if book.author:
        blocks.append(f"by {escaping.words(book.author)}")
    for chapter in book.chapters(lambda scene: setting(scene, book.dice)):
        if chapter.heading:
            blocks.append(f"## {escaping.words(chapter.heading)}")
        blocks += filter(None, chapter.scenes)
    return escaping.document(blocks)


def setting(scene: Scene, dice: bool) -> str:
    blocks = []
    if scene.title:
        blocks.append(f"### {escaping.words(scene.title)}")
    elif scene.pause and not dice:
        blocks.append("* * *")
    if scene.stamp:
        blocks.append(f"*{escaping.words(scene.stamp)}*")
    for beat in scene.beats:
        quote = []
        for told in beat.told:
            label = told.label and f"*{escaping.words(told.label)}* "
            quote.append(f"> {label}{escaping.told(' '.join(told.lines))}")
        if quote:
            blocks.append("\n>\n".join(quote))
        if beat.prose:
            blocks.append(escaping.prose(beat.prose))
    return "\n\n".join(blocks)
