"""The hit table, bleeding out, first aid and bruises. Whoever dies here is only marked `out`."""

from typing import Literal, cast

from msgspec import Struct

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.games.shattering.checks import check
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Fighter, Gunslinger, Limb

AID = {
    "bandage": "You bind it with a bandage",
    "wrap": "You wrap it in your shirt",
    "pressure": "You press on it with all your weight",
}
BEASTLY = {"arm": "foreleg", "leg": "hind leg"}


class Hit(Struct):
    effect: Literal["dead", "bleeding", "arm", "leg"]


def places(w: Warden) -> dict[str, Row]:
    """Where a hit can land, the worst first."""
    return {row.text.lower(): row for row in reversed(w.tables.table("hit").rows)}


def hit(w: Warden, fighter: Fighter, called: str = "", beast: bool = False) -> None:
    """A bullet or a blade lands: where it was called, or where the table says."""
    if called:
        row, how = places(w)[called], "as called"
    else:
        table = w.tables.table("hit")
        roll = w.roll("Hit", table.dice)
        row, how = table.rows[table.index(roll.total)], str(roll)
    effect, where = row.read(Hit).effect, row.text.lower()
    w.add(f"It takes {fighter.called} in the **{BEASTLY.get(where, where) if beast else where}**")
    w.add(f"({how}).")
    if effect == "dead":
        kill(w, fighter)
        return
    if effect != "bleeding":
        maim(w, fighter, effect)
    elif not fighter.bleeding:
        fighter.bleeding, fighter.tally = True, 0
        w.add("**Bleeding out.**")
    fighter.wounded, fighter.aim = True, 0
    footing = check(w, fighter, "STR", rules(w.tables).footing)
    if not footing:
        fighter.down, fighter.skips = "on the ground", True
    w.add(f"{'Still standing' if footing else 'On the ground'} {footing.dice}.")
    if fighter.bleeding:
        against_death(w, fighter)


def maim(w: Warden, fighter: Fighter, kind: str) -> None:
    whole = [side for side in ("left", "right") if f"{side} {kind}" not in fighter.lost]
    if not whole:
        return
    coin = w.roll("Coin", "d2") if len(whole) > 1 else None
    side = whole[coin.total - 1 if coin else 0]
    fighter.lost = [*fighter.lost, cast(Limb, f"{side} {kind}")]
    w.add(f"The {side} one is **past saving**{f' ({coin})' if coin else ''}.")


def kill(w: Warden, fighter: Fighter) -> None:
    fighter.out = "dead"
    w.add(f"{fighter.does('are', 'is')} **dead**.")


def holds_on(w: Warden, fighter: Fighter, against: int) -> bool:
    held = check(w, fighter, "STR", against)
    w.add(f"Against death: {held}.", story=False)
    if not held:
        kill(w, fighter)
    return bool(held)


def against_death(w: Warden, fighter: Fighter) -> bool:
    """Roll against death, which makes the next such roll harder. Gives whether they live."""
    fighter.tally += 1
    return holds_on(w, fighter, rules(w.tables).death + fighter.tally - 1)


def remedies(hero: Gunslinger) -> list[str]:
    """The first aid that is left to try, the easiest first."""
    return [way for way in AID if (hero.bandages if way == "bandage" else way not in hero.soaked)]


def first_aid(w: Warden, hero: Gunslinger, way: str) -> None:
    tried = check(w, hero, "CHA", rules(w.tables).first_aid[way])
    if way == "bandage":
        hero.bandages -= 1
    w.tell(f"{AID[way]}.")
    w.add(f"{tried}.", story=False)
    if tried:
        hero.bleeding, hero.tally, hero.soaked = False, 0, []
        w.add("**The bleeding stops.**")
    else:
        hero.soaked = [*hero.soaked, way]
        w.add("It soaks through." if way != "pressure" else "It comes up between your fingers.")


def staunch(w: Warden, hero: Gunslinger) -> None:
    """With nobody shooting, turn follows turn until the bleeding stops one way or the other."""
    while hero.bleeding and not hero.out:
        w.tell("You are still bleeding." if remedies(hero) else "There is nothing left to try.")
        if against_death(w, hero) and (ways := remedies(hero)):
            first_aid(w, hero, ways[0])
        while not hero.out and hero.bleeding and not remedies(hero):
            against_death(w, hero)


def bruise(w: Warden, fighter: Fighter) -> None:
    if fighter.helpless:
        fighter.out = "senseless"
        w.add(f"{fighter.does('are', 'is')} beaten **senseless**.")
        return
    fighter.bruises += 1
    fighter.aim = 0
    w.add(f"That makes {counted(fighter.bruises, 'bruise')}.", story=False)
    if fighter.bruises > fighter.STR:
        held = check(w, fighter, "STR", rules(w.tables).knockout + fighter.bruises)
        if not held:
            fighter.down, fighter.skips = "knocked out", True
        result = fighter.does("stay up") if held else f"{fighter.does('are', 'is')} **knocked out**"
        w.add(f"{result} {held.dice}.")


def heal(hero: Gunslinger) -> None:
    """Close every wound. A lost limb stays lost."""
    hero.bleeding = hero.wounded = False
    hero.tally, hero.bruises, hero.soaked = 0, 0, []
