"""The letter of each offer that is not a scene's own choice. It depends on that offer alone."""

from collections.abc import Collection
from itertools import count

from soloslinger.cli.offers import arguments
from soloslinger.play.actions import Offer
from soloslinger.play.fights.fight import AUTO

# What has no letter of its own is folded under this one.
OTHER = "d"
# The trail's t, e, f and r are free to use here, as nobody travels with an enemy in sight.
ANSWERS = {"talk": "t", "hide": "h", "leave": "l", "deal": "d"}
OWN_ANSWER = "x"
# Moves that share a letter belong to different games.
MOVES = {
    "f": ("shoot",),
    "o": ("shoot-one", "surrender"),
    "x": ("special", "fan", "throw"),
    "d": ("quick-draw", "dash"),
    "n": ("aim",),
    "l": ("reload",),
    "j": ("clear", "hex"),
    "h": ("strike",),
    "e": ("resolve", "treat", "aid"),
    "k": ("use",),
    "v": ("improvise", "weave"),
    "t": ("cover",),
    "g": ("close",),
    "b": ("back",),
    "r": ("retreat",),
}
OTHER_MOVE, PLAY_IT_OUT = "z", "y"
RESTS = {"night": "z", "breather": "n"}
ERRANDS = {
    "g": ("fulfil",),
    "h": ("rest", "cure", "tend", "aid", "heir"),
    "b": ("buy",),
    "v": ("sell",),
    "l": ("reload",),
    "k": ("use-item", "take", "drop", "wear", "hand", "repair", "modify", "forge"),
    "y": ("parley",),
    "o": ("ask",),
}
# What the story is about, as a ride's stakes name it.
GOALS = ("Quest", "Bounty", "Reward")
HEADINGS = {"j": "Other rides", "k": "Kit", OTHER: "Errands"}


def of(offer: Offer) -> str:
    if offer.kind == "standing":
        return (offer.group or offer.label)[0].lower()
    kind, given = offer.step.action.kind, arguments(offer.step)
    match kind:
        case "encounter":
            return ANSWERS.get(given["answer"], OWN_ANSWER)
        case "fight" if given["do"]:
            return letter_in(given["do"], MOVES) or OTHER_MOVE
        case "fight":
            return PLAY_IT_OUT if given["auto"] else "f"
        case "travel" if not given.get("to"):
            return "e"
        case "travel" if offer.stakes.startswith(GOALS):
            return "g" if given.get("road") else "x"
        case "travel":
            return "j"
        case "rest" if offer.step.args[0] in RESTS:
            return RESTS[offer.step.args[0]]
    return letter_in(kind, ERRANDS) or OTHER


def of_moves(options: Collection[str]) -> dict[str, str]:
    """The menu's key for each of a question's options, if they are a fight's moves."""
    if AUTO not in options:
        return {}
    keys: dict[str, str] = {}
    numbers = map(str, count(1))
    for option in options:
        letter = PLAY_IT_OUT if option == AUTO else letter_in(option, MOVES)
        # A move's name is one word in lower case. The rest are the ground's choices.
        if not letter and option.islower() and " " not in option:
            letter = OTHER_MOVE
        keys[option] = letter if letter and letter not in keys.values() else next(numbers)
    return keys


def letter_in(name: str, table: dict[str, tuple[str, ...]]) -> str:
    return next((letter for letter, names in table.items() if name in names), "")
