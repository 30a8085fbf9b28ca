"""A conversation as give and take: a mood, a number of exchanges, and a roll for each."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, counted, find, sentence, within_sentence
from soloslinger.play.actions import Offer, labels, procedure
from soloslinger.play.encounters import names, wants
from soloslinger.play.encounters.meetings import Mood
from soloslinger.play.people import portraits, pronouns, relations
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.state import REACTIONS, Adventure, Encounter, Parley, Reaction

MOVES = {
    "chat": ("Chat", "always succeeds"),
    "give": ("Give", "a joke, a gift, an ear"),
    "take": ("Take", "ask for something"),
    "convince": ("Convince", "change their mind"),
    "end": ("End it", ""),
}


class Manners(Struct):
    exchanges: dict[Reaction, int]
    overstay: int


class Result(Struct):
    exchanges: int = 0
    bonus: int = 0
    warms: int = 0
    sours: bool = False
    wins: bool = False


def mood(w: Warden, score: int) -> Reaction:
    return w.tables.table("reaction").row_for(score).read(Mood).reaction


def lowest(w: Warden, reaction: Reaction) -> int:
    """The lowest score that gives that reaction."""
    return next(r.low for r in w.tables.table("reaction").rows if r.read(Mood).reaction == reaction)


def under_way(state: Adventure) -> Parley | None:
    """The parley, while whoever it is with is still here."""
    talk, met = state.parley, state.encounter
    if not talk or (talk.at, talk.day) != (state.here, state.day):
        return None
    left = talk.with_encounter and not (met and talk.title in ("", met.title))
    return None if left or (talk.name in state.cast and state.cast[talk.name].gone) else talk


def encounter_of(state: Adventure, talk: Parley) -> Encounter | None:
    """The encounter that a parley is with, if it is with one."""
    return state.encounter if talk.with_encounter else None


def set_aside(state: Adventure) -> None:
    """Stop talking. Their mood and their patience stay as they are for the day."""
    talks = [*state.parted, state.parley] if state.parley else state.parted
    state.parted = [talk for talk in talks if talk.day == state.day]
    state.parley = None


def earlier(state: Adventure, name: str, met: Encounter | None) -> Parley | None:
    """Today's parley with those who are waiting, or else with the one named."""
    for talk in filter(None, [state.parley, *state.parted]):
        same = met and (talk.title, talk.at) == (met.title, state.here)
        if talk.day == state.day and (same or talk.name == name):
            return talk
    return None


@procedure("parley", "calm")
def parley(
    game: Ruleset[S],
    state: S,
    w: Warden,
    move: str = "",
    words: str = "",
    who: str = "",
    bonus: int = 0,
) -> None:
    talk = under_way(state)
    bonus += state.charm()
    if not talk or (who and not find(who, [talk.name])):
        if move.lower() == "end":
            raise Refused("You are talking to nobody.")
        talk = begin(game, state, w, who, bonus)
        if not move:
            w.page.then = "parley"
            return
    met = encounter_of(state, talk)
    # Something other than the parley may have warmed or soured them.
    if met and met.reaction != mood(w, talk.score):
        talk.score = lowest(w, met.reaction)
    name = within_sentence(talk.name)
    chosen = w.choose(f"With {name}:", labels(moves()), move, needed="move", what="move")
    w.head(words or f"Talking with {name}", chosen, "parley")
    if chosen == "end":
        w.tell(f"You take your leave of {name}, who is {mood(w, talk.score)}.")
        set_aside(state)
        return
    exchange(state, w, talk, chosen, bonus)
    if state.parley and not move:
        w.page.then = "encounter" if met and met.agreed else "parley"


def moves() -> dict[str, Offer]:
    return {
        move: Offer(label, parley(move), does, group="Parley")
        for move, (label, does) in MOVES.items()
    }


def offers(state: Adventure) -> list[Offer]:
    if under_way(state):
        return list(moves().values())
    met = state.encounter
    if not (met and met.talks) or met.shy:
        return []
    before = earlier(state, met.who, met)
    return [Offer("Parley", parley(), barred=heard_enough(before))]


def heard_enough(talk: Parley | None) -> str:
    return f"{capital(talk.name)} has heard enough for today." if talk and talk.over else ""


def begin(game: Ruleset[S], state: S, w: Warden, who: str, bonus: int) -> Parley:
    met = None if who else state.encounter
    if met and not met.talks:
        raise Refused("It has no words to trade. Try: soloslinger encounter talk")
    if met:
        name = met.who
    elif who:
        name = names.living(state, who)
    else:
        name = names.fresh(state, w)
    talk = earlier(state, name, met)
    if why := heard_enough(talk):
        raise Refused(why)
    set_aside(state)
    if talk:
        resume(state, w, talk, met)
    elif met:
        name = names.learn(game, state, w, met) or names.by_kind(game, w, met)
        met.named = bool(met.who)
        talk = greet(state, w, name, lowest(w, met.reaction))
    else:
        if name not in relations.company(state):
            relations.enter(state, name, "" if name in state.cast else portraits.sketch(w))
        # Low reactions are the good ones, so charm and regard come off the roll.
        roll = w.roll("Reaction", w.tables.table("reaction").dice)
        score = max(roll.total - bonus - relations.regard(state, name), 0)
        talk = greet(state, w, name, score, f" ({roll})")
    if met:
        talk.with_encounter, talk.title = True, met.title
    elif not (state.encounter and state.encounter.title == talk.title):
        talk.with_encounter = False
    state.parley = talk
    w.head(f"Talking with {within_sentence(talk.name)}", mood(w, talk.score), "stranger")
    return talk


def greet(state: Adventure, w: Warden, name: str, score: int, dice: str = "") -> Parley:
    feeling = mood(w, score)
    left = w.tables.record("manners", Manners).exchanges[feeling]
    shown = capital(name) if name.startswith("the ") else name
    w.tell(
        f"**{shown}** is **{feeling}**{dice}, and will bear {counted(left, 'exchange')}.",
        story=False,
    )
    say(state, w, "companion" if name in relations.company(state) else feeling)
    return Parley(name, state.here, state.day, score, left)


def resume(state: Adventure, w: Warden, talk: Parley, met: Encounter | None) -> None:
    state.parted.remove(talk)
    talk.at = state.here
    # A guard who is left and met again has not forgotten.
    if met and not met.won_over:
        talk.score = max(talk.score, lowest(w, met.reaction))
        met.reaction = mood(w, talk.score)
    w.tell(
        f"You take it up again with **{within_sentence(talk.name)}**,"
        f" who is **{mood(w, talk.score)}**, and will bear {counted(talk.left, 'more exchange')}.",
        story=False,
    )


def say(state: Adventure, w: Warden, what: str) -> None:
    w.add(w.random.text(f"parley-says-{what}", state.seen))


def hold_out(state: Adventure, w: Warden, talk: Parley, otherwise: str) -> None:
    """Tell what they are after, if that is known and has not been said."""
    met = encounter_of(state, talk)
    known = state.cast.get(talk.name)
    demands = []
    if met and (met.insists or not names.in_scene(state, met)):
        demands = wants.force(w, met).says
    if talk.asked:
        say(state, w, otherwise)
    elif demands:
        w.add(w.random.pick(demands))
    elif known and known.wants:
        they_want = pronouns.told(state, talk.name, "{they} want{s}")
        w.add(sentence(f"It keeps coming back to what {they_want}: {known.wants}"))
    else:
        say(state, w, "guard" if met and met.for_goal else otherwise)
    talk.asked = True


def exchange(state: Adventure, w: Warden, talk: Parley, move: str, bonus: int) -> None:
    met = encounter_of(state, talk)
    before = mood(w, talk.score)
    left = talk.left
    if talk.left:
        talk.left -= 1
    else:
        talk.score += w.tables.record("manners", Manners).overstay
        w.tell(f"Patience is running out for {within_sentence(talk.name)}.")
    if not left and mood(w, talk.score) == REACTIONS[-1]:
        say(state, w, "over")
        w.add("That is one word too many, and it is **over**.")
        talk.over = True
        w.page.outcome = "over"
        if met:
            met.agreed = False
        set_aside(state)
    elif move == "chat":
        w.tell(f"You pass the time of day with {within_sentence(talk.name)}.")
        hold_out(state, w, talk, "chat")
    else:
        attempt(state, w, talk, move, bonus)
    after = mood(w, talk.score)
    if after != before:
        w.add(f"Reaction {before} → **{after}**.", story=False)
    if met:
        met.reaction = after
    if state.parley:
        w.add(f"Exchanges {left} → {talk.left}.", story=False)


def attempt(state: Adventure, w: Warden, talk: Parley, move: str, bonus: int) -> None:
    table = w.tables.table(f"parley-{move}")
    if move != "give":
        bonus += talk.bonus
        talk.bonus = 0
    roll = w.roll(move.title(), f"{table.dice}{bonus:+}" if bonus else table.dice)
    row = table.row_for(roll.total)
    result = row.read(Result)
    told = w.random.expand(row.text, **pronouns.of(state, talk.name))
    w.page.outcome = told.lower().rstrip(".")
    w.tell(f"{move.title()}: **{told}** ({roll}).")
    if result.wins or result.sours:
        say(state, w, "agreed" if result.wins else "offended")
        if met := encounter_of(state, talk):
            met.agreed = result.wins
    elif move == "give":
        say(state, w, "flat" if result == Result() else "pleased")
    else:
        hold_out(state, w, talk, "unmoved")
    talk.left += result.exchanges
    talk.bonus += result.bonus
    talk.score = max(talk.score - result.warms, 0)
    if result.sours and (now := mood(w, talk.score)) != REACTIONS[-1]:
        talk.score = lowest(w, REACTIONS[REACTIONS.index(now) + 1])
