"""What a drifter can do in a round."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, counted, find, match
from soloslinger.games.meridian import checks, flight, gear, harm, hexcraft, pack, traits
from soloslinger.games.meridian.bestiary import stats
from soloslinger.games.meridian.checks import Check, Terms
from soloslinger.games.meridian.combat import foes
from soloslinger.games.meridian.gear import Item
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import ATTRIBUTES, RANGES, Drifter, Fight, Foe, Range, State
from soloslinger.play.actions import Offer, labels
from soloslinger.play.fights import targets
from soloslinger.play.fights.fight import move
from soloslinger.play.ruleset import Orders

AIMING = "Aiming"
# How far a move, which comes free with an action, will carry you.
A_MOVE_AWAY: Range = "near"


class Cover(Struct):
    defense: int


class Turn(Struct):
    state: State
    fight: Fight
    w: Warden
    hero: Drifter
    orders: Orders
    # Nobody is asked anything: the move is the plan's, or is forced.
    planned: bool = False

    @property
    def gun(self) -> Item:
        return gear.item(self.w.tables, self.hero.gun)

    @property
    def edge(self) -> int:
        """The Boons less the Banes that the player has given the move."""
        return self.orders.edge + self.orders.enhanced - self.orders.diminished

    def within(self, reach: Range | None) -> list[Foe]:
        """The foes within that reach, the nearest and weakest first."""
        found = [foe for foe in self.fight.standing if RANGES.within(foe, reach or A_MOVE_AWAY)]
        return sorted(found, key=lambda foe: (RANGES.index(foe.range), foe.blood))

    def target(self, reach: Range | None, weapon: Item | None = None) -> Foe:
        """The foe meant. One who is asked for is shown with the `weapon`'s chance to hit."""
        near = self.within(reach)
        if typed := " ".join(self.orders.target):
            everyone = [foe.name for foe in self.fight.foes]
            numbered = {str(number): name for number, name in enumerate(everyone, 1)}
            name = find(typed, [foe.name for foe in near]) or numbered.get(typed)
            return targets.named(name or match(typed, everyone, "foe"), near)
        if not near:
            raise Refused("Nobody is within reach of that. Dash closer first.")
        if self.planned or not self.w.asking:
            return near[0]

        def about(foe: Foe) -> str:
            chance = f"{attack_terms(self, weapon, foe).chance:.0%}, " if weapon else ""
            return f"{chance}{foe.blood} Blood, {foe.range}"

        return targets.ask(self.w, near, about)


def attack_terms(turn: Turn, weapon: Item, foe: Foe) -> Terms:
    hero, w, block = turn.hero, turn.w, stats(turn.w.tables, foe.kind)
    if not weapon.reach:
        return checks.terms(hero, w, "might", block.defense, "attack", turn.edge)
    defense = block.defense + (0 if foe.range == "close" else block.cover)
    asked = checks.terms(hero, w, "quick", defense, "attack", turn.edge)
    distance = min(foe.range, weapon.reach, key=RANGES.index)
    if not (distance == "far" and "sighted" in weapon.qualities and AIMING in hero.conditions):
        asked.bonus += rules(w.tables).ranges[distance]
    return asked


def attack(turn: Turn, weapon: Item, foe: Foe, doing: str) -> Check:
    hero, w = turn.hero, turn.w
    result = checks.roll(hero, w, attack_terms(turn, weapon, foe))
    traits.expire(hero, w.tables, "attack")
    turn.fight.two_handed = "two-handed" in weapon.qualities
    w.tell(f"{doing}: {result.told('hit', 'miss')}.")
    if result.snake_eyes:
        checks.give_bane(hero, w)
        if "cursed" in weapon.qualities:
            harm.take_toll(turn.state, w, "cursed")
    return result


def deal_damage(turn: Turn, weapon: Item, struck: list[Foe], grin: bool = False) -> None:
    w, bonus = turn.w, traits.of(turn.hero, turn.w.tables).damage
    notation = weapon.damage + (f"{bonus:+}" if bonus else "")
    roll = w.roll("Damage", checks.damage_dice(w, notation, grin))
    amount = max(roll.total, weapon.least)
    w.add(f"Damage {amount} ({roll}).", story=False)
    for foe in struck:
        if stopped := min(amount, stats(w.tables, foe.kind).armour):
            w.add(f"Armour stops {stopped}.", story=False)
        foes.hurt(w, foe, amount - stopped)


def after_a_move(gun: Item) -> Range:
    return RANGES.beyond(gun.reach or "close", 1)


def close_on(turn: Turn, foe: Foe, reach: Range) -> None:
    if not RANGES.within(foe, reach):
        foe.range = reach
        turn.fight.cover = 0


def shoot(turn: Turn) -> None:
    gun = turn.gun
    foe = turn.target(after_a_move(gun), gun)
    close_on(turn, foe, gun.reach or "close")
    if gun.shots:
        turn.hero.shots -= 1
    if result := attack(turn, gun, foe, f"You shoot at {foe.called}"):
        spreads = result.grin and "spreads" in gun.qualities and foe.range == "close"
        beside = [other for other in turn.within("close") if other is not foe] if spreads else []
        deal_damage(turn, gun, [foe, *beside[:1]], result.grin and not beside)


def fan(turn: Turn) -> None:
    hero, w, foe = turn.hero, turn.w, turn.target("near")
    fired = hero.shots
    roll = w.roll("Fan", f"{fired}d6")
    hero.shots = 0
    traits.expire(hero, w.tables, "attack")
    turn.fight.two_handed = False
    hits = sum(face >= rules(w.tables).fan for face in roll.faces)
    w.tell(f"You fan the hammer: {fired} shots, **{counted(hits, 'hit')}** ({roll}).")
    for _ in range(hits):
        if left := turn.within("near"):
            deal_damage(turn, turn.gun, [left[0] if foe.out else foe])


def blade(turn: Turn) -> str:
    return gear.hand_weapon(turn.w.tables, tuple(turn.hero.pack))


def strike(turn: Turn) -> None:
    w, name = turn.w, blade(turn)
    if turn.orders.item:
        things = {n: gear.item(w.tables, n) for n in (rules(w.tables).unarmed, *turn.hero.pack)}
        arms = [n for n, it in things.items() if it.damage and not it.reach]
        name = match(turn.orders.item, arms, "hand weapon of yours")
    weapon = gear.item(w.tables, name)
    foe = turn.target(None, weapon)
    close_on(turn, foe, "close")
    if result := attack(turn, weapon, foe, f"You go for {foe.called} with your {name.lower()}"):
        deal_damage(turn, weapon, [foe], result.grin)


def aim(turn: Turn) -> None:
    traits.gain(turn.hero, AIMING)
    turn.w.tell("You take aim.")
    turn.w.add("Your next attack has a Boon.", story=False)


def reload(turn: Turn) -> None:
    pack.reload(turn.state, turn.w)


def cover(turn: Turn) -> None:
    row, roll = turn.w.table("Cover", "cover")
    turn.fight.cover = max(turn.fight.cover, row.read(Cover).defense)
    turn.w.tell(f"You get behind {row.text} ({roll}): +{turn.fight.cover} Defense against shots.")


def dash(turn: Turn) -> None:
    for foe in turn.fight.standing:
        RANGES.shift(foe, -1 if traits.slowed(turn.hero, turn.w.tables) else -2)
    turn.fight.cover = 0
    turn.w.tell(f"You dash in, to {turn.within('distant')[0].range} range.")


def spells(turn: Turn) -> dict[str, hexcraft.Spell]:
    return {n: it for n, it in hexcraft.known(turn.hero, turn.w.tables).items() if not it.scouts}


def hex_offers(turn: Turn) -> dict[str, Offer]:
    found = {}
    for name, spell in spells(turn).items():
        chance = hexcraft.terms(turn.state, turn.w, spell, turn.edge).chance
        found[name] = move("hex", name, hexcraft.stakes(turn.w.tables, spell), chance, item=name)
    return found


def hex_(turn: Turn) -> None:
    w, orders, known = turn.w, turn.orders, spells(turn)
    # In `play`, the words after a move come as its target.
    typed = " ".join(orders.target)
    if not orders.item and find(typed, known):
        orders.item, orders.target = typed, []
    options = labels(hex_offers(turn))
    name = w.choose("Which hex?", options, orders.item, needed="item", what="hex of yours")
    foe = turn.target("distant") if known[name].harms else None
    if not hexcraft.cast(turn.state, w, name, known[name], turn.edge):
        return
    if foe:
        roll = w.roll("Damage", known[name].harms)
        w.add(f"Damage {roll.total} ({roll}).", story=False)
        foes.hurt(w, foe, max(roll.total, 0))
    if known[name].routs:
        for each in turn.fight.standing:
            each.out = "fled" if stats(w.tables, each.kind).morale else ""
            w.add(f"{capital(each.called)} {'**runs**' if each.out else 'has no home to go to'}.")


def usable(turn: Turn) -> list[str]:
    """The things in the pack that would do some good now."""
    tables = turn.w.tables
    charges = gear.having(turn.hero, tables, "explodes")
    in_reach = [name for name in charges if turn.within(gear.item(tables, name).reach)]
    return pack.helpful(turn.hero, turn.w) + in_reach


def use(turn: Turn) -> None:
    w = turn.w
    held = gear.having(turn.hero, w.tables, *pack.REMEDIES, "explodes")
    names = held if turn.orders.item else usable(turn)
    name = w.choose(
        "Use what?", names, turn.orders.item, needed="item", what="useful thing of yours"
    )
    if "explodes" in gear.item(w.tables, name).qualities:
        throw(turn, name)
    else:
        pack.apply(turn.hero, w, name)


def throw(turn: Turn, name: str) -> None:
    """A charge catches all who are at the target's range, and at close range you too."""
    w, charge = turn.w, gear.item(turn.w.tables, name)
    foe = turn.target(charge.reach, charge)
    turn.hero.pack.remove(name)
    result = attack(turn, charge, foe, f"You throw {name.lower()} at {foe.called}")
    if result:
        caught = [other for other in turn.fight.standing if other.range == foe.range]
        deal_damage(turn, charge, caught, result.grin)
    if result.snake_eyes or (result and foe.range == "close"):
        w.tell("The blast catches you.")
        armour = gear.worn(w.tables, tuple(turn.hero.pack))[0].armour
        amount = harm.past_armour(w, w.roll("Blood", charge.damage), armour)
        harm.lose_blood(turn.state, w, amount, "in a blast")


def treat(turn: Turn) -> None:
    harm.treat(turn.hero, turn.w)


def improvise(turn: Turn) -> None:
    """A grapple, a shove or a trick."""
    hero, w, foe = turn.hero, turn.w, turn.target("distant")
    defense = stats(w.tables, foe.kind).defense
    ways = {name: checks.terms(hero, w, name, defense, "", turn.edge) for name in ATTRIBUTES}
    options = {name: f"{it.label} ({it.chance:.0%})" for name, it in ways.items()}
    way = w.choose("Which attribute?", options, turn.orders.save, default="wits", what="attribute")
    if checks.attempt(hero, w, ways[way], f"You try something on {foe.called}: "):
        foe.hindered = True
        traits.gain(hero, checks.LUCKY)
        w.add(f"Your trick catches {foe.called} out, and you have the upper hand.")


def retreat(turn: Turn) -> None:
    turn.fight.cover = 0
    asked = flight.terms(turn.hero, turn.w, turn.edge)
    if checks.attempt(turn.hero, turn.w, asked, "You break away: "):
        turn.fight.ending = "retreat"
