"""A duel: one HRT save a side, and damage straight to STR."""

from collections.abc import Sequence

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.games.lead.bestiary import roster, stats
from soloslinger.games.lead.combat import aftermath, choices, damage, duel_odds, rounds
from soloslinger.games.lead.combat.fight import open_fight
from soloslinger.games.lead.combat.foes import morale, shaken, standing
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.saves import SaveRoll, roll_save
from soloslinger.games.lead.state import Fight, Fighter, Foe, Gun, Gunslinging, State
from soloslinger.play.actions import action
from soloslinger.play.ruleset import Orders
from soloslinger.play.scenes import stage


@action("duel", Gunslinging, "calm")
def duel(state: State, w: Warden, foes: Sequence[str] = ()) -> None:
    call_out(state, w, foes)


def call_out(state: State, w: Warden, foes: Sequence[str]) -> None:
    hero = state.gunslinger
    if why := choices.cannot_fire(hero):
        raise Refused(why)
    kinds, met = roster(w.tables).opponents(state, w, foes)
    leader = duel_odds.duellist(w, kinds)
    if w.asking:
        w.aside(duel_odds.warning(state, w, leader, len(kinds)))
        w.confirm("Do you draw?")
    open_fight(state, w, kinds, met, Orders(surprised=False))
    fight = state.fight
    assert fight
    w.page.kind = "duel"
    w.head(f"A duel with {roster(w.tables).against(fight)}")
    errant = losses.errant(state) if state.company else None
    ours = roll_save(w, "HRT", (errant or hero).HRT)
    theirs = roll_save(w, "HRT", leader.HRT, who=leader.name)
    w.tell(f"{(errant or hero).name}: {ours}. {capital(leader.name)}: {theirs}.")
    # Both sides fire at once, so who shoots at whom is settled before anyone falls.
    side = standing(state)
    armed = [foe for foe in fight.foes if duel_odds.gun_die(stats(w.tables, foe.kind))]
    fire_on_foes(state, w, fight, ours, armed)
    if theirs:
        fire_on_us(state, w, armed, side, theirs)
    if not (ours or theirs):
        w.add("Every shot goes wide.")
    if shaken(fight) and standing(state) and len(fight.foes) > 1:
        morale(w, fight)
    if ending := rounds.ending(state, fight):
        aftermath.finish(state, w, ending, duel=True)
        stage.after_fight(state, w, fight, won=ending == "victory")
    else:
        who = "Both sides still stand" if hero.standing else "Your side is not beaten yet"
        w.tell(f"{who}. Now it is a fight.")
        w.page.outcome, w.page.then = "fight", "fight"


@action("odds", State)
def odds(state: State, w: Warden, foes: Sequence[str] = ()) -> None:
    kinds, _ = roster(w.tables).opponents(state, w, foes)
    foe = duel_odds.duellist(w, kinds)
    w.head(f"A duel with {foe.name}")
    w.tell(duel_odds.warning(state, w, foe, len(kinds)))
    w.page.data = duel_odds.outcomes(state, w, foe)


def shot(w: Warden, die: str, save: SaveRoll, who: str, whom: str) -> int:
    amount, shown = damage.roll_damage(w, die, maximum=save.roll.total == 1)
    w.tell(f"{capital(who)} hits {whom} for {amount} ({shown}).")
    return amount


def fire_on_foes(state: State, w: Warden, fight: Fight, save: SaveRoll, armed: list[Foe]) -> None:
    shooters: list[tuple[Fighter, Gun]] = [(state.gunslinger, state.gunslinger.gun)]
    for ally in state.company:
        if ally.standing and ally.gun and ally.gun.shots and not ally.gun.fault:
            shooters.append((ally, ally.gun))
    targets = armed + [foe for foe in fight.foes if foe not in armed]
    best: dict[int, int] = {}
    for at, (fighter, gun) in enumerate(shooters):
        gun.shots -= 1
        if save:
            at %= len(targets)
            die = guns.make(w.tables, gun).damage
            amount = shot(w, die, save, fighter.name, targets[at].called)
            best[at] = max(best.get(at, 0), amount)
    for at, amount in best.items():
        changes = damage.drain(targets[at], amount, past_grit=True)
        w.add(f"{capital(targets[at].called)}: {changes}.", story=False)
        damage.foe_critical_save(state, w, targets[at])


def fire_on_us(
    state: State, w: Warden, armed: list[Foe], side: list[Fighter], save: SaveRoll
) -> None:
    best: dict[int, int] = {}
    for at, foe in enumerate(armed):
        at %= len(side)
        whom = "you" if side[at] is state.gunslinger else side[at].name
        die = duel_odds.gun_die(stats(w.tables, foe.kind))
        best[at] = max(best.get(at, 0), shot(w, die, save, foe.called, whom))
    for at, amount in best.items():
        damage.hurt(state, w, side[at], amount, "in a duel", past_grit=True)
