"""Taking companions on, training and arming them, and parting with them."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.company import joining, losses
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import Companion, Gunslinging, State
from soloslinger.play.actions import Offer, action


@action("company", State)
def look(state: State, w: Warden) -> None:
    w.head("Company")
    for ally in state.company:
        w.tell(f"{joining.describe(w.tables, ally)}.")
    if order := state.order:
        w.tell(f"**{order.name}** is {order.bond}. Errant: {order.errant or 'none'}.")
    if not w.page.lines:
        w.tell("You ride alone. Hire help in a hamlet, or explore for friends.")
    w.page.data = {"company": state.company, "order": state.order}


@action("recruit", State, "peace")
def add(state: State, w: Warden, kind: str = "", name: str = "", share: bool | None = None) -> None:
    kinds = ["hireling", "gunslinger", *map(str.lower, joining.beasts(w.tables))]
    kind = w.choose("Who joins you?", kinds, kind, needed="kind", what="kind of companion")
    match kind:
        case "hireling":
            ally = joining.person(state, w, kind, real_dice=True, name=name)
        case "gunslinger":
            ally = joining.fellow(state, w, real_dice=True, name=name)
        case _:
            ally = joining.beast(state, w, kind, name)
    joining.take_on(state, w, ally, share)


def choose(w: Warden, allies: list[Companion], who: str, question: str, none: str) -> Companion:
    if not allies:
        raise Refused(none)
    by_name = {ally.name: ally for ally in allies}
    labels = {name: f"{name}, {joining.role(ally)}" for name, ally in by_name.items()}
    kinds = {ally.about.lower(): name for name, ally in by_name.items() if ally.kind == "beast"}
    who = kinds.get(who.lower(), who)
    return by_name[w.choose(question, labels, who, needed="who", what="such companion:")]


@action("dismiss", State, "peace")
def dismiss(state: State, w: Warden, who: str = "") -> None:
    ally = choose(w, state.company, who, "Part with whom?", "You ride alone already.")
    losses.leave(state, ally)
    w.head(f"Parting with {ally.name}", theme="leave")
    w.tell(f"{ally.name} goes another way.")


def trainable(state: State) -> list[Companion]:
    return [a for a in state.company if a.kind == "beast" and not a.trained and not a.lesson_ends]


@action("train", State, "peace")
def train(state: State, w: Warden, who: str = "") -> None:
    ally = choose(
        w, trainable(state), who, "Train whom?", "You have no wild beast that is not in training."
    )
    ally.lesson_ends = state.day + rules(w.tables).training
    w.head(f"Training {ally.name}", theme="company")
    w.tell(f"You will practise daily. On day {ally.lesson_ends} you will know if it took.")


def finish_lessons(state: State, w: Warden) -> None:
    for ally in state.company:
        if 0 < ally.lesson_ends <= state.day:
            kind = joining.beasts(w.tables).get(ally.about)
            edge = 1 if kind and kind.eager else 0
            took = roll_save(w, "HRT", state.gunslinger.HRT, edge)
            ally.trained = took.passed
            ally.lesson_ends = 0
            w.tell(f"A week's practice with {ally.name}: {took}.")
            w.add(f"{ally.name} is {'**trained**' if took else 'still wild'}.")


@action("arm", Gunslinging, "peace")
def arm(state: State, w: Warden, who: str = "", gun: str = "") -> None:
    people = [ally for ally in state.company if ally.kind != "beast"]
    ally = choose(w, people, who, "Arm whom?", "Nobody who rides with you could hold a gun.")
    makes = {name: name for name in guns.makes(w.tables)}
    ally.gun = guns.loaded(w.tables, w.choose("Which gun?", makes, gun, what="gun"))
    ally.untrained = ally.kind != "gunslinger"
    w.head(f"A gun for {ally.name}", theme="company")
    w.tell(f"{ally.name} takes up the {ally.gun.name.lower()}.")
    if ally.untrained:
        w.add("In untrained hands it shoots with disadvantage.")


def offers(state: State) -> list[Offer]:
    return [Offer(f"Train {ally.name}", train(ally.name)) for ally in trainable(state)]
