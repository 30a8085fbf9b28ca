"""`encounter`: dealing with whoever is waiting, by talk, a deal, hiding, leaving or a fight."""

from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.play.actions import Offer, Step, labels, procedure
from soloslinger.play.edges import bounded, edge_of
from soloslinger.play.encounters import meetings, names, parley, wants
from soloslinger.play.fights import fight, odds
from soloslinger.play.map import rumours
from soloslinger.play.people import pronouns, relations
from soloslinger.play.ruleset import Attempt, Orders, Ruleset, S
from soloslinger.play.scenes import stage
from soloslinger.play.state import Adventure, Encounter, Goods
from soloslinger.play.trade import goods, healing

HEADINGS = {"talk": "Talking", "hide": "Keeping low", "run": "Running"}


@procedure("encounter", "calm")
def encounter(
    game: Ruleset[S],
    state: S,
    w: Warden,
    answer: str = "",
    do: str = "",
    item: str = "",
    advantage: bool = False,
    disadvantage: bool = False,
) -> Step | None:
    if not (met := state.encounter):
        raise Refused("Nobody is waiting on you. Ride on with: soloslinger travel")
    edge = edge_of(advantage, disadvantage)
    offered = offers(game, state, w, edge)
    edge = bounded(edge + state.edge)
    if (named := find(answer, offered)) and offered[named].barred:
        raise Refused(offered[named].barred)
    if w.asking and not answer and (risk := warning(game, state, w)):
        w.aside(risk)
    default = "talk" if "talk" in labels(offered) else "leave"
    match w.choose(
        "What do you do?", labels(offered), answer, default=default, needed="answer", what="answer"
    ):
        case "talk":
            talk(game, state, w, met, edge)
        case "hide":
            hide(game, state, w, met, edge)
        case "leave":
            leave(game, state, w, met, edge)
        case "deal":
            deal(game, state, w, met, item)
        case "fight":
            orders = Orders(do=do, item=item, advantage=advantage, disadvantage=disadvantage)
            return fight.fight(orders).play(game, state, w)
        case own:
            taken = game.encounters.answers(state, w, edge)[own]
            if taken.chance is not None:
                state.edge = 0
            taken.take()
    return None


def offers(game: Ruleset[S], state: S, w: Warden, edge: int = 0) -> dict[str, Offer]:
    met = state.encounter
    assert met
    found: dict[str, Offer] = {}
    edge = bounded(edge + state.edge)

    def rolled(answer: str, label: str, kind: Attempt) -> Offer:
        save = game.encounters.attempt(state, w, kind, edge)
        return Offer(label, encounter(answer), save.terms, save.chance)

    if met.listening:
        found["talk"] = rolled("talk", "Talk" if met.talks else "Talk it down", "talk")
        if met.agreed:
            found["talk"] = replace(found["talk"], stakes="they have agreed: no roll", chance=None)
    if not met.won_over:
        found["hide"] = rolled("hide", "Hide or sneak", "hide")
    for answer in state.spent.get(state.here, []) if met.for_goal else ():
        if answer in found and not (answer == "talk" and met.agreed):
            found[answer].barred = "They remember that, and it will not work twice."
    if met.reaction == "hostile":
        run = rolled("leave", "Run", "run")
        terms = [run.stakes, wants.stakes(game, state, w, met)]
        found["leave"] = replace(run, stakes=", ".join(filter(None, terms)))
    else:
        found["leave"] = Offer("Leave", encounter("leave"), wants.stakes(game, state, w, met))
    if bargain := deal_offer(game, state, w, met, pressed=bool(found["leave"].stakes)):
        found["deal"] = bargain
    found["fight"] = Offer(
        "Fight", fight.fight(Orders(next=True)), barred=game.bars(state, fight.fight)
    )
    for name, own in game.encounters.answers(state, w, edge).items():
        found[name] = Offer(own.label, encounter(name), own.stakes, own.chance)
    return found


def deal_offer(
    game: Ruleset[S], state: S, w: Warden, met: Encounter, *, pressed: bool
) -> Offer | None:
    """The offer to meet their want, if they have one. `pressed`: leaving has its own cost."""
    if tribute := game.encounters.tribute(state, w, ""):
        stakes = f"{tribute.price}, to part in peace"
        return Offer("Deal", encounter("deal"), stakes, barred=tribute.barred)
    if not met.takes:
        return None
    currency = game.trade.CURRENCY
    if met.gives:
        reward = f"for {goods.describe(currency, met.gives)}"
    else:
        reward = "to part in peace" if pressed else "as a gift, for their goodwill"
    terms = [goods.cost(game, state, w, met.takes), reward, game.encounters.deal_risk(state, w)]
    barred = goods.cannot_pay(currency, state, w, met.takes)
    if met.gives == Goods(heal=True) and healing.is_needless(game, state, w):
        barred = "You have nothing to heal."
    if met.gives and met.gives.rations and not (barred or can_carry_food(game, state, w, met)):
        if met.gives == Goods(rations=met.gives.rations):
            barred = "Your pack has no room for rations."
        else:
            terms.append("no room for the rations")
    return Offer("Deal", encounter("deal"), ", ".join(filter(None, terms)), barred=barred)


def can_carry_food(game: Ruleset[S], state: S, w: Warden, met: Encounter) -> bool:
    """Whether a ration would go in the pack once their price is paid, tried on a copy."""
    assert met.takes
    trial, quiet, currency = odds.bare(state), Warden(w.tables, seed=0), game.trade.CURRENCY
    game.trade.pay(trial, quiet, replace(met.takes, promise="", heart=""), "")
    before = goods.held(currency, trial, "rations")
    game.trade.gain(trial, quiet, Goods(rations="1"))
    return goods.held(currency, trial, "rations") > before


def warning(game: Ruleset[S], state: S, w: Warden) -> str:
    """What a fight with whoever is waiting would be like, if one is in the air."""
    if not ((met := state.encounter) and threatens(state, w, met)):
        return ""
    against = game.fights.roster(w.tables).group_name(met.foes, names.given(state, w, met))
    return f"Fight {against}? {odds.danger(game, state, w)}"


def threatens(state: Adventure, w: Warden, met: Encounter) -> bool:
    """Whether they mean ill, are wild, bar the way, or could be fought by one of the choices."""
    if met.reaction in ("unfriendly", "hostile") or met.sought:
        return True
    if not (met.talks or met.shy or met.won_over):
        return True
    now = stage.current(state, w)
    choices = now[1].choices if now else []
    return any(it.fight is True for choice in choices for it in choice.outcomes())


def attempt(
    game: Ruleset[S], state: S, w: Warden, met: Encounter, kind: Attempt, edge: int
) -> bool:
    if kind == "talk" and met.agreed:
        w.tell(names.told(state, w, met, "{They} {are} as good as {their} word."))
        parley.set_aside(state)
        passed = True
    else:
        passed = game.encounters.attempt(state, w, kind, edge).roll(w)
        state.edge = 0
    if met.for_goal and kind != "run" and not passed:
        state.spent.setdefault(state.here, []).append(kind)
    theme = "leave" if kind == "run" else kind
    w.head(f"{HEADINGS[kind]}: {met.title}", "success" if passed else "failure", theme)
    return passed


def talk(game: Ruleset[S], state: S, w: Warden, met: Encounter, edge: int) -> None:
    won = attempt(game, state, w, met, "talk", edge)
    meetings.talk(state, w, met, won)
    if not won:
        fail(game, state, w, met)
        return
    if met.talks and not (met.shy or met.sought):
        names.introduce(game, state, w, met)
        if known := state.cast.get(met.who):
            if known.regard < 1:
                known.regard += 1
            relations.remember(state, met.who, "you talked, and parted well")
        rumours.look_ahead(state, w)
    if met.takes:
        w.page.then = "encounter"
    elif not met.trades:
        state.encounter = None
    game.encounters.follow_up(state, w, met, "talk")


def hide(game: Ruleset[S], state: S, w: Warden, met: Encounter, edge: int) -> None:
    if attempt(game, state, w, met, "hide", edge):
        w.add(names.line(state, w, met, "sneak-won" if met.for_goal else "hide-won"))
        state.encounter = None
        game.encounters.follow_up(state, w, met, "hide")
    else:
        w.add(names.line(state, w, met, "hide-lost"))
        fail(game, state, w, met)


def leave(game: Ruleset[S], state: S, w: Warden, met: Encounter, edge: int = 0) -> None:
    if met.reaction != "hostile":
        w.head(f"Leaving: {met.title}", "left", "leave")
        if not wants.deny(game, state, w, met):
            w.tell("You go your own way, and nobody stops you.")
    elif attempt(game, state, w, met, "run", edge):
        w.add("You get clear.")
        wants.deny(game, state, w, met)
    else:
        fail(game, state, w, met)
        return
    state.encounter = None
    game.encounters.follow_up(state, w, met, "leave")


def deal(game: Ruleset[S], state: S, w: Warden, met: Encounter, item: str) -> None:
    w.head(f"A bargain: {met.title}", "deal", "bargain")
    w.tell("You agree.")
    if tribute := game.encounters.tribute(state, w, item):
        w.add(f"It costs {tribute.price}.", story=False)
        names.introduce(game, state, w, met)
        tribute.pay()
    else:
        exchange(game, state, w, met, item)
    if met.want and met.who in state.cast:
        their = pronouns.of(state, met.who)["their"]
        relations.remember(state, met.who, f"you met {their} want: {met.want}")
        relations.move(state, w, met.who, 1)
    state.encounter = None
    game.encounters.follow_up(state, w, met, "deal")


def exchange(game: Ruleset[S], state: S, w: Warden, met: Encounter, item: str) -> None:
    assert met.takes
    # Each game tells of its own Fatigue.
    if price := goods.describe(game.trade.CURRENCY, replace(met.takes, fatigue=0)):
        w.add(f"It costs {price}.", story=False)
    # Paid first, a cost to the heart would be healed along with the rest.
    last = met.takes.heart if met.gives and met.gives.heal else ""
    game.trade.pay(state, w, replace(met.takes, heart="") if last else met.takes, item)
    if met.gives:
        game.trade.gain(state, w, healing.if_needed(game, state, w, met.gives))
    if last:
        game.trade.pay(state, w, Goods(heart=last), "")


def fail(game: Ruleset[S], state: S, w: Warden, met: Encounter) -> None:
    if met.shy:
        who = names.told(state, w, met, "{They}") if met.talks else "It"
        w.add(f"{who} will not come with you.")
        state.encounter = None
    elif meetings.sour(state, w, met):
        game.fights.attacked(state, w)


def move_on(game: Ruleset[S], state: S, w: Warden) -> bool:
    """Leave whoever is waiting, before doing something else. Gives whether they allow it."""
    if (met := state.encounter) and met.reaction == "hostile" and not state.helpless:
        leave(game, state, w, met, state.edge)
    elif met:
        if not state.helpless:
            wants.deny(game, state, w, met)
        state.encounter = None
        game.encounters.follow_up(state, w, met, "leave")
    return not state.fight
