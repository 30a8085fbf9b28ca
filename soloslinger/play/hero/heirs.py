"""The end of one hero, and `heir`, by which the tale goes on with another."""

from collections.abc import Iterable

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.actions import Offer, labels, procedure
from soloslinger.play.game import Wishes
from soloslinger.play.map import hexes
from soloslinger.play.people import relations
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.state import Adventure, CastMember


def remember(state: Adventure, w: Warden, who: str, how: str, deeds: Iterable[str]) -> None:
    """Tell of a life that has ended. `who` follows the name, and `how` is such as "Died of it"."""
    hero = state.gunslinger
    last_day = f"{how} at {hexes.at(state).name}, on day {state.day}."
    state.fallen.append(f"{hero.name}. {last_day}")
    w.tell(f"**{hero.name}**, {who}. {last_day} {' '.join(map(sentence, deeds))}")
    if hero.fate != "retired":
        w.add(f'The marker says: "{w.random.text("epitaphs", state.seen)}"')
    w.page.theme = "ending" if hero.fate == "retired" else "death"


def offers(game: Ruleset[S], state: S) -> dict[str, Offer]:
    heirs = game.heirs.heirs(state)
    return {who: Offer(it.label, heir(who), group="Carry the tale on") for who, it in heirs.items()}


@procedure("heir")
def heir(
    game: Ruleset[S], state: S, w: Warden, who: str = "", wishes: Wishes | None = None
) -> None:
    old = state.gunslinger
    if state.alive:
        raise Refused(f"{old.name} is alive, and the tale is still theirs.")
    aliases = {it.alias: name for name, it in game.heirs.heirs(state).items() if it.alias}
    options = labels(offers(game, state))
    who = w.choose("Who carries on?", options, who, needed="who", what="heir", aliases=aliases)
    if who in state.present():
        relations.become_hero(state, who)
    game.heirs.inherit(state, w, who, wishes or Wishes())
    relations.hand_down(state, old.name)
    about = f"the gunslinger who came before ({old.fate})"
    state.cast[old.name] = CastMember("person", about, state.here, gone=True)
    name = state.gunslinger.name
    w.head(f"{name} {'rides in' if who == 'stranger' else 'takes up the tale'}", name, "opening")
