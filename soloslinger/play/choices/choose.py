"""`choose`: taking one of the open scene's own choices."""

from msgspec import Struct

from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import fold, match
from soloslinger.play.actions import Offer, labels, procedure
from soloslinger.play.choices import effects, stakes, tried
from soloslinger.play.fights import ground, odds
from soloslinger.play.people import relations
from soloslinger.play.prompts import oracle
from soloslinger.play.ruleset import Answer, Ruleset, S, Save
from soloslinger.play.scenes import stage, uses, words
from soloslinger.play.scenes.script import Choice, Needs, Outcome, Script
from soloslinger.play.sites import moving
from soloslinger.play.state import Adventure, Scene, subject
from soloslinger.play.trade import goods

# The neutral name of the ability that moves people.
HEART = "HRT"
MOODS = {"helpful": 1, "hostile": -1}


class Attempt(Struct):
    """How a choice will be settled: by that save, or with none. The tool is what helps."""

    save: Save | None
    tool: str


@procedure("choose", "freedom")
def choose(game: Ruleset[S], state: S, w: Warden, choice: str = "") -> None:
    now = stage.current(state, w)
    offered = offers(game, state, w)
    if state.fight and not offered:
        raise Refused("This fight has nothing to choose yet. Go on with: soloslinger fight")
    if not (now or offered):
        raise Refused('No scene is open. For an idea of your own: soloslinger try "WORDS"')
    number = pick(w, offered, choice)
    if offered[number].barred:
        raise Refused(offered[number].barred)
    w.head(offered[number].label, "chosen", "choice")
    if state.fight:
        w.page.then = "fight"
        ground.answers(game, state, w)[int(number)].take()
        return
    if answer := by_rule(game, state, w).get(number):
        answer.take()
        return
    assert now
    scene, written = now
    chosen = written.choices[int(number) - 1]
    how = attempt(game, state, w, chosen)
    if w.asking and chosen.won.fight and not effects.encounter_fought(state, chosen.won):
        warn_of_fight(game, state, w, written, chosen.won)
    tried.spend(state, int(number))
    if chosen.pay:
        effects.charge(game, state, w, goods.fixed(game.trade.CURRENCY, w, chosen.pay))
    if how.tool:
        w.tell(uses.told(state, w.tables, how.tool, chosen.solves + chosen.helps), story=False)
    passed = True
    if how.save:
        passed = how.save.roll(w)
        state.edge = 0
        w.page.outcome = "success" if passed else "failure"
    if state.alive:
        effects.play(game, state, w, scene, written, [number, "won" if passed else "lost"])


def warn_of_fight(game: Ruleset[S], state: S, w: Warden, written: Script, outcome: Outcome) -> None:
    """Give the odds against foes who are not here yet. An encounter shows its own."""
    kinds = effects.foes_of(game, state, w, written, outcome)
    against = game.fights.roster(w.tables).group_name(kinds)
    effects.open_fight(game, trial := odds.bare(state), w, kinds, outcome)
    w.confirm(f"It means a fight with {against}. {odds.danger(game, trial, w)} Go on?")


def pick(w: Warden, offered: dict[str, Offer], typed: str) -> str:
    """The number of the choice that is meant. No default is ever taken."""
    if typed.rstrip(".") in offered:
        return typed.rstrip(".")
    if typed.rstrip(".").isdecimal():
        raise Refused(f"There is no choice {typed}. See them with: soloslinger recap")
    if typed:
        numbers = {offer.label: number for number, offer in offered.items()}
        return numbers[match(typed, numbers, "choice")]
    if not (open_ := labels(offered)):
        raise Refused("Nothing that is written for this scene is left to try.")
    if not w.player:
        raise Unanswered("choice", "What do you do?", list(open_))
    return w.player.choose("What do you do?", open_, "")


def edge_for(state: Adventure, ability: str) -> int:
    """What the hero's position adds to a roll in a scene, before any tool."""
    edge = state.edge
    if ability.upper() != HEART:
        return edge
    regard = relations.regard(state, subject(state.scene.cast) if state.scene else "")
    if regard >= relations.STRONG:
        edge += 1
    elif regard <= -relations.STRONG:
        edge -= 1
    if state.encounter and state.encounter.talks:
        edge += MOODS.get(state.encounter.reaction, 0)
    return edge


def attempt(game: Ruleset[S], state: S, w: Warden, choice: Choice) -> Attempt:
    if tool := uses.tool(state, w.tables, choice.solves):
        return Attempt(None, tool)
    if not choice.save:
        needed = [choice.needs.use] if choice.needs and choice.needs.use else []
        return Attempt(None, uses.tool(state, w.tables, needed))
    tool = uses.tool(state, w.tables, choice.helps)
    edge = edge_for(state, choice.save) + uses.edge(tool)
    return Attempt(words.save(game, state, w, choice.save, edge), tool)


def is_hidden(state: Adventure, scene: Scene, needs: Needs) -> bool:
    """Whether the hero could not think of a choice, so that it is not shown at all."""
    unfit = needs.background and fold(needs.background) not in fold(state.gunslinger.background)
    unknown = needs.fact and needs.fact not in state.facts
    return bool(unfit or unknown or (needs.answer and needs.answer != scene.answer))


def lacking(state: Adventure, w: Warden, scene: Scene, needs: Needs) -> str:
    """Why the hero does not meet a choice's needs, if they do not."""
    if needs.use and not uses.tool(state, w.tables, [needs.use]):
        known = uses.known(w.tables)
        return f"You have {known[match(needs.use, known, 'use')].lacking}."
    if needs.companion and not state.present():
        return "You ride alone."
    regard = relations.regard(state, subject(scene.cast))
    if needs.regard > 0 and regard < needs.regard:
        return "They do not think well enough of you."
    if needs.regard < 0 and regard > needs.regard:
        return "They bear you no such grudge."
    return ""


def by_rule(game: Ruleset[S], state: S, w: Warden) -> dict[str, Answer]:
    """The choices that no table has, by their numbers."""
    now = stage.current(state, w)
    first = len(now[1].choices) + 1 if now else 1
    found = [*game.choices(state, w), *moving.choices(game, state, w)]
    return {str(number): it for number, it in enumerate(found, first)}


def offers(game: Ruleset[S], state: S, w: Warden) -> dict[str, Offer]:
    """What there is to choose, each by a number that never changes."""
    if state.fight:
        return ground_offers(game, state, w)
    return written_offers(game, state, w) | {
        number: Offer(it.label, choose(number), it.stakes, it.chance, kind="choice")
        for number, it in by_rule(game, state, w).items()
    }


def ground_offers(game: Ruleset[S], state: S, w: Warden) -> dict[str, Offer]:
    return {
        str(n): Offer(
            it.label, choose(str(n)), it.stakes, it.chance, ground.cannot(state, n), kind="choice"
        )
        for n, it in ground.answers(game, state, w).items()
    }


def written_offers(game: Ruleset[S], state: S, w: Warden) -> dict[str, Offer]:
    if not (now := stage.current(state, w)):
        return {}
    scene, written = now
    currency = game.trade.CURRENCY
    found = {}
    for number, choice in enumerate(written.choices, 1):
        needs = choice.needs or Needs()
        if is_hidden(state, scene, needs):
            continue
        how = attempt(game, state, w, choice)
        means = words.means(w.tables, choice.save if how.save else "", how.tool)
        terms = stakes.of(game, state, w, written, choice, rolled=bool(how.save))
        barred = "You have tried that." if tried.is_spent(state, number) else ""
        barred = barred or lacking(state, w, scene, needs)
        if choice.pay and not barred:
            barred = goods.cannot_pay(currency, state, w, goods.at_most(currency, choice.pay))
        found[str(number)] = Offer(
            stage.named(state, scene.cast, choice.label),
            choose(str(number)),
            ", ".join(filter(None, [means, *terms])),
            how.save.chance if how.save else None,
            barred,
            kind="choice",
        )
    return found


def question(state: Adventure, w: Warden) -> list[Offer]:
    """The offer to ask the scene's own question, while it is open."""
    asked = "" if state.fight else stage.question(state, w)
    return [Offer(asked, oracle.ask(asked), "ask the oracle")] if asked else []
