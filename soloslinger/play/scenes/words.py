"""The neutral words of scenes that games share, in one game's own terms."""

from msgspec import Struct

from soloslinger.engine.library import Library


class SceneWords(Struct):
    abilities: dict[str, str]
    foes: dict[str, str]


def ability(tables: Library, word: str) -> str:
    return tables.record("scene-words", SceneWords).abilities.get(word.upper(), word)


def foes(tables: Library, words: str) -> str:
    return tables.record("scene-words", SceneWords).foes.get(words.lower(), words)
