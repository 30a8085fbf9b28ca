"""What the place offers to a fight: a save beside the hero's move, for an edge or against one."""

from functools import partial

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, lead_in
from soloslinger.play import edges
from soloslinger.play.map import hexes
from soloslinger.play.ruleset import Answer, Orders, Ruleset, S, Save
from soloslinger.play.scenes import script, stage, uses, words
from soloslinger.play.scenes.script import Choice, Outcome
from soloslinger.play.state import Adventure, Ground


def lay(state: Adventure, w: Warden) -> None:
    """Draw the ground that a fight is on, and tell of it."""
    table = f"{'indoor' if state.site else hexes.at(state).terrain}-{script.GROUNDS}"
    state.ground = Ground("", "", "", "", state.here)
    if w.preferences.choices and w.tables.has_table(table):
        row = w.random.draw(table, state.seen)
        title = script.title_of(script.of_row(row), table)
        state.ground = Ground(table, str(row.low), title, row.text, state.here)
        w.tell(row.text)


def choices(state: Adventure, w: Warden) -> dict[int, Choice]:
    ground = state.ground if w.preferences.choices else None
    written = script.of_scene(ground, w.tables) if ground else None
    return dict(enumerate(written.choices, 1)) if written else {}


def cannot(state: Adventure, number: int) -> str:
    """Why that choice, or the player's own idea, cannot be taken now, if it cannot."""
    if not state.ground:
        return "There is no time for that yet. Play a round first."
    if number in state.ground.spent:
        return "You have tried that."
    if state.ground.busy:
        return "Make your move first."
    return "You are in no state to." if state.dazed else ""


def edge(state: Adventure) -> int:
    """The hero's edge in the next round."""
    return edges.bounded(state.edge + (state.ground.edge if state.ground else 0))


def spend(state: Adventure, number: int) -> None:
    assert state.ground
    state.ground.spent.append(number)
    state.ground.busy = True


def span(outcome: Outcome) -> str:
    return "for the fight" if outcome.stays else "for a round"


def shift(state: Adventure, w: Warden, outcome: Outcome) -> None:
    """Tell an outcome, and give or take its edge."""
    assert state.ground
    if outcome.text:
        w.add(w.random.expand(outcome.text, **stage.slots(state, {})))
    if outcome.stays:
        state.ground.edge = edges.bounded(state.ground.edge + outcome.edge)
    else:
        state.edge = edges.bounded(state.edge + outcome.edge)
    if outcome.edge:
        w.add(f"**{capital(edges.name(outcome.edge))}** {span(outcome)}.", story=False)


def answers(game: Ruleset[S], state: S, w: Warden) -> dict[int, Answer]:
    """The ground's choices by their numbers, whether they can be taken or not."""
    found = {}
    for number, choice in choices(state, w).items():
        tool = uses.tool(state, w.tables, choice.helps)
        save = words.save(game, state, w, choice.save, uses.edge(tool))
        means = words.means(w.tables, choice.save, tool)
        lost = choice.lost or Outcome()
        stakes = f"advantage {span(choice.won)}, risks disadvantage {span(lost)}"
        if choice.won.stays == lost.stays:
            stakes = f"an edge either way {span(lost)}"
        taking = partial(take, state, w, number, choice, save)
        found[number] = Answer(choice.label, taking, f"{means}, {stakes}", save.chance)
    return found


def take(state: Adventure, w: Warden, number: int, choice: Choice, save: Save) -> None:
    spend(state, number)
    passed = save.roll(w)
    w.page.outcome = "success" if passed else "failure"
    shift(state, w, choice.won if passed else choice.lost or Outcome())


def add_edge(state: Adventure, orders: Orders, given: Orders) -> None:
    """Add the hero's edge to the orders that the player has given."""
    orders.advantage = given.advantage or edge(state) > 0
    orders.disadvantage = given.disadvantage or edge(state) < 0


def at_prompt(game: Ruleset[S], state: S, w: Warden, orders: Orders, given: Orders) -> list[Answer]:
    """The choices that are open, to be taken in the middle of a round."""

    def in_round(answer: Answer) -> None:
        outcome = w.page.outcome
        w.tell(lead_in(answer.label))
        answer.take()
        add_edge(state, orders, given)
        w.page.outcome = outcome

    return [
        Answer(it.label, partial(in_round, it), it.stakes, it.chance)
        for number, it in answers(game, state, w).items()
        if not cannot(state, number)
    ]
