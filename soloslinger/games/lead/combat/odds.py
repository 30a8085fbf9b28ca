"""The odds of a fight, found by playing it many times with the real rules."""

from collections import Counter

from msgspec import Struct, msgpack
from msgspec.structs import replace

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.combat import aftermath, rounds
from soloslinger.games.lead.combat.opening import catches_unawares, open_fight
from soloslinger.games.lead.state import State
from soloslinger.story import hexes

GLANCE = 300
# Its own seed: the same sheet gives the same odds, and the player's rolls are untouched.
SEED = 19


class Odds(Struct):
    fights: int
    win: float
    fled: float
    down: float
    dead: float
    rounds: float
    lead: float


def simulate(state: State, w: Warden, kinds: list[str] | None, fights: int) -> Odds:
    """Against those kinds of foe or, with none, the fight or the encounter under way."""
    quiet = Warden(w.tables, answers={"auto": True}, seed=SEED)
    start = msgpack.decode(msgpack.encode(bare(state)), type=State)
    start.gunslinger.out = "" if kinds else start.gunslinger.out
    if kinds or not start.fight:
        met = not kinds and start.encounter is not None
        kinds = kinds or (start.encounter.foes if start.encounter else [])
        surprised = w.given("surprised") or catches_unawares(start, w, kinds, met)
        open_fight(start, quiet, kinds, surprised, met)
    assert start.fight
    start.fight.for_goal = False
    packed, unpack = msgpack.encode(start), msgpack.Decoder(State).decode
    tally, length, spent = Counter[str](), 0, 0
    for _ in range(fights):
        trial = unpack(packed)
        hero, fight = trial.gunslinger, trial.fight
        assert fight
        quiet.turn_page("")
        spent += hero.lead + hero.gun.shots
        while not (ending := rounds.play(trial, quiet, fight)):
            pass
        spent -= hero.lead + hero.gun.shots
        length += fight.round - start.fight.round
        # Only a defeat has dice left that decide anything.
        if ending == "defeat":
            aftermath.finish(trial, quiet, fight, ending)
        tally[ending if hero.fate == "alive" else "dead"] += 1
    win, fled, down, dead = (
        tally[end] / fights for end in ("victory", "retreat", "defeat", "dead")
    )
    return Odds(fights, win, fled, down, dead, length / fights, spent / fights)


def bare(state: State) -> State:
    """The state without its map and memory, which are slow to copy and change no fight."""
    here = {state.here: str(hexes.at(state))}
    return replace(
        state, hexes=here, came_from=None, seen={}, cast={}, threads={}, clocks={}, goals={}
    )


def verdict(w: Warden, odds: Odds) -> str:
    bands = w.tables.record("dangers", dict[str, float])
    return next(text for text, least in bands.items() if odds.win >= least)


def danger(state: State, w: Warden) -> str:
    odds = simulate(state, w, None, GLANCE)
    down = f", are left for dead {odds.down:.0%}" if odds.down else ""
    return f"{verdict(w, odds)}: you win about {odds.win:.0%}{down} and die {odds.dead:.0%}."
