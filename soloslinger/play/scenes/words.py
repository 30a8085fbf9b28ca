"""The neutral words of scenes that games share, in one game's own terms."""

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, match
from soloslinger.play.edges import bounded
from soloslinger.play.ruleset import Ruleset, S, Save


class SceneWords(Struct):
    abilities: dict[str, str]
    foes: dict[str, str]


def ability(tables: Library, word: str) -> str:
    return tables.record("scene-words", SceneWords).abilities.get(word.upper(), word)


def means(tables: Library, word: str, tool: str) -> str:
    """What a choice is tried with, as in "DEX with your rope". Either part may be missing."""
    parts = [capital(ability(tables, word))] if word else []
    if tool:
        parts.append(f"with your {tool.lower()}")
    return " ".join(parts)


def save(game: Ruleset[S], state: S, w: Warden, word: str, edge: int) -> Save:
    """A save of the usual difficulty, by an ability's neutral name or the game's own."""
    own = match(ability(w.tables, word), game.saves.abilities(w.tables), "ability")
    usual = next(iter(game.saves.difficulties(w.tables).values()), None)
    return game.saves.save(state, w, own, bounded(edge), usual)


def foes(tables: Library, words: str) -> str:
    return tables.record("scene-words", SceneWords).foes.get(words.lower(), words)
