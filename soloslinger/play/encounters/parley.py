"""A conversation as give and take: a mood, a number of exchanges, and a roll for each."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, find
from soloslinger.play.actions import Offer, action, labels
from soloslinger.play.encounters.meetings import Mood
from soloslinger.play.people import portraits
from soloslinger.play.state import REACTIONS, Adventure, CastMember, Parley, Reaction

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
    table = w.tables.table("reaction")
    return table.rows[table.index(score)].read(Mood).reaction


def lowest(w: Warden, reaction: Reaction) -> int:
    return next(r.low for r in w.tables.table("reaction").rows if r.read(Mood).reaction == reaction)


def under_way(state: Adventure) -> Parley | None:
    talk = state.parley
    return talk if talk and (talk.at, talk.day) == (state.here, state.day) else None


@action("parley", Adventure, "calm")
def parley(
    state: Adventure, w: Warden, move: str = "", words: str = "", who: str = "", bonus: int = 0
) -> None:
    talk, bonus = under_way(state), state.charm() + bonus
    if not talk or (who and not find(who, [talk.name])):
        if move.lower() == "end":
            raise Refused("You are talking to nobody.")
        talk = begin(state, w, who, bonus)
        if not move:
            w.page.then = "parley"
            return
    chosen = w.choose(f"With {talk.name}:", labels(moves()), move, needed="move", what="move")
    w.head(words or f"Talking with {talk.name}", chosen, "parley")
    if chosen == "end":
        w.tell(f"You take your leave of {talk.name}, who is {mood(w, talk.score)}.")
        state.parley = None
        return
    exchange(state, w, talk, chosen, bonus)
    if state.parley and not move:
        agreed = talk.with_encounter and state.encounter and state.encounter.agreed
        w.page.then = "encounter" if agreed else "parley"


def moves() -> dict[str, Offer]:
    return {
        move: Offer(label, parley(move), does, group="Parley")
        for move, (label, does) in MOVES.items()
    }


def offers(state: Adventure) -> list[Offer]:
    if under_way(state):
        return list(moves().values())
    met = state.encounter
    return [Offer("Parley", parley())] if met and met.talks and not met.shy else []


def begin(state: Adventure, w: Warden, who: str, bonus: int) -> Parley:
    met = None if who else state.encounter
    if met and not met.talks:
        raise Refused("It has no words to trade. Try: soloslinger encounter talk")
    name = who or (met.title if met and met.named else portraits.name(w))
    name = find(name, state.cast, partly=False) or name
    state.cast.setdefault(name, CastMember("person", portraits.sketch(w), state.here))
    if met:
        score, dice = lowest(w, met.reaction), ""
    else:
        # Low reactions are the good ones, so charm comes off the roll.
        roll = w.roll("Reaction", w.tables.table("reaction").dice)
        score, dice = max(roll.total - bonus, 0), f" ({roll})"
    left = w.tables.record("manners", Manners).exchanges[mood(w, score)]
    state.parley = Parley(name, state.here, state.day, score, left, with_encounter=bool(met))
    w.head(f"Talking with {name}", mood(w, score), "stranger")
    w.tell(f"**{name}** is **{mood(w, score)}**{dice}, and will bear {counted(left, 'exchange')}.")
    return state.parley


def exchange(state: Adventure, w: Warden, talk: Parley, move: str, bonus: int) -> None:
    before, left = mood(w, talk.score), talk.left
    if talk.left:
        talk.left -= 1
    else:
        talk.score += w.tables.record("manners", Manners).overstay
        w.tell(f"{talk.name} wants to be gone.")
    if not left and mood(w, talk.score) == REACTIONS[-1]:
        w.add("That is one word too many, and it is **over**.")
        state.parley, w.page.outcome = None, "over"
    elif move == "chat":
        w.tell(f"You pass the time of day with {talk.name}, and learn what anyone might.")
    else:
        attempt(state, w, talk, move, bonus)
    if (after := mood(w, talk.score)) != before:
        w.add(f"Reaction {before} → **{after}**.")
    if talk.with_encounter and state.encounter:
        state.encounter.reaction = after
    if state.parley:
        w.add(f"Exchanges {left} → {talk.left}.")


def attempt(state: Adventure, w: Warden, talk: Parley, move: str, bonus: int) -> None:
    table = w.tables.table(f"parley-{move}")
    if move != "give":
        bonus, talk.bonus = bonus + talk.bonus, 0
    roll = w.roll(move.title(), f"{table.dice}{bonus:+}" if bonus else table.dice)
    row = table.rows[table.index(roll.total)]
    result, w.page.outcome = row.read(Result), row.text.lower().rstrip(".")
    w.tell(f"{move.title()}: **{row.text}** ({roll}).")
    if talk.with_encounter and state.encounter and (result.wins or result.sours):
        state.encounter.agreed = result.wins
    talk.left += result.exchanges
    talk.bonus += result.bonus
    talk.score = max(talk.score - result.warms, 0)
    if result.sours and (now := mood(w, talk.score)) != REACTIONS[-1]:
        talk.score = lowest(w, REACTIONS[REACTIONS.index(now) + 1])
