"""What an outcome does. This is the one place where a scene's words become changes."""

from msgspec.structs import replace

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, sentence
from soloslinger.play.map import hexes, land
from soloslinger.play.people import promises, relations, tagalongs
from soloslinger.play.prompts import cards, oracle
from soloslinger.play.ruleset import Orders, Ruleset, S
from soloslinger.play.scenes import returns, script, stage, words
from soloslinger.play.scenes.script import Outcome, Script
from soloslinger.play.sites import alarm, rooms
from soloslinger.play.state import PHASES, Adventure, Clock, Goods, Promise, Scene, Thread
from soloslinger.play.story import clocks, pins
from soloslinger.play.trade import goods

CLOCK_SIZE = 4
REVEALED_AWAY = "d2"
MOST_TRACES = 2
IN_FULL = {"site": "ritual site", "door": "slip door"}
# Among what has been tried on a guard, this follows the name of a choice that gave something.
REWARDED = " rewarded"


def play(
    game: Ruleset[S], state: S, w: Warden, scene: Scene, written: Script, path: list[str]
) -> None:
    """Apply the outcome at that path, and whichever of its branches follows."""
    outcome, fill = script.outcome_at(written, path), stage.slots(state, scene.cast)
    assert outcome
    if outcome.text:
        w.tell(stage.told(state, w, scene.cast, outcome.text))
    w.tell("")
    befall(game, state, w, outcome, "by misadventure")
    label = written.choices[int(path[0]) - 1].label
    mark_people(state, w, scene, outcome, w.random.expand(label, **fill))
    mark_world(state, w, scene, outcome, fill)
    if (outcome.gain or outcome.rival < 0) and state.encounter and state.encounter.for_goal:
        state.spent.setdefault(state.here, []).append(f"{scene.row} {path[0]}{REWARDED}")
    if outcome.rival:
        game.move_rival(state, w, outcome.rival)
    alarm.move(state, w, outcome.alarm + outcome.time)
    w.page.lines = list(filter(None, map(str.strip, w.page.lines)))
    if not state.alive:
        state.scene = state.encounter = None
    elif outcome.fight:
        start_fight(game, state, w, scene, written, outcome)
        scene.fought_for = path
    elif outcome.branches or outcome.ask or outcome.card:
        answer = decide(state, w, scene, written, outcome, fill)
        if answer in outcome.branches:
            play(game, state, w, scene, written, [*path, answer])
        else:
            conclude(game, state, w, scene, written, outcome)
    else:
        conclude(game, state, w, scene, written, outcome)


def forget_attempts(state: Adventure) -> None:
    """What was tried on this hex's guard may be tried again, but no reward is given twice."""
    if rewarded := [it for it in state.spent.pop(state.here, []) if it.endswith(REWARDED)]:
        state.spent[state.here] = [*rewarded, *(it.removesuffix(REWARDED) for it in rewarded)]


def befall(game: Ruleset[S], state: S, w: Warden, outcome: Outcome, cause: str) -> None:
    """What it does to the hero."""
    currency = game.trade.CURRENCY
    if outcome.pay and (price := goods.within_means(currency, state, w, outcome.pay)) != Goods():
        charge(game, state, w, price)
    if outcome.harm and state.alive:
        game.trade.harm(state, w, outcome.harm, cause)
    if outcome.gain and state.alive:
        game.trade.gain(state, w, goods.in_kind(currency, outcome.gain))
    if outcome.time and state.alive:
        take_time(game, state, w, outcome.time)
    if outcome.edge and not outcome.fight:
        state.edge = outcome.edge
        w.add(
            f"Your next roll has {'advantage' if outcome.edge > 0 else 'disadvantage'}.",
            story=False,
        )


def charge(game: Ruleset[S], state: S, w: Warden, price: Goods) -> None:
    # Each game tells of its own Fatigue.
    if (told := replace(price, fatigue=0)) != Goods():
        w.add(f"It costs you {goods.describe(game.trade.CURRENCY, told)}.", story=False)
    game.trade.pay(state, w, price, "")


def take_time(game: Ruleset[S], state: S, w: Warden, count: int) -> None:
    """Time that runs past nightfall comes out of sleep."""
    for _ in range(count):
        if state.phase == "night":
            w.add("It eats into the night.", story=False)
            game.trade.pay(state, w, Goods(fatigue=1), "")
            return
        state.phase = PHASES[PHASES.index(state.phase) + 1]
    w.add(f"It is {state.phase} before you are done.", story=False)


def mark_people(state: Adventure, w: Warden, scene: Scene, outcome: Outcome, label: str) -> None:
    first = next(iter(scene.cast), "")
    regards = outcome.regard if isinstance(outcome.regard, dict) else {first: outcome.regard}
    regards = {role: by for role, by in regards.items() if by and role in scene.cast}
    dead = outcome.gone if isinstance(outcome.gone, str) else first if outcome.gone else ""
    carried = outcome.later or outcome.promise
    touched = [*regards, dead, first if outcome.memory or carried else ""]
    for role in dict.fromkeys(role for role in touched if role in scene.cast):
        stage.enter(state, w, scene.cast[role])
        deed = w.random.expand(outcome.memory, **stage.slots(state, scene.cast))
        relations.remember(state, scene.cast[role], deed or f'you chose "{label}"')
    for name in scene.cast.values() if carried else ():
        stage.enter(state, w, name)
    if dead in scene.cast:
        state.cast[scene.cast[dead]].gone = True
    for role, by in regards.items():
        relations.move(state, w, scene.cast[role], by)
        # Strong feeling brings people back, though not time and again.
        if abs(by) >= relations.STRONG and not (carried or scene.returned or role == dead):
            relations.expect(
                state, w, "helped" if by > 0 else "wronged", {"person": scene.cast[role]}
            )
    if outcome.later:
        relations.expect(
            state, w, outcome.later, cast_for(outcome.later, scene, dead), scene.thread
        )
    if (oath := outcome.promise) and first:
        due, text = (
            state.day + oath.days,
            w.random.expand(oath.text, **stage.slots(state, scene.cast)),
        )
        promise = Promise(scene.cast[first], due, oath.kept, oath.broken, dict(scene.cast))
        promises.make(state, w, text, promise, oath.where)


def cast_for(later: str, scene: Scene, dead: str) -> dict[str, str]:
    """A scene for the bereaved is about the dead, whatever their role was."""
    if later == "bereaved" and dead in scene.cast:
        return {"dead": scene.cast[dead]}
    return scene.cast


def mark_world(
    state: Adventure, w: Warden, scene: Scene, outcome: Outcome, fill: dict[str, str]
) -> None:
    if outcome.fact and outcome.fact not in state.facts:
        state.facts.append(outcome.fact)
        told = w.tables.record("facts", dict[str, str]).get(outcome.fact, outcome.fact)
        w.add(f"Worth knowing: {sentence(told)}", story=False)
    if outcome.thread:
        state.threads[name := w.random.expand(outcome.thread, **fill)] = Thread("open")
        w.add(sentence(f"A thread is open: **{name}**"), story=False)
    if outcome.clock:
        name = w.random.expand(outcome.clock, **fill)
        clocks.advance(w, name, state.clocks.setdefault(name, Clock(0, CLOCK_SIZE)))
    if outcome.reveal:
        reveal(state, w, outcome.reveal)
    if outcome.trace:
        trace = w.random.expand(outcome.trace, **fill)
        state.traces[scene.at] = [*state.traces.get(scene.at, []), trace][-MOST_TRACES:]


def reveal(state: Adventure, w: Warden, what: str) -> None:
    """Put a place on the map: of that terrain, or with that mark, where the game has it."""
    terrain = what if what in land.trail(w.tables).terrains else ""
    spot = land.rumoured(state, w, w.random.number(REVEALED_AWAY), terrain)
    marked = bool(w.tables.record("marks", dict[str, str]).get(what))
    if marked:
        hexes.mark(state, what, spot=spot)
    held = f", with its {IN_FULL.get(what, what)}" if marked else ""
    w.add(f"It goes on your map{held}: {land.directions(state, w.tables, spot)}.", story=False)


def decide(
    state: Adventure,
    w: Warden,
    scene: Scene,
    written: Script,
    outcome: Outcome,
    fill: dict[str, str],
) -> str:
    """Leave it to a card, or to the oracle: on the outcome's question, or else the scene's."""
    if outcome.card:
        question = w.random.expand(outcome.card, **fill)
        reading, bright = cards.for_scene(state, w, question)
        about = fill.get("person", "")
        pins.attach(state, w, about if about in state.cast else fill["place"], question, reading)
        return "yes" if bright else "no"
    if outcome.ask:
        return oracle.yes_or_no(w, w.random.expand(outcome.ask, **fill))
    scene.answer = scene.answer or oracle.yes_or_no(w, w.random.expand(written.question, **fill))
    return scene.answer


def start_fight(
    game: Ruleset[S], state: S, w: Warden, scene: Scene, written: Script, outcome: Outcome
) -> None:
    """With those present, or those named. An edge either way is who has the drop."""
    met = state.encounter if outcome.fight is True else None
    if met:
        kinds = met.foes
    elif named := outcome.fight if isinstance(outcome.fight, str) else written.foes:
        kinds = game.fights.roster(w.tables).muster([words.foes(w.tables, named)])
    else:
        kinds = game.encounters.stranger(w, scene.cast.get(written.speaker, "Stranger")).foes
    game.fights.open_fight(state, w, kinds, bool(met), Orders(surprised=outcome.edge < 0))
    scene.foes, state.edge = kinds, max(outcome.edge, 0)
    scene.theirs = outcome.fight is True
    w.page.then, w.page.theme = "fight", ""


def conclude(
    game: Ruleset[S], state: S, w: Warden, scene: Scene, written: Script, outcome: Outcome
) -> None:
    met, ends = state.encounter, outcome.done or outcome.forfeit
    if outcome.forfeit and (thread := state.threads.get(scene.thread)):
        thread.status = "abandoned"
        w.tell(sentence(f"You let it go: {scene.thread}"))
    stays = not (ends or outcome.next) and (outcome.stays or (met and met.for_goal))
    if stays and (met or len(set(scene.spent) - {0}) < len(written.choices)):
        w.page.then = "encounter" if met else ""
        return
    following = script.named(w.tables, outcome.next) if outcome.next else None
    if following:
        stage.close(state)
    else:
        close(game, state, w, done=outcome.done)
    if met and (ends or not met.for_goal):
        state.encounter = None
        game.encounters.follow_up(state, w, met, "choice" if outcome.done else "leave")
    if outcome.done:
        settle(state, w, scene, written, followed=bool(met))
    if following:
        returns.open_named(state, w, outcome.next, following, scene.cast, scene.thread)
        if state.scene:
            state.scene.foes = state.encounter.foes if state.encounter else []
            state.scene.purpose, state.scene.theirs = scene.purpose, scene.theirs


def close(game: Ruleset[S], state: S, w: Warden, *, done: bool) -> None:
    """Close the open scene, and tell the rule that opened it."""
    scene = state.scene
    stage.close(state)
    if scene and scene.purpose in (rooms.ROOM, rooms.TROUBLE):
        rooms.scene_over(state, w, scene, done=done)
    elif scene and scene.purpose and scene.spent and state.alive:
        game.scene_over(state, w, scene, done=done)


def settle(state: Adventure, w: Warden, scene: Scene, written: Script, *, followed: bool) -> None:
    """The scene's matter is done with. In a game with no companions, a beast tags along."""
    if (thread := state.threads.get(scene.thread)) and thread.status == "open":
        thread.status = "closed"
        w.tell(sentence(f"That settles it: {scene.thread}"), story=False)
    if written.beast and not followed and len(state.tagalongs) < tagalongs.MOST:
        tagalongs.adopt(state, w, about=article(written.beast))
