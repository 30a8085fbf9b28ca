"""What a choice is known to cost and to risk, in a few words. Its result is never given away."""

from soloslinger.engine.words import counted, listing
from soloslinger.play.scenes.script import Choice, Outcome, Script

# Harm of so many sides can kill.
DEADLY = ("d10", "d12", "2d")


def worst_regard(outcome: Outcome) -> int:
    regard = outcome.regard
    return min(regard.values(), default=0) if isinstance(regard, dict) else regard


def troubles(outcome: Outcome, heard: bool) -> dict[str, str]:
    """What is bad in an outcome: each thing worded as a risk, and as a certainty."""
    harm = "grave harm" if outcome.harm.startswith(DEADLY) else "harm"
    found = {
        ("a fight", "a fight"): outcome.fight,
        (harm, "it will hurt"): outcome.harm,
        ("a loss", "at a cost"): outcome.pay,
        ("ill will", "crosses someone"): worst_regard(outcome) < 0,
        ("a life", "a life at stake"): outcome.gone,
        ("time", "a phase" if outcome.time == 1 else counted(outcome.time, "phase")): outcome.time,
        ("a debt", "a promise"): outcome.promise,
        ("your rival's gain", "your rival gains"): outcome.rival > 0,
        ("the alarm", "noisy"): heard and outcome.alarm > 0,
        ("a setback", "sets you back"): outcome.edge < 0 and not outcome.fight,
        ("failing it", "gives it up"): outcome.forfeit,
    }
    return dict(words for words, there in found.items() if there)


def of(
    scene: Script, choice: Choice, price: str, *, rolled: bool, answer: str, heard: bool
) -> list[str]:
    """A choice's stakes, each in a few words. `heard`: there is an alarm for noise to raise."""
    won = choice.won
    certain = troubles(won, heard)
    # A death that comes whatever is chosen is not at stake.
    if all(other.won.gone for other in scene.choices):
        del certain["a life"]
    by_question = bool(won.branches) and not (won.fight or won.ask or won.card)
    possible = [*choice.lost.every()] if choice.lost and rolled else []
    for key, branch in won.branches.items():
        if not (by_question and answer and answer != key):
            possible += branch.every()
    risks = dict.fromkeys(
        risk for it in possible for risk in troubles(it, heard) if risk not in certain
    )
    terms = [price] if price else []
    terms += certain.values()
    if won.card:
        terms.append("a card decides")
    elif won.ask or (by_question and not answer):
        terms.append("the oracle decides")
    if risks:
        terms.append(f"risks {listing(list(risks)[:2], 'or')}")
    return terms
