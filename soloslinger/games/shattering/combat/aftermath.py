"""After the last round: the bleeding, the spoils and what it has taught you."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bounties, care, death, experience, gear, goods, wounds
from soloslinger.games.shattering.bestiary import has, roster
from soloslinger.games.shattering.combat.opening import stand_down
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Fight, State
from soloslinger.play.people import tagalongs
from soloslinger.play.ruleset import Ending
from soloslinger.play.state import Goods
from soloslinger.play.trail import phases


def finish(state: State, w: Warden, ending: Ending) -> None:
    hero, fight = state.gunslinger, state.fight
    assert fight
    stand_down(state)
    hero.gait = "walk"
    hero.deeds.kills += sum(foe.out == "dead" for foe in fight.foes)
    w.page.outcome = w.page.theme = ending
    if ending == "dead":
        hero.out = "dead"
    elif ending == "victory":
        w.tell("**The fight is won.**")
        hero.deeds.fights += 1
    elif ending == "retreat":
        phases.fall_back(state, w)
    else:
        be_robbed(state, w, fight)
    award_xp(state, w, fight, ending)
    wounds.staunch(w, hero)
    if death.check_dead(state, w, f"fighting {roster(w.tables).against(fight)}"):
        return
    if ending == "victory":
        loot(state, w, fight)
    gear.reload(hero, w.tables)
    care.point_to_doctor(state, w)


def award_xp(state: State, w: Warden, fight: Fight, ending: Ending) -> None:
    """Award XP. It comes before the bleeding is seen to, so a last victory can pay the way back."""
    duel = ending == "victory" and len(fight.foes) == 1 and fight.opening in ("draw", "attack")
    for foe in fight.foes:
        beaten = foe.out == "dead" or (ending == "victory" and foe.out != "fled")
        if beaten and has(w.tables, foe, "prominent"):
            experience.earn(state, w, f"taking {foe.called}")
        elif foe.out == "dead" and has(w.tables, foe, "big"):
            experience.earn(state, w, f"killing {foe.called}")
        elif beaten and duel and foe.gun:
            experience.earn(state, w, "winning a duel")
        if fight.for_bounty and foe is fight.foes[0]:
            if beaten:
                bounties.take(state, w, dead=foe.out == "dead")
            elif foe.out:
                bounties.bolt(state, w)


def loot(state: State, w: Warden, fight: Fight) -> None:
    left = [f for f in fight.foes if f.out != "fled" and not has(w.tables, f, "beast")]
    if guns := sum(bool(foe.gun) for foe in left):
        die = rules(w.tables).loot
        w.tell("You go through their pockets.")
        goods.gain(state, w, Goods(lead=f"{guns}{die}", gold=f"{len(left)}{die}"))
    tagalongs.scrounge(state, w)


def be_robbed(state: State, w: Warden, fight: Fight) -> None:
    hero = state.gunslinger
    if all(has(w.tables, foe, "beast") for foe in fight.standing):
        w.tell("When you can see again, you are alone.")
        return
    w.tell(w.random.text("robberies", state.seen))
    hero.dollars, hero.cartridges, hero.horse = 0, 0, ""
