"""Setting a fight up, the order of a round, and when it is over."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import harm, traits
from soloslinger.games.meridian.bestiary import roster, stats, terror
from soloslinger.games.meridian.combat import choices, foes
from soloslinger.games.meridian.combat.moves import Turn
from soloslinger.games.meridian.state import RANGES, Fight, Foe, State


def open_fight(state: State, w: Warden, kinds: list[str], met: bool) -> Fight:
    """`met`: these are the foes of the encounter."""
    surprised = w.given("surprised")
    if surprised is None:
        surprised = bool(met and state.encounter and state.encounter.ambush)
    said = w.choose("range", "", RANGES, what="range") if w.given("range") else ""
    distance = next((r for r in RANGES if r == said), RANGES[0 if surprised else 1])
    line = [
        Foe(name, kind, stats(w.tables, kind).blood, distance)
        for name, kind in zip(roster(w.tables).numbered(kinds), kinds, strict=True)
    ]
    hunted = met and state.at_quarry()
    state.fight, state.encounter = Fight(0, line, surprised, faced=met, hunted=hunted), None
    return state.fight


def play(state: State, w: Warden, fight: Fight) -> str:
    """One round. Gives how the fight ended, if it did."""
    if not fight.round:
        begin(state, w, fight)
    fight.round += 1
    for side in (take_turn, foes.act):
        if not ending(state, fight):
            side(state, w, fight)
    return ending(state, fight)


def begin(state: State, w: Warden, fight: Fight) -> None:
    if not fight.faced and (target := terror(w.tables, [foe.kind for foe in fight.foes])):
        harm.fear(state, w, target)
    if foes_first := fight.surprised:
        w.tell("You are surprised, and they act first.")
    else:
        ours, theirs = w.roll("Your initiative", "d6"), w.roll("Their initiative", "d6")
        foes_first = theirs.total > ours.total
        w.tell(f"{'They' if foes_first else 'You'} act first ({ours} against {theirs}).")
    # The sides then alternate, so every entry can end with the drifter about to choose.
    if foes_first:
        foes.act(state, w, fight)


def take_turn(state: State, w: Warden, fight: Fight) -> None:
    hero, before = state.gunslinger, foes.toughness(fight)
    turn, forced = Turn(state, fight, w, hero), traits.of(hero, w.tables).forces
    was_bleeding = bool(hero.conditions) and harm.bleeding(hero, w)
    if forced:
        compel(turn, forced)
    else:
        choices.MOVES[choices.choose(turn)](turn)
    if was_bleeding and harm.bleeding(hero, w):
        harm.bleed(state, w)
    if not ending(state, fight):
        foes.morale(w, fight, before)


def compel(turn: Turn, forced: str) -> None:
    """A Breaking Point takes the turn, whatever move was meant."""
    w, turn.planned = turn.w, True
    for key in ("do", "target", "item"):
        w.answers.pop(key, None)
    if forced == "attack":
        w.tell("You throw yourself at whatever is nearest.")
        choices.MOVES[choices.assault(turn)](turn)
    elif forced == "flee":
        w.tell("You bolt.")
        turn.fight.ending = "retreat"
    else:
        w.tell("You cannot move.")
    traits.expire(turn.hero, w.tables, "turn")


def ending(state: State, fight: Fight) -> str:
    if not state.gunslinger.alive:
        return "dead"
    return fight.ending or ("" if fight.standing else "victory")
