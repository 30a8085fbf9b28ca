"""What has been tried already. Whoever guards a goal remembers it from one visit to the next."""

from soloslinger.play.state import OWN_IDEA, Adventure, Scene

# Among what has been tried on a guard, this follows the name of a choice that gave something.
REWARDED = " rewarded"


def facing_guard(state: Adventure) -> bool:
    return bool(state.encounter and state.encounter.for_goal)


def name_of(state: Adventure, number: int) -> str:
    """The choice of that number, as a guard remembers it."""
    return f"{state.scene.row} {number}" if state.scene and number != OWN_IDEA else "try"


def spend(state: Adventure, number: int) -> None:
    """Note that a choice has been tried, which it can be only once."""
    if state.scene:
        state.scene.spent.append(number)
    if facing_guard(state):
        state.spent.setdefault(state.here, []).append(name_of(state, number))


def is_spent(state: Adventure, number: int) -> bool:
    if state.scene and number in state.scene.spent:
        return True
    return facing_guard(state) and name_of(state, number) in state.spent.get(state.here, [])


def note_reward(state: Adventure, scene: Scene, number: str) -> None:
    """Note that a choice has won something, if it was from a guard."""
    if facing_guard(state):
        state.spent.setdefault(state.here, []).append(f"{scene.row} {number}{REWARDED}")


def forget(state: Adventure) -> None:
    """Let what was tried on this hex's guard be tried again, but give no reward twice."""
    attempts = state.spent.pop(state.here, [])
    if rewarded := [it for it in attempts if it.endswith(REWARDED)]:
        state.spent[state.here] = [*rewarded, *(it.removesuffix(REWARDED) for it in rewarded)]
