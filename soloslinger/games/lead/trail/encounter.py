"""Dealing with an encounter: talk, hide, leave, fight, or strike a bargain."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import goals
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat.choices import cannot_fire
from soloslinger.games.lead.combat.duel import duel
from soloslinger.games.lead.combat.fight import fight
from soloslinger.games.lead.combat.odds import danger
from soloslinger.games.lead.combat.opening import open_fight
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.gear import goods, pack
from soloslinger.games.lead.muster import group_name
from soloslinger.games.lead.saves import Save, edge_given, roll_save
from soloslinger.games.lead.state import REACTIONS, Encounter, State
from soloslinger.story import people, scenery
from soloslinger.story.tale import Known


def encounter(state: State, w: Warden) -> None:
    if not (met := state.encounter):
        raise Refused("Nobody is waiting on you. Ride on with: soloslinger travel")
    if w.asking and not w.given("answer") and (risk := warning(state, w, met)):
        w.aside(risk)
    if w.said("answer").lower() == "deal" and met.takes:
        deal(state, w, met)
        return
    labels = options(state, w, met)
    default = "leave" if met.won_over else "talk"
    answer = w.choose("answer", "What do you do?", labels, default, needed=True, what="answer")
    if answer in ("fight", "duel"):
        {"fight": fight, "duel": duel}[answer](state, w)
    else:
        {"talk": talk, "deal": deal, "hide": hide, "leave": leave}[answer](state, w, met)


def warning(state: State, w: Warden, met: Encounter) -> str:
    """The danger, unless they are friendly. A fight shows it anyway before the first shot."""
    if met.won_over or met.recruit or met.reaction in ("helpful", "talkative"):
        return ""
    return f"If it comes to a fight with {group_name(w.tables, met.foes)}. {danger(state, w)}"


def options(state: State, w: Warden, met: Encounter) -> dict[str, str]:
    hero, labels = state.gunslinger, {}
    odds = ", at disadvantage" * met.wary
    if not met.won_over:
        verb = "Win them over" if met.recruit else "Talk" if met.talks else "Talk it down"
        labels["talk"] = f"{verb} (HRT save against {hero.HRT}{odds})"
    if met.takes and not goods.cannot_pay(state, w, met.takes):
        reward = f", for {goods.describe(met.gives)}" if met.gives else ", and part in peace"
        labels["deal"] = f"Deal: it costs {goods.describe(met.takes)}{reward}"
    labels["hide"] = (
        f"{'Sneak past' if met.for_goal else 'Hide'} (DEX save against {hero.DEX}{odds})"
    )
    labels["leave"] = f"Run (DEX save against {hero.DEX})" if met.reaction == "hostile" else "Leave"
    labels["fight"] = "Fight"
    if any("harrier" in stats(w.tables, kind).traits for kind in met.foes) and not cannot_fire(
        hero
    ):
        labels["duel"] = "Call them out to a duel"
    return labels


def talk(state: State, w: Warden, met: Encounter) -> None:
    won = roll_save(w, "HRT", state.gunslinger.HRT, edge_given(w) - met.wary)
    report(w, met, "Talking", "talk", won)
    w.add(
        w.colour.text(f"{'talk' if met.talks else 'beast'}-{'won' if won else 'lost'}", state.seen)
    )
    if not won:
        sour(state, w, met)
        return
    met.reaction = REACTIONS[max(REACTIONS.index(met.reaction) - 1, 0)]
    met.won_over, met.ambush = True, False
    if met.recruit:
        joining.join(state, w, met.recruit)
    elif met.talks and not met.for_goal:
        introduce(state, w, met)
        scenery.look_ahead(state, w)
    if met.takes:
        w.page.then = "encounter"
    elif not met.trades:
        settle(state, w, met)


def introduce(state: State, w: Warden, met: Encounter) -> None:
    if not met.named:
        met.named, name = True, people.name(w)
        state.cast[name] = Known("person", f"met on day {state.day}: {met.title}", state.here)
        w.add(f"The one who does the talking is **{name}**.")


def deal(state: State, w: Warden, met: Encounter) -> None:
    assert met.takes
    w.head(f"A bargain: {met.title}", "deal", "bargain")
    w.tell(f"You agree. It costs {goods.describe(met.takes)}.")
    goods.pay(state, w, met.takes)
    if met.gives:
        goods.receive(state, w, met.gives)
    settle(state, w, met)


def hide(state: State, w: Warden, met: Encounter) -> None:
    edge = edge_given(w) + ("cover" in state.weather) - met.wary
    hidden = roll_save(w, "DEX", state.gunslinger.DEX, edge)
    report(w, met, "Sneaking past" if met.for_goal else "Hiding", "hide", hidden)
    won = "sneak-won" if met.for_goal else "hide-won"
    w.add(w.colour.text(won if hidden else "hide-lost", state.seen))
    (settle if hidden else sour)(state, w, met)


def leave(state: State, w: Warden, met: Encounter) -> None:
    if met.reaction != "hostile":
        w.head(f"Leaving: {met.title}", "left", "leave")
        w.tell("You go your own way, and nobody stops you.")
        state.encounter = None
        return
    slow = bool(pack.having(state.gunslinger, w.tables, "slow"))
    away = roll_save(w, "DEX", state.gunslinger.DEX, edge_given(w) - slow)
    report(w, met, "Running", "leave", away)
    if away:
        w.add("You get clear.")
        state.encounter = None
    else:
        sour(state, w, met)


def move_on(state: State, w: Warden) -> bool:
    """Leave whoever is waiting, before doing something else. Gives whether they allow it."""
    if state.encounter and state.encounter.reaction == "hostile":
        leave(state, w, state.encounter)
    state.encounter = None
    return not state.fight


def report(w: Warden, met: Encounter, doing: str, theme: str, save: Save) -> None:
    w.head(f"{doing}: {met.title}", "success" if save else "failure", theme)
    w.tell(f"{save}.")


def settle(state: State, w: Warden, met: Encounter) -> None:
    state.encounter = None
    if met.for_goal:
        goals.achieve(state, w)


def sour(state: State, w: Warden, met: Encounter) -> None:
    if met.reaction == "hostile":
        w.add("**They attack.**")
        open_fight(state, w, met.foes, met.ambush, met=True)
        w.page.then, w.page.theme = "fight", ""
    elif met.recruit:
        w.add(f"{met.recruit.name} will not come with you.")
        state.encounter = None
    else:
        worse = REACTIONS[REACTIONS.index(met.reaction) + 1]
        w.add(f"Reaction {met.reaction} → **{worse}**.")
        met.reaction, w.page.then = worse, "encounter"
