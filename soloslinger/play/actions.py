"""Actions, which are what a player can do, and offers, which are what they can do now."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, Generic, Literal, ParamSpec, TypeVar

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.play.state import Adventure, Story

P = ParamSpec("P")
S = TypeVar("S", bound=Story)

# What an action needs of the hero. Each includes those before: "freedom" is being in a fight or
# else unhindered, "calm" is being out of a fight, and "peace" is having no enemy in sight.
Needs = Literal["nothing", "life", "freedom", "calm", "peace"]


class Action(Generic[P]):
    """A rule that a player can call on. Give it its arguments, and it is a Step to be played."""

    def __init__(
        self,
        kind: str,
        rule: Callable[..., "Step | None"],
        state: type[Story],
        needs: Needs,
        takes_ruleset: bool,
    ) -> None:
        # What its entries are called in their front matter.
        self.kind = kind
        self.rule = rule
        # Only a campaign whose state is one of these has it.
        self.state = state
        self.needs = needs
        self.takes_ruleset = takes_ruleset

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> "Step":
        return Step(self, args, kwargs)


class Step(Struct):
    """An action with its arguments."""

    action: Action[...]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def play(self, game: object, state: Story, w: Warden) -> "Step | None":
        """Play the action. Gives any step that follows, in another entry of the same command."""
        context = (game, state, w) if self.action.takes_ruleset else (state, w)
        return self.action.rule(*context, *self.args, **self.kwargs)


def action(
    kind: str, state: type[S], needs: Needs = "nothing"
) -> Callable[[Callable[Concatenate[S, Warden, P], Step | None]], Action[P]]:
    """Declare an action that takes such a state, and the Warden."""
    return lambda rule: Action(kind, rule, state, needs, takes_ruleset=False)


def procedure(
    kind: str, needs: Needs = "nothing"
) -> Callable[[Callable[Concatenate[Any, Any, Warden, P], Step | None]], Action[P]]:
    """Declare an action that takes the game's Ruleset before its state and the Warden."""
    return lambda rule: Action(kind, rule, Adventure, needs, takes_ruleset=True)


class Offer(Struct):
    """Something that the player can do now. Its step needs no further answer."""

    label: str
    step: Step
    # What it risks or costs, in a few words.
    stakes: str = ""
    chance: float | None = None
    # Why it cannot be taken, if it cannot.
    barred: str = ""
    # The heading under which a menu folds it with its like, such as "Buy".
    group: str = ""
    # A "choice" is written for this scene, an "answer" is to what the state is waiting on, and a
    # "standing" offer is always there.
    kind: Literal["choice", "answer", "errand", "standing"] = "errand"

    def __str__(self) -> str:
        chance = "" if self.chance is None else f"{self.chance:.0%}"
        terms = ", ".join(filter(None, [self.stakes, chance]))
        return f"{self.label} ({terms})" if terms else self.label


def labels(offers: dict[str, Offer]) -> dict[str, str]:
    """The offers that can be taken, as options for the Warden to ask about."""
    return {key: str(offer) for key, offer in offers.items() if not offer.barred}


def as_answers(offers: Sequence[Offer]) -> list[Offer]:
    for offer in offers:
        offer.kind = "answer"
    return list(offers)
