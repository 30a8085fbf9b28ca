"""`save`, and its odds: an ability, and in some games a number to reach."""

import re
from collections.abc import Mapping

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import match
from soloslinger.play.abilities import choose_ability
from soloslinger.play.actions import procedure
from soloslinger.play.edges import edge_of
from soloslinger.play.prompts import chances
from soloslinger.play.ruleset import Ruleset, S, Save

NUMBER = re.compile(r"(?i)(dc ?|against )?([0-9]{1,2})(?: +|$)")
# Anything lower is counting something, as in "3 riders close in".
LOWEST = 5


@procedure("save", "life")
def save(
    game: Ruleset[S],
    state: S,
    w: Warden,
    ability: str = "",
    risk: str = "",
    difficulty: str = "",
    advantage: bool = False,
    disadvantage: bool = False,
) -> None:
    edge = edge_of(advantage, disadvantage)
    asked, risk = asked_for(game, state, w, ability, risk, difficulty, edge)
    outcome = "success" if asked.roll(w) else "failure"
    w.head(risk or asked.title, outcome, outcome)


@procedure("odds")
def odds(
    game: Ruleset[S], state: S, w: Warden, words: str = "", difficulty: str = "", edge: int = 0
) -> None:
    ability, _, more = words.partition(" ")
    asked, rest = asked_for(game, state, w, ability, more, difficulty, edge)
    if rest:
        raise Refused(f'"{rest}" is no part of a save. Name an ability, and any difficulty.')
    chances.report(w, asked.terms, {"pass": asked.chance, "fail": 1 - asked.chance})
    w.page.data["win"] = asked.chance


def asked_for(
    game: Ruleset[S], state: S, w: Warden, ability: str, words: str, difficulty: str, edge: int
) -> tuple[Save, str]:
    """The save that the player means, and what is left of their words."""
    ability = choose_ability(w, game.saves.abilities(w.tables), ability, needed="ability")
    if not (grades := game.saves.difficulties(w.tables)):
        if difficulty:
            raise Refused(
                "This game's saves have no difficulty. Try --advantage or --disadvantage."
            )
        return game.saves.save(state, w, ability, edge, None), words
    if difficulty:
        target = named(difficulty, grades)
        if target is None:
            target = grades[match(difficulty, grades, "difficulty")]
    else:
        target, words = leading(words, grades)
    if target is None:
        options = {
            name: f"{name.title()} ({grades[name]})"
            for name in sorted(grades, key=grades.__getitem__)
        }
        target = grades[w.choose("How hard?", options, default=next(iter(grades)))]
    return game.saves.save(state, w, ability, edge, target), words


def named(text: str, grades: Mapping[str, int]) -> int | None:
    """The target, if that is all that the text is."""
    return int(found[2]) if (found := NUMBER.fullmatch(text)) else grades.get(text.lower())


def leading(text: str, grades: Mapping[str, int]) -> tuple[int | None, str]:
    """The target that the words start with, and the rest. "Hard going" is only words."""
    if (target := named(text, grades)) is not None:
        return target, ""
    if (found := NUMBER.match(text)) and (found[1] or int(found[2]) >= LOWEST):
        return int(found[2]), text[found.end() :]
    return None, text
