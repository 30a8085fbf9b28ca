"""What those you meet are called. Whoever has a name keeps it."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.play.people import pronouns, relations
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.scenes import stage
from soloslinger.play.scenes.script import SORTS, Role
from soloslinger.play.state import Adventure, Encounter, Pronoun


def living(state: Adventure, typed: str) -> str:
    """The name as the story spells it. One who is gone is refused."""
    name = find(typed, [*state.cast, *relations.company(state)], partly=False) or typed
    if name in state.cast and state.cast[name].gone:
        raise Refused(f'{name} is gone. To bring them back: soloslinger cast add "{name}"')
    return name


def fresh(state: Adventure, w: Warden, pronoun: Pronoun = "they") -> str:
    """A name for a stranger, which nobody known has, living or dead."""
    return stage.fill(state, w, Role(SORTS[pronoun]))


def by_kind(game: Ruleset[S], w: Warden, met: Encounter) -> str:
    """The leader of those met, as a fight would call them."""
    name = game.fights.roster(w.tables).name_of(met.foes[0])
    common = name == met.foes[0] or name.islower() or name == "Stranger"
    return f"the {name.lower()}" if common else name


def in_scene(state: Adventure, met: Encounter) -> bool:
    """Whether the open scene is theirs, and not one that they have walked in on."""
    scene = state.scene
    return bool(scene and (scene.title == met.title or scene.foes == met.foes))


def given(state: Adventure, w: Warden, met: Encounter) -> str:
    """The name that the first of those met is known by, and so fights under, if there is one."""
    if met.who:
        return "" if met.who == met.title else met.who
    return stage.known_speaker(state, w) if in_scene(state, met) else ""


def words_for(state: Adventure, w: Warden, met: Encounter) -> dict[str, str]:
    """What fills the pronouns' slots for those met, who are "they" if there are several."""
    if len(met.foes) > 1:
        return pronouns.SLOTS["they"]
    name = met.who or (stage.speaker(state, w) if in_scene(state, met) else "")
    if name in state.cast:
        return pronouns.of(state, name)
    return pronouns.SLOTS[stage.role_of(state, w, name)[1].called if name else met.pronoun]


def line(state: Adventure, w: Warden, met: Encounter, table: str) -> str:
    """A row of the table, told of those met."""
    return w.random.text(table, state.seen, **words_for(state, w, met))


def told(state: Adventure, w: Warden, met: Encounter, text: str) -> str:
    """The text, told of those met."""
    return w.random.expand(text, **words_for(state, w, met))


def learn(game: Ruleset[S], state: S, w: Warden, met: Encounter) -> str:
    """Put whoever is met in the cast, and give their name. A monster or a mere guard has none."""
    cast = stage.speaker(state, w) if in_scene(state, met) else ""
    met.who = met.who or cast or (met.title if met.named else "")
    if not met.who and game.encounters.is_person(w, met.foes[0]):
        called = by_kind(game, w, met)
        if not called.islower():
            met.who = called
        elif not met.sought:
            met.who = fresh(state, w, met.pronoun)
    if cast and met.who == cast:
        stage.enter(state, w, met.who)
    if met.who:
        relations.enter(state, met.who, f"met on day {state.day}: {met.title}", pronoun=met.pronoun)
    return met.who


def introduce(game: Ruleset[S], state: S, w: Warden, met: Encounter) -> None:
    """Learn the name of whoever is met, and tell it if it is news."""
    if learn(game, state, w, met) and not met.named:
        met.named = True
        several = len(met.foes) > 1
        how = "The one who does the talking is" if several else "You put a name to the face:"
        w.add(f"{how} **{met.who}**.")
