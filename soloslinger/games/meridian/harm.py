"""Blood and Wounds, Nerve and Breaking Points, Doom and its marks. Each can lead to the others."""

from msgspec import Struct

from soloslinger.engine.dice import Roll
from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.games.meridian import checks, endings, gear, traits
from soloslinger.games.meridian.checks import Terms
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter, State


class Toll(Struct):
    gloss: str = ""
    blood: str = ""
    nerve: str = ""
    steadies: str = ""
    doom: int = 0
    trait: str = ""
    scar: str = ""
    spoils: bool = False


def take_toll(state: State, w: Warden, name: str, cause: str = "") -> None:
    """Take one of the `tolls`. A cause completes "Died ..."."""
    suffer(state, w, w.tables.record("tolls", dict[str, Toll])[name], cause)


def roll_toll(state: State, w: Warden, label: str, table: str, cause: str = "") -> Row:
    """Roll on a table of tolls, and take what comes up."""
    row, roll = w.table(label, table)
    toll = row.read(Toll)
    w.add(f"{label}: **{row.text}** ({roll}). {w.random.expand(toll.gloss)}")
    suffer(state, w, toll, cause)
    return row


def suffer(state: State, w: Warden, toll: Toll, cause: str) -> None:
    hero = state.gunslinger
    if toll.trait:
        traits.gain(hero, toll.trait)
    if toll.scar:
        scar = w.random.text(toll.scar, state.seen)
        hero.scars.append(scar)
        w.add(sentence(f"For good: {scar}"))
    if toll.spoils:
        spoil(hero, w)
    if toll.steadies:
        recover(hero, w, "nerve", toll.steadies)
    if toll.blood:
        lose_blood(state, w, roll_loss(w, "Blood", toll.blood), cause)
    if toll.nerve and hero.alive:
        lose_nerve(state, w, roll_loss(w, "Nerve", toll.nerve))
    if toll.doom and hero.alive:
        w.add(f"You gain {toll.doom} Doom.", story=False)
        gain_doom(state, w, toll.doom)


def spoil(hero: Drifter, w: Warden) -> None:
    if name := gear.spoil(hero, w.tables):
        w.add(f"Your {name.lower()} is **damaged**, and no use until a night in a hamlet.")
    elif hero.rations:
        hero.rations -= 1
        w.add("A day's food is ruined.")
    else:
        w.add("You have little left to spoil but your hat.")


def roll_loss(w: Warden, score: str, notation: str) -> int:
    """Roll and tell how much Blood or Nerve is lost, for the caller to take."""
    roll = w.roll(score, notation)
    amount = max(roll.total, 0)
    dice = f" ({roll})" if roll.faces else ""
    w.add(f"You lose {amount} {score}{dice}.", story=False)
    return amount


def past_armour(w: Warden, roll: Roll, stopped: int) -> int:
    amount = max(roll.total - stopped, 0)
    lost = f"You lose {amount or 'no'} Blood"
    w.add(f"{lost} ({roll}{f', less {stopped}' if stopped else ''}).", story=False)
    return amount


def recover(hero: Drifter, w: Warden, score: str, notation: str, bonus: int = 0) -> None:
    """Regain "blood" or "nerve". Nothing is rolled if none is missing."""
    top = traits.max_blood(hero, w.tables) if score == "blood" else traits.max_nerve(hero, w.tables)
    missing = top - getattr(hero, score)
    if missing > 0:
        roll = w.roll(score.title(), notation + (f"{bonus:+}" if bonus else ""))
        back = min(max(roll.total, 0), missing)
        setattr(hero, score, getattr(hero, score) + back)
        w.add(f"You regain {back} {score.title()} ({roll}).", story=False)


def restore(hero: Drifter, w: Warden) -> None:
    """Make the body whole."""
    traits.expire(hero, w.tables, "treated", "sleep", "healer")
    hero.wounds = hero.bled = hero.bleeding = 0
    hero.blood = traits.max_blood(hero, w.tables)


def lose_blood(state: State, w: Warden, amount: int, cause: str) -> None:
    hero = state.gunslinger
    hero.blood = max(hero.blood - amount, 0)
    if hero.blood:
        return
    hero.wounds += 1
    if hero.wounds >= rules(w.tables).wounds:
        last_chance(state, w, cause)
        return
    hero.blood = traits.max_blood(hero, w.tables) // 2
    w.add(f"Your Blood runs out, and rallies to {hero.blood}.")
    roll_toll(state, w, "Wound", "wounds", cause)
    if not state.fight:
        staunch(state, w)


def last_chance(state: State, w: Warden, cause: str) -> None:
    hero, book = state.gunslinger, rules(w.tables)
    w.add("That is **one Wound too many**.")
    if kits := gear.having(hero, w.tables, "aid"):
        hero.pack.remove(kits[0])
        w.add(f"You fumble for the {kits[0].lower()}.")
    asked = checks.terms(hero, w, "grit", book.last_chance, "death", edge=1 if kits else 0)
    if state.fight:
        state.fight.ending = "defeat"
    if not checks.attempt(hero, w, asked, "Your last chance: "):
        endings.die(state, w, cause)
        return
    stop_bleeding(hero, w)
    hero.wounds = book.wounds - 1
    hero.blood = traits.max_blood(hero, w.tables) // 2
    w.add(f"You are **spared**. {w.random.text('spared', state.seen)}")
    take_toll(state, w, "spared")


def bleeding(hero: Drifter, w: Warden) -> bool:
    return hero.alive and traits.suffers(hero, w.tables, "treated")


def stop_bleeding(hero: Drifter, w: Warden) -> None:
    traits.expire(hero, w.tables, "treated")
    hero.bleeding = 0


def treatment(hero: Drifter, w: Warden) -> Terms:
    return checks.terms(hero, w, "wits", rules(w.tables).treat, "treat")


def treat(hero: Drifter, w: Warden) -> None:
    if checks.attempt(hero, w, treatment(hero, w), "You bind the wound: "):
        stop_bleeding(hero, w)


def bleed(state: State, w: Warden) -> None:
    """A round passes untreated."""
    hero = state.gunslinger
    hero.bleeding += 1
    hero.bled += 1
    left = rules(w.tables).bleeds - hero.bleeding
    if left > 0:
        w.add(f"You bleed, and lose 1 Grit. Rounds left to stop it: **{left}**.", story=False)
    else:
        w.tell("The bleeding has gone on too long.")
        endings.die(state, w, "of a wound that would not close")


def staunch(state: State, w: Warden) -> None:
    """Outside a fight, every round that is left goes on treatment."""
    hero = state.gunslinger
    while bleeding(hero, w):
        treat(hero, w)
        if bleeding(hero, w):
            bleed(state, w)


def fear(state: State, w: Warden, target: int) -> bool:
    """Roll against fear. Gives whether the drifter stood it."""
    hero = state.gunslinger
    attribute = max(("presence", "grit"), key=hero.score)
    stood = checks.attempt(hero, w, checks.terms(hero, w, attribute, target, "fear"), "Fear: ")
    if not stood:
        lose_nerve(state, w, roll_loss(w, "Nerve", rules(w.tables).fright))
    return bool(stood)


def lose_nerve(state: State, w: Warden, amount: int) -> None:
    hero = state.gunslinger
    hero.nerve = max(hero.nerve - amount, 0)
    if amount and not hero.nerve:
        break_down(state, w)


def break_down(state: State, w: Warden) -> None:
    roll_toll(state, w, "Breaking Point", "breaking-points")
    hero = state.gunslinger
    if not (state.fight or state.encounter) and traits.suffers(hero, w.tables, "turn"):
        w.add("With nothing here to face, the fit passes.")
        traits.expire(hero, w.tables, "turn")


def gain_doom(state: State, w: Warden, amount: int) -> None:
    hero = state.gunslinger
    hero.doom += amount
    if hero.doom < rules(w.tables).doom:
        return
    hero.doom = 0
    w.tell("Your Doom is full, and clears.")
    mark = roll_toll(state, w, "Doom mark", "doom-marks").text
    if mark in hero.marks:
        w.add("You bear it already, and it sinks a little deeper.")
    else:
        hero.marks.append(mark)
        traits.clamp(hero, w.tables)
