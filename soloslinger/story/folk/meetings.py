"""Meeting someone on the trail: the scene, their reaction, and how it warms or sours."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, sentence
from soloslinger.story.country import land
from soloslinger.story.country.events import Step
from soloslinger.story.folk import people
from soloslinger.story.tale import REACTIONS, Goods, Known, Meeting, Reaction, Tale


class Scene(Struct):
    title: str = "An encounter"
    foes: str = ""
    talks: bool = False
    ambush: bool = False
    takes: Goods | None = None
    gives: Goods | None = None


class Mood(Struct):
    reaction: Reaction
    wild: str = ""


def roll_scene(tale: Tale, w: Warden, table: str, die: str = "") -> Scene:
    """With a die of its own the table is rolled as printed, repeats and all."""
    row, roll = w.table("Encounter", table, die, None if die else tale.seen)
    w.add(f"{row.text} ({roll})")
    scene = row.read(Scene)
    w.page.title, w.page.theme = scene.title, "encounter"
    return scene


def disturb(tale: Tale, w: Warden, chance: int, encounter: Step) -> bool:
    """Whether something finds those resting in the open, at so many in 6."""
    if land.terrain(tale, w.tables).safe:
        return False
    roll = w.roll("Disturbed", "d6")
    if roll.total > chance:
        w.add(f"Nothing finds you ({roll}).")
        return False
    w.tell(f"**Disturbed** ({roll}).")
    encounter(tale, w)
    return True


def stranger(tale: Tale, w: Warden) -> str:
    """Tell of the person that `meet` names or rolls, and put them in the cast."""
    name = w.said("name") or people.name(w)
    if known := find(name, tale.cast, partly=False):
        if tale.cast[known].gone:
            raise Refused(f'{known} is gone. To bring them back: soloslinger cast add "{known}"')
        name, looks = known, tale.cast[known].about
    else:
        looks = people.sketch(w)
    w.tell(sentence(f"**{name}**{f', {looks}' if looks else ''}"))
    tale.cast[name] = Known("person", looks, tale.here)
    return name


def react(tale: Tale, w: Warden, met: Meeting, ambush: bool) -> None:
    if ambush:
        met.reaction, met.ambush = "hostile", "danger" not in tale.omens
        w.tell(
            "It is an **ambush**."
            if met.ambush
            else "They are **hostile**, but you read the signs."
        )
        return
    row, roll = w.table("Reaction", "reaction")
    mood = row.read(Mood)
    met.reaction = mood.reaction
    w.tell(
        f"Reaction: **{mood.wild if mood.wild and not met.talks else row.text.lower()}** ({roll})."
    )


def present(tale: Tale, w: Warden, met: Meeting) -> None:
    """Leave them waiting on the player."""
    tale.encounter, w.page.then = met, "encounter"


def talk(tale: Tale, w: Warden, met: Meeting, won: bool) -> None:
    """Tell how talking went. Winning warms them a step, and ends any ambush."""
    w.add(
        w.colour.text(f"{'talk' if met.talks else 'beast'}-{'won' if won else 'lost'}", tale.seen)
    )
    if won:
        met.reaction = REACTIONS[max(REACTIONS.index(met.reaction) - 1, 0)]
        met.won_over, met.ambush = True, False


def introduce(tale: Tale, w: Warden, met: Meeting) -> None:
    if not met.named:
        met.named, name = True, people.name(w)
        tale.cast[name] = Known("person", f"met on day {tale.day}: {met.title}", tale.here)
        who = "The one who does the talking is" if met.foes[1:] else "You put a name to the face:"
        w.add(f"{who} **{name}**.")


def sour(w: Warden, met: Meeting) -> bool:
    """Worsen their reaction a step. Gives whether it has gone past hostile, so that they attack."""
    if met.reaction == "hostile":
        w.add("**They attack.**")
        w.page.then, w.page.theme = "fight", ""
        return True
    worse = REACTIONS[REACTIONS.index(met.reaction) + 1]
    w.add(f"Reaction {met.reaction} → **{worse}**.")
    met.reaction, w.page.then = worse, "encounter"
    return False
