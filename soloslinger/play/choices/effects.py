"""What an outcome does: to the hero, and to its scene. `lasting` has what it leaves behind."""

from msgspec.structs import replace

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, sentence
from soloslinger.play import edges
from soloslinger.play.choices import lasting, tried
from soloslinger.play.people import tagalongs
from soloslinger.play.prompts import cards, oracle
from soloslinger.play.ruleset import Orders, Ruleset, S
from soloslinger.play.scenes import returns, script, stage, words
from soloslinger.play.scenes.script import Outcome, Script
from soloslinger.play.sites import alarm, rooms
from soloslinger.play.state import OWN_IDEA, PHASES, Adventure, Encounter, Goods, Scene
from soloslinger.play.story import pins
from soloslinger.play.trade import goods, healing


def play(
    game: Ruleset[S], state: S, w: Warden, scene: Scene, written: Script, path: list[str]
) -> None:
    """Apply the outcome at that path, and whichever of its branches follows."""
    outcome = script.outcome_at(written, path)
    assert outcome
    fill = stage.slots(state, scene.cast)
    if outcome.text:
        w.tell(stage.told(state, w, scene.cast, outcome.text))
    # What follows is added to a paragraph of its own, which is dropped below if it stays empty.
    w.tell("")
    befall(game, state, w, outcome, "by misadventure")
    label = written.choices[int(path[0]) - 1].label
    lasting.change_people(state, w, scene, outcome, w.random.expand(label, **fill))
    lasting.change_world(state, w, scene, outcome, fill)
    if outcome.gain or outcome.rival < 0:
        tried.note_reward(state, scene, path[0])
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


def befall(game: Ruleset[S], state: S, w: Warden, outcome: Outcome, cause: str) -> None:
    """Apply what an outcome does to the hero. The cause completes "Died ..."."""
    currency = game.trade.CURRENCY
    if outcome.pay:
        price = goods.within_means(currency, state, w, outcome.pay)
        if price != Goods():
            charge(game, state, w, price)
    if outcome.harm and state.alive:
        game.trade.harm(state, w, outcome.harm, cause)
    if outcome.time and state.alive:
        take_time(game, state, w, outcome.time)
    # Fatigue comes first, so that what is gained is fitted to the room that is left.
    if outcome.gain and state.alive:
        found = goods.in_kind(currency, outcome.gain)
        game.trade.gain(state, w, healing.if_needed(game, state, w, found))
    if outcome.edge and not outcome.fight:
        state.edge = outcome.edge
        w.add(f"Your next roll has {edges.name(outcome.edge)}.", story=False)


def charge(game: Ruleset[S], state: S, w: Warden, price: Goods) -> None:
    # Each game tells of its own Fatigue.
    if (told := replace(price, fatigue=0)) != Goods():
        w.add(f"It costs you {goods.describe(game.trade.CURRENCY, told)}.", story=False)
    game.trade.pay(state, w, price, "")


def take_time(game: Ruleset[S], state: S, w: Warden, count: int) -> None:
    """Let that many phases go by. Time that runs past nightfall comes out of sleep."""
    for _ in range(count):
        if not state.daylight:
            w.add("It eats into the night.", story=False)
            game.trade.pay(state, w, Goods(fatigue=1), "")
            return
        state.phase = PHASES[PHASES.index(state.phase) + 1]
    w.add(f"It is {state.phase} before you are done.", story=False)


def decide(
    state: Adventure,
    w: Warden,
    scene: Scene,
    written: Script,
    outcome: Outcome,
    fill: dict[str, str],
) -> str:
    """A yes or no from a card or the oracle, on the outcome's question or else the scene's."""
    if outcome.card:
        question = stage.told(state, w, scene.cast, outcome.card)
        reading, bright = cards.for_scene(state, w, question)
        about = fill.get("person", "")
        pins.attach(state, w, about if about in state.cast else fill["place"], question, reading)
        return "yes" if bright else "no"
    if outcome.ask:
        return oracle.yes_or_no(w, stage.told(state, w, scene.cast, outcome.ask))
    scene.answer = scene.answer or oracle.yes_or_no(
        w, stage.told(state, w, scene.cast, written.question)
    )
    return scene.answer


def encounter_fought(state: Adventure, outcome: Outcome) -> Encounter | None:
    """The encounter that an outcome's fight is with, unless it brings on other foes."""
    return state.encounter if outcome.fight is True else None


def foes_of(game: Ruleset[S], state: S, w: Warden, written: Script, outcome: Outcome) -> list[str]:
    """The kinds of foe in an outcome's fight."""
    if met := encounter_fought(state, outcome):
        return met.foes
    if named := written.foes_in(outcome):
        return game.fights.roster(w.tables).muster([words.foes(w.tables, named)])
    return game.encounters.stranger(w, stage.speaker(state, w) or "Stranger").foes


def open_fight(game: Ruleset[S], state: S, w: Warden, kinds: list[str], outcome: Outcome) -> None:
    """Set an outcome's fight up. An edge either way is who has the drop."""
    met = bool(encounter_fought(state, outcome))
    game.fights.open_fight(state, w, kinds, met, Orders(surprised=outcome.edge < 0))
    state.edge = max(outcome.edge, 0)


def start_fight(
    game: Ruleset[S], state: S, w: Warden, scene: Scene, written: Script, outcome: Outcome
) -> None:
    """Open a fight with those present, or those named, and have the scene wait on it."""
    met = encounter_fought(state, outcome)
    kinds = foes_of(game, state, w, written, outcome)
    open_fight(game, state, w, kinds, outcome)
    scene.foes = kinds
    scene.theirs = outcome.fight is True
    if state.fight and scene.theirs and not met and (name := stage.known_speaker(state, w)):
        game.fights.roster(w.tables).name_leader(state.fight.foes, name)
    w.page.then, w.page.theme = "fight", ""


def conclude(
    game: Ruleset[S], state: S, w: Warden, scene: Scene, written: Script, outcome: Outcome
) -> None:
    """After an outcome, leave the scene open, close it, or go on to the next."""
    met = state.encounter
    ends = outcome.done or outcome.forfeit
    if outcome.forfeit and (thread := state.threads.get(scene.thread)):
        thread.status = "abandoned"
        w.tell(sentence(f"You let it go: {scene.thread}"))
    stays = not (ends or outcome.next) and (outcome.stays or (met and met.for_goal))
    if stays and (met or len(set(scene.spent) - {OWN_IDEA}) < len(written.choices)):
        w.page.then = "encounter" if met else ""
        return
    following = script.named(w.tables, outcome.next) if outcome.next else None
    if following:
        # The next scene inherits their names, but not what their roles say of them.
        for role, name in scene.cast.items():
            if role in written.roles:
                stage.enter(state, w, name)
        stage.close(state)
    else:
        close(game, state, w, done=outcome.done)
    if met and (ends or not met.for_goal):
        state.encounter = None
        game.encounters.follow_up(state, w, met, "choice" if outcome.done else "leave")
    elif outcome.done:
        # A fight with someone else may have put an end to the encounter.
        game.win_goal(state, w, scene)
    if outcome.done:
        settle(state, w, scene, written, followed=bool(met))
    if following:
        returns.open_named(state, w, outcome.next, following, scene.cast, scene.thread)
        if state.scene:
            state.scene.foes = state.encounter.foes if state.encounter else []
            state.scene.purpose, state.scene.theirs = scene.purpose, scene.theirs
            state.scene.foe = written.foe or scene.foe


def close(game: Ruleset[S], state: S, w: Warden, *, done: bool) -> None:
    """Close the open scene, and tell the rule that opened it."""
    scene = state.scene
    stage.close(state)
    if scene and scene.purpose in (rooms.ROOM, rooms.TROUBLE):
        rooms.scene_over(state, w, scene, done=done)
    elif scene and scene.purpose and scene.spent and state.alive:
        game.scene_over(state, w, scene, done=done)


def settle(state: Adventure, w: Warden, scene: Scene, written: Script, *, followed: bool) -> None:
    """Close a finished scene's thread. Its beast tags along, unless the game has `followed` up."""
    if (thread := state.threads.get(scene.thread)) and thread.status == "open":
        thread.status = "closed"
        w.tell(sentence(f"That settles it: {scene.thread}"), story=False)
    if written.beast and not followed and len(state.tagalongs) < tagalongs.MOST:
        tagalongs.adopt(state, w, about=article(written.beast))
