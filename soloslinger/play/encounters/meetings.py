"""Meeting someone on the trail: the scene, their reaction, and how it warms or sours."""

from collections.abc import Callable

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.actions import procedure
from soloslinger.play.encounters import names, wants
from soloslinger.play.map import land
from soloslinger.play.people import portraits, relations
from soloslinger.play.ruleset import Currency, Ruleset, S
from soloslinger.play.scenes import stage
from soloslinger.play.state import REACTIONS, Adventure, Encounter, Goods, Pronoun, Reaction
from soloslinger.play.story import pins
from soloslinger.play.trade import goods


class Holds(Struct):
    """What there is in a discovery or a hidden feature."""

    holds: str = ""
    beast: str = ""
    bargain: str = ""
    takes: Goods | None = None
    gives: Goods | None = None


class Who(Struct):
    """A row of a table of encounters."""

    title: str = "An encounter"
    foes: str = ""
    talks: bool = False
    ambush: bool = False
    pronoun: Pronoun = "they"
    # What the place leaves on the map.
    holds: str = ""
    takes: Goods | None = None
    gives: Goods | None = None


class Mood(Struct):
    reaction: Reaction
    wild: str = ""


def roll_who(state: Adventure, w: Warden, table: str, die: str = "") -> Who:
    """Roll and tell who is met. With a `die` the table is rolled as printed, repeats and all."""
    row, roll = w.table("Encounter", table, die, None if die else state.seen)
    w.add(f"{stage.from_row(state, w, table, row)} ({roll})")
    who = row.read(Who)
    w.page.title, w.page.theme = who.title, "encounter"
    return who


def disturb(state: Adventure, w: Warden, chance: int, encounter: Callable[[], None]) -> bool:
    """Whether something finds those resting in the open, at so many in 6."""
    if land.terrain(state, w.tables).safe:
        return False
    roll = w.roll("Disturbed", "d6")
    if roll.total > chance:
        # A site's own trouble may still come, by its alarm.
        quiet = "Nothing wanders in from outside" if state.site else "Nothing finds you"
        w.add(f"{quiet} ({roll}).", story=False)
        return False
    w.tell(f"**Disturbed** ({roll}).", story=False)
    encounter()
    return True


@procedure("meet", "peace")
def meet(game: Ruleset[S], state: S, w: Warden, name: str = "") -> None:
    name = stranger(state, w, name)
    met = game.encounters.stranger(w, name)
    met.named, met.who = True, name
    react(state, w, met, ambush=False)
    wants.roll(game.trade.CURRENCY, state, w, met)
    present(state, w, met)
    w.head(f"Meeting {name}", met.reaction, "stranger")


def stranger(state: Adventure, w: Warden, name: str) -> str:
    """Tell of the person that `meet` names or rolls, and put them in the cast."""
    name = names.living(state, name) if name else names.fresh(state, w)
    if name in relations.company(state):
        raise Refused(f'{name} rides with you. To talk: soloslinger parley --with "{name}"')
    looks = state.cast[name].about if name in state.cast else portraits.sketch(w)
    w.tell(sentence(f"**{name}**, {looks}" if looks else f"**{name}**"))
    person = relations.enter(state, name, looks)
    person.at = state.here
    if person.history:
        w.add(sentence(person.history[-1]))
    pins.recall(state, w, name)
    return name


def react(state: Adventure, w: Warden, met: Encounter, ambush: bool) -> None:
    if ambush:
        on_road = state.road and not state.site
        met.reaction = "hostile"
        met.ambush = not (on_road or "danger" in state.omens)
        who, whom = ("{They} {are}", "{them}") if met.talks or met.foes[1:] else ("It is", "it")
        warned = f"from the road you see {whom} first" if on_road else "you read the signs"
        hostile = names.told(state, w, met, f"{who} **hostile**, but {warned}")
        w.tell("It is an **ambush**." if met.ambush else sentence(hostile))
        return
    row, roll = w.table("Reaction", "reaction")
    shown = str(roll)
    # Low reactions are the good ones, so regard comes off the roll.
    if regard := relations.regard(state, met.who):
        row = w.tables.table("reaction").row_for(roll.total - regard)
        shown += f", {-regard:+} for regard"
    mood = row.read(Mood)
    met.reaction = mood.reaction
    feeling = mood.wild if mood.wild and not met.talks else row.text.lower()
    w.tell(f"Reaction: **{feeling}** ({shown}).", story=False)


def mood_word(w: Warden, met: Encounter, reaction: Reaction) -> str:
    """The reaction as it is told of them, since what cannot speak is never talkative."""
    moods = (row.read(Mood) for row in w.tables.table("reaction").rows)
    wild = next((mood.wild for mood in moods if mood.reaction == reaction), "")
    return wild if wild and not met.talks else reaction


def propose(currency: Currency, state: Adventure, w: Warden, met: Encounter, found: Holds) -> None:
    """Offer the bargain of a hidden feature's stranger."""
    assert found.takes
    w.tell(w.random.expand(found.bargain))
    met.takes, met.gives = goods.priced(currency, w, found.takes), found.gives
    met.won_over = True
    present(state, w, met)


def present(state: Adventure, w: Warden, met: Encounter) -> None:
    """Leave those who are met waiting on the player."""
    state.encounter = met
    w.page.then = "encounter"
    if (scene := state.scene) and scene.title == met.title:
        scene.foes, scene.theirs = met.foes, True


def talk(state: Adventure, w: Warden, met: Encounter, won: bool) -> None:
    """Tell how talking went. Winning warms them a step, and ends any ambush."""
    if len(met.foes) > 1 and not met.talks:
        w.add("The rest take their lead from the foremost.")
    kind = "talk" if met.talks else "beast"
    w.add(names.line(state, w, met, f"{kind}-won" if won else f"{kind}-lost"))
    if won:
        met.reaction = REACTIONS[max(REACTIONS.index(met.reaction) - 1, 0)]
        met.won_over, met.ambush = True, False


def sour(state: Adventure, w: Warden, met: Encounter) -> bool:
    """Worsen their reaction a step. Gives whether it has gone past hostile, so that they attack."""
    if met.reaction == "hostile":
        attack = "**{They} attack{s}.**" if met.talks or len(met.foes) > 1 else "**It attacks.**"
        w.add(names.told(state, w, met, attack))
        w.page.then, w.page.theme = "fight", ""
        return True
    worse = REACTIONS[REACTIONS.index(met.reaction) + 1]
    before, after = mood_word(w, met, met.reaction), mood_word(w, met, worse)
    w.add(f"Reaction {before} → **{after}**.", story=False)
    met.reaction = worse
    w.page.then = "encounter"
    return False
