"""Healing as a reward, which is neither sold nor told of to a hero who is unhurt."""

from msgspec.structs import replace

from soloslinger.engine.warden import Warden
from soloslinger.play.fights import odds
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.state import Goods


def is_needless(game: Ruleset[S], state: S, w: Warden) -> bool:
    """Whether healing would change nothing, which is found by trying it on a copy."""
    healed = odds.bare(state)
    game.trade.gain(healed, Warden(w.tables, seed=0), Goods(heal=True))
    return healed.gunslinger == state.gunslinger


def if_needed(game: Ruleset[S], state: S, w: Warden, found: Goods) -> Goods:
    """The goods, without any healing that would change nothing."""
    return replace(found, heal=False) if found.heal and is_needless(game, state, w) else found
