"""What the gunslinger can do with one action in a fight."""

from msgspec import Struct
from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, counted, listing, match
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import damage, shooting, weapons
from soloslinger.games.lead.combat.damage import Blow, Stroke
from soloslinger.games.lead.gear import guns, load
from soloslinger.games.lead.gear.guns import Special
from soloslinger.games.lead.gear.items import Item
from soloslinger.games.lead.harm import hardship
from soloslinger.games.lead.saves import choose_ability, roll_save
from soloslinger.games.lead.state import RANGES, Fight, Foe, Range, State
from soloslinger.play.fights.targets import ask
from soloslinger.play.ruleset import Orders


class Turn(Struct):
    """The gunslinger's action as it unfolds."""

    state: State
    fight: Fight
    w: Warden
    orders: Orders
    # By the plain plan, with no questions asked.
    planned: bool = False
    blows: list[Blow] = []
    target: Foe | None = None
    escaped: bool = False


def aim(turn: Turn, foes: list[Foe], most: int = 1) -> list[Foe]:
    """The targets that were named, or else the first that there are."""
    w = turn.w
    if named := turn.orders.target:
        by_name = {foe.name: foe for foe in turn.fight.standing}
        chosen = dict.fromkeys(match(name, by_name, "standing foe") for name in named)
        if len(chosen) > most:
            raise Refused(f"That attack can have only {counted(most, 'target')}.")
        foes = [by_name[name] for name in chosen]
    elif most == 1 and len(foes) > 1 and w.asking and not turn.planned:
        foes = [ask(w, foes, lambda foe: f"{foe.grit} Grit, {foe.STR} STR, {foe.range}")]
    turn.target = foes[0]
    return foes[:most]


def in_reach(turn: Turn, foes: list[Foe], reach: Range) -> list[Foe]:
    """The foes in reach. If there are none, the action goes on closing in."""
    near = [foe for foe in foes if RANGES.within(foe, reach)]
    if not near:
        turn.w.tell(f"{capital(foes[0].called)} is out of reach.")
        close(turn, new_paragraph=False)
    return near


def close(turn: Turn, *, new_paragraph: bool = True) -> None:
    for foe in turn.fight.standing:
        RANGES.shift(foe, -1)
    tell = turn.w.tell if new_paragraph else turn.w.add
    tell("You close the distance.")


def shoot(turn: Turn, how: Special | None = None) -> bool:
    """Fire the gun. Gives whether anything was in range to shoot at."""
    state, w, gun = turn.state, turn.w, turn.state.gunslinger.gun
    how = how or shooting.plain_shot(w, gun)
    reach = guns.make(w.tables, gun).range
    foes = sorted(turn.fight.standing, key=lambda foe: not RANGES.within(foe, reach))
    if not guns.make(w.tables, gun).artefact:
        foes.sort(key=lambda foe: "immune" in stats(w.tables, foe.kind).traits)
    most = len(foes) if how.blast and how.targets == 1 else how.targets
    if targets := in_reach(turn, aim(turn, foes, most), reach):
        opening = f"**{how.name}.** " if how.name else ""
        both = "both guns " if how.advantage else ""
        w.tell(f"{opening}You fire {both}on {listing(foe.called for foe in targets)}.")
        turn.blows = shooting.fire(state, w, turn.orders, state.gunslinger, gun, how, targets)
    return bool(targets)


def shoot_one(turn: Turn) -> None:
    shoot(turn, shooting.plain_shot(turn.w, turn.state.gunslinger.gun, single=True))


def special(turn: Turn) -> None:
    if shoot(turn, guns.make(turn.w.tables, turn.state.gunslinger.gun).special):
        hardship.tire(turn.state, turn.w)


def quick_draw(turn: Turn) -> None:
    turn.fight.drawn = True
    shoot(turn, replace(shooting.plain_shot(turn.w, turn.state.gunslinger.gun), name="Quick Draw"))
    hardship.tire(turn.state, turn.w)


def to_strike(turn: Turn, arms: list[Item]) -> list[Foe]:
    """The foes, with the nearest that can be hurt first."""
    foes = sorted(turn.fight.standing, key=lambda foe: RANGES.index(foe.range))
    return sorted(foes, key=lambda foe: not any(weapons.can_harm(turn.w, a, foe) for a in arms))


def strike(turn: Turn) -> None:
    w, arms = turn.w, weapons.at_hand(turn.state, turn.w)
    [foe] = aim(turn, to_strike(turn, arms))
    if turn.orders.item:
        weapon = load.choose(w, "With what?", arms, turn.orders.item)
    else:
        weapon = weapons.best(w, turn.fight, arms, foe)
    if in_reach(turn, [foe], weapon.reach) and ready(turn, weapon):
        w.tell(f"You go for {foe.called} with your {weapon.name.lower()}.")
        wield(turn, weapon, [foe], arms)


def ready(turn: Turn, weapon: Item) -> bool:
    """Whether the weapon can be used at once. If not, the action goes on drawing it."""
    turn.fight.nocked = weapons.undrawn(turn.fight, weapon)
    if turn.fight.nocked:
        turn.w.tell(f"You nock an arrow, and draw your {weapon.name.lower()}.")
    return not turn.fight.nocked


def wield(turn: Turn, weapon: Item, targets: list[Foe], arms: list[Item]) -> None:
    has = weapon.qualities
    edge = turn.orders.edge
    if weapons.has_advantage(weapon, arms):
        edge += 1
    stroke = Stroke(
        weapon.damage,
        edge=edge,
        stance=damage.stance(turn.state.gunslinger, turn.orders),
        blast="blast" in has,
        artefact="relic" in has,
    )
    turn.blows = damage.roll_blows(turn.w, stroke, targets)


def reload(turn: Turn) -> None:
    guns.reload(turn.w, turn.state.gunslinger)
    if "reload" in guns.make(turn.w.tables, turn.state.gunslinger.gun).qualities:
        shoot(turn)


def clear(turn: Turn) -> None:
    turn.state.gunslinger.gun.fault = ""
    turn.w.tell("You clear the jam.")


def resolve(turn: Turn) -> None:
    w, hero = turn.w, turn.state.gunslinger
    held = roll_save(w, "HRT", hero.HRT)
    w.tell(f"**Steel Resolve.** {held}.")
    if held and hardship.is_deprived(hero):
        w.add("You are deprived, so nothing recovers.", story=False)
    elif held:
        roll = w.roll("Grit regained", guns.make(w.tables, hero.gun).damage)
        grit = min(hero.grit + roll.total, hero.max_grit)
        w.add(f"You ({roll}): Grit {hero.grit} → {grit}.", story=False)
        hero.grit = grit
    hero.resolve_spent = True
    hardship.tire(turn.state, w)


def improvise(turn: Turn) -> None:
    ability = choose_ability(turn.w, turn.orders.save, "DEX")
    held = roll_save(turn.w, ability, getattr(turn.state.gunslinger, ability), turn.orders.edge)
    turn.w.tell(f"You try something desperate: {held}.")
    if held:
        win_opening(turn)


def win_opening(turn: Turn) -> None:
    turn.state.gunslinger.next_attack = "enhanced"
    turn.w.add("Your next attack is enhanced.", story=False)


def retreat_edge(turn: Turn) -> int:
    return load.running_edge(turn.state.gunslinger, turn.w.tables, turn.orders.edge)


def retreat(turn: Turn) -> None:
    hero, w = turn.state.gunslinger, turn.w
    away = roll_save(w, "DEX", hero.DEX, retreat_edge(turn))
    w.tell("You break for it." if away else "You try to get away, and are cut off.")
    w.add(f"{away}.", story=False)
    turn.escaped = away.passed
