"""`try`: the player's own idea, in a scene or outside one."""

from zlib import crc32

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, match
from soloslinger.play.abilities import choose_ability
from soloslinger.play.actions import Offer, procedure
from soloslinger.play.choices import choose, effects, tried
from soloslinger.play.edges import edge_of
from soloslinger.play.encounters import answers, names
from soloslinger.play.fights import fight, ground
from soloslinger.play.map import hexes, rumours
from soloslinger.play.prompts import cards, oracle
from soloslinger.play.ruleset import Ruleset, S, Save
from soloslinger.play.scenes import stage, uses, words
from soloslinger.play.scenes.script import Outcome
from soloslinger.play.sites import alarm
from soloslinger.play.state import OWN_IDEA, Adventure, Goods

AIMS = {
    "pass": "To get past what is in the way",
    "edge": "To get an edge on your next roll",
    "learn": "To learn something",
    "gain": "To gain something",
}
FIGHTING_AIMS = {"edge": "To get an edge for a round", "pass": "To get away"}
NEUTRAL = ("STR", "DEX", "HRT")
USUAL = "DEX"
# With fewer rations than this, a gain is food.
HUNGRY = 2
NOTHING = "nothing"


class Risk(Struct):
    """A row of `try-risks`: its text is the risk as it is told beforehand."""

    text: str
    lost: Outcome
    terrain: str = ""


@procedure("try", "freedom")
def try_(
    game: Ruleset[S],
    state: S,
    w: Warden,
    idea: str = "",
    save: str = "",
    item: str = "",
    to: str = "",
) -> None:
    if why := cannot(state):
        raise Refused(why)
    idea = w.write("What do you try?", idea) or "An idea of your own"
    ability = pick_ability(game, state, w, save)
    tool = pick_tool(state, w, ability, item)
    if state.fight:
        in_a_fight(game, state, w, idea, ability, tool, to)
        return
    aim = pick_aim(state, w, to)
    risk = risk_here(state, w)
    rolled = save_for(game, state, w, ability, aim, tool)
    warn(w, rolled, risk.text, tool)
    in_scene = bool(state.scene or state.encounter)
    tried.spend(state, OWN_IDEA)
    if state.encounter:
        state.encounter.tried = True
    elif not in_scene and state.phase == "night":
        state.sat_up = state.day
    announce(w, AIMS[aim], risk.text, tool)
    if item and not tool:
        w.add("What you reach for is no help with this.")
    passed = rolled.roll(w)
    state.edge = 0
    outcome = "success" if passed else "failure"
    w.head(idea, outcome, outcome)
    noise = 0
    if passed:
        succeed(game, state, w, aim)
    else:
        fail(game, state, w, risk, tool)
        noise += 1 + risk.lost.time
    if not in_scene and state.alive:
        effects.take_time(game, state, w, 1)
        noise += 1
    alarm.move(state, w, noise)
    if state.encounter:
        w.page.then = "encounter"


def in_a_fight(
    game: Ruleset[S], state: S, w: Warden, idea: str, ability: str, tool: str, typed: str
) -> None:
    """Try an idea beside the hero's move. To get away is harder, and a miss costs more."""
    escape = any(fight.move_of(move) == "retreat" for move in fight.next_moves(game, state, w))
    aims = {aim: label for aim, label in FIGHTING_AIMS.items() if escape or typed or aim != "pass"}
    aim = w.choose("What is it for?", aims, typed, what="aim in a fight")
    away = aim == "pass"
    if away and not escape:
        raise Refused("You cannot get away just now. Try it --to edge.")
    rolled = words.save(game, state, w, ability, edge_of(bool(tool), away))
    lost = Outcome(edge=-1, stays=away)
    risk = f"disadvantage {ground.span(lost)}"
    warn(w, rolled, risk, tool)
    ground.spend(state, OWN_IDEA)
    announce(w, aims[aim], risk, tool)
    passed = rolled.roll(w)
    w.head(idea, "success" if passed else "failure")
    if passed and away:
        w.add("It works.")
        fight.end(game, state, w, "retreat")
        return
    ground.shift(state, w, Outcome("It works.", edge=1) if passed else lost)
    if tool and not passed:
        lose(state, w, tool)
    w.page.then = "fight"


def warn(w: Warden, rolled: Save, risk: str, tool: str) -> None:
    at_stake = f", and your {tool.lower()}" if tool else ""
    w.confirm(f"{rolled.terms}: {rolled.chance:.0%}. You risk {risk}{at_stake}. Go on?")


def announce(w: Warden, aim: str, risk: str, tool: str) -> None:
    means = f" with your {tool.lower()}" if tool else ""
    w.tell(f"{aim}{means}, at the risk of {risk}.", story=False)


def lose(state: Adventure, w: Warden, tool: str) -> None:
    pack = state.gunslinger.pack
    pack.remove(next(line for line in pack if uses.name_of(line) == tool))
    w.add(f"Your {tool.lower()} is lost.")


def cannot(state: Adventure) -> str:
    if state.fight:
        return ground.cannot(state, OWN_IDEA)
    if tried.is_spent(state, OWN_IDEA) or (state.encounter and state.encounter.tried):
        return "You have tried an idea of your own on this already."
    if state.sat_up == state.day and not (state.scene or state.encounter):
        return "You have sat up late enough. Sleep first."
    return ""


def offer(game: Ruleset[S], state: S, w: Warden) -> Offer:
    time = "a phase" if state.daylight else game.trade.toil(state, w, 1)
    takes = "" if state.scene or state.encounter else f"{time}, "
    stakes = "risks disadvantage" if state.fight else f"{takes}risks {risk_here(state, w).text}"
    return Offer("Idea of your own", try_(), stakes, barred=cannot(state), kind="standing")


def neutral(w: Warden, ability: str) -> str:
    """The neutral name of one of the game's abilities, if it has one."""
    return next((name for name in NEUTRAL if words.ability(w.tables, name) == ability), ability)


def save_for(game: Ruleset[S], state: S, w: Warden, ability: str, aim: str, tool: str) -> Save:
    edge = uses.edge(tool)
    if not state.fight:
        edge += choose.edge_for(state, neutral(w, ability))
    # Those on their guard are watching for just such a thing.
    if aim == "pass" and state.encounter and state.encounter.for_goal:
        edge -= 1
    return words.save(game, state, w, ability, edge)


def pick_ability(game: Ruleset[S], state: S, w: Warden, typed: str) -> str:
    abilities = game.saves.abilities(w.tables)
    if typed:
        return choose_ability(w, abilities, words.ability(w.tables, typed))
    saves = {name: save_for(game, state, w, name, "", "") for name in abilities}
    options = {name: f"{capital(name)} ({save.chance:.0%})" for name, save in saves.items()}
    return w.choose("What does it take?", options, default=words.ability(w.tables, USUAL))


def pick_tool(state: Adventure, w: Warden, ability: str, typed: str) -> str:
    """The item named or chosen, if it has a use that suits the ability or the scene."""
    suits = {
        name for name, use in uses.known(w.tables).items() if neutral(w, ability) in use.abilities
    }
    if not state.fight and (now := stage.current(state, w)):
        suits |= {use for choice in now[1].choices for use in choice.helps + choice.solves}
    pack = {uses.name_of(line): uses.of(w.tables, line) for line in state.gunslinger.pack}
    fitting = {name: f"{name} ({', '.join(its)})" for name, its in pack.items() if suits & set(its)}
    if typed:
        name = match(typed, pack, "such thing in your pack as")
        return name if name in fitting else ""
    chosen = w.choose("What helps? It is at stake.", {NOTHING: "Nothing"} | fitting)
    return "" if chosen == NOTHING else chosen


def pick_aim(state: Adventure, w: Warden, typed: str) -> str:
    in_the_way = state.scene or state.encounter
    aims = {aim: label for aim, label in AIMS.items() if in_the_way or typed or aim != "pass"}
    aim = w.choose(
        "What is it for?", aims, typed, default="" if in_the_way else "learn", what="aim"
    )
    if aim == "pass" and not in_the_way:
        raise Refused("Nothing is in your way. Try it --to edge, learn or gain.")
    return aim


def risk_here(state: Adventure, w: Warden) -> Risk:
    """What a try risks, from whoever is here, or else the scene, or else the place."""
    if met := state.encounter:
        if met.shy:
            return Risk(names.told(state, w, met, "losing {them}"), Outcome())
        risked = "a fight" if met.reaction == "hostile" else "{their} temper"
        return Risk(names.told(state, w, met, risked), Outcome())
    if now := stage.current(state, w):
        for outcome in (it for choice in now[1].choices for it in choice.outcomes()):
            if outcome.harm:
                return Risk("harm", Outcome(harm=outcome.harm))
    rows = [row for row in w.tables.table("try-risks").rows if w.random.allows(row.tags)]
    risks = [row.read(Risk) for row in rows]
    risks = [it for it in risks if it.terrain in ("", hexes.at(state).terrain)]
    # The moment picks it, not the generator, so that backing out does not draw another.
    moment = f"{state.day} {state.phase} {state.here}".encode(errors="replace")
    return risks[crc32(moment) % len(risks)] if risks else Risk("time", Outcome(time=1))


def succeed(game: Ruleset[S], state: S, w: Warden, aim: str) -> None:
    match aim:
        case "pass":
            w.add("It works, and the way is clear.")
            met, state.encounter = state.encounter, None
            if not met:
                effects.close(game, state, w, done=True)
            else:
                game.encounters.follow_up(state, w, met, "hide")
        case "edge":
            w.add("It works.")
            effects.befall(game, state, w, Outcome(edge=1), "")
        case "learn":
            w.add("It works.")
            if state.scene and (question := stage.question(state, w)):
                state.scene.answer = oracle.yes_or_no(w, question)
            rumours.look_ahead(state, w)
            rumours.give_omen(state, w, "danger")
        case _:
            w.add("It works.")
            found = Goods(rations="1") if state.gunslinger.rations < HUNGRY else Goods(money="d4")
            effects.befall(game, state, w, Outcome(gain=found), "")


def fail(game: Ruleset[S], state: S, w: Warden, risk: Risk, tool: str) -> None:
    if tool:
        lose(state, w, tool)
    if state.encounter:
        answers.fail(game, state, w, state.encounter)
    else:
        if risk.lost.text:
            w.add(w.random.expand(risk.lost.text))
        effects.befall(game, state, w, risk.lost, "of a bad idea")
    if not state.alive or state.fight:
        return
    if w.random.pick([True, False]):
        cards.for_scene(state, w, "What has gone wrong?")
    else:
        w.tell("And besides:")
        oracle.complicate(state, w)
