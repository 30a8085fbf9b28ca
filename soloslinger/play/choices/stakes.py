"""What a choice is known to cost and to risk, in a few words. Its result is never given away."""

from msgspec.structs import replace

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, listing
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.scenes.script import Choice, Outcome, Script
from soloslinger.play.sites import alarm
from soloslinger.play.state import Adventure, Goods
from soloslinger.play.trade import goods

# Harm of so many sides can kill.
DEADLY = ("d10", "d12", "2d")
# As a certainty, it is told with the price.
TIRING = "weariness"


def worst_regard(outcome: Outcome) -> int:
    regard = outcome.regard
    return min(regard.values(), default=0) if isinstance(regard, dict) else regard


def fatigue(state: Adventure, outcome: Outcome) -> int:
    """How much an outcome tires the hero, with any of its time that comes out of sleep."""
    own = outcome.pay.fatigue if outcome.pay else 0
    return own + 1 if outcome.time > state.daylight else own


def troubles(state: Adventure, outcome: Outcome) -> dict[str, str]:
    """What is bad in an outcome: each thing worded as a risk, and as a certainty."""
    harm = "grave harm" if outcome.harm.startswith(DEADLY) else "harm"
    time = min(outcome.time, state.daylight)
    found = {
        ("a fight", "a fight"): outcome.fight,
        (harm, "it will hurt"): outcome.harm,
        ("a loss", "at a cost"): outcome.pay and replace(outcome.pay, fatigue=0) != Goods(),
        (TIRING, ""): fatigue(state, outcome),
        ("ill will", "crosses someone"): worst_regard(outcome) < 0,
        ("a life", "a life at stake"): outcome.gone,
        ("time", "a phase" if time == 1 else counted(time, "phase")): time,
        ("a debt", "a promise"): outcome.promise,
        ("your rival's gain", "your rival gains"): outcome.rival > 0,
        ("the alarm", "noisy"): alarm.live(state) and outcome.alarm > 0,
        ("a setback", "sets you back"): outcome.edge < 0 and not outcome.fight,
        ("failing it", "gives it up"): outcome.forfeit,
    }
    return dict(words for words, there in found.items() if there)


def of(
    game: Ruleset[S], state: S, w: Warden, scene: Script, choice: Choice, *, rolled: bool
) -> list[str]:
    """The stakes of one of the open scene's choices, each in a few words."""
    won, paid = choice.won, choice.pay or Goods()
    answer = state.scene.answer if state.scene else ""
    certain = troubles(state, won)
    # A death that comes whatever is chosen is not at stake.
    if all(other.won.gone for other in scene.choices):
        del certain["a life"]
    by_question = bool(won.branches) and not (won.fight or won.ask or won.card)
    possible = [*choice.lost.every()] if choice.lost and rolled else []
    for key, branch in won.branches.items():
        if not (by_question and answer and answer != key):
            possible += branch.every()
    risks = [risk for it in possible for risk in troubles(state, it) if risk not in certain]
    price = replace(paid, fatigue=paid.fatigue + fatigue(state, won))
    worst = paid.fatigue + max((fatigue(state, it) for it in possible), default=0)
    danger = game.trade.toil(state, w, worst).danger
    if danger and not game.trade.toil(state, w, price.fatigue).danger:
        risks = [danger, *(risk for risk in risks if risk != TIRING)]
    terms = list(filter(None, [goods.cost(game, state, w, price), *certain.values()]))
    if won.card:
        terms.append("a card decides")
    elif won.ask or (by_question and not answer):
        terms.append("the oracle decides")
    if risks:
        told = list(dict.fromkeys(risks))[:2]
        together = any(set(told) <= set(troubles(state, it)) for it in possible)
        terms.append(f"risks {listing(told, 'and' if together else 'or')}")
    return terms
