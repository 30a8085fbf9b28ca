"""The odds of a fight, found by playing it many times with the real rules."""

from collections import Counter

from msgspec import Struct, msgpack, to_builtins
from msgspec.structs import replace

from soloslinger.engine import background
from soloslinger.engine.errors import Barred
from soloslinger.engine.warden import Warden
from soloslinger.play.actions import procedure
from soloslinger.play.ruleset import Orders, Ruleset, S

FIGHTS = 2000
GLANCE = 300
SEED = 19
# Fights so long that they would roll more than this between them are played fewer times.
MOST_ROLLS = 500_000


class Odds(Struct):
    fights: int
    win: float
    fled: float
    down: float
    dead: float
    # Alive, but in need of a doctor.
    wounded: float
    rounds: float
    lead: float


@procedure("odds")
def odds(game: Ruleset[S], state: S, w: Warden, orders: Orders) -> None:
    if not state.alive:
        raise Barred(f"{state.gunslinger.name} is {state.gunslinger.fate}, and past fighting.")
    roster = game.fights.roster(w.tables)
    kinds, present = roster.opponents(state, w, orders.foes)
    found = simulate(game, state, w, [] if present else kinds, orders, FIGHTS)
    w.head(f"Against {roster.group_name(kinds)}")
    fled = f", get away {found.fled:.0%}" if found.fled else ""
    w.tell(f"**{verdict(w, found)}.** Win {found.win:.0%}{fled},")
    w.add(f"down but alive {found.down:.0%}, dead {found.dead:.0%}.")
    w.tell(f"About {found.rounds:.1f} rounds and {found.lead:.1f} shots,")
    w.add(f"from {found.fights:,} fights by the plain plan.")
    if hurt := wounds(found):
        w.tell(hurt)
    w.page.data = to_builtins(found)


def glance(game: Ruleset[S], state: S, w: Warden, kinds: list[str] | None = None) -> Odds:
    """Rough odds against those kinds of foe, or else whoever is here."""
    return simulate(game, state, w, kinds or [], Orders(), GLANCE)


def danger(game: Ruleset[S], state: S, w: Warden, kinds: list[str] | None = None) -> str:
    """Rough odds in a few words, against those kinds of foe or else whoever is here."""
    found = glance(game, state, w, kinds)
    # A few hundred fights cannot show that there is no risk at all.
    dead = f"{found.dead:.0%}" if found.dead >= 0.01 else "under 1%"
    hurt = f", wounded {found.wounded:.0%}" if wounds(found) else ""
    return f"{verdict(w, found)}: win {min(found.win, 0.99):.0%}, die {dead}{hurt}."


def verdict(w: Warden, found: Odds) -> str:
    bands = w.tables.record("dangers", dict[str, float])
    return next(text for text, least in bands.items() if found.win >= least)


def wounds(found: Odds) -> str:
    if found.wounded < 0.005:
        return ""
    return f"In {found.wounded:.0%} of fights you survive a wound."


def simulate(
    game: Ruleset[S], state: S, w: Warden, kinds: list[str], orders: Orders, fights: int
) -> Odds:
    rules = game.fights
    start = bare(state)
    if kinds:
        rules.open_fight(start, w, kinds, False, orders)
    elif start.encounter and not start.fight:
        rules.open_fight(start, w, start.encounter.foes, True, orders)
    packed, unpack = msgpack.encode(start), msgpack.Decoder(type(start)).decode
    # With its own seed, one sheet gives one set of odds, and the player's rolls are untouched.
    quiet = Warden(w.tables, seed=SEED)
    lasting = state.ground.edge if state.ground and not kinds else 0
    first, later = (
        Orders(auto=True, advantage=edge > 0, disadvantage=edge < 0)
        for edge in (lasting + state.edge, lasting)
    )
    endings = Counter[str]()
    wounded = rounds = shots = rolls = 0
    while endings.total() < fights and rolls < MOST_ROLLS:
        background.give_way()
        quiet.turn_page("")
        trial, plan = unpack(packed), first
        rounds += 1
        while not (ending := rules.play_round(trial, quiet, plan)):
            rounds, plan = rounds + 1, later
        shots += rules.ammunition(start) - rules.ammunition(trial)
        ending, hurt = rules.survive(trial, quiet, ending)
        endings[ending] += 1
        if hurt:
            wounded += 1
        rolls += len(quiet.page.rolls)
    played = endings.total()
    counts = [endings[end] for end in ("victory", "retreat", "defeat", "dead")]
    return Odds(played, *(count / played for count in (*counts, wounded, rounds, shots)))


def bare(state: S) -> S:
    """A copy of the state without the map and the story, which are slow and change no fight."""
    here = {state.here: state.hexes[state.here]}
    slim = replace(
        state,
        scene=None,
        later=[],
        traces={},
        pins={},
        hexes=here,
        sites={spot: site for spot, site in state.sites.items() if spot in here},
        came_from=None,
        seen={},
        cast={},
        threads={},
        clocks={},
        tagalongs={},
    )
    return msgpack.decode(msgpack.encode(slim), type=type(state))
