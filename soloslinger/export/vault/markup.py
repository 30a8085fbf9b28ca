"""The pieces of a note, in Markdown that GitHub and Obsidian read alike."""

from collections.abc import Iterable
from urllib.parse import quote

import frontmatter
import yaml

from soloslinger.export import escaping


class Dumper(yaml.SafeDumper):  # type: ignore[misc]
    """Quotes every value, as YAML's versions disagree on whether `no` and `1e3` are text."""

    def represent_data(self, data: object) -> yaml.Node:
        node = super().represent_data(data)
        for value in [value for _, value in node.value] if isinstance(data, dict) else []:
            for each in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if each.tag == self.DEFAULT_SCALAR_TAG:
                    each.style = '"'
        return node


def note(properties: dict[str, object], blocks: Iterable[str]) -> str:
    post = frontmatter.Post(escaping.document(list(filter(None, blocks))).decode())
    post.metadata = {name: value for name, value in properties.items() if value}
    return frontmatter.dumps(post, Dumper=Dumper, sort_keys=False, width=1_000_000) + "\n"


def address(source: str, target: str) -> str:
    """The way from one of the vault's files to another. None is more than one folder down."""
    folder = source.rpartition("/")[0]
    if target.rpartition("/")[0] == folder:
        return quote(target.rpartition("/")[2])
    return quote(f"../{target}" if folder else target)


def link(source: str, target: str, label: str) -> str:
    # After a bracket, a caret would begin a footnote.
    shown = escaping.words(label).replace("]", "\\]").replace("^", "&#94;")
    return f"[{shown}]({address(source, target)})"


def heading(level: int, text: str) -> str:
    return f"{'#' * level} {escaping.words(text)}"


def aside(*parts: str) -> str:
    return f"*{text}*" if (text := escaping.words(" · ".join(filter(None, parts)))) else ""


def section(title: str, items: Iterable[str]) -> str:
    """A list under a heading, or nothing if it is empty."""
    lines = "\n".join(f"- {item}" for item in items)
    return f"{heading(2, title)}\n\n{lines}" if lines else ""
