"""Opening a scene, casting it, and closing it."""

from collections.abc import Mapping

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.play.map import hexes
from soloslinger.play.people import portraits, pronouns, relations
from soloslinger.play.people.mentions import mid_sentence
from soloslinger.play.scenes import script
from soloslinger.play.scenes.script import Role, Script
from soloslinger.play.state import Adventure, Fight, Foe, Scene, Story, subject

NAMES = {"woman": "{womans-name} {surname}", "man": "{mans-name} {surname}"}


def from_row(state: Story, w: Warden, table: str, row: Row, text: str = "", **known: str) -> str:
    """Open the row's scene, if it has choices. Gives its text, or that text, with roles named."""
    if not (script.is_scene(row.data) and isinstance(state, Adventure)):
        return text or row.text
    written = script.of_row(row)
    cast = cast_of(state, w, written, known)
    text = named(state, cast, text or row.text)
    begin(state, w, table, str(row.low), written, text, cast)
    return text


def begin(
    state: Adventure,
    w: Warden,
    table: str,
    row: str,
    written: Script,
    text: str,
    cast: dict[str, str],
) -> None:
    if not (written.choices and w.preferences.choices):
        return
    title = script.title_of(written, table)
    beneath = state.scene if state.scene and state.scene.at == state.here else None
    state.scene = Scene(table, row, title, text, state.here, cast, thread=written.thread)
    if beneath and not (beneath.foes or beneath.title == title):
        state.scene.beneath, beneath.beneath = beneath, None


def cast_of(
    state: Adventure, w: Warden, written: Script, known: Mapping[str, str]
) -> dict[str, str]:
    """The script's own roles, and then those that it inherits."""
    own = {key: known.get(key) or fill(state, w, role) for key, role in written.roles.items()}
    return own | dict(known)


def fill(state: Adventure, w: Warden, role: Role) -> str:
    """The name of someone to play the role."""
    if (sort := role.name.lower()) in ("known", "stranger", *NAMES):
        role = Role(sort)
    if role.name == "known" and (about := relations.at_large(state)):
        return w.random.pick(about)
    if role.name not in ("known", "stranger", *NAMES) and "{" not in role.name:
        return role.name
    template = role.name if "{" in role.name else NAMES.get(role.name, portraits.FULL_NAME)
    name = portraits.name(state, w, template)
    if name in state.cast:
        # A small table of names runs out, and a namesake is not the same person.
        name = portraits.name(state, w)
    return portraits.set_apart(w, name, {*state.cast, *relations.company(state)})


def slots(state: Adventure, cast: Mapping[str, str]) -> dict[str, str]:
    """What fills the braces in a scene's texts."""
    first = {"person": subject(cast)} if cast else {}
    words = pronouns.of(state, cast.get("person", subject(cast)))
    return {"place": hexes.at(state).name, **words, **first, **cast}


def named(state: Adventure, cast: Mapping[str, str], text: str) -> str:
    """The text with names in place of its roles. It draws nothing, so it always reads the same."""
    for key, name in slots(state, cast).items():
        text = text.replace(f"{{{key}}}", name).replace(f"{{{capital(key)}}}", capital(name))
    return mid_sentence(text, *cast.values())


def told(state: Adventure, w: Warden, cast: Mapping[str, str], text: str) -> str:
    """One of a scene's texts, with every slot filled."""
    return mid_sentence(w.random.expand(text, **slots(state, cast)), *cast.values())


def current(state: Story, w: Warden) -> tuple[Scene, Script] | None:
    """The scene that is open, with what it is written as."""
    if not (isinstance(state, Adventure) and state.scene and w.preferences.choices):
        return None
    written = script.of_scene(state.scene, w.tables)
    return (state.scene, written) if written else None


def to_win(state: Adventure, row: Row) -> bool:
    """Whether the row's scene is open, so that what it holds is for its choices to win."""
    return bool(state.scene and state.scene.title == row.data.get("title"))


def question(state: Story, w: Warden) -> str:
    """What the open scene leaves to the oracle, until that has answered."""
    if not (isinstance(state, Adventure) and (now := current(state, w))):
        return ""
    scene, written = now
    return "" if scene.answer else named(state, scene.cast, written.question)


def speaker(state: Adventure, w: Warden) -> str:
    """The name of whoever the scene's encounter is with, if the scene has cast them."""
    if not (now := current(state, w)):
        return ""
    scene, written = now
    if foe := written.foe or scene.foe:
        return scene.cast.get(foe, "")
    if scene.purpose or written.foes:
        return ""
    return scene.cast.get(next(iter(written.cast), "person"), "")


def known_speaker(state: Adventure, w: Warden) -> str:
    """The speaker's name, if the player has been told it."""
    if not (state.scene and (name := speaker(state, w))):
        return ""
    if name in state.cast:
        return "" if state.cast[name].gone else name
    return name if any(name in text for text in (state.scene.text, *w.page.lines)) else ""


def role_of(state: Adventure, w: Warden, name: str) -> tuple[str, Role]:
    """The role that someone has in the open scene, with its key."""
    if not (now := current(state, w)):
        return "", Role()
    scene, written = now
    key = next((key for key, who in scene.cast.items() if who == name), "")
    return key, written.roles.get(key, Role())


def enter(state: Adventure, w: Warden, name: str) -> None:
    """Put one of the scene's people in the story's cast, as their role describes them."""
    key, role = role_of(state, w, name)
    about = role.about or (f"the {key}" if key not in ("", "person") else "")
    about, wants = w.random.expand(about), w.random.expand(role.wants)
    known = relations.enter(state, name, about, wants, role.called)
    known.rooted = known.rooted or role.rooted


def close(state: Adventure) -> None:
    state.scene = state.scene.beneath if state.scene else None


def after_fight(state: Adventure, w: Warden, fight: Fight[Foe], won: bool) -> None:
    """Note how a fight ended: for the scene that it was part of, and for anyone known in it."""
    names = [foe.name for foe in fight.foes]
    if (scene := state.scene) and scene.foes == [foe.kind for foe in fight.foes]:
        scene.won = won
        if scene.theirs and (name := speaker(state, w)):
            names[0] = name
            enter(state, w, name)
    for name, foe in zip(names, fight.foes, strict=True):
        if name in state.cast and name not in state.present():
            relations.fought(state, w, name, dead=foe.out == "dead", beaten=won)
